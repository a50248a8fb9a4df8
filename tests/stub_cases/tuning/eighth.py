# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_grade(student_id: str, course: str) -> str:
    """Get a student's grade in a course.

    Args:
        student_id: Student number, e.g. S1234
        course: Course code, e.g. CS101
    """
    return f"{student_id} has a B+ in {course}"


@tool
def enroll(student_id: str, course: str) -> str:
    """Enroll a student in a course."""
    return f"{student_id} enrolled in {course}"


@tool
def drop_course(student_id: str, course: str) -> str:
    """Drop a course for a student."""
    return f"{student_id} dropped {course}"


@tool
def exam_date(course: str) -> str:
    """When the final exam of a course is"""
    return f"The {course} exam is on 2026-12-15 in Hall B"


@tool
def cafeteria_menu(day: Literal["monday", "tuesday", "wednesday", "thursday", "friday"]) -> str:
    """Returns the lunch menu for a day."""
    return f"{day}: katsu curry, udon"


@tool
def search_library(query: str) -> str:
    """Search the library catalogue for books."""
    return f"Found B-204: {query} (available)"


@tool
def renew_book(book_id: str, weeks: int = 2) -> str:
    """Renew a borrowed book.

    Args:
        book_id: id like B-100
        weeks: how many more weeks
    """
    return f"Renewed {book_id} for {weeks} weeks"


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@tool
def divide(a: float, b: float) -> float | str:
    """divide a by b"""
    return a / b if b else "cannot divide by zero"


@tool
def average(scores: list[float]) -> float:
    """Compute the average of a list of scores."""
    return sum(scores) / max(len(scores), 1)


@tool
def is_prime(n: int) -> str:
    """Check if n is prime"""
    return "prime" if n > 1 and all(n % i for i in range(2, int(n**0.5) + 1)) else "not prime"


@tool
def roll_dice(sides: int = 6) -> int:
    """Roll a die."""
    return sides // 2 + 1


@tool
def weather(city: str) -> str:
    """Get the weather for a city."""
    return f"{city}: rainy, 14C"


@tool
def reserve_study_room(room: str, hours: int) -> str:
    """Reserve a study room for some hours."""
    return f"Room {room} reserved for {hours} h"


@tool
def split_bill(total: int, people: int) -> float:
    """Split a bill between friends.

    :param total: the bill in yen
    :param people: number of people
    """
    return round(total / max(people, 1), 2)


@tool
def reverse_text(text: str) -> str:
    """Reverse a string."""
    return text[::-1]


@tool
def next_bus() -> str:
    """Time of the next campus bus."""
    return "Next bus: 16:40"


@tool
def pokemon_type(name: str) -> str:
    """Look up the type of a pokemon."""
    return f"{name}: electric" if name.lower() == "pikachu" else f"{name}: normal"


class Student(BaseModel):
    name: str
    age: int
    major: str


class Assignment(BaseModel):
    """A piece of homework."""

    course: str = Field(description="Course code")
    due: str = Field(description="Due date, YYYY-MM-DD")
    pages: int | None = None


class MovieReview(BaseModel):
    title: str
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "negative", "neutral"]


class RefundForm(BaseModel):
    order_id: str
    amount: int
    reason: str
