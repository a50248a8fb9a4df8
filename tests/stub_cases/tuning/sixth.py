# Tools and models for the cases beside this file. The cases are model-labelled.
"""What a class writes in its first hour with the SDK."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_forecast(city: str, days: int = 1) -> str:
    """Get the weather forecast for a city.

    Args:
        city: Name of the city.
        days: How many days ahead to cover.
    """
    return f"{city}: cloudy, 14 C for the next {days} day(s)"


@tool
def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


@tool
def count_vowels(text: str) -> int:
    """Counts the vowels in a piece of text"""
    return sum(letter in "aeiou" for letter in text.lower())


@tool
def km_to_miles(km: float) -> float:
    """Convert kilometres to miles."""
    return round(km * 0.621371, 2)


@tool
def calculate_bmi(weight_kg: float, height_cm: float) -> float:
    """Calculate body mass index (BMI).

    Args:
        weight_kg: Weight in kilograms
        height_cm: Height in centimetres
    """
    return round(weight_kg / (height_cm / 100) ** 2, 1)


@tool
def split_bill(total: int, people: int) -> str:
    """Split a restaurant bill evenly between people."""
    return f"{total / people:.0f} each"


@tool
def roll_die(sides: int = 6) -> int:
    """Roll a die."""
    return min(4, sides)


@tool
def tell_joke() -> str:
    """Tell a programming joke."""
    return "There are 10 kinds of people."


@tool
def check_inventory(product: str) -> str:
    """Check how many units of a product are in stock.

    Args:
        product: The product name, e.g. "tablet".
    """
    return f"{product}: 12 in stock"


@tool
def get_loyalty_points(customer_id: str) -> str:
    """Return the loyalty points balance of a customer."""
    return f"{customer_id} has 740 points"


@tool
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not shipped yet."""
    return f"{order_id} cancelled"


@tool
def issue_coupon(customer_id: str, percent: int) -> str:
    """Give a customer a discount coupon.

    Args:
        customer_id: Who gets the coupon, like C-1234.
        percent: Discount percentage.
    """
    return f"{percent}% coupon issued to {customer_id}"


@tool
def add_task(title: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Add a task to the to-do list."""
    return f"Added '{title}' ({priority})"


@tool
def list_tasks() -> str:
    """Show everything on the to-do list."""
    return "1. Pay rent\n2. Call the dentist"


@tool
def delete_task(task_id: int) -> str:
    """Delete a task by its number."""
    return f"Task {task_id} deleted"


@tool
def find_trains(origin: str, destination: str) -> str:
    """Search for trains between two stations.

    :param origin: departure station
    :param destination: arrival station
    """
    return f"TR-210 leaves {origin} at 09:10 for {destination}"


@tool
def reserve_room(room: str, date: str, attendees: int) -> str:
    """Book a meeting room.

    Args:
        room: The room's name.
        date: The day, as YYYY-MM-DD.
        attendees: Number of people.
    """
    return f"{room} booked on {date} for {attendees}"


@tool(name="server_status", description="Reports whether a server is up, with its CPU load.")
def server_status(hostname: str) -> str:
    return f"{hostname} is up, CPU 91%"


@tool
def restart_server(hostname: str) -> str:
    """Restart a server. This interrupts its users."""
    return f"{hostname} restarted"


@tool
def set_light(room: Literal["kitchen", "bedroom", "garage"], on: bool) -> str:
    """Turn the light in a room on or off."""
    return f"The {room} light is {'on' if on else 'off'}"


@tool
def pto_balance(employee: str) -> str:
    """Look up how many vacation days an employee has left.

    Args:
        employee: The employee's name.
    """
    return f"{employee} has 8 days left"


@tool
def average(numbers: list[float]) -> float:
    """Compute the average of a list of numbers."""
    return sum(numbers) / len(numbers)


class Attendee(BaseModel):
    """Someone signing up for an event."""

    name: str
    email: str
    company: str | None = None


class FilmInfo(BaseModel):
    title: str = Field(description="Title of the film")
    year: int = Field(description="Release year")
    director: str = Field(description="Who directed it")


class ProductFeedback(BaseModel):
    """A customer's review."""

    stars: int = Field(ge=1, le=5, description="Star rating")
    sentiment: Literal["positive", "neutral", "negative"]


class DeliveryReport(BaseModel):
    """The state of one order."""

    order_id: str
    status: Literal["preparing", "shipped", "late", "delivered"]
    price_yen: int


class ExpenseClaim(BaseModel):
    amount: int = Field(description="Amount in yen")
    category: Literal["travel", "meals", "equipment"]
    date: str = Field(description="YYYY-MM-DD")
