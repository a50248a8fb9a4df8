# The cases that use these tools and models are model-labelled.
"""Practice tools written by zoo staff on an agents course. Every answer is made up."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_animal_record(animal_id: str) -> str:
    """Get the record of an animal by its ID."""
    return f"{animal_id}: 7 years old, healthy, born at the zoo."


@tool
def get_diet_sheet(species: str) -> str:
    """Get the diet sheet for a species."""
    return f"Diet sheet for {species}: two meals a day, vitamins on Mondays."


@tool
def log_feeding(animal_name: str, food: str, grams: int) -> str:
    """Log a feeding: which animal ate which food, and how many grams."""
    return f"Logged {grams} g of {food} for {animal_name}."


@tool
def record_weight(animal_name: str, kg: float) -> str:
    """Record the weight of an animal in kilograms."""
    return f"Recorded {kg} kg for {animal_name}."


@tool
def book_vet_visit(animal_name: str, day: str, urgent: bool = False) -> str:
    """Book a vet visit for an animal on a day of the week, optionally as urgent."""
    return f"Vet visit booked for {animal_name} on {day} (urgent: {urgent})."


@tool
def check_water_quality(pool: str) -> str:
    """Check the water quality of a pool, given its code."""
    return f"Pool {pool}: pH 7.8, clear, no ammonia."


@tool
def set_temperature(enclosure: str, celsius: float) -> str:
    """Set the temperature of an enclosure, given its code."""
    return f"{enclosure} is now set to {celsius} C."


@tool
def switch_misters(enclosure: str, state: Literal["on", "off"]) -> str:
    """Switch the misters in an enclosure on or off."""
    return f"The misters in {enclosure} are {state}."


@tool
def move_animal(animal_name: str, enclosure: str) -> str:
    """Move an animal to another enclosure."""
    return f"{animal_name} is now listed in {enclosure}."


@tool
def check_feed_stock(food: str) -> str:
    """Check the feed stock of one food."""
    return f"{food}: 18 kg in stock."


@tool
def order_feed(food: str, kg: int) -> str:
    """Order feed from the supplier, in kilograms."""
    return f"Ordered {kg} kg of {food}."


@tool
def report_repair(enclosure: str, problem: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Report a repair needed in an enclosure."""
    return f"Repair reported for {enclosure}: {problem} ({priority} priority)."


@tool
def get_keeper_roster(day: str) -> str:
    """Get the keeper roster for a day of the week."""
    return f"{day}: Marvi on birds, Tolen on primates, Issa on reptiles."


@tool
def assign_keeper(keeper: str, enclosure: str) -> str:
    """Assign a keeper to an enclosure."""
    return f"{keeper} is assigned to {enclosure}."


@tool
def add_enrichment(animal_name: str, items: list[str]) -> str:
    """Add enrichment items to an animal's plan."""
    return f"Added for {animal_name}: {', '.join(items)}."


@tool
def count_visitors(gate: Literal["north", "south", "east", "west"]) -> str:
    """Count the visitors who came through a gate today."""
    return f"842 visitors at the {gate} gate so far."


@tool
def book_tour(leader: str, people: int, wheelchair: bool = False) -> str:
    """Book a guided tour under the group leader's name, optionally with wheelchair access."""
    return f"Tour T-61 booked for {leader}, {people} people (wheelchair access: {wheelchair})."


@tool
def cancel_tour(tour_id: str) -> str:
    """Cancel a guided tour by its ID."""
    return f"Tour {tour_id} is cancelled."


@tool
def search_lost_property(item: str) -> str:
    """Search lost property for an item."""
    return f"One match for {item}, at the information desk."


@tool
def list_keeper_talks() -> str:
    """List today's keeper talks."""
    return "Otters 10:30, giraffes 13:00, penguins 15:15."


@tool
def make_announcement(message: str) -> str:
    """Make an announcement over the zoo's loudspeakers."""
    return f"Announced: {message}"


@tool
def send_newsletter(email: str) -> str:
    """Send the zoo newsletter to an email address."""
    return f"Newsletter sent to {email}."


class AnimalArrival(BaseModel):
    """An animal that has just arrived at the zoo."""

    name: str
    species: str
    age_years: int


class NestCheck(BaseModel):
    """The result of checking a nest."""

    nest_id: str
    eggs: int
    parent_present: bool


class TicketRequest(BaseModel):
    """A visitor's request for tickets."""

    adults: int
    children: int
    ticket_type: Literal["day", "evening", "annual"]


class VolunteerSignup(BaseModel):
    """A new volunteer."""

    name: str
    email: str
    days: list[str] = Field(description="Days of the week they can work")


class BehaviourNote(BaseModel):
    """One observation of an animal's behaviour."""

    animal_name: str
    behaviour: Literal["resting", "foraging", "playing", "pacing"]
    minutes: int
