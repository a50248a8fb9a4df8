# Tools and models for the cases beside this file. The cases are model-labelled.

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def soil_moisture(plant: str) -> str:
    """Check how moist a plant's soil is."""
    return f"{plant}: 22% moisture"


@tool
def water_plant(plant: str, ml: int = 200) -> str:
    """Water a plant.

    Args:
        plant: Which plant.
        ml: Millilitres of water.
    """
    return f"Gave {plant} {ml} ml"


@tool
def get_grades(student_id: str) -> str:
    """Get a student's grades. Ids look like S10000."""
    return f"{student_id}: maths 81, history 67"


@tool
def enroll_student(student_id: str, course_code: str) -> str:
    """Enroll a student in a course.

    Args:
        student_id: Such as S10000.
        course_code: Such as BIO100.
    """
    return f"Enrolled {student_id} in {course_code}"


@tool
def roll_dice(sides: int = 6, count: int = 1) -> str:
    """Roll dice."""
    return f"Rolled {count}d{sides}: {count * (sides // 2)}"


@tool
def define_word(word: str) -> str:
    """dictionary definition of a word"""
    return f"{word}: a noun, see page 42"


@tool
def find_scooter(station: str) -> str:
    """Find a free scooter near a station."""
    return f"SC_0417: at {station}, battery 80%"


@tool
def unlock_scooter(scooter_id: str) -> str:
    """Unlock a rental scooter, e.g. SC_0001."""
    return f"Unlocked {scooter_id}"


@tool
def start_laundry(program: Literal["cotton", "wool", "quick"], temperature: int = 40, extra_rinse: bool = False) -> str:
    """Start the washing machine."""
    return f"Started {program} at {temperature} C{' with extra rinse' if extra_rinse else ''}"


@tool
def loyalty_points(customer_id: str) -> str:
    """Show how many loyalty points a customer has."""
    return f"{customer_id} has 640 points"


@tool
def issue_coupon(customer_id: str, percent: int) -> str:
    """Give a customer a discount coupon.

    Args:
        customer_id: The customer's id.
        percent: Size of the discount.
    """
    return f"Issued a {percent}% coupon to {customer_id}"


@tool
def subscribe(email: str, frequency: Literal["daily", "weekly", "monthly"] = "weekly") -> str:
    """Sign an address up for the newsletter."""
    return f"Subscribed {email}, {frequency}"


@tool
def unsubscribe(email: str) -> str:
    """Remove an address from the newsletter."""
    return f"Unsubscribed {email}"


@tool
def tag_photo(photo_id: int, tags: list[str]) -> str:
    """Add tags to a photo."""
    return f"Photo {photo_id} tagged {', '.join(tags)}"


@tool
def rectangle_area(width: float, height: float) -> str:
    """Work out the area of a rectangle."""
    return f"Area {width * height:g}"


@tool
def next_bin_day() -> str:
    """When the rubbish is next collected."""
    return "Next collection: 2026-11-12"


class UsedCar(BaseModel):
    make: str
    year: int
    mileage_km: int


class MatchResult(BaseModel):
    """The result of a football match."""

    home_team: str
    away_team: str
    home_goals: int
    away_goals: int


class Rsvp(BaseModel):
    name: str
    attending: bool
    meal: Literal["fish", "beef", "vegan"] | None = None


class Complaint(BaseModel):
    customer_id: str = Field(description="Such as C-1234")
    order_id: str = Field(description="Such as ORD-1234")
    category: Literal["delivery", "damaged", "billing"]
