"""Model-written tools and models for the model-labelled company cases. Kept aside: do not read while tuning."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def lookup_employee(name: str) -> str:
    """Look up an employee in the staff directory by name."""
    return f"{name}: id E-2041, Sales, extension 318"


@tool
def leave_balance(employee_id: str) -> str:
    """Get the number of vacation days an employee has left.

    Args:
        employee_id: Staff id such as E-1000.
    """
    return f"{employee_id} has 11 days left"


@tool
def request_leave(employee_id: str, start_date: str, days: int) -> str:
    """Submit a request for time off.

    Args:
        employee_id: Staff id such as E-1000.
        start_date: First day off, YYYY-MM-DD.
        days: Number of days.
    """
    return f"Requested {days} days from {start_date} for {employee_id}"


@tool
def create_ticket(summary: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Open a helpdesk ticket."""
    return f"Created IT-730 ({priority}): {summary}"


@tool
def ticket_status(ticket_id: str) -> str:
    """Status of a helpdesk ticket."""
    return f"{ticket_id} is in progress"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a helpdesk ticket."""
    return f"{ticket_id} closed"


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to a person."""
    return f"{ticket_id} assigned to {assignee}"


@tool
def unlock_account(username: str) -> str:
    """Unlocks a user's locked account."""
    return f"{username} unlocked"


@tool
def book_room(room: str, time: str, attendees: int = 2) -> str:
    """Book a meeting room.

    :param room: name of the room
    :param time: start time, HH:MM
    :param attendees: how many people
    """
    return f"{room} booked at {time} for {attendees}"


@tool
def list_free_rooms() -> str:
    """List the meeting rooms that are free now."""
    return "Fuji, Sakura"


@tool
def submit_expense(amount: int, category: Literal["travel", "meals", "equipment"]) -> str:
    """Submit an expense claim in yen."""
    return f"EXP-88 submitted: {amount} yen, {category}"


@tool
def get_invoice(invoice_no: str) -> str:
    """Fetch an invoice by its number (INV-0000)."""
    return f"{invoice_no}: ¥120,000, unpaid, due 2026-11-30"


@tool
def approve_invoice(invoice_no: str) -> str:
    """Approve an invoice for payment."""
    return f"{invoice_no} approved"


@tool
def sales_report(region: Literal["east", "west", "north", "south"], quarter: Literal["Q1", "Q2", "Q3", "Q4"]) -> str:
    """Get the sales figures for a region and quarter."""
    return f"{region} {quarter}: 412 units"


@tool
def search_handbook(query: str) -> str:
    """Search the company handbook for policies and rules."""
    return f"Section 4 covers {query}."


@tool
def add_tax(price: float, rate: float = 10) -> float:
    """Calculate a price including tax. The rate is in percent."""
    return round(price * (1 + rate / 100), 2)


@tool
def transfer_stock(sku: str, quantity: int, from_warehouse: str, to_warehouse: str) -> str:
    """Move stock from one warehouse to another."""
    return f"Moved {quantity} of {sku} from {from_warehouse} to {to_warehouse}"


@tool
def add_loyalty_points(customer_id: str, points: int) -> str:
    # adds points to the member card
    return f"{points} points added for {customer_id}"


class Incident(BaseModel):
    system: str = Field(description="The affected system")
    severity: Literal["low", "medium", "high"]
    users_affected: int


class Receipt(BaseModel):
    vendor: str
    total_yen: int
    date: str = Field(description="YYYY-MM-DD")


class NewHire(BaseModel):
    """A new member of staff."""

    name: str
    department: str
    remote: bool = False


class OrderSummary(BaseModel):
    order_id: str
    status: Literal["preparing", "shipped", "late", "delivered"]
    price: int
