# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def next_train(station: str) -> str:
    """Get the next train leaving a station."""
    return f"The next train leaves {station} at 08:14 from platform 2."


@tool
def train_fare(origin: str, destination: str) -> str:
    """Look up the train fare between two stations.

    Args:
        origin: The station where you get on.
        destination: The station where you get off.
    """
    return f"{origin} to {destination} costs 480 yen."


@tool
def check_delays(line: str) -> str:
    """Check a train line for delays.

    Args:
        line: Name of the line, e.g. Yamanote.
    """
    return f"{line}: delayed by 12 minutes (signal fault)."


@tool
def top_up_card(card_id: str, yen: int) -> str:
    """Top up a transit card.

    Args:
        card_id: The card's id, like IC-0001.
        yen: How much money to add.
    """
    return f"Added {yen} yen to {card_id}."


@tool
def get_weather(city: str) -> str:
    """Get the current weather in a city."""
    return f"{city}: light rain, 14 C."


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount from one currency to another.

    Args:
        amount: The amount of money.
        from_currency: Three-letter code of the currency you have.
        to_currency: Three-letter code of the currency you want.
    """
    return f"{amount} {from_currency} is {amount * 1.5:.2f} {to_currency}."


@tool
def set_timer(minutes: int, label: str = "timer") -> str:
    """Set a countdown timer, with an optional label."""
    return f"Timer '{label}' set for {minutes} minutes."


@tool
def add_todo(task: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Add a task to my todo list.

    Args:
        task: What needs doing.
        priority: How urgent it is.
    """
    return f"Added '{task}' ({priority})."


@tool
def search_podcasts(topic: str, max_minutes: int = 60) -> str:
    """Search for podcast episodes about a topic.

    Args:
        topic: What the episode should be about.
        max_minutes: The longest episode to return.
    """
    return f"Best match: episode EP-207, 'A short tour of {topic}'."


@tool
def download_episode(episode_id: str) -> str:
    """Download a podcast episode for offline listening."""
    return f"Downloaded {episode_id}."


@tool
def log_reading(title: str, pages: int) -> str:
    """Log how many pages of a book I read."""
    return f"Logged {pages} pages of {title}."


@tool
def add_flashcard(front: str, back: str) -> str:
    """Add a flashcard to my deck.

    Args:
        front: The question side.
        back: The answer side.
    """
    return f"Saved card: {front} / {back}"


@tool
def build_status(repo: str, branch: str = "main") -> str:
    """Get the status of the latest CI build of a repo.

    Args:
        repo: The repository name.
        branch: The git branch.
    """
    return f"Build 412 of {repo} on {branch} failed."


@tool
def rerun_build(build_number: int) -> str:
    """Rerun a CI build."""
    return f"Build {build_number} is queued again."


@tool
def roll_dice(count: int, sides: int) -> int:
    """Roll some dice and return the total."""
    return count * (sides + 1) // 2


@tool
def order_coffee(drink: str, size: Literal["small", "medium", "large"], iced: bool = False) -> str:
    """Order a coffee to pick up at the station kiosk.

    Args:
        drink: The kind of coffee, e.g. latte.
        size: The cup size.
        iced: True for an iced drink.
    """
    return f"Your {size} {'iced' if iced else 'hot'} {drink} will be ready in 5 minutes."


@tool
def add_groceries(items: list[str]) -> str:
    """Add items to the grocery list."""
    return f"Added {len(items)} items to the grocery list."


@tool
def log_run(km: float, minutes: int) -> str:
    """Log a run.

    Args:
        km: Distance in kilometres.
        minutes: How long it took.
    """
    return f"Logged {km} km in {minutes} minutes."


@tool
def count_unread() -> int:
    """Count the unread articles in my feed reader."""
    return 37


class Commute(BaseModel):
    """One trip to or from work."""

    origin: str
    destination: str
    minutes: int


class BugReport(BaseModel):
    """A bug report."""

    title: str = Field(description="Short summary of the bug")
    severity: Literal["low", "medium", "high"]
    reproducible: bool


class Book(BaseModel):
    title: str
    pages: int
    rating: int | None = Field(default=None, description="Stars, from 1 to 5")


class Expense(BaseModel):
    """Something I paid for."""

    item: str = Field(description="What was bought")
    yen: int = Field(description="The price in yen")
    category: Literal["food", "transport", "books", "other"]


class Recipe(BaseModel):
    """A dinner recipe."""

    name: str
    servings: int
    ingredients: list[str]
