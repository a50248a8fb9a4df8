# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_reservation(reservation_id: str) -> str:
    """Look up the details of a room reservation.

    Args:
        reservation_id: The reservation number, such as RES-1000.
    """
    return f"{reservation_id}: twin room, 2 nights, confirmed"


@tool
def check_room_availability(room_type: Literal["single", "double", "twin", "suite"], date: str) -> str:
    """Check whether a type of room is available on a date.

    Args:
        room_type: The type of room.
        date: The night, as YYYY-MM-DD.
    """
    return f"{room_type} on {date}: 3 available"


@tool
def get_room_status(room_number: int) -> str:
    """Tell whether a room is clean or dirty."""
    return f"Room {room_number}: dirty"


@tool
def get_guest_bill(room_number: int) -> str:
    """Show the current bill for a room."""
    return f"Room {room_number}: 28400 yen so far"


@tool
def get_loyalty_points(member_id: str) -> str:
    """loyalty points balance of a member"""
    return f"{member_id}: 1250 points"


@tool
def list_allergens(dish: str) -> str:
    """List the allergens in a dish.

    Args:
        dish: The name of the dish.
    """
    return f"{dish}: contains milk, wheat"


@tool
def get_menu(meal: Literal["breakfast", "lunch", "dinner"]) -> str:
    """Show the menu for breakfast, lunch or dinner."""
    return f"{meal} menu: omelette, grilled salmon, fruit plate"


@tool
def find_wine_pairing(dish: str) -> str:
    """Suggest a wine that goes with a dish."""
    return f"{dish}: try the house Pinot Noir"


@tool
def check_pantry_stock(ingredient: str) -> str:
    """How much of an ingredient is left in the pantry."""
    return f"{ingredient}: 2 kg left"


@tool
def get_hall_capacity(hall: str) -> str:
    """Tell how many people a banquet hall seats."""
    return f"{hall}: seats 180"


@tool
def count_rsvps(event_id: str) -> str:
    """Count the guests who have accepted the invitation to an event.

    Args:
        event_id: The event number, such as EV-10.
    """
    return f"{event_id}: 86 accepted"


@tool
def search_lost_and_found(item: str) -> str:
    """Search lost and found."""
    return f"{item}: 1 match, kept at the front desk"


@tool
def list_arrivals() -> str:
    """List the guests arriving today."""
    return "Arriving today: Ito, Garcia, Schmidt"


@tool
def book_room(guest_name: str, room_type: Literal["single", "double", "twin", "suite"], nights: int) -> str:
    """Book a room for a guest, starting tonight.

    Args:
        guest_name: The name to put the booking under.
        room_type: The type of room.
        nights: The number of nights.
    """
    return f"Booked RES-7001: {room_type} for {guest_name}, {nights} nights"


@tool
def cancel_reservation(reservation_id: str) -> str:
    """Cancel a room reservation."""
    return f"{reservation_id} cancelled"


@tool
def set_wake_up_call(room_number: int, time: str) -> str:
    """Set a wake-up call for a room.

    Args:
        room_number: The room to ring.
        time: The time, as HH:MM.
    """
    return f"Wake-up call set: room {room_number} at {time}"


@tool
def request_housekeeping(room_number: int) -> str:
    """Ask housekeeping to clean a room."""
    return f"Housekeeping requested for room {room_number}"


@tool
def send_towels(room_number: int, count: int) -> str:
    """sends towels up to a room"""
    return f"{count} towels sent to room {room_number}"


@tool
def add_charge(room_number: int, yen: int) -> str:
    """Add a charge to a room's bill."""
    return f"{yen} yen charged to room {room_number}"


@tool
def reserve_table(name: str, party_size: int, time: str) -> str:
    """Reserve a table in the restaurant for today.

    Args:
        name: Who the table is for.
        party_size: The number of people.
        time: The time, as HH:MM.
    """
    return f"Table reserved: {name}, {party_size} people, {time}"


@tool
def mark_sold_out(dish: str) -> str:
    """Mark a dish as sold out."""
    return f"{dish} marked sold out"


@tool
def order_ingredient(ingredient: str, kilos: float) -> str:
    """Order an ingredient from the supplier, in kilos."""
    return f"Ordered {kilos} kg of {ingredient}"


@tool
def book_hall(hall: str, date: str, projector: bool = False) -> str:
    """Book a banquet hall for a day.

    Args:
        hall: The name of the hall.
        date: The day, as YYYY-MM-DD.
        projector: Whether to set up a projector.
    """
    return f"{hall} booked for {date}, projector: {projector}"


@tool
def report_fault(room_number: int, problem: str) -> str:
    """Report a fault in a room to maintenance."""
    return f"Fault logged for room {room_number}: {problem}"


@tool
def message_kitchen(message: str) -> str:
    """Send a message to the kitchen."""
    return f"Kitchen told: {message}"


@tool
def assign_servers(event_id: str, names: list[str]) -> str:
    """Assign servers (waiting staff) to an event."""
    return f"Assigned to {event_id}: {', '.join(names)}"


class RoomBooking(BaseModel):
    """A request for a room."""

    guest_name: str
    room_type: Literal["single", "double", "twin", "suite"]
    nights: int


class TableRequest(BaseModel):
    name: str
    party_size: int = Field(description="Number of people")
    terrace: bool = Field(default=False, description="Whether they want the terrace")


class GuestReview(BaseModel):
    """A review left by a guest."""

    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]


class MenuItem(BaseModel):
    dish: str
    price_yen: int
    vegetarian: bool


class EventEnquiry(BaseModel):
    """An enquiry about holding an event."""

    event_type: Literal["wedding", "conference", "birthday"]
    guests: int = Field(description="Number of guests")
    budget_yen: int | None = None


class LostItem(BaseModel):
    item: str = Field(description="What was left behind")
    room_number: int


class SupplierInvoice(BaseModel):
    invoice_id: str
    supplier: str
    total_yen: int


class AllergyCard(BaseModel):
    """Allergies at one table."""

    table_number: int
    allergens: list[str]
