# Tools and models for third.toml. The cases are model-labelled, by a model that had not seen the stub's code.

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def cancel_order(order_id: str, reason: str = "") -> str:
    """Cancel an order that has not shipped yet.

    Args:
        order_id: The order to cancel.
        reason: Why the customer is cancelling.
    """
    return f"Cancelled {order_id}."


@tool
def change_address(order_id: str, new_address: str) -> str:
    """Change the delivery address of an order."""
    return f"{order_id} will go to {new_address}."


@tool
def apply_coupon(order_id: str, code: str) -> str:
    """Apply a coupon code to an order.

    Args:
        order_id: Order ID
        code: Coupon code, e.g. WELCOME5
    """
    return f"Applied {code} to {order_id}."


@tool
def validate_coupon(code: str) -> str:
    """Check whether a coupon is still valid."""
    return f"{code} is valid until 2026-12-31."


@tool
def get_inventory(product: str) -> str:
    """How many units of a product are in stock."""
    return f"{product}: 14 in stock"


@tool
def restock(sku: str, quantity: int) -> str:
    """Order more units from the supplier.

    Args:
        sku: Product code like SKU-100
        quantity: Number of units
    """
    return f"Ordered {quantity} units of {sku}."


@tool
def get_loyalty_points(customer_id: str) -> int:
    """Return a customer's loyalty points balance."""
    return 1250


@tool
def award_points(customer_id: str, points: int) -> str:
    """Add loyalty points to a customer's account."""
    return f"Added {points} points for {customer_id}."


@tool
def shipping_quote(city: str, weight_kg: float, express: bool = False) -> str:
    """Estimate the cost of shipping a parcel.

    Args:
        city: Destination city.
        weight_kg: Parcel weight in kilograms.
        express: True for next-day delivery.
    """
    return f"Shipping to {city}: ¥{int(500 + 120 * weight_kg) * (2 if express else 1):,}"


@tool
def create_return_label(order_id: str, carrier: Literal["yamato", "sagawa", "japan_post"] = "yamato") -> str:
    """Create a prepaid return label for an order."""
    return f"Label RL-7781 for {order_id} ({carrier})"


@tool
def reschedule_delivery(
    order_id: str, date: str, slot: Literal["morning", "afternoon", "evening"] | None = None
) -> str:
    """Move a delivery to another day.

    Args:
        order_id: The order.
        date: New date, YYYY-MM-DD.
        slot: Preferred time of day.
    """
    return f"{order_id} will come on {date} ({slot or 'any time'})."


@tool
def check_warranty(serial_number: str) -> str:
    """Look up the warranty for a device."""
    return f"{serial_number} is covered until 2027-09-18."


@tool
def gift_wrap(order_id: str, message: str | None = None) -> str:
    """Gift wrap an order, with an optional card message."""
    return f"{order_id} will be wrapped."


@tool
def set_newsletter(email: str, subscribed: bool) -> str:
    """Subscribe or unsubscribe an email address from the newsletter."""
    return f"{email} is {'subscribed' if subscribed else 'unsubscribed'}."


@tool
def compare_products(products: list[str]) -> str:
    """Compare products side by side."""
    return "Compared " + ", ".join(products)


@tool
def price_with_tax(price: int, rate_percent: float = 10) -> int:
    """Calculate a price including consumption tax."""
    return round(price * (1 + rate_percent / 100))


@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    """Convert Celsius to Fahrenheit."""
    return celsius * 9 / 5 + 32


@tool
def convert_length(
    value: float, from_unit: Literal["km", "miles", "feet"], to_unit: Literal["km", "miles", "feet"]
) -> float:
    """Convert a distance between units."""
    metres = {"km": 1000, "miles": 1609.344, "feet": 0.3048}
    return round(value * metres[from_unit] / metres[to_unit], 2)


