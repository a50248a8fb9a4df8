# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def calculate_molarity(moles: float, liters: float) -> str:
    """Calculate the molarity of a solution.

    Args:
        moles: Amount of solute in moles.
        liters: Volume of the solution in liters.
    """
    return f"{moles / liters:.3g} M" if liters else "The volume cannot be zero."


@tool
def locate_sample(sample_id: str) -> str:
    """Find where a sample is stored.

    Args:
        sample_id: The label on the tube, e.g. S-101.
    """
    return f"{sample_id} is in freezer B, shelf 2."


@tool
def move_sample(sample_id: str, freezer: str, shelf: int) -> str:
    """Move a sample to another freezer.

    Args:
        sample_id: The label on the tube, e.g. S-101.
        freezer: The freezer's letter.
        shelf: The shelf number.
    """
    return f"Moved {sample_id} to freezer {freezer}, shelf {shelf}."


@tool
def order_reagent(reagent: str, bottles: int, urgent: bool = False) -> str:
    """Order a reagent for the lab.

    Args:
        reagent: Name of the chemical.
        bottles: How many bottles to order.
        urgent: True for next-day delivery.
    """
    return f"Ordered {bottles} x {reagent}, arriving {'tomorrow' if urgent else 'next week'}."


@tool
def book_instrument(instrument: str, date: str, hours: int) -> str:
    """Book time on a shared instrument.

    Args:
        instrument: Which instrument, e.g. centrifuge.
        date: The date as YYYY-MM-DD.
        hours: Length of the booking in hours.
    """
    return f"Booked the {instrument} on {date} for {hours} h."


@tool
def search_papers(query: str, max_results: int = 5) -> str:
    """Search for papers on a topic."""
    return f"Top hit: 'A review of {query}' (2024), DOI 10.5555/rev.2024.017"


@tool
def format_citation(doi: str, style: Literal["APA", "MLA", "Chicago"] = "APA") -> str:
    """Format the citation for a paper.

    Args:
        doi: The paper's DOI.
        style: The citation style.
    """
    return f"[{style}] Example Consortium (2024). A review. Journal of Examples, 12. doi:{doi}"


@tool
def gc_content(sequence: str) -> float:
    """Compute the GC content of a DNA sequence."""
    return round(100 * sum(base in "GC" for base in sequence.upper()) / max(len(sequence), 1), 1)


@tool
def compute_mean(values: list[float]) -> float:
    """Compute the mean of a list of measurements."""
    return round(sum(values) / max(len(values), 1), 3)


@tool
def celsius_to_kelvin(celsius: float) -> float:
    """Convert a temperature from Celsius to Kelvin."""
    return round(celsius + 273.15, 2)


@tool
def schedule_participant(participant_id: str, day: str, time: str) -> str:
    """Schedule a participant for an experiment session.

    Args:
        participant_id: Anonymous code such as P01.
        day: Day of the week.
        time: Start time as HH:MM.
    """
    return f"{participant_id} is scheduled for {day} at {time}."


@tool
def log_sighting(species: str, count: int, site: str) -> str:
    """Log a wildlife sighting in the field notebook."""
    return f"Logged {count} x {species} at {site}."


@tool
def get_gdp(country: str, year: int) -> str:
    """Get the GDP of a country in a given year."""
    return f"GDP of {country} in {year}: 812 billion USD (dummy data)."


@tool
def translate_text(text: str, target_language: str) -> str:
    """Translate a piece of text into another language.

    Args:
        text: The text to translate.
        target_language: The language to translate into.
    """
    return f"[{target_language}] {text}"


@tool
def submit_job(script: str, gpus: int = 1, hours: int = 1) -> str:
    """Submit a job to the compute cluster.

    Args:
        script: File name of the script to run.
        gpus: Number of GPUs.
        hours: Time limit in hours.
    """
    return f"Submitted {script} as job 48213."


@tool
def job_status(job_id: int) -> str:
    """Check the status of a cluster job."""
    return f"Job {job_id} is running."


@tool
def grant_balance(grant_id: str) -> str:
    """Look up the remaining balance of a research grant."""
    return f"{grant_id} has 184,000 yen left."


@tool
def list_free_rooms() -> str:
    """List the seminar rooms that are free right now."""
    return "Free: room 204, room 311."


class Paper(BaseModel):
    """Bibliographic details of a paper."""

    title: str
    journal: str
    year: int


class Participant(BaseModel):
    """One participant in a study."""

    participant_id: str = Field(description="Anonymous code such as P01")
    age: int
    handedness: Literal["left", "right"]
    consented: bool = Field(description="Whether they signed the consent form")


class SoilSample(BaseModel):
    site: str = Field(description="Where the sample was taken")
    depth_cm: float
    ph: float
    notes: str | None = None


class ExpenseClaim(BaseModel):
    """A claim for research expenses."""

    grant_id: str
    amount_yen: int = Field(gt=0)
    category: Literal["travel", "equipment", "books"]


class AbstractReview(BaseModel):
    """A review of a conference abstract."""

    score: int = Field(ge=1, le=5, description="Score from 1 to 5")
    decision: Literal["accept", "revise", "reject"]
    keywords: list[str] = Field(default_factory=list)
