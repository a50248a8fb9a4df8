# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def lookup_isbn(isbn: str) -> str:
    """Look up a book's title, price and warehouse stock by ISBN."""
    return f"{isbn}: 'The Salt Orchard', list price 18.99, 140 copies in stock"


@tool
def get_manuscript_status(manuscript_id: str) -> str:
    """Get the editorial status of a manuscript.

    Args:
        manuscript_id: The manuscript's id, e.g. MS-2041.
    """
    return f"{manuscript_id} is in copyediting, proofs due 2026-12-04"


@tool
def calculate_royalty(copies_sold: int, list_price: float, royalty_percent: float) -> float:
    """Calculate the royalty owed to an author.

    Args:
        copies_sold: Number of copies sold.
        list_price: Cover price of one copy.
        royalty_percent: Royalty rate as a percentage, e.g. 10 for 10%.
    """
    return round(copies_sold * list_price * royalty_percent / 100, 2)


@tool
def order_reprint(isbn: str, copies: int, binding: Literal["paperback", "hardcover"] = "paperback") -> str:
    """Order a reprint of a book from the printer.

    Args:
        isbn: ISBN of the book.
        copies: How many copies to print.
        binding: paperback or hardcover.
    """
    return f"Reprint booked: {copies} {binding} copies of {isbn}"


@tool
def assign_editor(manuscript_id: str, editor_name: str) -> str:
    """Assign an editor to a manuscript."""
    return f"{editor_name} is now the editor of {manuscript_id}"


@tool
def check_translation_rights(title: str, language: str) -> str:
    """Check whether the translation rights for a title are available in a language."""
    return f"{language} rights for '{title}' are available"


@tool
def count_words(text: str) -> int:
    """Count the words in a piece of text."""
    return len(text.split())


@tool
def run_conflict_check(party_name: str) -> str:
    """Run a conflict of interest check on a person or company.

    Args:
        party_name: Name of the prospective client or the other side.
    """
    return f"No conflicts found for {party_name}"


@tool
def get_matter(matter_number: str) -> str:
    """Get the details of a legal matter: client, practice area and next hearing."""
    return f"Matter {matter_number}: client Brindlewick Foods, commercial lease, next hearing 2027-01-19"


@tool
def log_billable_hours(matter_number: str, hours: float, description: str = "") -> str:
    """Log billable hours against a matter.

    Args:
        matter_number: The matter number, such as M-3307.
        hours: Time worked, in hours.
        description: What the work was.
    """
    return f"Logged {hours} h on {matter_number}"


@tool
def calculate_filing_deadline(service_date: str, days: int, business_days: bool = False) -> str:
    """Calculate a court filing deadline.

    Args:
        service_date: The date of service, YYYY-MM-DD.
        days: Number of days allowed.
        business_days: True to count business days only.
    """
    return "The filing deadline is 2026-12-07"


@tool
def search_case_law(query: str, jurisdiction: str | None = None, max_results: int = 5) -> str:
    """Search case law for precedents.

    Args:
        query: The legal issue to search for.
        jurisdiction: Country or state to limit the search to.
        max_results: Maximum number of cases to return.
    """
    return f"Best match for '{query}': Thornmere Ltd v Oxlade Freight (2019)"


@tool
def draft_nda(disclosing_party: str, receiving_party: str, term_years: int = 2) -> str:
    """Draft a non-disclosure agreement (NDA) between two parties."""
    return f"NDA drafted: {disclosing_party} to {receiving_party}, {term_years} years"


@tool
def search_candidates(skills: list[str], location: str = "", min_years: int = 0) -> str:
    """Search the candidate database.

    Args:
        skills: Skills the candidate must have.
        location: City the candidate is based in.
        min_years: Minimum years of experience.
    """
    return "1 match: CAND-7712"


@tool
def get_candidate_profile(candidate_id: str) -> str:
    """Get a candidate's profile, including notice period and expected salary."""
    return f"{candidate_id}: 8 years of experience, notice period 4 weeks, expected salary 72000"


@tool
def schedule_interview(candidate_id: str, date: str, time: str) -> str:
    """Schedule an interview with a candidate.

    Args:
        candidate_id: The candidate's id, such as CAND-1050.
        date: Interview date, YYYY-MM-DD.
        time: Start time, 24-hour HH:MM.
    """
    return f"Interview with {candidate_id} booked for {date} at {time}"


@tool
def move_candidate(candidate_id: str, stage: Literal["screening", "shortlist", "offer", "hired", "rejected"]) -> str:
    """Move a candidate to another stage of the hiring pipeline."""
    return f"{candidate_id} moved to {stage}"


@tool
def placement_fee(salary: int, fee_percent: float = 20) -> float:
    """Work out the agency's placement fee from the annual salary and the fee percentage."""
    return round(salary * fee_percent / 100, 2)


@tool
def list_open_vacancies() -> str:
    """List all open vacancies."""
    return "JOB-210 Paralegal (Leeds); JOB-214 Production Editor (London)"


class BookSubmission(BaseModel):
    """A manuscript submitted by an author or agent."""

    title: str
    author: str
    genre: str
    word_count: int


class ContractSummary(BaseModel):
    """Key terms of a contract."""

    supplier: str = Field(description="The company providing the goods or services")
    customer: str = Field(description="The company buying them")
    term_months: int = Field(description="Length of the contract in months")
    governing_law: str | None = Field(default=None, description="Country or state whose law applies")
    auto_renews: bool = Field(description="Whether the contract renews automatically")


class CandidateCV(BaseModel):
    """Details parsed from a CV."""

    name: str = Field(description="Full name")
    years_experience: int = Field(description="Years of work experience")
    skills: list[str] = Field(description="Skills listed")
    email: str | None = None


class JobPosting(BaseModel):
    job_title: str
    location: str
    salary_min: int
    salary_max: int
    contract_type: Literal["permanent", "temporary", "freelance"]


class ClientIntake(BaseModel):
    """A new enquiry to the firm."""

    client_name: str = Field(description="Who is asking for advice")
    practice_area: Literal["employment", "property", "family", "copyright"]
    urgent: bool
    summary: str = Field(description="The problem in one sentence")
