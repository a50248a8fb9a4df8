# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def find_book(title: str) -> str:
    """Look up a book in the library catalogue and see if it is on the shelf."""
    return f"{title}: 2 copies on the shelf, first floor."


@tool
def renew_book(title: str, card_number: str) -> str:
    """Renew a borrowed book so you can keep it longer.

    Args:
        title: The name of the book.
        card_number: The number on the library card.
    """
    return f"Renewed {title} on card {card_number} for three more weeks."


@tool
def late_fee(days_late: int) -> str:
    """Works out the fine for an overdue book."""
    return f"The fine is {days_late * 15} cents."


@tool
def opening_hours(day: str) -> str:
    """What time the library opens and closes.

    Args:
        day: A day of the week in English, like Monday.
    """
    return f"On {day} we are open from 9am to 6pm."


@tool
def reserve_room(day: str, people: int, projector: bool = False) -> str:
    """Reserve the community meeting room.

    Args:
        day: Day of the week.
        people: How many are coming.
        projector: True if the projector is needed.
    """
    return f"Room reserved on {day} for {people}, {'with' if projector else 'no'} projector."


@tool
def printing_cost(pages: int, colour: bool = False) -> str:
    """how much it costs to print at the library"""
    return f"That comes to {pages * (50 if colour else 10)} cents."


@tool
def next_bus(route: int, stop: str) -> str:
    """Tells you when the next bus comes.

    Args:
        route: The bus number.
        stop: Name of the bus stop.
    """
    return f"The {route} gets to {stop} in 12 minutes."


@tool
def weather(town: str) -> str:
    """Get today's weather forecast for a town."""
    return f"{town}: showers, 11 degrees."


@tool
def bin_day(street: str, bin_type: Literal["rubbish", "recycling", "garden"]) -> str:
    """Find out which day a bin is collected.

    Args:
        street: The street name.
        bin_type: Which bin.
    """
    return f"The {bin_type} bin on {street} is collected on Thursday."


@tool
def add_to_shopping_list(items: list[str]) -> str:
    """Put things on my shopping list."""
    return f"Added {len(items)} to the list."


@tool
def find_recipe(ingredient: str, vegetarian: bool = False) -> str:
    """Suggest something to cook.

    Args:
        ingredient: The main thing I want to use up.
        vegetarian: True for no meat.
    """
    return f"Try {ingredient} bake, 40 minutes in the oven."


@tool
def f_to_c(fahrenheit: float) -> float:
    """Convert an oven temperature from Fahrenheit to Celsius."""
    return round((fahrenheit - 32) * 5 / 9, 1)


@tool
def split_bill(total: float, people: int, tip_percent: int = 0) -> str:
    """Share a restaurant bill equally.

    Args:
        total: The amount on the bill.
        people: How many are paying.
        tip_percent: Tip to add on top.
    """
    return f"Each person pays {total * (1 + tip_percent / 100) / max(people, 1):.2f}."


@tool
def log_spending(amount: float, category: Literal["food", "transport", "bills", "fun"]) -> str:
    """Write down money I spent in my budget."""
    return f"Noted {amount:.2f} under {category}."


@tool
def set_reminder(task: str, when: str) -> str:
    """Set a reminder.

    Args:
        task: What to remind me about.
        when: The day or time.
    """
    return f"Reminder set for {when}: {task}"


@tool
def search_jobs(job_title: str, town: str, part_time: bool = False) -> str:
    """Search local job adverts.

    Args:
        job_title: The kind of job.
        town: Where to look.
        part_time: Only show part-time jobs.
    """
    return f"3 {'part-time ' if part_time else ''}{job_title} jobs in {town}."


@tool
def when_to_plant(plant: str) -> str:
    """Says the best month to sow a vegetable or flower."""
    return f"Sow {plant} in April."


@tool
def text_family(name: str, message: str) -> str:
    """Send a text message to someone in my family."""
    return f"Text sent to {name}."


@tool
def tell_joke() -> str:
    """Tells a joke."""
    return "I am reading a book about glue. I can't put it down."


class BookReview(BaseModel):
    """A review for the book club."""

    title: str
    stars: int = Field(description="From 1 to 5")
    would_recommend: bool


class ClassSignup(BaseModel):
    """Someone signing up for a free class."""

    name: str
    age: int
    level: Literal["beginner", "intermediate", "advanced"]
    email: str | None = None


class Recipe(BaseModel):
    name: str
    serves: int
    minutes: int = Field(description="Cooking time in minutes")
    ingredients: list[str]


class Receipt(BaseModel):
    """What I spent at a shop."""

    shop: str = Field(description="Name of the shop")
    total: float
    paid_by: Literal["cash", "card"]


class Complaint(BaseModel):
    """A customer's complaint about an order."""

    order_id: str
    problem: Literal["late", "damaged", "wrong item"]
    wants_refund: bool
