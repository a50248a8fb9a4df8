# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def book_table(guest_name: str, party_size: int, time: str) -> str:
    """Book a table at the restaurant for tonight.

    Args:
        guest_name: Name the booking is under.
        party_size: Number of people.
        time: Arrival time, e.g. 18:30.
    """
    return f"Reservation RSV-2041: {guest_name}, {party_size} people at {time}."


@tool
def cancel_reservation(reservation_id: str) -> str:
    """Cancel a table reservation."""
    return f"{reservation_id} is cancelled."


@tool
def get_wait_time(branch: str) -> str:
    """Get the current wait time for walk-ins at a branch."""
    return f"{branch}: about 25 minutes."


@tool
def check_allergens(dish: str) -> str:
    """List the allergens in a dish.

    Args:
        dish: The dish as it appears on the menu.
    """
    return f"{dish} contains wheat, egg and soy."


@tool
def update_menu_price(dish: str, new_price: int) -> str:
    """Update the price of a dish on the menu, in yen."""
    return f"{dish} now costs {new_price} yen."


@tool
def mark_sold_out(dish: str, branch: str) -> str:
    """Mark a dish as sold out at one branch."""
    return f"{dish} is shown as sold out at {branch}."


@tool
def check_stock(ingredient: str) -> str:
    """Check how much of an ingredient is in stock in the central kitchen."""
    return f"{ingredient}: 3 kg left."


@tool
def order_supplies(ingredient: str, kg: float, urgent: bool = False) -> str:
    """Order an ingredient from the supplier.

    Args:
        ingredient: What to order.
        kg: Weight in kilograms.
        urgent: True for same-day delivery.
    """
    return f"PO-771: {kg} kg of {ingredient}, arriving {'today' if urgent else 'in two days'}."


@tool
def split_bill(total: float, people: int, tip_percent: int = 0) -> float:
    """Split a bill evenly between people, with an optional tip."""
    return round(total * (1 + tip_percent / 100) / max(people, 1), 2)


@tool
def lookup_member(member_id: str) -> str:
    """Look up a gym member's plan and status.

    Args:
        member_id: The number on the member's card, like M-1234.
    """
    return f"{member_id}: standard plan, active, locker 58."


@tool
def freeze_membership(member_id: str, months: int) -> str:
    """Freeze a gym membership for a number of months."""
    return f"{member_id} is frozen for {months} month(s)."


@tool
def change_plan(member_id: str, plan: Literal["basic", "standard", "premium"]) -> str:
    """Change a member's plan.

    Args:
        member_id: The member, like M-1234.
        plan: The new plan.
    """
    return f"{member_id} is now on {plan}."


@tool
def get_class_schedule(day: str) -> str:
    """Get the fitness class schedule for a day of the week."""
    return f"{day}: yoga 07:00, spin 12:15, pilates 18:00, boxing 20:00."


@tool
def book_class(member_id: str, class_name: str, day: str) -> str:
    """Sign a member up for a fitness class.

    Args:
        member_id: The member, like M-1234.
        class_name: The class, such as yoga or spin.
        day: Day of the week.
    """
    return f"{member_id} has a place in {class_name} on {day}."


@tool
def report_broken_equipment(equipment: str, problem: str) -> str:
    """Report broken gym equipment to maintenance."""
    return f"Job MT-93 opened for {equipment}: {problem}"


@tool
def check_hall_availability(hall: str, date: str) -> str:
    """Check whether a hall is available on a date.

    Args:
        hall: Name of the hall.
        date: The date, as YYYY-MM-DD.
    """
    return f"{hall} is available on {date}."


@tool
def reserve_hall(hall: str, date: str, guests: int) -> str:
    """Reserve a hall for an event.

    Args:
        hall: Name of the hall.
        date: The date, as YYYY-MM-DD.
        guests: Expected number of guests.
    """
    return f"Booking BK-615: {hall} on {date} for {guests} guests."


@tool
def add_av_gear(booking_id: str, items: list[str]) -> str:
    """Add audio-visual gear to a hall booking."""
    return f"Added to {booking_id}: {items}"


@tool
def validate_ticket(code: str) -> str:
    """Check that an event ticket is valid for entry."""
    return f"{code} is valid: gate B, seat F12."


@tool
def list_upcoming_events() -> str:
    """List the upcoming events at the venue."""
    return "Nov 14 Jazz Night; Nov 21 Bridal Fair; Dec 5 Winter Comedy Gala."


class TableRequest(BaseModel):
    """A guest's request for a table."""

    name: str
    party_size: int
    time: str
    outdoor: bool = False


class GuestReview(BaseModel):
    """A review left by a diner."""

    branch: str = Field(description="The branch that was visited")
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]


class MemberSignup(BaseModel):
    """A new gym member."""

    name: str = Field(description="The member's name")
    age: int
    plan: Literal["basic", "standard", "premium"]
    email: str | None = None


class EventInquiry(BaseModel):
    """An inquiry about hiring the venue."""

    event_type: str = Field(description="Wedding, conference, party and so on")
    date: str = Field(description="YYYY-MM-DD")
    guests: int
    budget_yen: int | None = None


class MenuItem(BaseModel):
    dish: str
    price: int
    allergens: list[str]
    vegetarian: bool
