# These cases are model-labelled. Made-up tools and models for a small airport.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_flight_status(flight_number: str) -> str:
    """Get the status of a flight."""
    return f"{flight_number} is on time."


@tool
def list_departures(limit: int = 5) -> str:
    """List the next departures, up to a limit."""
    return "Next departures: " + ", ".join(["KT101", "KT205", "PB330", "WN48", "LR712"][:limit])


@tool
def assign_gate(flight_number: str, gate: str) -> str:
    """Assign a gate to a flight."""
    return f"Gate {gate} assigned to {flight_number}."


@tool
def record_delay(flight_number: str, minutes: int, reason: Literal["weather", "crew", "technical"]) -> str:
    """Record a flight delay in minutes, with its reason."""
    return f"Recorded a {minutes} minute {reason} delay for {flight_number}."


@tool
def get_weather_report(airport_code: str) -> str:
    """Get the weather report for an airport by its code."""
    return f"{airport_code}: wind 8 knots, visibility 10 km, 12 C."


@tool
def get_runway_condition(runway: str) -> str:
    """Get the surface condition of a runway."""
    return f"Runway {runway} is damp, braking good."


@tool
def trace_bag(tag_number: str) -> str:
    """Trace a bag by its tag number."""
    return f"Bag {tag_number} is in the sorting room."


@tool
def check_in_passenger(booking_code: str, bags: int = 0) -> str:
    """Check in a passenger by booking code, optionally with a number of bags."""
    return f"Booking {booking_code} checked in with {bags} bags."


@tool
def change_seat(booking_code: str, seat: str) -> str:
    """Change the seat on a booking."""
    return f"Booking {booking_code} now has seat {seat}."


@tool
def print_boarding_pass(booking_code: str) -> str:
    """Print the boarding pass for a booking."""
    return f"Boarding pass printed for {booking_code}."


@tool
def request_wheelchair(passenger_name: str, flight_number: str) -> str:
    """Request a wheelchair for a passenger on a flight."""
    return f"Wheelchair requested for {passenger_name} on {flight_number}."


@tool
def order_fuel(tail_number: str, litres: int, fuel_type: Literal["jet", "avgas"]) -> str:
    """Order fuel for an aircraft."""
    return f"Ordered {litres} litres of {fuel_type} for {tail_number}."


@tool
def schedule_cleaning(flight_number: str, deep: bool = False) -> str:
    """Schedule cabin cleaning for a flight. Set deep for a deep cleaning."""
    return f"{'Deep' if deep else 'Standard'} cleaning scheduled for {flight_number}."


@tool
def send_equipment(stand: int, items: list[str]) -> str:
    """Send ground equipment items to a stand."""
    return f"Sent {', '.join(items)} to stand {stand}."


@tool
def make_announcement(message: str) -> str:
    """Make an announcement in the terminal."""
    return f"Announced: {message}"


@tool
def search_lost_property(keyword: str) -> str:
    """Search lost property by keyword."""
    return f"One match for {keyword}, on shelf 2."


@tool
def reserve_hangar(tail_number: str, nights: int, heated: bool = False) -> str:
    """Reserve hangar space for an aircraft for a number of nights, optionally heated."""
    return f"Reserved {'heated' if heated else 'unheated'} space for {tail_number}, {nights} nights."


@tool
def calculate_landing_fee(weight_kg: int) -> str:
    """Calculate the landing fee from the aircraft weight in kilograms."""
    return f"The landing fee is {weight_kg * 2} yen."


@tool
def count_parking_spaces(lot: Literal["short", "long", "staff"]) -> str:
    """Count the free parking spaces in a car lot."""
    return f"The {lot} lot has 23 free spaces."


@tool
def issue_meal_voucher(booking_code: str, yen: int) -> str:
    """Issue a meal voucher in yen for a booking."""
    return f"Issued a {yen} yen meal voucher for {booking_code}."


@tool
def log_wildlife_sighting(species: str, count: int) -> str:
    """Log a wildlife sighting on the airfield."""
    return f"Logged {count} {species}."


@tool
def get_shift_roster(team: Literal["ramp", "security", "fire", "counter"]) -> str:
    """Get today's shift roster for a team."""
    return f"On the {team} team today: Torvi, Melsa and Okrin."


class BagReport(BaseModel):
    """A report about a problem with a bag."""

    tag_number: str
    colour: str
    problem: Literal["missing", "damaged", "delayed"]


class FlightMovement(BaseModel):
    """One arrival or departure."""

    flight_number: str
    direction: Literal["arrival", "departure"]
    passengers: int


class FuelReceipt(BaseModel):
    """A receipt for fuel delivered to an aircraft."""

    tail_number: str
    litres: int
    paid: bool


class VisitorPass(BaseModel):
    """A pass for an airport visitor."""

    name: str
    email: str
    hours: int = Field(description="How many hours the pass is valid")


class CargoShipment(BaseModel):
    """A cargo shipment."""

    waybill: str
    weight_kg: float
    contents: list[str]
