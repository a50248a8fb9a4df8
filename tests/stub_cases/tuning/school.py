# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def calculate_current(voltage: float, resistance: float) -> str:
    """Calculate the current through a resistor using Ohm's law.

    Args:
        voltage: The voltage in volts.
        resistance: The resistance in ohms.
    """
    return f"{voltage / resistance:.3f} A" if resistance else "Short circuit!"


@tool
def gear_ratio(driver_teeth: int, driven_teeth: int) -> str:
    """Work out the gear ratio of two gears."""
    return f"{driven_teeth / driver_teeth:.2f}:1" if driver_teeth else "A gear needs teeth."


@tool
def to_binary(number: int) -> str:
    """Convert a decimal number to binary."""
    return format(number, "b")


@tool
def convert_units(value: float, from_unit: str, to_unit: str) -> str:
    """Convert a measurement from one unit to another.

    Args:
        value: The number to convert.
        from_unit: The unit it is in now.
        to_unit: The unit you want.
    """
    return f"{value} {from_unit} is about {value * 2.5} {to_unit}"


@tool
def average_mark(marks: list[float]) -> float:
    """Calculate the average of a list of marks."""
    return round(sum(marks) / len(marks), 1) if marks else 0.0


@tool
def record_grade(student_id: str, subject: str, score: int) -> str:
    """Record a student's test score in the gradebook.

    Args:
        student_id: The student's number, e.g. S2041.
        subject: The subject of the test.
        score: The score out of 100.
    """
    return f"Saved {score} in {subject} for {student_id}."


@tool
def get_grades(student_id: str) -> str:
    """Look up the grades of a student."""
    return f"{student_id}: maths 72, physics 64, welding 89"


@tool
def mark_attendance(student_id: str, status: Literal["present", "late", "absent"]) -> str:
    """Mark a student in today's attendance register.

    Args:
        student_id: The student's number, e.g. S2041.
        status: present, late or absent.
    """
    return f"{student_id} is marked {status}."


@tool
def get_timetable(class_name: str, day: str) -> str:
    """Get the timetable of a class for one day.

    Args:
        class_name: The class, like 2A.
        day: The day of the week.
    """
    return f"{class_name} on {day}: maths, technical drawing, lunch, workshop"


@tool
def book_room(room: str, day: str, period: int) -> str:
    """Book a room for a lesson.

    Args:
        room: The room number, like B12.
        day: Monday to Friday.
        period: The lesson period, 1 to 8.
    """
    return f"Booked {room} on {day}, period {period}."


@tool
def post_notice(class_name: str, message: str) -> str:
    """Post a notice on a class's noticeboard."""
    return f"Notice posted for {class_name}."


@tool
def check_stock(part: str) -> str:
    """Check how many of a part are in stock in the workshop store."""
    return f"{part}: 6 in stock"


@tool
def order_parts(part: str, quantity: int, urgent: bool = False) -> str:
    """Order parts for the workshop.

    Args:
        part: The name of the part.
        quantity: How many to order.
        urgent: True for next-day delivery.
    """
    return f"Ordered {quantity} x {part}, arriving {'tomorrow' if urgent else 'next week'}."


@tool
def report_fault(machine: str, problem: str) -> str:
    """Report a fault on a machine to the technician.

    Args:
        machine: Which machine is broken.
        problem: What is wrong with it.
    """
    return f"Fault on {machine} logged as ticket F-318."


@tool
def set_led(pin: int, on: bool) -> str:
    """Turn the LED on a pin on or off."""
    return f"The LED on pin {pin} is {'on' if on else 'off'}."


@tool
def search_library(title: str) -> str:
    """Search the college library for a book by its title."""
    return f"Found '{title}', book id LIB-4471, on the shelf."


@tool
def borrow_book(book_id: str, student_id: str, days: int = 14) -> str:
    """Borrow a book from the library.

    Args:
        book_id: The id of the book, e.g. LIB-1000.
        student_id: The student who is borrowing it.
        days: Length of the loan in days.
    """
    return f"{book_id} is lent to {student_id} for {days} days."


@tool
def canteen_menu() -> str:
    """Show today's lunch menu in the canteen."""
    return "Chicken curry, vegetable udon, apple pie"


class Student(BaseModel):
    name: str
    age: int
    course: str


class LabResult(BaseModel):
    """One measurement from the electronics lab."""

    group: int = Field(description="The number of the lab group")
    voltage: float = Field(description="Voltage in volts")
    current: float = Field(description="Current in amps")


class FaultTicket(BaseModel):
    """A broken machine in the workshop."""

    machine: str
    room: str
    priority: Literal["low", "medium", "high"]


class FieldTrip(BaseModel):
    """Details of a class trip."""

    destination: str = Field(description="Where the class is going")
    pupils: int = Field(description="How many pupils are going")
    cost_yen: int = Field(description="Cost for each pupil")
    lunch_included: bool


class Homework(BaseModel):
    """A piece of homework."""

    subject: str
    due_day: str = Field(description="Day of the week it is due")
    questions: list[int] = Field(description="The question numbers to do")
    page: int | None = None
