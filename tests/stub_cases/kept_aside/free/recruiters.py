# These cases are model-labelled: made-up tools and models of learners who work at a recruitment firm.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def search_candidates(skill: str, city: str | None = None, min_years: int | None = None) -> str:
    """Search the talent database by skill, optionally by city and minimum years of experience."""
    return f"One match for {skill}: CAN-2041 (Mirela)."


@tool
def get_candidate(candidate_id: str) -> str:
    """Get a candidate's profile, with contact details and notice period. IDs look like CAN-1234."""
    return f"{candidate_id}: 6 years of experience, 30 days of notice, candidate@example.com."


@tool
def list_vacancies(client: str, include_closed: bool = False) -> str:
    """List a client company's vacancies. Only open ones, unless include_closed is true."""
    return f"{client} has one vacancy: JOB-310."


@tool
def get_job_spec(job_id: str) -> str:
    """Get the requirements, pay and location of a vacancy. IDs look like JOB-123."""
    return f"{job_id}: three years of experience required, 6500000 yen, hybrid in Tokyo."


@tool
def submit_cv(candidate_id: str, job_id: str, anonymize: bool = False) -> str:
    """Send a candidate's CV to the client for a vacancy. Set anonymize to hide personal details."""
    return f"CV of {candidate_id} submitted for {job_id}."


@tool
def schedule_interview(
    candidate_id: str, date: str, time: str, mode: Literal["phone", "video", "onsite"] = "video"
) -> str:
    """Book an interview with a candidate. The date is YYYY-MM-DD and the time is 24-hour HH:MM."""
    return f"Interview INT-808 booked with {candidate_id} on {date} at {time} ({mode})."


@tool
def cancel_interview(interview_id: str) -> str:
    """Cancel a booked interview. IDs look like INT-123."""
    return f"{interview_id} cancelled."


@tool
def move_stage(candidate_id: str, stage: Literal["screening", "interview", "offer", "hired", "rejected"]) -> str:
    """Move a candidate to a stage of the hiring pipeline."""
    return f"{candidate_id} is now at stage {stage}."


@tool
def add_note(candidate_id: str, note: str) -> str:
    """Save an internal note on a candidate's record. The candidate does not see it."""
    return f"Note saved on {candidate_id}."


@tool
def text_candidate(candidate_id: str, message: str) -> str:
    """Send a text message to a candidate's mobile phone."""
    return f"Text delivered to {candidate_id}."


@tool
def salary_benchmark(role: str, city: str) -> str:
    """Look up the market salary range of a role in a city."""
    return f"{role} in {city}: 5200000 to 7400000 yen a year."


@tool
def calculate_fee(salary_yen: int, percent: int) -> str:
    """Calculate the firm's placement fee from an annual salary and a fee percentage."""
    return f"The fee is {salary_yen * percent // 100} yen."


@tool
def raise_invoice(client: str, amount_yen: int) -> str:
    """Send an invoice to a client company."""
    return f"Invoice INV-66 for {amount_yen} yen sent to {client}."


@tool
def check_right_to_work(candidate_id: str) -> str:
    """Check a candidate's visa status and permission to work."""
    return f"{candidate_id} may work full time; the visa is valid for three more years."


@tool
def request_reference(candidate_id: str, referee_email: str) -> str:
    """Email a referee to ask for a reference about a candidate."""
    return f"Reference request about {candidate_id} sent to {referee_email}."


@tool
def post_job(job_id: str, boards: list[Literal["linkedin", "indeed", "website"]]) -> str:
    """Advertise a vacancy on one or more job boards."""
    return f"{job_id} is live on {', '.join(boards)}."


@tool
def close_vacancy(job_id: str, reason: Literal["filled", "withdrawn", "lost_to_competitor"]) -> str:
    """Close a vacancy and record why."""
    return f"{job_id} closed: {reason}."


@tool
def create_shortlist(job_id: str, candidate_ids: list[str]) -> str:
    """Save a shortlist of candidates for a vacancy."""
    return f"Shortlist of {len(candidate_ids)} saved for {job_id}."


@tool
def get_timesheet(timesheet_id: str) -> str:
    """Show the hours and status of a temp worker's timesheet. IDs look like TS-123."""
    return f"{timesheet_id}: 38 hours, signed by the client, awaiting approval."


@tool
def approve_timesheet(timesheet_id: str) -> str:
    """Approve a temp worker's timesheet for payroll."""
    return f"{timesheet_id} approved."


@tool
def send_assessment(candidate_id: str, test: Literal["coding", "excel", "typing", "english"], days: int = 7) -> str:
    """Invite a candidate to an online skills test, to be finished within a number of days."""
    return f"The {test} test was sent to {candidate_id}, due in {days} days."


@tool
def pipeline_report() -> str:
    """Show how many candidates are at each hiring stage across the firm."""
    return "Screening 42, interview 17, offer 4, hired 3, rejected 25."


class Applicant(BaseModel):
    """Key facts about an applicant."""

    first_name: str
    years_experience: int
    city: str | None = None
    email: str | None = None


class JobBrief(BaseModel):
    """A client's request to fill a role."""

    client: str
    headcount: int = Field(description="Number of people to hire")
    contract: Literal["permanent", "temporary", "internship"]
    remote: bool = False


class Scorecard(BaseModel):
    """An interviewer's feedback on a candidate."""

    candidate_id: str
    score: int = Field(description="From 1 to 5")
    decision: Literal["advance", "hold", "reject"]


class OfferTerms(BaseModel):
    """The terms of a job offer."""

    salary_yen: int = Field(description="Annual base salary")
    start_date: str = Field(description="YYYY-MM-DD")
    signing_bonus_yen: int = 0


class InboxLabel(BaseModel):
    """The classification of a message in the firm's inbox."""

    category: Literal["application", "new_vacancy", "payroll", "spam"]
    urgent: bool
