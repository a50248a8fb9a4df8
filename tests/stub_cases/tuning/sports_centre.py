# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_member(member_id: str) -> str:
    """Get a member's details.

    Args:
        member_id: The membership number, such as M-2041.
    """
    return f"{member_id}: standard plan, active, joined 2024-04-01"


@tool
def check_pool_temperature(pool: Literal["main", "teaching", "diving"]) -> str:
    """Check the water temperature of a pool."""
    return f"{pool} pool: 28.5 C"


@tool
def read_chlorine_level(pool: Literal["main", "teaching", "diving"]) -> str:
    """Read the latest chlorine level of a pool, in ppm."""
    return f"{pool} pool: free chlorine 1.4 ppm"


@tool
def get_class_timetable(day: str) -> str:
    """Show the fitness class timetable for a day.

    Args:
        day: Day of the week.
    """
    return f"{day}: 07:00 spin, 12:15 pilates, 18:30 yoga"


@tool
def count_gym_visitors() -> str:
    """Count the visitors in the gym right now."""
    return "43 visitors in the gym, capacity 90"


@tool
def list_free_courts(sport: str, day: str) -> str:
    """List the free courts for a sport on a day of the week."""
    return f"Free for {sport} on {day}: courts 2 and 4"


@tool
def get_lifeguard_rota(day: str) -> str:
    """who is on lifeguard duty that day"""
    return f"{day}: Imogen (early), Kofi (late)"


@tool
def check_equipment_status(machine_id: str) -> str:
    """Check the status of a gym machine.

    Args:
        machine_id: The tag on the machine, such as TM-04.
    """
    return f"{machine_id}: in service, last inspected 2026-10-19"


@tool
def search_lost_property(item: str) -> str:
    """Search the lost property box for an item."""
    return f"1 match for {item}, held at reception"


@tool
def get_league_table(division: int) -> str:
    """League table for a five-a-side division."""
    return f"Division {division}: Otters 21 pts, Rovers 18 pts, Comets 12 pts"


@tool
def get_account_balance(member_id: str) -> str:
    """Get the account balance that a member owes."""
    return f"{member_id} owes 2200 yen"


@tool
def count_class_spaces(class_id: str) -> str:
    """Count the spaces left in a class.

    Args:
        class_id: Class code, such as CL-310.
    """
    return f"{class_id}: 5 spaces left"


@tool
def calculate_swim_distance(lengths: int, pool_metres: int = 25) -> str:
    """Calculate the swim distance from the number of lengths and the size of the pool."""
    return f"{lengths * pool_metres} metres"


@tool
def book_court(court: int, day: str, time: str) -> str:
    """Book a court for one hour.

    Args:
        court: Court number.
        day: Day of the week.
        time: Start time, as HH:MM.
    """
    return f"Court {court} booked for {day} at {time}, booking BK-7001"


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a booking by its id, such as BK-7001."""
    return f"{booking_id} cancelled"


@tool
def enrol_in_class(member_id: str, class_id: str) -> str:
    """Enrol a member in a class.

    Args:
        member_id: The membership number.
        class_id: The class code.
    """
    return f"{member_id} enrolled in {class_id}"


@tool
def freeze_membership(member_id: str, weeks: int) -> str:
    """Freeze (pause) a membership for a number of weeks."""
    return f"{member_id} frozen for {weeks} weeks"


@tool
def change_plan(member_id: str, plan: Literal["student", "standard", "premium", "family"]) -> str:
    """Change a member's plan."""
    return f"{member_id} is now on the {plan} plan"


@tool
def assign_locker(member_id: str, locker: int) -> str:
    """assign a locker to a member"""
    return f"Locker {locker} assigned to {member_id}"


@tool
def close_lane(lane: int, reason: str = "") -> str:
    """Close a swimming lane.

    Args:
        lane: Lane number.
        reason: Optional reason, shown on the poolside board.
    """
    return f"Lane {lane} closed. Reason: {reason or 'none given'}"


@tool
def set_sauna_temperature(celsius: int) -> str:
    """Set the sauna temperature."""
    return f"Sauna set to {celsius} C"


@tool
def report_fault(machine_id: str, problem: str) -> str:
    """Report a fault on a gym machine to the engineer.

    Args:
        machine_id: The tag on the machine.
        problem: What is wrong.
    """
    return f"Fault logged for {machine_id}: {problem}"


@tool
def text_member(member_id: str, message: str) -> str:
    """Send a text message to a member."""
    return f"Text sent to {member_id}: {message}"


@tool
def issue_guest_passes(member_id: str, count: int) -> str:
    """Issue guest passes to a member."""
    return f"{count} guest passes issued to {member_id}"


@tool
def switch_floodlights(pitch: int, on: bool) -> str:
    """Switch the floodlights of a pitch on or off."""
    return f"Pitch {pitch} floodlights {'on' if on else 'off'}"


class NewMember(BaseModel):
    """A membership sign-up."""

    name: str
    age: int
    plan: Literal["student", "standard", "premium", "family"]


class WaterTest(BaseModel):
    """One test of the pool water."""

    pool: Literal["main", "teaching", "diving"]
    ph: float
    chlorine_ppm: float


class MatchResult(BaseModel):
    home_team: str
    away_team: str
    home_goals: int
    away_goals: int


class AccidentReport(BaseModel):
    """An entry in the accident book."""

    person: str = Field(description="Who was hurt")
    location: str
    ambulance_called: bool


class PartyBooking(BaseModel):
    """A children's pool party."""

    organiser: str
    children: int = Field(description="Number of children")
    phone: str = Field(description="The organiser's phone number")


class KitOrder(BaseModel):
    item: str
    quantity: int
    size: Literal["small", "medium", "large"]


class ClassFeedback(BaseModel):
    """A member's feedback on a class."""

    class_name: str
    rating: int = Field(ge=1, le=5)
    instructor: str | None = None


class SwimTime(BaseModel):
    """A timed swim at a gala."""

    swimmer: str
    stroke: Literal["freestyle", "backstroke", "breaststroke", "butterfly"]
    metres: int
    seconds: float
