# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def school_lunch(day: str) -> str:
    """Show what the school canteen serves on a weekday.

    Args:
        day: Name of the weekday, such as Monday.
    """
    return f"{day}: curry rice, cabbage salad, milk"


@tool
def get_homework(child: str, subject: str | None = None) -> str:
    """List the homework a child still has to hand in, optionally for one subject."""
    return f"{child}, {subject or 'all subjects'}: worksheet HW-31, due Friday"


@tool
def mark_homework_done(homework_id: str) -> str:
    """Tick off a piece of homework.

    Args:
        homework_id: Such as HW-10.
    """
    return f"{homework_id} ticked off"


@tool
def report_absence(child: str, reason: str) -> str:
    """Tell the school office that a child will not come in today.

    Args:
        child: The child's first name.
        reason: Why they are staying home.
    """
    return f"The office knows that {child} is absent: {reason}"


@tool
def message_teacher(teacher: str, note: str) -> str:
    """Send a note to a teacher through the school app."""
    return f"Delivered to {teacher}: {note}"


@tool
def sign_permission_slip(slip_id: str) -> str:
    """Give a parent's consent for a school trip.

    Args:
        slip_id: Number on the slip, such as PS-100.
    """
    return f"{slip_id} signed"


@tool
def bus_eta(route: int) -> str:
    """minutes until the school bus reaches our stop"""
    return f"Bus {route}: 7 minutes away"


@tool
def pocket_money_balance(child: str) -> str:
    """Return how much a child has saved in the piggy bank."""
    return f"{child} has 2350 yen"


@tool
def pay_pocket_money(child: str, yen: int) -> str:
    """Put money in a child's piggy bank.

    Args:
        child: The child's first name.
        yen: How much to give.
    """
    return f"{yen} yen paid to {child}"


@tool
def assign_chore(child: str, chore: str) -> str:
    """Give a child a household job on the chore chart."""
    return f"On the chart for {child}: {chore}"


@tool
def list_chores(child: str) -> str:
    """List the jobs a child has on the chore chart."""
    return f"{child}: feed the fish, fold the towels"


@tool
def award_stars(child: str, stars: int = 1) -> str:
    """Add reward stars for good behaviour."""
    return f"{child} got {stars} star(s)"


@tool
def screen_time_used(child: str) -> str:
    """Report how long a child has spent on the tablet today."""
    return f"{child}: 85 minutes today"


@tool
def set_screen_limit(child: str, minutes: int) -> str:
    """Set a child's daily allowance of screen time.

    Args:
        child: The child's first name.
        minutes: The daily maximum, in minutes.
    """
    return f"{child} may have {minutes} minutes a day"


@tool
def lock_device(device: Literal["tablet", "console", "tv", "laptop"]) -> str:
    """Lock one of the family's devices until morning."""
    return f"The {device} is locked"


@tool
def log_feed(ml: int, milk: Literal["formula", "expressed"] = "formula") -> str:
    """Record a bottle that the baby drank.

    Args:
        ml: Amount in millilitres.
        milk: What was in the bottle.
    """
    return f"Recorded {ml} ml of {milk}"


@tool
def last_nap() -> str:
    """When the baby last slept, and for how long."""
    return "13:10 to 14:25, 75 minutes"


@tool
def record_temperature(child: str, celsius: float) -> str:
    """Write a thermometer reading in the health diary."""
    return f"{child}: {celsius} C noted"


@tool
def vaccination_record(child: str) -> str:
    """Look up the vaccines a child has had and the next one due."""
    return f"{child}: up to date; flu due in December"


@tool
def book_checkup(child: str, clinic: Literal["doctor", "dentist", "optician"], day: str) -> str:
    """Book a health appointment for a child.

    Args:
        child: The child's first name.
        clinic: Whom to see.
        day: The weekday or date, as the parent gave it.
    """
    return f"APT-640: {child} sees the {clinic} on {day}"


@tool
def cancel_appointment(appointment_id: str) -> str:
    """Cancel a health appointment by its reference, such as APT-100."""
    return f"{appointment_id} cancelled"


@tool
def add_groceries(items: list[str]) -> str:
    """Put things on the family shopping list."""
    return f"Added {', '.join(items)}"


@tool
def show_shopping_list() -> str:
    """Read out the family shopping list."""
    return "rice, yoghurt, toothpaste"


@tool
def find_recipe(ingredient: str, max_minutes: int | None = None) -> str:
    """Find a child-friendly dinner made with an ingredient.

    Args:
        ingredient: The main ingredient.
        max_minutes: The longest cooking time, if it matters.
    """
    return f"Baked {ingredient} with rice, {max_minutes or 25} minutes"


@tool
def family_calendar(day: str) -> str:
    """Show what the family has planned on a day."""
    return f"{day}: swimming 16:00, piano 18:00"


@tool
def hire_babysitter(day: str, hours: int) -> str:
    """Book the babysitter for an evening."""
    return f"Sitter booked on {day} for {hours} hours"


@tool
def library_loans(card: str) -> str:
    """List the books borrowed on a library card, with due dates.

    Args:
        card: Card number, such as LIB-1000.
    """
    return f"{card}: BK-772 The Sleepy Crane, due 12 November"


@tool
def renew_book(book_id: str, weeks: int = 2) -> str:
    """Extend the loan of a library book, such as BK-100."""
    return f"{book_id} renewed for {weeks} weeks"


@tool
def bedtime_story(topic: str) -> str:
    """Fetch a short bedtime story about a topic."""
    return f"Once upon a time, far away, there was a tale of {topic}."


@tool
def night_light(room: str, on: bool) -> str:
    """Switch the night light in a room on or off."""
    return f"Night light in {room}: {'on' if on else 'off'}"


class PartyReply(BaseModel):
    """An answer to a birthday invitation."""

    child: str = Field(description="First name of the invited child")
    attending: bool
    allergy: str | None = None


class SchoolTrip(BaseModel):
    """The facts in a letter about a school trip."""

    destination: str
    cost_yen: int
    packed_lunch: bool = Field(description="Whether the child must bring lunch")


class GrowthEntry(BaseModel):
    name: str
    height_cm: float
    weight_kg: float


class FamilyExpense(BaseModel):
    """One line of the household budget."""

    yen: int
    category: Literal["food", "clothes", "school", "health", "toys"]
