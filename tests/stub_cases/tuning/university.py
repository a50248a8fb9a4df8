# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_course_info(course_code: str) -> str:
    """Get the credits, lecture time and free seats of a course.

    Args:
        course_code: The course code, e.g. CS201.
    """
    return f"{course_code}: 4 credits, Tuesday 10:00, 12 seats free"


@tool
def enroll_student(student_id: str, course_code: str) -> str:
    """Enroll a student in a course.

    Args:
        student_id: Student number like s1234567.
        course_code: The course code, e.g. CS201.
    """
    return f"Enrolled {student_id} in {course_code}"


@tool
def drop_course(student_id: str, course_code: str) -> str:
    """Drop a course for a student."""
    return f"{student_id} dropped {course_code}"


@tool
def calculate_gpa(grade_points: list[float]) -> float:
    """Calculate the GPA from a list of grade points."""
    return round(sum(grade_points) / max(len(grade_points), 1), 2)


@tool
def book_study_room(room: str, day: str, hours: int) -> str:
    """Book a study room in the library.

    Args:
        room: Room number, such as B12.
        day: Day of the week.
        hours: How many hours to book it for.
    """
    return f"Booked {room} on {day} for {hours}h"


@tool
def search_library(title: str) -> str:
    """Search the library for a book by title."""
    return f"Found '{title}', book id BK-2048, available"


@tool
def borrow_book(book_id: str, days: int = 14) -> str:
    """Borrow a book from the library.

    Args:
        book_id: id of the book, like BK-1000
        days: length of the loan
    """
    return f"Borrowed {book_id} for {days} days"


@tool
def is_prime(n: int) -> str:
    """Check if a number is prime."""
    prime = n > 1 and all(n % i for i in range(2, int(n**0.5) + 1))
    return f"{n} is prime" if prime else f"{n} is not prime"


@tool
def convert_base(number: str, from_base: int, to_base: int) -> str:
    """Convert a number from one base to another.

    Args:
        number: The digits of the number.
        from_base: The base it is written in.
        to_base: The base to convert to.
    """
    return f"Converted {number} from base {from_base} to base {to_base}"


@tool
def sort_numbers(numbers: list[int], descending: bool = False) -> str:
    """Sort a list of numbers.

    Args:
        numbers: the numbers to sort
        descending: True to put the biggest first
    """
    return str(sorted(numbers, reverse=descending))


@tool
def timeComplexity(algorithm: str) -> str:
    """returns the big O time complexity of an algorithm"""
    known = {"binary search": "O(log n)", "bubble sort": "O(n^2)", "insertion sort": "O(n^2)"}
    return known.get(algorithm.lower(), "O(n log n)")


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"{city}: 14 C and cloudy"


@tool
def run_tests(project: str) -> str:
    """Run the unit tests for a project.

    Args:
        project: Name of the project.
    """
    return f"{project}: 18 passed, 2 failed"


@tool
def create_issue(repo: str, title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create an issue in a git repo.

    Args:
        repo: The repository name.
        title: Title of the issue.
        priority: low, medium or high.
    """
    return f"Created #42 in {repo}: {title} ({priority})"


@tool
def split_bill(total: float, people: int, tip_percent: float = 0) -> float:
    """Split a bill between people, with an optional tip."""
    return round(total * (1 + tip_percent / 100) / max(people, 1), 2)


@tool
def cafeteria_menu(day: str) -> str:
    """Show the cafeteria menu for a day of the week."""
    return f"{day}: curry rice, veggie wrap, tomato soup"


@tool
def shortest_path(start: str, end: str) -> str:
    """Find the shortest path between two campus buildings.

    Args:
        start: Building you start from.
        end: Building you want to get to.
    """
    return f"{start} -> Main Square -> {end}, 450 m"


@tool
def caesar_encrypt(text: str, shift: int) -> str:
    """Encrypt text with a Caesar cipher."""
    return "".join(chr((ord(c) - 97 + shift) % 26 + 97) if "a" <= c <= "z" else c for c in text.lower())


@tool
def list_deadlines() -> str:
    """List upcoming assignment deadlines."""
    return "OS lab 3: Nov 13. Databases report: Nov 20."


class Student(BaseModel):
    name: str
    age: int
    major: str


class Course(BaseModel):
    """A university course."""

    code: str = Field(description="Course code, e.g. CS201")
    title: str = Field(description="Name of the course")
    credits: int = Field(description="Number of credits")
    elective: bool = Field(default=False, description="Whether it is an elective")


class BugReport(BaseModel):
    """A bug found in some code."""

    file: str = Field(description="File name")
    line: int = Field(description="Line number")
    severity: Literal["low", "medium", "high"]
    summary: str = Field(description="What goes wrong")


class Laptop(BaseModel):
    brand: str
    ram_gb: int
    price: float
    color: str | None = None


class ProjectTeam(BaseModel):
    """A team for the group project."""

    team_name: str
    members: list[str] = Field(description="First names of the members")
    language: str = Field(description="Programming language they use")
