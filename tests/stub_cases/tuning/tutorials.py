# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"It is sunny and 22 degrees Celsius in {city}."


@tool
def get_forecast(location: str, days: int = 3) -> str:
    """Get the forecast for the next few days.

    Args:
        location: City name, e.g. San Francisco.
        days: Number of days to forecast.
    """
    return f"{days}-day forecast for {location}: cloudy, then rain."


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@tool
def multiply(a: int, b: int) -> int:
    """Multiply a and b.

    Args:
        a: first int
        b: second int
    """
    return a * b


@tool
def divide(numerator: float, denominator: float) -> float:
    """Divide the numerator by the denominator."""
    return numerator / denominator


@tool
def calculator(expression: str) -> str:
    """Calculate a math expression.

    Args:
        expression: The expression to evaluate, e.g. 2 + 2.
    """
    return f"Evaluated {expression}."


@tool
def is_prime(n: int) -> bool:
    """Check whether a number is prime."""
    return n > 1 and all(n % i for i in range(2, int(n**0.5) + 1))


@tool
def fibonacci(n: int) -> int:
    """Return the nth Fibonacci number."""
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


@tool
def word_count(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def letter_counter(word: str, letter: str) -> int:
    """Count how many times a letter appears in a word.

    Args:
        word: The word to search in.
        letter: The letter to count.
    """
    return word.lower().count(letter.lower())


@tool
def reverse_string(s: str) -> str:
    """Reverse a string."""
    return s[::-1]


@tool
def greet(name: str) -> str:
    """Greet someone by name."""
    return f"Hello, {name}!"


@tool
def get_current_time(timezone: str = "UTC") -> str:
    """Get the current time.

    Args:
        timezone: Timezone name, e.g. Europe/London.
    """
    return f"It is 19:30 in {timezone}."


@tool
def roll_dice(sides: int = 6) -> int:
    """Roll a die with the given number of sides."""
    return min(4, sides)


@tool
def flip_coin() -> str:
    """Flip a coin."""
    return "heads"


@tool
def tell_joke() -> str:
    """Tell a programming joke."""
    return "Why do programmers like dark mode? Because light attracts bugs."


@tool
def random_number(low: int, high: int) -> int:
    """Pick a random number between low and high."""
    return (low + high) // 2


@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    """Convert a temperature from Celsius to Fahrenheit."""
    return celsius * 9 / 5 + 32


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount from one currency to another.

    Args:
        amount: The amount of money.
        from_currency: Currency code to convert from, e.g. USD.
        to_currency: Currency code to convert to, e.g. EUR.
    """
    return f"{amount} {from_currency} = {amount * 1.25:.2f} {to_currency}"


@tool
def get_stock_price(ticker: str) -> str:
    """Get the latest stock price for a ticker symbol."""
    return f"{ticker}: 187.50 USD"


@tool
def calculate_bmi(weight_kg: float, height_m: float) -> float:
    """Calculate BMI from weight in kilograms and height in meters."""
    return round(weight_kg / height_m**2, 1)


@tool
def calculate_tip(bill: float, percent: float = 15) -> float:
    """Calculate the tip for a bill.

    Args:
        bill: The bill in dollars.
        percent: The tip percentage.
    """
    return round(bill * percent / 100, 2)


@tool
def web_search(query: str, max_results: int = 5) -> str:
    """Search the web.

    Args:
        query: What to search for.
        max_results: How many results to return.
    """
    return f"Top {max_results} results for {query}: a guide, a blog post and more."


@tool
def translate(text: str, target_language: str) -> str:
    """Translate text into another language."""
    return f"[{target_language}] {text}"


@tool
def read_file(path: str) -> str:
    """Read a file and return its contents."""
    return f"Contents of {path}: remember to water the plants."


@tool
def add_todo(task: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Add a task to the todo list.

    Args:
        task: What needs doing.
        priority: How important the task is.
    """
    return f"Added task 7: {task} ({priority})."


@tool
def list_todos() -> str:
    """List all tasks on the todo list."""
    return "1. buy milk\n2. call the dentist\n3. fix the bike"


@tool
def complete_todo(task_id: int) -> str:
    """Mark a task as done."""
    return f"Task {task_id} is done."


@tool
def set_timer(minutes: int) -> str:
    """Set a timer for a number of minutes."""
    return f"Timer set for {minutes} minutes."


@tool
def generate_password(length: int, symbols: bool = False) -> str:
    """Generate a password.

    Args:
        length: Number of characters.
        symbols: Whether to include symbols.
    """
    return (("x!" if symbols else "xy") * length)[:length]


class Person(BaseModel):
    """Information about a person."""

    name: str
    age: int
    occupation: str


class ContactInfo(BaseModel):
    """Contact details."""

    name: str = Field(description="The person's name")
    email: str = Field(description="Email address")
    phone: str | None = Field(default=None, description="Phone number")


class WeatherReport(BaseModel):
    city: str
    temperature: float = Field(description="Temperature in Celsius")
    condition: str = Field(description="Such as sunny, cloudy or rainy")


class Movie(BaseModel):
    """A movie."""

    title: str
    year: int
    rating: float = Field(description="Rating out of 10")


class Book(BaseModel):
    title: str
    author: str
    pages: int


class Sentiment(BaseModel):
    """The sentiment of a text."""

    sentiment: Literal["positive", "negative", "neutral"]


class Recipe(BaseModel):
    """A simple recipe."""

    name: str
    ingredients: list[str]
    minutes: int = Field(description="Cooking time in minutes")


class CalendarEvent(BaseModel):
    name: str
    date: str = Field(description="YYYY-MM-DD")
    participants: list[str]


class Product(BaseModel):
    """A product in a store."""

    name: str
    price: float
    in_stock: bool


class SupportTicket(BaseModel):
    """A customer support ticket."""

    order_id: str
    priority: Literal["low", "medium", "high"]
    summary: str