@tool
def roll_dice(count: int = 1, sides: int = 6) -> int:
    """Roll dice and return the total.

    Args:
        count: How many dice.
        sides: Sides on each die.
    """
    return count * (sides // 2 + 1)


@tool
def flip_coin() -> str:
    """Flip a coin."""
    return "heads"


@tool
def reverse_text(text: str) -> str:
    """Reverse a string."""
    return text[::-1]


@tool
def is_palindrome(word: str) -> str:
    """Check if a word is a palindrome."""
    return "yes" if word.lower() == word.lower()[::-1] else "no"


@tool
def is_prime(n: int) -> str:
    """Is n prime?"""
    return "prime" if n > 1 and all(n % each for each in range(2, int(n**0.5) + 1)) else "not prime"


@tool
def generate_password(length: int, symbols: bool = False) -> str:
    """Generate a password.

    Args:
        length: Number of characters.
        symbols: Whether to include symbols.
    """
    return (("k7#Q" if symbols else "k7mQ") * 16)[: max(length, 1)]


@tool
def get_grades(student_id: str) -> str:
    """Get a student's grades.

    Args:
        student_id: Student number, such as S1000.
    """
    return f"{student_id}: math 72, science 88, history 64"


@tool
def record_grade(student_id: str, subject: str, score: int) -> str:
    """Record a test score for a student."""
    return f"Recorded {score} in {subject} for {student_id}."


@tool
def free_parking_spaces(level: int) -> str:
    """Count the free parking spaces on a level of the garage."""
    return f"Level {level}: 23 free"


@tool
def pay_parking(plate: str, hours: int) -> str:
    """Pay for parking.

    Args:
        plate: The car's licence plate.
        hours: How long to park.
    """
    return f"Paid {hours} h for {plate}."


@tool
def reserve_table(name: str, party_size: int, time: str, outdoor: bool = False) -> str:
    """Reserve a table at the restaurant.

    Args:
        name: Name for the booking.
        party_size: Number of people.
        time: Time of the booking.
        outdoor: Sit outside.
    """
    return f"Reservation R-208: {name}, {party_size} people, {time}."


@tool
def get_menu(meal: Literal["breakfast", "lunch", "dinner"]) -> str:
    """Show the menu."""
    return f"{meal}: soup, grilled fish, rice"


@tool
def split_bill(total: float, people: int) -> float:
    """Split a bill evenly."""
    return round(total / max(people, 1), 2)


@tool
def feed_pet(pet_name: str, grams: int) -> str:
    """Feed a pet from the automatic feeder."""
    return f"Gave {pet_name} {grams} g."


@tool
def dog_years(age: int) -> int:
    """Convert a dog's age to human years."""
    return age * 7


class Move(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


@tool
def play_round(move: Move) -> str:
    """Play a round of rock paper scissors."""
    return f"You played {Move(move).value}. It is a draw."


@tool
def leaderboard(game: str, top: int = 3) -> str:
    """Show the high scores for a game."""
    return f"{game}, top {top}: Mio leads with 9100"


@tool
def water_plants(zones: list[int], minutes: int = 10) -> str:
    """Water the garden.

    Args:
        zones: Sprinkler zone numbers.
        minutes: How long to water.
    """
    return f"Watered zones {zones} for {minutes} minutes."


class ReturnForm(BaseModel):
    """A customer's request to return an item."""

    order_id: str
    reason: str
    opened: bool | None = Field(default=None, description="Whether the box was opened")


class Complaint(BaseModel):
    customer_id: str
    category: Literal["delivery", "billing", "product"]
    summary: str


class Product(BaseModel):
    name: str
    price_yen: int = Field(gt=0)
    in_stock: bool


class ShippingAddress(BaseModel):
    """Where to send a parcel."""

    recipient: str = Field(description="Full name")
    city: str
    postal_code: str
    phone: str | None = None


class ExamResult(BaseModel):
    student: str
    subject: str
    score: int = Field(ge=0, le=100)


class TableBooking(BaseModel):
    name: str
    guests: int
    date: str = Field(description="YYYY-MM-DD")
    allergies: list[str] = []


class UsedCar(BaseModel):
    make: str
    year: int
    mileage_km: int
    fuel: Literal["petrol", "diesel", "hybrid", "electric"]


class DeliveryReport(BaseModel):
    """The state of one delivery."""

    order_id: str
    item: str
    status: Literal["preparing", "shipped", "late", "delivered"]
