# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def list_sailings(origin: str, destination: str) -> str:
    """List today's ferry sailings between two ports.

    Args:
        origin: The port the ferry leaves from.
        destination: The port it sails to.
    """
    return f"{origin} to {destination}: SL-210 at 08:15, SL-214 at 12:40, SL-218 at 17:05"


@tool
def sailing_status(sailing_id: str) -> str:
    """Check whether a sailing is on time, delayed or cancelled.

    Args:
        sailing_id: Sailing number, such as SL-210.
    """
    return f"{sailing_id}: delayed by 20 minutes, boarding at ramp 2"


@tool
def get_manifest(sailing_id: str) -> str:
    """Get the passenger and vehicle manifest of a sailing."""
    return f"{sailing_id}: 184 passengers, 41 cars, 6 lorries"


@tool
def book_crossing(sailing_id: str, passengers: int, with_car: bool = False) -> str:
    """Book passengers on a ferry crossing.

    Args:
        sailing_id: Sailing number, such as SL-210.
        passengers: How many people travel.
        with_car: Whether they bring a car.
    """
    return f"Booked {passengers} on {sailing_id} (car: {with_car}), reference BK-7001"


@tool
def get_booking(booking_ref: str) -> str:
    """Look up a ferry booking by its reference, such as BK-7001."""
    return f"{booking_ref}: 2 adults on SL-214, 5600 yen, paid"


@tool
def cancel_booking(booking_ref: str) -> str:
    """Cancel a ferry booking.

    Args:
        booking_ref: Booking reference, such as BK-7001.
    """
    return f"{booking_ref} is cancelled"


@tool
def delay_sailing(sailing_id: str, minutes: int) -> str:
    """Delay the departure of a sailing by some minutes."""
    return f"{sailing_id} now leaves {minutes} minutes later"


@tool
def make_announcement(message: str) -> str:
    """Announce a message over the terminal loudspeakers."""
    return f"Announced: {message}"


@tool
def get_tide_times(port: str) -> str:
    """Get today's high and low tide times for a port."""
    return f"{port}: high 06:12 and 18:37, low 12:25"


@tool
def marine_forecast(area: str) -> str:
    """Get the marine forecast for a sea area: wind, waves and visibility."""
    return f"{area}: wind SW 18 knots, waves 1.5 m, visibility good"


@tool
def find_free_berths(length_m: float) -> str:
    """Find free berths in the marina for a boat of a given length.

    Args:
        length_m: Length of the boat in metres.
    """
    return f"Free for {length_m} m: A4, C12"


@tool
def assign_berth(boat_name: str, berth: str) -> str:
    """Assign a berth to a boat.

    Args:
        boat_name: Name of the boat.
        berth: Berth code, such as C12.
    """
    return f"{boat_name} has berth {berth}"


@tool
def release_berth(berth: str) -> str:
    """Release a berth, such as C12, so that another boat can have it."""
    return f"Berth {berth} is free"


@tool
def get_mooring_fees(member_id: str) -> str:
    """Show the mooring fees that a marina member owes.

    Args:
        member_id: Membership number, such as M-120.
    """
    return f"{member_id} owes 46000 yen"


@tool
def text_member(member_id: str, message: str) -> str:
    """Send a text message to a marina member."""
    return f"Texted {member_id}: {message}"


@tool
def log_fuel_sale(boat_name: str, litres: float, fuel: Literal["diesel", "petrol"]) -> str:
    """Log a sale at the fuel dock."""
    return f"Logged {litres} litres of {fuel} for {boat_name}"


@tool
def set_shore_power(berth: str, on: bool) -> str:
    """Switch the shore power of a berth on or off."""
    return f"Shore power at {berth} is {'on' if on else 'off'}"


@tool
def schedule_haul_out(boat_name: str, date: str) -> str:
    """Schedule the crane to haul a boat out of the water.

    Args:
        boat_name: Name of the boat.
        date: The day, as YYYY-MM-DD.
    """
    return f"{boat_name} is hauled out on {date}"


@tool
def report_defect(location: str, description: str) -> str:
    """Report a defect in the port to the maintenance crew.

    Args:
        location: Where it is.
        description: What is wrong.
    """
    return f"Defect D-88 at {location}: {description}"


@tool
def search_lost_property(item: str) -> str:
    """Search the lost property register for an item."""
    return f"One match for {item}, on shelf 3"


@tool
def locate_vessel(vessel_name: str) -> str:
    """Locate a vessel and give its position and speed."""
    return f"{vessel_name}: 3 miles off the breakwater, 14 knots"


@tool
def knots_to_kmh(knots: float) -> float:
    """Convert a speed in knots to kilometres per hour."""
    return round(knots * 1.852, 1)


@tool
def get_crew_roster(day: str) -> str:
    """Show the crew roster for a day of the week."""
    return f"{day}: blue watch early, red watch late"


@tool
def add_to_grocery_list(item: str, quantity: int = 1) -> str:
    """Add an item to the grocery list."""
    return f"Added {quantity} x {item}"


@tool
def show_grocery_list() -> str:
    """Show what is on the grocery list."""
    return "rice, miso, washing-up liquid"


@tool
def set_alarm(time: str) -> str:
    """Set a wake-up alarm.

    Args:
        time: The time, as HH:MM.
    """
    return f"Alarm set for {time}"


@tool
def set_heating(room: str, degrees: int) -> str:
    """Set the heating in a room to a temperature in degrees Celsius."""
    return f"Heating in the {room} set to {degrees}"


@tool
def find_recipe(ingredient: str) -> str:
    """Find a recipe that uses an ingredient."""
    return f"Grilled {ingredient} with ginger, 25 minutes"


@tool
def bin_collection_day(waste: Literal["glass", "paper", "plastic", "garden"]) -> str:
    """Tell the next collection day for a kind of waste."""
    return f"The next {waste} collection is on Thursday"


@tool
def pay_bill(payee: str, yen: int) -> str:
    """Pay a household bill."""
    return f"Paid {yen} yen to {payee}"


class VisitingBoat(BaseModel):
    """A boat that asks for a visitor's berth."""

    boat_name: str
    length_m: float = Field(description="Length in metres")
    nights: int = Field(description="How many nights it stays")


class CrossingRequest(BaseModel):
    """A request for a ferry crossing."""

    origin: str
    destination: str
    passengers: int


class IncidentReport(BaseModel):
    """An incident in the port."""

    summary: str = Field(description="What happened")
    severity: Literal["low", "medium", "high"]
    people_injured: int


class PassengerReview(BaseModel):
    """A passenger's review of a crossing."""

    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]
