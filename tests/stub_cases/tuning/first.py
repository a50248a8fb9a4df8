# Tools and models as a learner might write them, for the stub's cases. The cases are model-labelled.

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"{city}: sunny, 18 C"


@tool
def get_forecast(city: str, days: int = 3) -> str:
    """Weather forecast for the coming days.

    Args:
        city: Name of the city.
        days: How many days ahead.
    """
    return f"{city}, next {days} days: cloudy with showers"


@tool
def add(a: float, b: float) -> str:
    """Add two numbers."""
    return f"{a + b:g}"


@tool
def multiply(a: float, b: float) -> str:
    """Multiply two numbers."""
    return f"{a * b:g}"


@tool
def calculator(expression: str) -> str:
    """Calculate a maths expression.

    Args:
        expression: For example 2 + 2.
    """
    return f"Calculated {expression}"


@tool
def word_count(text: str) -> str:
    """Count the words in a text."""
    return f"{len(text.split())} words"


@tool
def letter_counter(word: str, letter: str) -> str:
    """Count how often a letter occurs in a word.

    Args:
        word: The word to search in.
        letter: The letter to count.
    """
    return str(word.lower().count(letter.lower()))


@tool
def current_time() -> str:
    """Tell the current time."""
    return "It is 09:30."


@tool
def list_events(date: str) -> str:
    """List the calendar events on a date (YYYY-MM-DD)."""
    return f"EV-12: Dentist, {date} at 10:00"


@tool
def create_event(title: str, date: str, time: str) -> str:
    """Add an event to the calendar.

    Args:
        title: Name of the event.
        date: The day, as YYYY-MM-DD.
        time: The start, as HH:MM.
    """
    return f"Created EV-31: {title}, {date} at {time}"


@tool
def cancel_event(event_id: str) -> str:
    """Cancel a calendar event by its id, e.g. EV-1."""
    return f"Cancelled {event_id}"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Open a support ticket.

    Args:
        title: Short description of the problem.
        priority: How urgent it is.
    """
    return f"Opened TCK-301: {title} ({priority})"


@tool
def get_ticket(ticket_id: str) -> str:
    """Look up a ticket's status."""
    return f"{ticket_id}: open, printer jam"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a ticket."""
    return f"Closed {ticket_id}"


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to a person."""
    return f"Assigned {ticket_id} to {assignee}"


@tool
def set_light(room: str, state: Literal["on", "off"]) -> str:
    """Turn the light in a room on or off."""
    return f"The {room} light is {state}"


@tool
def set_thermostat(degrees: float) -> str:
    """Set the target temperature of the heating."""
    return f"Thermostat set to {degrees:g} C"


@tool
def search_books(query: str) -> str:
    """Search the library catalogue by title, author or topic."""
    return f"BK-204: best match for {query}, available"


@tool
def borrow_book(book_id: str, member_id: str) -> str:
    """Borrow a book from the library.

    Args:
        book_id: Such as BK-100.
        member_id: Such as M-10.
    """
    return f"{book_id} is lent to {member_id}"


@tool
def search_flights(origin: str, destination: str) -> str:
    """Find flights between two cities."""
    return f"FL-88: {origin} to {destination}, 08:15"


@tool
def book_hotel(city: str, nights: int, guests: int = 1) -> str:
    """Book a hotel room."""
    return f"Booked {nights} nights in {city} for {guests}"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount between currencies, given as codes like USD."""
    return f"{amount:g} {from_currency} is {amount * 1.5:g} {to_currency}"


@tool
def get_balance(account_id: str) -> str:
    """Return the balance of a bank account."""
    return f"{account_id} holds 52,000 yen"


@tool
def transfer_money(from_account: str, to_account: str, amount: int) -> str:
    """Transfer money between accounts.

    Args:
        from_account: The account that pays.
        to_account: The account that receives.
        amount: The amount in yen.
    """
    return f"Transferred {amount} yen from {from_account} to {to_account}"


@tool
def check_stock(product: str) -> str:
    """Check how many units of a product are in stock."""
    return f"{product}: 14 in stock"


@tool
def ship_box(size: Literal["small", "medium", "large"], count: int, express: bool = False) -> str:
    """Ship boxes."""
    return f"Shipped {count} {size} boxes, {'express' if express else 'standard'}"


class Person(BaseModel):
    name: str
    age: int
    occupation: str


class Contact(BaseModel):
    """Someone's contact details."""

    name: str
    email: str
    phone: str | None = None


class RefundRequest(BaseModel):
    order_id: str = Field(description="The order to refund")
    yen: int = Field(gt=0, description="Amount in yen")


class Review(BaseModel):
    rating: int = Field(ge=1, le=5, description="Stars")
    sentiment: Literal["positive", "neutral", "negative"]


class OrderStatus(BaseModel):
    order_id: str
    status: Literal["preparing", "shipped", "late", "delivered"]
    yen: int


class Trip(BaseModel):
    origin: str
    destination: str
    date: str = Field(description="YYYY-MM-DD")
    passengers: int = 1
