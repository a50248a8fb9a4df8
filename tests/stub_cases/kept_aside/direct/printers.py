# These cases are model-labelled. Tools and models of course learners who run a print shop and other small firms.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def quote_flyers(copies: int, size: Literal["A3", "A4", "A5"], double_sided: bool = False) -> str:
    """Quote a price for flyers, given the number of copies and the paper size."""
    return f"{copies} {size} flyers, double-sided {double_sided}: 8400 yen."


@tool
def check_paper_stock(paper: str) -> str:
    """Check the stock of a paper, such as kraft or glossy."""
    return f"{paper}: 14 reams in stock."


@tool
def reorder_toner(color: Literal["cyan", "magenta", "yellow", "black"], cartridges: int) -> str:
    """Reorder toner cartridges of one color."""
    return f"Reordered {cartridges} {color} cartridges."


@tool
def get_job_status(job_id: str) -> str:
    """Get the status of a print job, such as JOB-100."""
    return f"{job_id} is open and on schedule."


@tool
def send_proof(job_id: str, email: str) -> str:
    """Send the proof of a print job to an email address."""
    return f"Proof of {job_id} sent to {email}."


@tool
def cancel_print_job(job_id: str, reason: str = "") -> str:
    """Cancel a print job, with an optional reason."""
    return f"{job_id} cancelled. {reason}".strip()


@tool
def bind_booklets(job_id: str, binding: Literal["spiral", "staple", "glue"]) -> str:
    """Bind the booklets of a print job with the chosen binding."""
    return f"{job_id} queued for {binding} binding."


@tool
def print_name_badges(names: list[str]) -> str:
    """Print name badges for a list of people."""
    return f"Printed {len(names)} badges."


@tool
def print_banner(text: str, width_cm: int, height_cm: int) -> str:
    """Print a banner with the given text, width and height in centimetres."""
    return f"Banner '{text}', {width_cm} by {height_cm} cm, is queued."


@tool
def create_invoice(client: str, yen: int) -> str:
    """Create an invoice for a client."""
    return f"Invoice INV-900 created for {client}: {yen} yen."


@tool
def mark_invoice_paid(invoice_id: str) -> str:
    """Mark an invoice as paid."""
    return f"{invoice_id} marked as paid."


@tool
def book_courier(destination: str, boxes: int, express: bool = False) -> str:
    """Book a courier to take boxes to a destination."""
    return f"Courier booked: {boxes} boxes to {destination}, express {express}."


@tool
def log_hours(employee: str, hours: float) -> str:
    """Log the hours that an employee worked."""
    return f"Logged {hours} hours for {employee}."


@tool
def reserve_loaves(bread: Literal["rye", "sourdough", "spelt"], loaves: int, customer: str) -> str:
    """Reserve loaves of bread at the bakery for a customer."""
    return f"Reserved {loaves} {bread} loaves for {customer}."


@tool
def list_allergens(product: str) -> str:
    """List the allergens in a bakery product."""
    return f"{product}: wheat, egg, milk."


@tool
def order_bouquet(flower: str, stems: int, gift_wrap: bool = False) -> str:
    """Order a bouquet of one flower with a number of stems."""
    return f"Bouquet ordered: {stems} stems of {flower}, gift wrap {gift_wrap}."


@tool
def book_bike_repair(customer: str, day: Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]) -> str:
    """Book a bike repair for a customer on a weekday."""
    return f"Bike repair booked for {customer} on {day}."


@tool
def check_laundry_ticket(ticket: str) -> str:
    """Check a laundry ticket to see whether the clothes are ready."""
    return f"Ticket {ticket} is ready for pickup."


@tool
def cut_keys(blank: str, copies: int) -> str:
    """Cut copies of a key from a blank, such as KB-1."""
    return f"Cut {copies} keys from blank {blank}."


@tool
def list_todays_pickups() -> str:
    """List today's pickups at the counter."""
    return "11:00 Norika, posters; 15:30 Belmo, menus."


class PrintRequest(BaseModel):
    """A customer's print request."""

    customer: str = Field(description="First name of the customer")
    copies: int
    size: Literal["A3", "A4", "A5"]
    color: bool = Field(description="True for color, false for black and white")


class ExpenseRecord(BaseModel):
    """An expense of the firm."""

    vendor: str
    yen: int
    category: Literal["supplies", "rent", "travel", "repairs"]


class ContactCard(BaseModel):
    """The contact details for a business card."""

    name: str
    email: str
    title: str | None = Field(default=None, description="Job title, if given")


class ShopReview(BaseModel):
    """A customer's review of the shop."""

    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]


class ShiftPlan(BaseModel):
    """Who works a shift and for how long."""

    day: str
    staff: list[str]
    hours: int
