# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_train_delay(line: str) -> str:
    """Get the current delay of a train line.

    Args:
        line: Name of the line, e.g. Yamanote.
    """
    return f"{line}: 12 minutes delay because of signal trouble."


@tool
def calculate_fare(from_station: str, to_station: str, adults: int = 1) -> str:
    """Calculate the train fare between two stations.

    Args:
        from_station: Departure station.
        to_station: Arrival station.
        adults: Number of adult passengers.
    """
    return f"{from_station} to {to_station}: {1340 * adults} yen for {adults} adult(s)."


@tool
def reserve_seat(train: str, car: int, seat: str) -> str:
    """Reserve a seat on a Shinkansen.

    Args:
        train: Train name and number, e.g. Nozomi 21.
        car: Car number.
        seat: Seat, e.g. 12A.
    """
    return f"Reserved {train}, car {car}, seat {seat}. Reservation number is RS-7741."


@tool
def search_lost_item(item: str, station: str) -> str:
    """Search for a lost item in the lost and found of a station."""
    return f"1 match for {item} at {station}. Tag number LF-2093."


@tool
def issue_delay_certificate(line: str, minutes: int) -> str:
    """Issue a delay certificate for a train line."""
    return f"Certificate DC-118 issued: {line}, {minutes} minutes."


@tool
def set_speed_limit(section: str, kmh: int, reason: str = "") -> str:
    """Set a temporary speed limit on a track section.

    Args:
        section: Track section ID, e.g. TK-04.
        kmh: Maximum speed in km/h.
        reason: Why the limit is needed (optional).
    """
    return f"Section {section} is limited to {kmh} km/h."


@tool
def charge_ic_card(card_number: str, amount: int) -> str:
    """Charge (top up) an IC card with an amount in yen."""
    return f"Added {amount} yen to {card_number}."


@tool
def get_flight_status(flight_no: str) -> str:
    """Get the status of a flight.

    Args:
        flight_no: Flight number such as NH241.
    """
    return f"{flight_no}: delayed 40 minutes, gate 58, aircraft JA812A."


@tool
def search_flights(origin: str, destination: str, date: str) -> str:
    """Search flights between two airports on a date.

    Args:
        origin: Departure airport code.
        destination: Arrival airport code.
        date: Date in YYYY-MM-DD.
    """
    return f"{origin}-{destination} on {date}: JL515 at 12:30, 24800 yen."


@tool
def change_gate(flight_no: str, gate: str) -> str:
    """Change the boarding gate of a flight."""
    return f"{flight_no} now boards at gate {gate}."


@tool
def baggage_fee(weight_kg: float, cabin: Literal["economy", "business", "first"] = "economy") -> int:
    """Calculate the excess baggage fee in yen.

    Args:
        weight_kg: Weight of the bag in kilograms.
        cabin: The passenger's cabin class.
    """
    free = {"economy": 20, "business": 32, "first": 40}.get(cabin, 20)
    return 4400 if weight_kg > free else 0


@tool
def get_airport_weather(airport: str) -> str:
    """Get the current weather at an airport."""
    return f"{airport}: rain, wind 28 kt, visibility 3000 m."


@tool
def notify_passengers(flight_no: str, message: str) -> str:
    """Notify all passengers of a flight with a message.

    Args:
        flight_no: The flight number.
        message: Text that is sent to the passengers.
    """
    return f"Message sent to 164 passengers of {flight_no}."


@tool
def find_available_cars(area: str) -> str:
    """Find available share cars in an area."""
    return f"Available in {area}: CAR-218 (compact EV)."


@tool
def book_car(car_id: str, member_id: str, hours: int, insurance: bool = False) -> str:
    """Book a share car for a member.

    Args:
        car_id: Car ID, like CAR-101.
        member_id: Member ID, like M-2001.
        hours: How many hours to use the car.
        insurance: True to add the insurance option.
    """
    return f"Booked {car_id} for {member_id}, {hours} hours. Booking ID is BK-9034."


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a car booking."""
    return f"{booking_id} is cancelled."


@tool
def check_battery(car_id: str) -> str:
    """Check the battery level of an EV."""
    return f"{car_id}: battery 18%, range 52 km."


@tool
def unlock_car(car_id: str) -> str:
    """Unlock the doors of a car remotely."""
    return f"{car_id} is unlocked."


@tool
def create_maintenance_ticket(vehicle_id: str, problem: str, priority: str = "normal") -> str:
    """Create a maintenance ticket for a train, aircraft or car.

    Args:
        vehicle_id: ID of the vehicle.
        problem: Short description of the problem.
        priority: low, normal or high.
    """
    return f"Ticket MT-450 created for {vehicle_id} with {priority} priority."


@tool
def list_suspended_lines() -> str:
    """List all train lines that are suspended now."""
    return "Suspended: Keiyo Line (strong wind)."


class DelayReport(BaseModel):
    """A report of a train delay."""

    line: str = Field(description="Name of the train line")
    delay_minutes: int = Field(description="Delay in minutes")
    cause: str = Field(description="Cause of the delay")


class FlightRequest(BaseModel):
    """A customer's request for a flight."""

    origin: str
    destination: str
    passengers: int
    cabin: Literal["economy", "business", "first"] = "economy"


class DamageReport(BaseModel):
    """Damage to a share car."""

    car_id: str
    damaged_part: str = Field(description="Which part of the car is damaged")
    drivable: bool = Field(description="True if the car can still be driven")
    repair_cost_yen: int | None = None


class PassengerFeedback(BaseModel):
    """Classification of a passenger's comment."""

    sentiment: Literal["positive", "neutral", "negative"]
    category: Literal["delay", "staff", "baggage", "cleanliness", "other"]
    summary: str


class TrainService(BaseModel):
    """One train in the timetable."""

    train_name: str = Field(description="Train name with its number")
    departure_time: str = Field(description="HH:MM")
    platform: int
    stops: list[str] = Field(default_factory=list, description="Stations where the train stops")
