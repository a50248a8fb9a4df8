"""Model-written tools and models for the model-labelled self-study cases. Kept aside: do not read while tuning."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def add(a: float, b: float) -> float:
    """Add two numbers."""
    return a + b


@tool
def multiply(x: int, y: int) -> int:
    """multiply x and y"""
    return x * y


@tool
def greet(name: str) -> str:
    """Say hello to someone."""
    return f"Hello, {name}!"


@tool
def reverse_text(text: str) -> str:
    """Reverse a string."""
    return text[::-1] or "(empty)"


@tool
def count_words(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    """Convert Celsius to Fahrenheit."""
    return celsius * 9 / 5 + 32


@tool
def calc_bmi(weight_kg: float, height_cm: float) -> float:
    """Calculate BMI from weight and height."""
    return round(weight_kg / (max(height_cm, 1) / 100) ** 2, 1)


@tool
def add_todo(task: str) -> str:
    """Add a task to my todo list."""
    return f"Added: {task}"


@tool
def show_todos() -> str:
    """Show my todo list."""
    return "1. buy milk\n2. call dentist\n3. study Python"


@tool
def delete_todo(number: int) -> str:
    """Delete a task from the todo list by its number."""
    return f"Deleted task {number}"


@tool
def set_timer(minutes: int) -> str:
    """Set a timer.

    Args:
        minutes: length of the timer in minutes
    """
    return f"Timer set for {minutes} minutes"


@tool
def switch_light(room: str, state: Literal["on", "off"]) -> str:
    """Turn the light in a room on or off."""
    return f"The {room} light is {state}"


@tool
def find_recipe(ingredient: str, vegetarian: bool = False) -> str:
    """Find a recipe which use the ingredient."""
    return f"{'Vegetarian ' if vegetarian else ''}{ingredient} curry, 25 minutes"


@tool
def translate(text: str, language: str) -> str:
    """Translate text into another language.

    Args:
        text: what to translate
        language: the target language
    """
    return f"[{language}] {text}"


@tool
def get_capital(country: str) -> str:
    """Return capital city of the country."""
    return {"peru": "Lima", "kenya": "Nairobi", "new zealand": "Wellington"}.get(country.lower(), "Not in my list")


@tool
def play_song(title: str) -> str:
    """Play a song."""
    return f"Playing {title}"


@tool
def average(numbers: list[float]) -> float:
    """Get the average of a list of numbers."""
    return sum(numbers) / max(len(numbers), 1)


@tool
def is_prime(n: int) -> str:
    """Check if a number is prime."""
    return "yes" if n > 1 and all(n % i for i in range(2, int(n**0.5) + 1)) else "no"


class Book(BaseModel):
    title: str
    author: str
    year: int


class Pet(BaseModel):
    name: str
    species: Literal["dog", "cat", "rabbit"]
    age: int | None = None


class Profile(BaseModel):
    """Information about user."""

    name: str = Field(description="name of the user")
    age: int
    city: str = Field(description="where the user lives")


class ShoppingList(BaseModel):
    items: list[str]
