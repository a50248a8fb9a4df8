# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def train_times(origin: str, destination: str) -> str:
    """List the next trains between two stations.

    Args:
        origin: The station to leave from.
        destination: The station to arrive at.
    """
    return f"{origin} to {destination}: 09:12, 10:42, 13:05"


@tool
def find_inns(town: str, max_yen: int | None = None) -> str:
    """Search for inns with a free room in a town.

    Args:
        town: Where to stay.
        max_yen: The highest price for one night.
    """
    return f"Inns in {town} (limit {max_yen}): Maple House 11000 yen, Heron Lodge 13500 yen"


@tool
def book_inn(inn: str, nights: int, guests: int = 1) -> str:
    """Book a room at an inn.

    Args:
        inn: The name of the inn.
        nights: How many nights to stay.
        guests: How many people.
    """
    return f"Booked {inn}, {nights} nights for {guests}: BK-640"


@tool
def get_booking(booking_id: str) -> str:
    """Show the dates, price and meals of a travel booking.

    Args:
        booking_id: The reference, such as BK-100.
    """
    return f"{booking_id}: 3 to 5 December, 26000 yen, breakfast included"


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a travel booking.

    Args:
        booking_id: The reference, such as BK-100.
    """
    return f"{booking_id} is cancelled"


@tool
def exchange_value(amount: float, from_currency: str, to_currency: str) -> str:
    """Work out what a sum is worth in another currency. Currencies are three-letter codes, such as JPY."""
    return f"{amount} {from_currency} is about {amount * 1.2:.2f} {to_currency}"


@tool
def visa_rules(country: str) -> str:
    """Tell whether a tourist needs a visa for a country, and how long one may stay."""
    return f"{country}: no visa for up to 30 days"


@tool
def cruise_itinerary(ship: str) -> str:
    """Give the ports of call on a ship's next voyage."""
    return f"{ship}: Kobe, Naha, Keelung"


@tool
def mail_postcard(recipient: str, message: str) -> str:
    """Have a postcard printed and posted to someone in my address book."""
    return f"Postcard to {recipient} posted: {message}"


@tool
def tide_table(harbour: str) -> str:
    """Today's high and low water at a harbour."""
    return f"{harbour}: high 06:20, low 12:35"


@tool
def log_catch(fish: str, length_cm: float) -> str:
    """Write a fish I caught in my angling diary."""
    return f"Noted a {fish} of {length_cm} cm"


@tool
def sowing_time(plant: str) -> str:
    """Look up the months in which to sow a vegetable or flower."""
    return f"Sow {plant} in March or April"


@tool
def soil_moisture(bed: int) -> str:
    """Read how damp the soil is in a numbered garden bed."""
    return f"Bed {bed}: 14 percent, dry"


@tool
def water_bed(bed: int, minutes: int) -> str:
    """Run the sprinkler on a garden bed.

    Args:
        bed: The number of the bed.
        minutes: How long to water.
    """
    return f"Watering bed {bed} for {minutes} minutes"


@tool
def frost_risk(town: str) -> str:
    """Check the chance of frost tonight."""
    return f"{town}: 70 percent chance of frost"


@tool
def greenhouse_vent(position: Literal["open", "closed"]) -> str:
    """Set the greenhouse roof vent."""
    return f"The vent is {position}"


@tool
def order_seeds(plant: str, packets: int) -> str:
    """Buy packets of seed from the nursery."""
    return f"Ordered {packets} packets of {plant}"


@tool
def identify_bird(description: str) -> str:
    """Name a bird from its colours, size or song."""
    return f"'{description}' sounds like a redstart"


@tool
def record_sighting(species: str, place: str, count: int = 1) -> str:
    """Add a bird sighting to my life list."""
    return f"Recorded {count} {species} at {place}"


@tool
def search_census(surname: str, year: int) -> str:
    """Search an old census for a family name."""
    return f"{year}: two households named {surname}"


@tool
def add_ancestor(name: str, birth_year: int) -> str:
    """Put a person on the family tree."""
    return f"Added {name}, born {birth_year}"


@tool
def stamp_value(catalogue_no: str, condition: Literal["mint", "used"] = "used") -> str:
    """Estimate what a postage stamp is worth.

    Args:
        catalogue_no: The catalogue number, such as SG-100.
        condition: The state of the stamp.
    """
    return f"{catalogue_no}, {condition}: about 4200 yen"


@tool
def sell_stamp(catalogue_no: str, yen: int) -> str:
    """Put a stamp from my album up for sale at a price."""
    return f"{catalogue_no} is on sale for {yen} yen"


@tool
def crossword_helper(pattern: str) -> str:
    """Find words that fit a pattern, with ? for each unknown letter."""
    return f"{pattern}: three words fit"


@tool
def yarn_needed(garment: Literal["scarf", "hat", "cardigan", "socks"]) -> str:
    """How many balls of wool it takes to knit something."""
    return f"{garment}: 4 balls"


@tool
def reserve_tee_time(course: str, time: str, players: int) -> str:
    """Reserve a round of golf.

    Args:
        course: The name of the golf course.
        time: The start, as HH:MM.
        players: How many will play.
    """
    return f"{course} at {time} for {players}: reserved"


@tool
def trail_info(trail: str) -> str:
    """Length, steepness and rest stops of a walking trail."""
    return f"{trail}: 7 km, gentle, benches every kilometre"


@tool
def my_library_loans() -> str:
    """List the library books I have out, and when they are due."""
    return "LN-52 Bonsai Basics, due 2026-11-12"


@tool
def renew_loan(loan_id: str) -> str:
    """Keep a library book for two more weeks.

    Args:
        loan_id: The loan number, such as LN-10.
    """
    return f"{loan_id} renewed"


@tool
def choir_schedule() -> str:
    """The coming choir rehearsals and concerts."""
    return "Rehearsal on Thursday at 14:00; concert on 19 December"


class TripPlan(BaseModel):
    """A holiday that someone has in mind."""

    destination: str
    nights: int
    travellers: int
    budget_yen: int | None = None


class Harvest(BaseModel):
    """An entry in the allotment notebook."""

    crop: str
    kilograms: float = Field(description="The weight picked")


class ClubMember(BaseModel):
    """A person who joins the walking club."""

    name: str
    age: int
    needs_lift: bool = Field(description="Whether someone must drive them to the start")


class InnReview(BaseModel):
    """A guest's opinion of an inn."""

    inn: str
    stars: int = Field(ge=1, le=5)
    would_return: bool
