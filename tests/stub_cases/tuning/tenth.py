# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def say_hello(name: str) -> str:
    """Say hello to someone"""
    return f"Hello, {name}!"


@tool
def multiply(x: float, y: float) -> float:
    """Multiply two numbers"""
    return x * y


@tool
def calc_bmi(height_cm: float, weight_kg: float) -> float:
    """Calculate BMI from height and weight."""
    return round(weight_kg / max(height_cm / 100, 0.01) ** 2, 1)


@tool
def km_to_miles(km: float) -> float:
    """convert kilometers to miles"""
    return round(km * 0.621, 2)


@tool
def exchange(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money to other currency.

    Args:
        amount: how much money
        from_currency: code like USD
        to_currency: code like JPY
    """
    return f"{amount} {from_currency} = {amount * 2} {to_currency}"


@tool
def add_todo(task: str) -> str:
    """Add a task to my todo list."""
    return f"Added: {task}"


@tool
def show_todos() -> str:
    """Show my todo list."""
    return "1. buy rice\n2. call dentist\n3. pay rent"


@tool
def delete_todo(number: int) -> str:
    """Delete a task from the todo list by its number."""
    return f"Deleted task {number}"


@tool
def set_timer(minutes: int) -> str:
    """Set a kitchen timer."""
    return f"Timer set: {minutes} min"


@tool
def find_recipe(ingredient: str) -> str:
    """Find a recipe that uses an ingredient."""
    return f"Fried rice with {ingredient}, 15 minutes"


@tool
def switch_light(room: str, state: Literal["on", "off"]) -> str:
    """Turn the light of a room on or off."""
    return f"{room} light is {state}"


@tool
def train_time(origin: str, destination: str) -> str:
    """This function returns next train between two stations."""
    return f"{origin} to {destination}: leaves 10:12"


@tool
def count_words(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def log_expense(yen: int, category: Literal["food", "transport", "hobby"]) -> str:
    """Record an expense in my household budget."""
    return f"Recorded {yen} yen ({category})"


@tool
def get_time(city: str) -> str:
    """get current time in city"""
    return f"It is 09:30 in {city}"


@tool
def stock_price(ticker: str) -> str:
    """Get the latest share price.

    Args:
        ticker: Symbol such as AMZN.
    """
    return f"{ticker}: 187.5"


@tool
def book_hotel(city: str, nights: int, guests: int = 1) -> str:
    """Book a hotel room."""
    return f"Booked {nights} nights in {city} for {guests}"


@tool
def tell_joke() -> str:
    """Tell a joke."""
    return "I would tell a UDP joke, but you might not get it."


class Pet(BaseModel):
    name: str
    species: Literal["dog", "cat", "bird"]
    age: int


class Book(BaseModel):
    title: str
    author: str
    year: int


class Trip(BaseModel):
    """My travel plan"""

    destination: str = Field(description="city to visit")
    days: int = Field(description="how many days")
    budget_yen: int | None = None


class ShoppingList(BaseModel):
    items: list[str]
