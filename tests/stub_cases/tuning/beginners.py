# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def word_count(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def letter_counter(word: str, letter: str) -> int:
    """
    Count occurrences of a specific letter in a word.

    Args:
        word (str): The input word to search in
        letter (str): The specific letter to count

    Returns:
        int: The number of occurrences of the letter in the word
    """
    return word.lower().count(letter.lower())


@tool
def reverse_string(text: str) -> str:
    """Reverse a string."""
    return text[::-1]


@tool
def to_uppercase(text: str) -> str:
    """Convert text to uppercase.

    Args:
        text: The text to convert
    """
    return text.upper()


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@tool
def multiply(x: float, y: float) -> float:
    """Multiply two numbers together.

    Args:
        x: First number
        y: Second number
    """
    return x * y


@tool
def is_prime(n: int) -> str:
    """Check if a number is prime."""
    prime = n > 1 and all(n % d for d in range(2, min(n, 1000)))
    return f"{n} is prime" if prime else f"{n} is not prime"


@tool
def average(numbers: list[float]) -> float:
    """Calculate the average of a list of numbers."""
    return sum(numbers) / len(numbers) if numbers else 0.0


@tool
def calculate_tip(bill: float, percent: float = 15) -> str:
    """Calculate the tip for a restaurant bill.

    Args:
        bill: The bill amount in dollars
        percent: The tip percentage
    """
    return f"The tip is ${bill * percent / 100:.2f}"


@tool
def convert_temperature(degrees: float, to_unit: Literal["celsius", "fahrenheit"]) -> str:
    """Convert a temperature between Celsius and Fahrenheit.

    Args:
        degrees: The temperature to convert
        to_unit: The unit to convert to
    """
    result = (degrees - 32) / 1.8 if to_unit == "celsius" else degrees * 1.8 + 32
    return f"{result:.1f} degrees {to_unit}"


@tool
def read_file(path: str) -> str:
    """Read a text file and return its contents."""
    return "buy milk and call the dentist"


@tool
def write_file(filename: str, content: str) -> str:
    """Write content to a file.

    Args:
        filename: Name of the file, e.g. output.txt
        content: What to write in it
    """
    return f"Wrote {len(content)} characters to {filename}"


@tool
def list_files(directory: str = ".") -> str:
    """List the files in a directory."""
    return "main.py, todo.txt, data.csv"


@tool
def get_time(city: str) -> str:
    """Get the current time in a city."""
    return f"It is 14:05 in {city}"


@tool
def days_between(start_date: str, end_date: str) -> str:
    """Count the days between two dates.

    Args:
        start_date: The first date (YYYY-MM-DD)
        end_date: The second date (YYYY-MM-DD)
    """
    return "45 days"


@tool
def set_timer(minutes: int, label: str = "timer") -> str:
    """Set a countdown timer.

    Args:
        minutes: How many minutes to count down
        label: Optional name for the timer
    """
    return f"Started '{label}' for {minutes} minutes"


@tool
def save_note(text: str) -> str:
    """Save a note for later."""
    return "Saved as note 4"


@tool
def list_notes() -> str:
    """Show all saved notes."""
    return "1: water the plants\n2: renew passport\n3: learn decorators"


@tool
def delete_note(note_id: int) -> str:
    """Delete a note by its number."""
    return f"Deleted note {note_id}"


@tool
def generate_password(length: int, symbols: bool = False) -> str:
    """Generate a random password.

    Args:
        length: Number of characters
        symbols: Whether to include symbols
    """
    return (("xK4#mP9!" if symbols else "xK4vmP9q") * 8)[:length]


class PersonInfo(BaseModel):
    """Information about a person."""

    name: str = Field(description="Name of the person")
    age: int = Field(description="Age of the person")
    occupation: str = Field(description="Occupation of the person")


class TodoItem(BaseModel):
    task: str
    priority: Literal["low", "medium", "high"]
    done: bool = False


class Meeting(BaseModel):
    """A calendar entry."""

    title: str
    date: str = Field(description="YYYY-MM-DD")
    duration_minutes: int
    room: str | None = None


class FileInfo(BaseModel):
    filename: str
    size_kb: float
    lines: int


class ShoppingList(BaseModel):
    """A shopping list."""

    store: str = Field(description="Where to shop")
    items: list[str] = Field(description="Things to buy")
