# More tools and models as learners might write them, for the stub's cases. The cases are model-labelled.

from enum import Enum
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def play_song(title: str, artist: str | None = None) -> str:
    """Play a song."""
    return f"Playing {title}" + (f" by {artist}" if artist else "")


@tool
def set_volume(level: int) -> str:
    """Set the speaker volume, 0-100."""
    return f"Volume is {level}"


@tool
def pause_music() -> str:
    """pauses playback"""
    return "Paused"


@tool
def find_recipes(ingredients: list[str], vegetarian: bool = False) -> str:
    """Find recipes that use the given ingredients.

    Args:
        ingredients: What you have at home.
        vegetarian: Only show recipes without meat.
    """
    return f"R17: {'vegetarian ' if vegetarian else ''}stir-fry with {', '.join(ingredients)}"


@tool
def scale_recipe(recipe_id: str, servings: int) -> str:
    """Scale a recipe (id like R10) to a number of servings."""
    return f"{recipe_id} now serves {servings}"


@tool
def start_timer(minutes: int, label: str = "timer") -> str:
    """Start a countdown timer."""
    return f"Started {label}: {minutes} minutes"


@tool
def add_todo(task: str) -> str:
    """Add a task to the to-do list."""
    return f"Added task 4: {task}"


@tool
def list_todos() -> str:
    """Show the to-do list."""
    return "task 1: pay rent\ntask 2: walk the dog\ntask 3: renew passport"


@tool
def complete_todo(task_id: int) -> str:
    """Mark a task as done.

    Args:
        task_id: The task's number.
    """
    return f"Task {task_id} is done"


@tool
def service_health(service: str) -> str:
    """Check whether a service is healthy."""
    return f"{service}: healthy, 12 ms"


@tool
def restart_service(service: str, force: bool = False) -> str:
    """Restart a service.

    Args:
        service: Name of the service, e.g. nginx.
        force: Do not wait for open connections.
    """
    return f"Restarted {service}{' by force' if force else ''}"


@tool
def deploy(version: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a release of the app."""
    return f"Deployed {version} to {environment}"


@tool
def tail_logs(service: str, lines: int = 20) -> str:
    """Read the latest log lines of a service."""
    return f"{service}: no errors in the last {lines} lines"


@tool
def read_note(path: str) -> str:
    """Read a file."""
    return f"{path}: remember to water the cactus"


@tool
def delete_file(path: str) -> str:
    """Delete a file permanently."""
    return f"Deleted {path}"


@tool
def rename_file(old_name: str, new_name: str) -> str:
    """Rename a file."""
    return f"Renamed {old_name} to {new_name}"


@tool
def find_employee(name: str) -> str:
    """Look up an employee's id and department by name."""
    return f"E2041: {name}, Sales"


@tool
def leave_balance(employee_id: str) -> str:
    """How many vacation days an employee has left.

    Args:
        employee_id: For example E1000.
    """
    return f"{employee_id} has 11 days left"


@tool
def request_leave(employee_id: str, start_date: str, days: int) -> str:
    """Request time off for an employee.

    Args:
        employee_id: For example E1000.
        start_date: First day off, as YYYY-MM-DD.
        days: Number of working days.
    """
    return f"Requested {days} days from {start_date} for {employee_id}"


class PizzaSize(Enum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


@tool
def order_pizza(size: PizzaSize, toppings: list[str], quantity: int = 1) -> str:
    """Order pizza for delivery."""
    return f"Ordered {quantity} {PizzaSize(size).value} with {', '.join(toppings)}"


@tool
def share_price(ticker: str) -> str:
    """Latest share price for a ticker symbol such as IBM."""
    return f"{ticker}: 187 dollars"


@tool
def buy_shares(ticker: str, quantity: int) -> str:
    """Buy shares at the market price."""
    return f"Bought {quantity} {ticker}"


@tool
def sell_shares(ticker: str, quantity: int) -> str:
    """Sell shares at the market price."""
    return f"Sold {quantity} {ticker}"


@tool
def bmi(weight_kg: float, height_cm: float) -> str:
    """Calculate body mass index."""
    return f"BMI {weight_kg / (height_cm / 100) ** 2:.1f}"


@tool
def log_workout(activity: Literal["run", "swim", "bike", "yoga"], minutes: int) -> str:
    """Record a workout in the training diary."""
    return f"Logged {activity}, {minutes} minutes"


@tool
def translate(text: str, language: str) -> str:
    """Translate text.

    Args:
        text: What to translate.
        language: The target language, in English.
    """
    return f"[{language}] {text}"


@tool
def post_message(channel: str, message: str) -> str:
    """Post a message to a chat channel such as #general."""
    return f"Posted to {channel}: {message}"


@tool
def average(numbers: list[float]) -> str:
    """mean of some numbers"""
    return f"{sum(numbers) / len(numbers):g}" if numbers else "No numbers"


class Movie(BaseModel):
    title: str
    year: int
    director: str


class Invoice(BaseModel):
    """An invoice from a supplier."""

    number: str = Field(description="Invoice number, such as INV-100")
    total: float
    due_date: str = Field(description="YYYY-MM-DD")
    paid: bool = False


class BugReport(BaseModel):
    summary: str
    severity: Literal["minor", "major", "critical"]
    version: str | None = None


class Pet(BaseModel):
    name: str
    species: Literal["dog", "cat", "rabbit"]
    age: int = Field(ge=0, description="In years")


class GroceryList(BaseModel):
    items: list[str] = Field(description="Things to buy")


class Apartment(BaseModel):
    city: str
    bedrooms: int
    rent: int = Field(description="Monthly rent in yen")
    furnished: bool | None = None
