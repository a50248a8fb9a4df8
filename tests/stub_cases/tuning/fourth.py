# Tools and models for the cases beside this file. The cases are model-labelled.

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def find_recipe(dish: str) -> str:
    """Find a recipe for a dish."""
    return f"RC-7: easy {dish}, 30 minutes"


@tool
def start_timer(minutes: int) -> str:
    """Start a kitchen timer."""
    return f"Timer running for {minutes} minutes"


@tool
def order_pizza(size: Literal["small", "medium", "large"], topping: str, quantity: int = 1) -> str:
    """Order pizza for delivery.

    Args:
        size: Size of the pizza.
        topping: What goes on it.
        quantity: Number of pizzas.
    """
    return f"Ordered {quantity} {size} {topping} pizza"


@tool
def play_song(title: str) -> str:
    """Play a song."""
    return f"Playing {title}"


@tool
def set_volume(level: int) -> str:
    """Set the speaker volume, 0 to 100."""
    return f"Volume is {level}"


@tool
def server_status(hostname: str) -> str:
    """Check whether a server is up."""
    return f"{hostname}: up, load 93%"


@tool
def restart_server(hostname: str) -> str:
    """Restart a server."""
    return f"Restarted {hostname}"


@tool
def deploy(version: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a version of the app.

    Args:
        version: Version number, like 1.0.0.
        environment: Where to deploy it.
    """
    return f"Deployed {version} to {environment}"


@tool
def leave_balance(employee_id: str) -> str:
    """How many vacation days an employee has left."""
    return f"{employee_id} has 12 days left"


@tool
def request_leave(employee_id: str, start_date: str, days: int) -> str:
    """Request vacation for an employee.

    Args:
        employee_id: Such as E-100.
        start_date: First day off, YYYY-MM-DD.
        days: Number of days off.
    """
    return f"Requested {days} days from {start_date} for {employee_id}"


@tool
def calculate_bmi(weight_kg: float, height_cm: float) -> str:
    """Calculate body mass index."""
    return f"BMI {weight_kg / (max(height_cm, 1) / 100) ** 2:.1f}"


@tool
def log_workout(activity: Literal["running", "cycling", "swimming"], minutes: int) -> str:
    """Record a workout in the fitness log."""
    return f"Logged {minutes} minutes of {activity}"


@tool
def share_price(ticker: str) -> str:
    """Get the latest stock price for a ticker symbol."""
    return f"{ticker}: 120 USD"


@tool
def buy_shares(ticker: str, quantity: int) -> str:
    """Buy shares of a stock."""
    return f"Bought {quantity} shares of {ticker}"


@tool
def add_todo(task: str) -> str:
    """Add a task to the to-do list."""
    return f"Added TD-4: {task}"


@tool
def list_todos() -> str:
    """Show the to-do list."""
    return "TD-1: water the plants\nTD-2: pay the rent"


@tool
def delete_todo(todo_id: str) -> str:
    """Delete a task from the to-do list by id (TD-9)."""
    return f"Deleted {todo_id}"


@tool
def translate(text: str, language: str) -> str:
    """Translate text into another language.

    Args:
        text: What to translate.
        language: The target language.
    """
    return f"[{language}] {text}"


class Movie(BaseModel):
    title: str
    year: int
    director: str


class Invoice(BaseModel):
    """The key facts of an invoice."""

    invoice_id: str
    total: float = Field(description="Total amount")
    due_date: str = Field(description="YYYY-MM-DD")


class Pet(BaseModel):
    name: str
    species: Literal["dog", "cat", "rabbit"]
    age: int


class Incident(BaseModel):
    hostname: str = Field(description="The affected server")
    severity: Literal["minor", "major", "critical"]


class Purchase(BaseModel):
    order_id: str
    item: str
    price: int = Field(description="Price in yen")
