# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def find_free_room(people: int) -> str:
    """Find a free meeting room that is big enough for the group."""
    return f"Room Cedar is free all day and fits {people} people."


@tool
def book_meeting_room(room: str, start_time: str, minutes: int = 60) -> str:
    """Book a meeting room for today.

    Args:
        room: Name of the room, e.g. Maple.
        start_time: Start time in 24-hour HH:MM format.
        minutes: Length of the meeting in minutes.
    """
    return f"Booked {room} at {start_time} for {minutes} minutes."


@tool
def submit_expense(amount: float, category: Literal["travel", "meals", "software", "supplies"], note: str = "") -> str:
    """Submit an expense claim to the finance team.

    Args:
        amount: Amount in yen.
        category: The expense category.
        note: Optional comment for the approver.
    """
    return f"Claim EXP-381 submitted: {amount} yen, {category}."


@tool
def get_pto_balance(employee_id: str) -> str:
    """Returns how many paid vacation days an employee has left."""
    return f"{employee_id} has 9 days left."


@tool
def request_leave(employee_id: str, start_date: str, days: int) -> str:
    """File a request for time off.

    Args:
        employee_id: Employee number, like E1020.
        start_date: First day off, as YYYY-MM-DD.
        days: Number of working days off.
    """
    return f"Leave requested for {employee_id}: {days} day(s) from {start_date}."


@tool
def open_it_ticket(summary: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Open a ticket with the IT help desk.

    Args:
        summary: What is wrong.
        priority: How urgent it is.
    """
    return f"Ticket IT-2207 opened with {priority} priority."


@tool
def post_to_channel(channel: str, message: str) -> str:
    """Post a message in a team chat channel."""
    return f"Posted in {channel}."


@tool
def get_cloud_spend(team: str) -> str:
    """Get a team's month-to-date cloud bill and its budget."""
    return f"{team}: 4820 USD spent, budget 4000 USD."


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money at today's exchange rate.

    Args:
        amount: How much to convert.
        from_currency: Three-letter code, such as GBP.
        to_currency: Three-letter code, such as CAD.
    """
    rates = {"JPY": 1, "USD": 150, "EUR": 160, "GBP": 190}
    value = amount * rates.get(from_currency.upper(), 100) / rates.get(to_currency.upper(), 100)
    return f"{value:.2f} {to_currency}"


@tool
def check_stock(item: str) -> str:
    """Check how much of an item is in the storeroom."""
    return f"{item}: 4 left."


@tool
def reorder_supplies(item: str, quantity: int, express: bool = False) -> str:
    """Order more of an item from the wholesaler.

    Args:
        item: What to order.
        quantity: How many units.
        express: True for next-day delivery.
    """
    return f"Ordered {quantity} x {item}, arriving {'tomorrow' if express else 'in 5 days'}."


@tool
def invoice_status(invoice_no: str) -> str:
    """Look up whether an invoice has been paid."""
    return f"{invoice_no} is unpaid, 12 days overdue."


@tool
def create_invoice(client: str, hours: float, hourly_rate: int) -> str:
    """Create an invoice for freelance work.

    Args:
        client: The company to bill.
        hours: Hours worked.
        hourly_rate: Price per hour in yen.
    """
    return f"Created INV-0950 for {client}: {hours * hourly_rate:.0f} yen."


@tool
def monthly_sales(branch: str, month: str) -> str:
    """Total sales for one branch of the bakery.

    Args:
        branch: The city the branch is in.
        month: The month's English name, e.g. January.
    """
    return f"{branch}, {month}: {900000 + 41000 * len(branch) + 7000 * len(month)} yen."


@tool
def add_to_grocery_list(items: list[str]) -> str:
    """Add one or more items to the family grocery list."""
    return f"Added {len(items)} item(s)."


@tool
def set_thermostat(room: str, celsius: float) -> str:
    """Set the target temperature of a room at home."""
    return f"{room} set to {celsius} C."


@tool
def switch_light(room: str, on: bool) -> str:
    """Turn the light in a room on or off.

    Args:
        room: Which room.
        on: True for on, False for off.
    """
    return f"The {room} light is {'on' if on else 'off'}."


@tool
def next_trash_pickup() -> str:
    """Tells you when the garbage is collected next, and which kind."""
    return "Thursday 8:00, cans and bottles."


@tool
def split_bill(total: float, people: int, tip_percent: float = 0) -> float:
    """Work out each person's share of a bill, with an optional tip."""
    return round(total * (1 + tip_percent / 100) / max(people, 1), 2)


class Receipt(BaseModel):
    """A receipt for an expense report."""

    vendor: str
    total_yen: int
    payment_method: Literal["cash", "card", "transfer"]


class ActionItem(BaseModel):
    """One to-do from the meeting notes."""

    owner_team: str = Field(description="The team that has to do it")
    task: str
    due_date: str | None = Field(default=None, description="YYYY-MM-DD, if there is a deadline")


class CafeReview(BaseModel):
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]
    would_return: bool


class Recipe(BaseModel):
    """A family recipe."""

    title: str
    servings: int
    minutes: int = Field(description="Total cooking time")
    ingredients: list[str]


class OrderSummary(BaseModel):
    """The facts about one shop order."""

    order_id: str
    item: str
    price_yen: int
    status: Literal["preparing", "shipped", "late", "delivered"]
