# The cases that use these tools are model-labelled.
"""Tools that course learners built for hiking and their other hobbies. All results are made up."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def find_trails(region: str, difficulty: Literal["easy", "moderate", "hard"] | None = None) -> str:
    """Find hiking trails in a region.

    Args:
        region: Name of the region.
        difficulty: Only show trails of this difficulty.
    """
    return f"Trails in {region} ({difficulty or 'any difficulty'}): Fern Hollow, Otter Creek."


@tool
def get_trail_conditions(trail: str) -> str:
    """Get the current conditions of a trail.

    Args:
        trail: Name of the trail.
    """
    return f"{trail}: open, muddy in places, no snow."


@tool
def get_summit_forecast(peak: str, days: int = 1) -> str:
    """Get the summit weather forecast for a peak.

    Args:
        peak: Name of the peak.
        days: Number of days to forecast.
    """
    return f"{peak}, {days}-day forecast: clear, 6 C, wind 15 km/h."


@tool
def estimate_hiking_time(distance_km: float, ascent_m: int) -> str:
    """Estimate the hiking time from distance and ascent.

    Args:
        distance_km: Distance in kilometres.
        ascent_m: Total ascent in metres.
    """
    return f"About {distance_km / 5 + ascent_m / 600:.1f} hours."


@tool
def log_hike(trail: str, distance_km: float) -> str:
    """Log a finished hike in the hiking diary.

    Args:
        trail: Name of the trail.
        distance_km: Distance walked in kilometres.
    """
    return f"Logged {distance_km} km on {trail}."


@tool
def book_hut(hut: str, date: str, beds: int, dinner: bool = False) -> str:
    """Book beds in a mountain hut for one night.

    Args:
        hut: Name of the hut.
        date: The night of the stay, as YYYY-MM-DD.
        beds: Number of beds.
        dinner: Whether to include dinner.
    """
    return f"Booking HB-310: {beds} bed(s) at {hut} on {date}, {'with' if dinner else 'no'} dinner."


@tool
def cancel_hut_booking(booking_id: str) -> str:
    """Cancel a hut booking.

    Args:
        booking_id: The booking ID, such as HB-100.
    """
    return f"Booking {booking_id} is cancelled."


@tool
def add_to_packing_list(items: list[str]) -> str:
    """Add items to the packing list.

    Args:
        items: The items to add.
    """
    return f"Added: {', '.join(items)}."


@tool
def show_packing_list() -> str:
    """Show the packing list."""
    return "Packing list: tent, sleeping bag, map, rain jacket."


@tool
def find_water_sources(trail: str) -> str:
    """Find water sources along a trail.

    Args:
        trail: Name of the trail.
    """
    return f"{trail}: a spring at km 3 and a stream at km 7."


@tool
def share_trip_plan(email: str, plan: str) -> str:
    """Share a trip plan with a contact by email.

    Args:
        email: The contact's email address.
        plan: The text of the plan.
    """
    return f"Trip plan shared with {email}."


@tool
def get_sunset_time(place: str, date: str) -> str:
    """Get the sunset time for a place on a date.

    Args:
        place: Name of the place.
        date: The date, as YYYY-MM-DD.
    """
    return f"Sunset at {place} on {date} is at 18:42."


@tool
def log_bird_sighting(species: str, count: int, place: str | None = None) -> str:
    """Log a bird sighting.

    Args:
        species: Name of the bird species.
        count: Number of birds seen.
        place: Where they were seen.
    """
    return f"Sighting saved: {species} x {count}."


@tool
def get_tide_times(beach: str) -> str:
    """Get today's tide times for a beach.

    Args:
        beach: Name of the beach.
    """
    return f"{beach}: low tide 09:10, high tide 15:25."


@tool
def rent_kayak(kind: Literal["single", "tandem", "sea"], hours: int) -> str:
    """Rent a kayak for some hours.

    Args:
        kind: The kind of kayak.
        hours: Length of the rental in hours.
    """
    return f"Rented a {kind} kayak for {hours} hour(s)."


@tool
def log_climb(route: str, grade: str, flashed: bool = False) -> str:
    """Log a climb in the climbing logbook.

    Args:
        route: Name of the route.
        grade: Grade of the route, such as 6a or V3.
        flashed: Whether it was climbed on the first try.
    """
    return f"Logged {route} ({grade}){', flashed' if flashed else ''}."


@tool
def water_garden_bed(bed: int, minutes: int) -> str:
    """Water a garden bed for some minutes.

    Args:
        bed: Number of the bed.
        minutes: How long to water.
    """
    return f"Watering bed {bed} for {minutes} minutes."


@tool
def scale_recipe(recipe: str, servings: int) -> str:
    """Scale a saved recipe to a number of servings.

    Args:
        recipe: Name of the recipe.
        servings: Number of servings wanted.
    """
    return f"{recipe} is scaled to {servings} servings."


@tool
def check_yarn_stash(color: str) -> str:
    """Check the yarn stash for a color.

    Args:
        color: The color of the yarn.
    """
    return f"The stash has 4 skeins of {color}."


@tool
def get_guitar_chord(chord: str) -> str:
    """Get the fingering of a guitar chord.

    Args:
        chord: The chord symbol, such as Am.
    """
    return f"The fingering of {chord} is on page 12 of your chord book."


@tool
def get_moon_phase(date: str) -> str:
    """Get the moon phase on a date.

    Args:
        date: The date, as YYYY-MM-DD.
    """
    return f"{date}: waxing crescent, 18% lit."


class HikeReport(BaseModel):
    """A report of a finished hike."""

    trail: str = Field(description="Name of the trail")
    distance_km: float = Field(description="Distance in kilometres")
    difficulty: Literal["easy", "moderate", "hard"]


class GearItem(BaseModel):
    """A piece of outdoor gear."""

    name: str = Field(description="Name of the item")
    weight_g: int = Field(description="Weight in grams")
    waterproof: bool


class ClubMember(BaseModel):
    """A member of the hobby club."""

    first_name: str
    email: str
    hobbies: list[str]


class FishCatch(BaseModel):
    """A fish that was caught."""

    species: str
    length_cm: int = Field(description="Length in centimetres")
    released: bool


class BoardGameResult(BaseModel):
    """The result of a board game."""

    game: str = Field(description="Name of the game")
    winner: str = Field(description="First name of the winner")
    points: int = Field(description="The winner's points")
