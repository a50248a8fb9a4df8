# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def scale_recipe(recipe: str, servings: int) -> str:
    """Scale one of my saved recipes to a number of servings.

    Args:
        recipe: Name of the recipe, e.g. pancakes.
        servings: How many people it should feed.
    """
    return f"{recipe} for {servings}: {servings * 60} g flour, {servings * 25} g butter, {servings} eggs"


@tool
def check_pantry(ingredient: str) -> str:
    """See how much of an ingredient we have at home."""
    return f"{ingredient}: about half a packet left"


@tool
def add_to_shopping_list(item: str, quantity: int = 1) -> str:
    """Put something on the shopping list."""
    return f"Added {quantity} x {item}"


@tool
def frost_forecast(town: str, days: int = 3) -> str:
    """Get the lowest night temperature and the risk of frost.

    Args:
        town: The town to check.
        days: How many days to look ahead.
    """
    return f"{town}, next {days} days: down to -2 C, frost likely"


@tool
def water_bed(bed: int, minutes: int) -> str:
    """Turn on the drip hose for one of the allotment beds.

    Args:
        bed: The number of the bed.
        minutes: How long to water for.
    """
    return f"Watering bed {bed} for {minutes} min"


@tool
def sowing_time(plant: str) -> str:
    """when to sow a vegetable or flower"""
    return f"Sow {plant} indoors in March, plant out in May"


@tool
def log_run(km: float, minutes: int) -> str:
    """Save a run in my training diary.

    Args:
        km: Distance in kilometres.
        minutes: Time taken, in minutes.
    """
    return f"Saved: {km} km in {minutes} min"


@tool
def weekly_total() -> str:
    """How far I have run this week."""
    return "23.4 km so far"


@tool
def yarn_needed(garment: str, size: Literal["S", "M", "L", "XL"]) -> str:
    """Estimate how many balls of wool a knitting project takes."""
    return f"{garment} in size {size}: 9 balls"


@tool
def transpose_chords(chords: list[str], semitones: int) -> str:
    """Move guitar chords to another key.

    Args:
        chords: The chords in order, like ["C", "Am"].
        semitones: Positive to go up, negative to go down.
    """
    return f"Moved {len(chords)} chords by {semitones} semitones and saved the sheet"


@tool
def who_is_on_shift(day: str, shift: Literal["early", "late", "night"]) -> str:
    """Look at the care home rota to see who is working.

    Args:
        day: Day of the week.
        shift: Which shift.
    """
    return f"{day} {shift}: Marisol and Teo"


@tool
def book_room(room: str, day: str, hour: int, projector: bool = False) -> str:
    """Book a room at the community centre.

    Args:
        room: Oak, Willow or Birch.
        day: Day of the week.
        hour: Start time on the 24 hour clock.
        projector: Whether a projector is needed.
    """
    return f"Booked {room}, {day} {hour}:00, {'with' if projector else 'no'} projector"


@tool
def create_invoice(client: str, hours: float, rate: float) -> str:
    """Make an invoice for a bookkeeping client.

    Args:
        client: The client's name.
        hours: Hours worked.
        rate: Price per hour.
    """
    return f"Invoice INV-208 for {client}: {hours * rate:.2f}"


@tool
def invoice_status(invoice_no: str) -> str:
    """Check whether an invoice (like INV-101) has been paid."""
    return f"{invoice_no}: paid" if invoice_no.endswith("0") else f"{invoice_no}: unpaid, 12 days overdue"


@tool
def text_member(name: str, message: str) -> str:
    """Send a text message to someone in my contacts.

    Args:
        name: Their first name.
        message: What to say.
    """
    return f"Text sent to {name}"


@tool
def convert_money(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert holiday money. Use three-letter codes like GBP."""
    return f"{amount} {from_currency} is about {amount * 1.2:.2f} {to_currency}"


@tool
def find_book(title: str) -> str:
    """Search the library catalogue by title."""
    return f"'{title}' is on the shelf, catalogue number B-417"


@tool
def reserve_book(catalogue_no: str) -> str:
    """Reserve a library book.

    Args:
        catalogue_no: The number from the catalogue, such as B-100.
    """
    return f"{catalogue_no} is held for you until Saturday"


@tool
def log_bird(species: str, count: int, place: str = "garden") -> str:
    """Write a bird sighting in my notebook."""
    return f"Noted {count} x {species} ({place})"


class RecipeCard(BaseModel):
    """A card for my recipe box."""

    name: str
    servings: int
    minutes: int = Field(description="Total cooking time in minutes")
    vegetarian: bool


class Receipt(BaseModel):
    shop: str
    total: float
    category: Literal["food", "travel", "office", "other"]


class RepairJob(BaseModel):
    """A repair reported by a tenant."""

    flat: int = Field(description="Flat number")
    trade: Literal["plumber", "electrician", "carpenter"]
    urgent: bool
    summary: str


class BookReview(BaseModel):
    title: str
    stars: int = Field(ge=1, le=5)
    would_recommend: bool


class ClubSignup(BaseModel):
    """Someone who wants to join the walking club."""

    name: str
    age: int | None = None
    days: list[str] = Field(description="Days of the week they can come")
