# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def check_room_availability(room_type: str, check_in: str, nights: int) -> str:
    """Check whether a type of room is available.

    Args:
        room_type: single, double, twin or suite.
        check_in: Arrival date as YYYY-MM-DD.
        nights: Length of the stay.
    """
    return f"3 {room_type} rooms are available from {check_in} for {nights} nights."


@tool
def book_room(guest_name: str, room_type: str, check_in: str, nights: int) -> str:
    """Book a hotel room for a guest.

    Args:
        guest_name: The name to put on the booking.
        room_type: single, double, twin or suite.
        check_in: Arrival date as YYYY-MM-DD.
        nights: Number of nights.
    """
    return f"Booked a {room_type} for {guest_name}, {nights} nights from {check_in}. Confirmation code HTL-7712."


@tool
def get_reservation(confirmation_code: str) -> str:
    """Look up a hotel reservation by its confirmation code."""
    return f"{confirmation_code}: twin, room 614, 2 nights, member id M-30817."


@tool
def cancel_reservation(confirmation_code: str) -> str:
    """Cancel a hotel reservation."""
    return f"Reservation {confirmation_code} is cancelled."


@tool
def request_late_checkout(room_number: int, time: str) -> str:
    """Request a late checkout for a room.

    Args:
        room_number: The guest's room.
        time: The new checkout time, such as 12:30.
    """
    return f"Room {room_number} can check out at {time}."


@tool
def send_amenity(room_number: int, item: str, quantity: int = 1) -> str:
    """Send an amenity, such as towels or pillows, to a guest's room."""
    return f"Housekeeping will bring {quantity} x {item} to room {room_number}."


@tool
def get_loyalty_points(member_id: str) -> int:
    """Return the loyalty points balance of a member."""
    return 12450


@tool
def check_data_usage(phone_number: str) -> str:
    """Check how much mobile data a line has used this month."""
    return f"{phone_number} has used 18.2 GB of 20 GB."


@tool
def change_plan(account_id: str, plan: Literal["basic", "family", "unlimited"]) -> str:
    """Change the mobile plan of an account.

    Args:
        account_id: The account, such as ACC-10000.
        plan: The plan to switch to.
    """
    return f"{account_id} is now on the {plan} plan."


@tool
def check_outage(postal_code: str) -> str:
    """Check for network outages in an area."""
    return f"One mast is down in {postal_code}. Repair expected by 18:00."


@tool
def set_roaming(phone_number: str, enabled: bool) -> str:
    """Turn international roaming on or off.

    Args:
        phone_number: The mobile line.
        enabled: True to turn roaming on, False to turn it off.
    """
    return f"Roaming is {'on' if enabled else 'off'} for {phone_number}."


@tool
def get_bill(account_id: str, month: str) -> str:
    """Get the phone bill of an account for one month.

    Args:
        account_id: The account, such as ACC-10000.
        month: Name of the month, such as January.
    """
    return f"{month} bill for {account_id}: 7,480 yen, line 090-5550-0188."


@tool
def add_data_pack(phone_number: str, gigabytes: float) -> str:
    """Top up a mobile line with an extra data pack."""
    return f"Added {gigabytes} GB to {phone_number}."


@tool
def check_stock(sku: str) -> str:
    """Check how many units of a product are in stock."""
    return f"{sku}: 14 in stock."


@tool
def apply_coupon(order_id: str, code: str) -> str:
    """Apply a coupon code to an order."""
    return f"Coupon {code} applied to {order_id}."


@tool
def update_shipping_address(order_id: str, new_address: str) -> str:
    """Update the shipping address of an order.

    Args:
        order_id: The order to change.
        new_address: The full new address.
    """
    return f"{order_id} will ship to {new_address}."


@tool
def create_ticket(customer_id: str, summary: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Create a support ticket for a human agent.

    Args:
        customer_id: The customer who has the problem.
        summary: The problem in a few words.
        priority: How urgent it is.
    """
    return f"Created ticket TKT-2093 for {customer_id}, priority {priority}."


@tool
def search_faq(query: str) -> str:
    """Search the help center FAQ."""
    return f"Best match for '{query}': help article 42."


@tool
def get_support_hours() -> str:
    """Get the opening hours of the support desk."""
    return "Monday to Saturday, 9:00 to 18:00."


class SupportTicket(BaseModel):
    """A customer's message, sorted for the support queue."""

    customer_id: str
    category: Literal["billing", "shipping", "technical", "other"]
    priority: Literal["low", "normal", "high"]
    summary: str = Field(description="The problem in one sentence")


class BookingRequest(BaseModel):
    """A request for a hotel room."""

    guest_name: str
    room_type: Literal["single", "double", "twin", "suite"]
    check_in: str = Field(description="YYYY-MM-DD")
    nights: int
    breakfast: bool = False


class ReviewAnalysis(BaseModel):
    sentiment: Literal["positive", "neutral", "negative"]
    stars: int = Field(ge=1, le=5, description="The rating that the customer gave")


class CallbackRequest(BaseModel):
    """A customer who wants to be called back."""

    name: str
    phone_number: str
    email: str | None = None


class OrderSummary(BaseModel):
    """The state of one order."""

    order_id: str
    item: str
    yen: int = Field(description="The price")
    status: Literal["preparing", "shipped", "late", "delivered"]
