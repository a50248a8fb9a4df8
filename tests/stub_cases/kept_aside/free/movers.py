# These cases are model-labelled: tools and models for movers.toml (a removals and storage firm).
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_job(job_id: str) -> str:
    """Look up a removal job's date, route and status. Job IDs look like MV-2041."""
    return f"{job_id}: confirmed for 2027-03-12, Leeds to York, 24 cubic metres."


@tool
def quote_move(from_town: str, to_town: str, bedrooms: int, packing: bool = False) -> str:
    """Price a house move. Set packing to true if our crew is to pack the boxes."""
    return f"{from_town} to {to_town}, {bedrooms} bedrooms: {300 + 200 * bedrooms + 150 * packing} pounds."


@tool
def reschedule_move(job_id: str, date: str) -> str:
    """Change the date of a removal job. The date is YYYY-MM-DD."""
    return f"{job_id} is now on {date}."


@tool
def cancel_move(job_id: str, reason: str = "") -> str:
    """Cancel a removal job, optionally recording the reason."""
    return f"{job_id} cancelled."


@tool
def book_survey(name: str, date: str, mode: Literal["video", "in_person"] = "in_person") -> str:
    """Book a pre-move survey of a customer's belongings. The date is YYYY-MM-DD."""
    return f"Survey ({mode}) booked for {name} on {date}."


@tool
def locate_van(van_id: str) -> str:
    """Find where a van is right now. Van IDs look like V-7."""
    return f"{van_id} is on the ring road, 25 minutes from its next stop."


@tool
def report_van_fault(van_id: str, fault: str, drivable: bool = True) -> str:
    """Report a fault on a van to the workshop. Set drivable to false if it cannot be driven."""
    return f"Workshop ticket W-88 opened for {van_id}."


@tool
def list_free_crew(date: str) -> str:
    """List the crew members who are free on a date (YYYY-MM-DD)."""
    return f"Free on {date}: Torvin and Melka."


@tool
def assign_crew(job_id: str, names: list[str]) -> str:
    """Put crew members on a removal job, by first name."""
    return f"{', '.join(names)} assigned to {job_id}."


@tool
def log_hours(name: str, job_id: str, hours: float) -> str:
    """Record the hours a crew member worked on a job."""
    return f"{hours} hours logged for {name} on {job_id}."


@tool
def find_storage(depot: str, size: Literal["small", "medium", "large"], heated: bool = False) -> str:
    """Find a vacant storage unit at a depot. Give the depot as a town name."""
    return f"Unit U-214 ({size}) is vacant at {depot}, 22 pounds a week."


@tool
def reserve_unit(unit_id: str, name: str, weeks: int) -> str:
    """Reserve a storage unit for a customer for a number of weeks. Unit IDs look like U-214."""
    return f"{unit_id} reserved for {name} for {weeks} weeks."


@tool
def get_unit_balance(unit_id: str) -> str:
    """Show how much rent is owed on a storage unit."""
    return f"{unit_id}: 66 pounds owed, three weeks overdue."


@tool
def take_rent_payment(unit_id: str, pounds: float, method: Literal["card", "cash", "transfer"]) -> str:
    """Record a rent payment received for a storage unit."""
    return f"{pounds} pounds by {method} recorded on {unit_id}."


@tool
def set_unit_access(unit_id: str, allowed: bool) -> str:
    """Allow or suspend the tenant's access to a storage unit."""
    return f"Access to {unit_id} is {'allowed' if allowed else 'suspended'}."


@tool
def locate_crate(crate_id: str) -> str:
    """Find which warehouse bay a crate is in. Crate IDs look like CR-310."""
    return f"{crate_id} is in bay B4."


@tool
def move_crate(crate_id: str, bay: str) -> str:
    """Ask the forklift driver to move a crate to a bay, such as A1."""
    return f"{crate_id} moved to bay {bay}."


@tool
def check_stock(material: Literal["boxes", "tape", "bubble_wrap", "blankets"]) -> str:
    """Check how much of a packing material the depot has."""
    return f"{material}: 14 in stock."


@tool
def order_materials(material: Literal["boxes", "tape", "bubble_wrap", "blankets"], quantity: int) -> str:
    """Order packing materials from the supplier."""
    return f"Ordered {quantity} of {material}."


@tool
def log_damage(job_id: str, item: str, pounds: int | None = None) -> str:
    """Log an item damaged during a move, with the amount claimed if it is known."""
    return f"Claim DC-51 opened on {job_id} for {item}."


@tool
def request_parking_permit(street: str, date: str, bays: int = 1) -> str:
    """Ask the council to suspend parking bays on a street for a move. The date is YYYY-MM-DD."""
    return f"Permit requested: {bays} bays on {street}, {date}."


@tool
def text_customer(job_id: str, message: str) -> str:
    """Send a text message to the customer of a removal job."""
    return f"Text sent to the customer of {job_id}."


class MoveEnquiry(BaseModel):
    """An enquiry about a house move."""

    name: str
    from_town: str
    to_town: str
    bedrooms: int
    packing: bool = Field(False, description="Whether the customer wants us to pack")


class DamageClaim(BaseModel):
    """A claim for something that was harmed or lost in a move."""

    job_id: str
    item: str
    problem: Literal["scratched", "broken", "wet", "lost"]
    pounds: int | None = Field(None, description="Amount claimed, if stated")


class StorageRequest(BaseModel):
    """A request for a storage unit."""

    size: Literal["small", "medium", "large"]
    weeks: int
    heated: bool = False
    email: str | None = None


class CrewSheet(BaseModel):
    """A crew's report at the end of a job."""

    job_id: str
    crew: list[str] = Field(description="First names")
    hours: float
    finished: bool


class MoveReview(BaseModel):
    """A customer's review of a move."""

    sentiment: Literal["positive", "neutral", "negative"]
    topic: Literal["price", "punctuality", "damage", "staff"]
    wants_callback: bool
