# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get today's weather for a city.

    Args:
        city: The name of the city.
    """
    return f"{city}: light rain, 14 degrees"


@tool
def split_bill(total: int, people: int) -> str:
    """Split a bill evenly between people.

    Args:
        total: The total bill in yen.
        people: How many people are paying.
    """
    return f"{total // max(people, 1)} yen each"


@tool
def set_alarm(time: str, label: str = "alarm") -> str:
    """Set an alarm.

    Args:
        time: The time to ring, like 10:45.
        label: What the alarm is for.
    """
    return f"Alarm '{label}' set for {time}"


@tool
def start_timer(minutes: int) -> str:
    """Start a kitchen timer."""
    return f"Timer running for {minutes} minutes"


@tool
def add_to_shopping_list(item: str, quantity: int = 1) -> str:
    """Add an item to my shopping list."""
    return f"Added {quantity} x {item}"


@tool
def check_fridge() -> str:
    """Check what is in the fridge."""
    return "eggs, tofu, half a cabbage"


@tool
def find_recipe(ingredient: str, vegetarian: bool = False) -> str:
    """Find a recipe that uses an ingredient.

    Args:
        ingredient: The main ingredient.
        vegetarian: True for vegetarian recipes only.
    """
    return f"Easy {ingredient} stir-fry, ready in 15 minutes"


@tool
def next_train(from_station: str, to_station: str) -> str:
    """Find the next train between two stations.

    Args:
        from_station: Where you get on.
        to_station: Where you get off.
    """
    return f"The next train from {from_station} to {to_station} leaves at 17:42"


@tool
def log_expense(amount: int, category: Literal["food", "transport", "books", "fun"]) -> str:
    """Log an expense in my budget.

    Args:
        amount: Yen spent.
        category: The type of spending.
    """
    return f"Logged {amount} yen under {category}"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money from one currency to another.

    Args:
        amount: How much money.
        from_currency: A code such as USD.
        to_currency: A code such as JPY.
    """
    return f"{amount} {from_currency} is about {amount * 150:.0f} {to_currency}"


@tool
def get_timetable(day: str) -> str:
    """Get my class timetable for a day of the week."""
    return f"{day}: Statistics at 10:40, Economics at 13:00"


@tool
def add_homework(subject: str, due: str) -> str:
    """Add homework to my planner.

    Args:
        subject: The school subject.
        due: The day it is due.
    """
    return f"Added {subject} homework, due {due}"


@tool
def calculate_bmi(weight_kg: float, height_cm: float) -> float:
    """Calculate BMI from weight and height."""
    return round(weight_kg * 10000 / max(height_cm * height_cm, 1), 1)


@tool
def garbage_day(garbage_type: str) -> str:
    """tells you which day a type of garbage is collected"""
    return f"{garbage_type} is collected on Thursday"


@tool
def play_music(playlist: str, shuffle: bool = False) -> str:
    """Play a music playlist."""
    return f"Playing {playlist}" + (" on shuffle" if shuffle else "")


@tool
def switch_light(room: str, state: Literal["on", "off"]) -> str:
    """Turn the light in a room on or off.

    Args:
        room: The room, e.g. hallway.
        state: on or off.
    """
    return f"The {room} light is {state}"


@tool
def send_message(to: str, text: str) -> str:
    """Send a text message to a friend or family member.

    Args:
        to: Who gets the message.
        text: What to say.
    """
    return f"Message sent to {to}"


@tool
def average_score(scores: list[int]) -> float:
    """Work out the average of my test scores."""
    return round(sum(scores) / max(len(scores), 1), 1)


class Student(BaseModel):
    """A student's profile."""

    name: str
    age: int
    major: str


class CafeOrder(BaseModel):
    """An order at the campus cafe."""

    drink: str = Field(description="The name of the drink")
    size: Literal["small", "medium", "large"]
    quantity: int = Field(default=1, description="How many cups")
    takeaway: bool = False


class Receipt(BaseModel):
    store: str = Field(description="Name of the store")
    total_yen: int = Field(description="Total paid, in yen")
    items: list[str] = Field(default_factory=list, description="Things bought")


class MovieReview(BaseModel):
    """A short movie review."""

    title: str
    rating: int = Field(ge=1, le=5, description="Stars from 1 to 5")
    recommend: bool


class CalendarEvent(BaseModel):
    """An event for my calendar."""

    title: str = Field(description="What the event is")
    day: str = Field(description="Day of the week")
    time: str = Field(description="Start time")
    location: str | None = Field(default=None, description="Where it is, if given")
