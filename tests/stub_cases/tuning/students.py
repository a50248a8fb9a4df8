# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_cafeteria_menu(day: str) -> str:
    """Get the lunch menu of the school cafeteria.

    Args:
        day: Day of the week, like Monday.
    """
    return f"{day}: curry rice 420 yen, udon 350 yen, vegetable set 500 yen"


@tool
def search_book(title: str) -> str:
    """search a book in the university library"""
    return f"{title}: id B-2041, 3rd floor, available"


@tool
def renew_book(book_id: str, days: int = 14) -> str:
    """Extend the return date of a library book.

    Args:
        book_id: id of the book, e.g. B-1000
        days: how many more days
    """
    return f"{book_id} is extended by {days} days"


@tool
def reserve_room(room: str, start_time: str, hours: int) -> str:
    """Reserve a study room for today.

    Args:
        room: Room number, such as A101.
        start_time: Start time in 24-hour HH:MM.
        hours: How long you use the room.
    """
    return f"Reserved {room} from {start_time} for {hours} hours"


@tool
def next_bus(stop: str) -> str:
    """Tells when the next bus is coming to the bus stop."""
    return f"The next bus leaves {stop} in 12 minutes"


@tool
def get_timetable(day: str) -> str:
    """Return my classes on a day of the week."""
    return f"{day}: 09:00 MATH201, 13:00 CS105"


@tool
def get_deadline(course_code: str) -> str:
    """Check the homework deadline of a course.

    Args:
        course_code: The code of the course, for example CS101.
    """
    return f"{course_code}: report 3 is due on 2026-11-20"


@tool
def calc_average(scores: list[float]) -> float:
    """Calculate the average of test scores."""
    return round(sum(scores) / len(scores), 1) if scores else 0.0


@tool
def split_bill(total: int, people: int) -> str:
    """Split the bill with friends.

    Args:
        total: total price in yen
        people: number of people
    """
    return f"{total // max(people, 1)} yen each"


@tool
def convert_money(amount: float, from_currency: str, to_currency: str) -> str:
    """Change money to other currency.

    Args:
        amount: How much money.
        from_currency: Three-letter code, such as USD.
        to_currency: Three-letter code, such as JPY.
    """
    rates = {"JPY": 1, "USD": 150, "EUR": 160, "KRW": 0.11, "CNY": 21, "VND": 0.006}
    result = amount * rates.get(from_currency.upper(), 1) / rates.get(to_currency.upper(), 1)
    return f"{result:.2f} {to_currency}"


@tool
def check_laundry() -> str:
    """Check how many washing machines are free in the dorm."""
    return "2 of 6 washing machines are free"


@tool
def get_weather(city: str) -> str:
    """Get today's weather of a city."""
    return f"{city}: rain, 13 C"


@tool
def set_alarm(time: str) -> str:
    """Set an alarm on my phone.

    Args:
        time: 24-hour time, HH:MM
    """
    return f"Alarm set for {time}"


@tool
def add_todo(task: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Add a task to my todo list."""
    return f"Added: {task} ({priority})"


@tool
def card_balance(student_id: str) -> str:
    """Show how much money is on a student card.

    Args:
        student_id: Student number, like S10000.
    """
    return f"{student_id} has 380 yen"


@tool
def top_up_card(student_id: str, yen: int) -> str:
    """Put money on a student card.

    Args:
        student_id: Student number, like S10000.
        yen: The money to add.
    """
    return f"Added {yen} yen to {student_id}"


@tool
def print_file(filename: str, copies: int = 1, color: bool = False) -> str:
    """Print a file with the lab printer.

    Args:
        filename: Name of the file.
        copies: Number of copies.
        color: True for color, False for black and white.
    """
    return f"Printed {filename} x{copies} in {'color' if color else 'black and white'}"


@tool
def message_friend(name: str, text: str) -> str:
    """Send a chat message to my friend."""
    return f"Message sent to {name}"


@tool
def calc_salary(hours: float, hourly_wage: int) -> float:
    """calculate the pay of my part-time job"""
    return hours * hourly_wage


class Student(BaseModel):
    name: str
    age: int
    major: str


class Expense(BaseModel):
    """One thing I paid for."""

    item: str = Field(description="What I bought")
    yen: int = Field(description="The price")
    category: Literal["food", "transport", "study", "other"]


class CourseReview(BaseModel):
    """A student's review of a class."""

    course_code: str
    rating: int = Field(ge=1, le=5, description="Stars from 1 to 5")
    recommend: bool = Field(description="Does the student recommend the class?")


class LostItem(BaseModel):
    """A report for the lost and found office."""

    item: str
    place: str = Field(description="Where it was lost")
    color: str | None = None


class ShoppingList(BaseModel):
    items: list[str] = Field(description="Things to buy")
    budget_yen: int
