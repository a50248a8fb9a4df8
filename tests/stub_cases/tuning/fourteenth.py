# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def search_flights(origin: str, destination: str, date: str) -> str:
    """Search for flights between two cities.

    Args:
        origin: City you leave from
        destination: City you fly to
        date: Travel date as YYYY-MM-DD
    """
    return f"{origin} to {destination} on {date}: flight BC204 at 09:15, $320"


@tool
def flight_status(flight_number: str) -> str:
    """Tells you if a flight is on time or delayed."""
    return f"{flight_number} is delayed by 40 minutes, gate 12"


@tool
def book_hotel(city: str, nights: int, guests: int = 1, breakfast: bool = False) -> str:
    """Book a hotel room.

    Args:
        city: Where the hotel is
        nights: How many nights to stay
        guests: Number of people
        breakfast: True to include breakfast
    """
    return f"Booked {nights} nights in {city} for {guests}, breakfast={breakfast}. Booking ref HB-7731"


@tool
def cancel_booking(booking_ref: str) -> str:
    """Cancel a hotel or flight booking by its reference, e.g. HB-1234."""
    return f"{booking_ref} cancelled"


@tool
def get_weather(city: str) -> str:
    """get the weather for a city"""
    return f"{city}: 14C and rainy"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money from one currency to another.

    Args:
        amount: How much to convert
        from_currency: 3-letter code like USD
        to_currency: 3-letter code like EUR
    """
    return f"{amount} {from_currency} = {amount * 0.9:.2f} {to_currency}"


@tool
def check_balance(account: Literal["checking", "savings"]) -> str:
    """Returns the balance of the user's account."""
    return f"{account} balance: $1250.40"


@tool
def transfer_money(from_account: str, to_account: str, amount: float) -> str:
    """Move money between the user's own accounts.

    Args:
        from_account: checking or savings
        to_account: checking or savings
        amount: Amount in dollars
    """
    return f"Moved ${amount} from {from_account} to {to_account}"


@tool
def freeze_card(last4: str) -> str:
    """Freeze a bank card so nobody can use it.

    Args:
        last4: Last four digits of the card
    """
    return f"Card ending {last4} is frozen"


@tool
def loan_payment(principal: float, rate_percent: float, years: int) -> str:
    """Calculate the monthly payment on a loan."""
    return f"About ${principal * (1 + rate_percent / 200 * years) / max(years * 12, 1):.2f} a month"


@tool
def recent_transactions(limit: int = 5) -> str:
    """Show the latest bank transactions."""
    return f"Last {limit}, newest first: cafe $4.50, gym $30, groceries $62.10"


@tool
def search_products(query: str, max_price: float | None = None) -> str:
    """Search the store catalog.

    Args:
        query: What to look for
        max_price: Highest price in dollars (optional)
    """
    return f"Best match for {query}: SKU-310, $19.99, in stock"


@tool
def add_to_cart(item: str, quantity: int = 1) -> str:
    """Add an item to the shopping cart."""
    return f"Added {quantity} x {item}"


@tool
def apply_coupon(code: str) -> str:
    """Apply a discount code to the cart."""
    return f"Code {code} applied, you save $5"


@tool
def view_cart() -> str:
    """Show what is in the cart and the total."""
    return "2 x socks, 1 x umbrella. Total $31.50"


@tool
def calc_bmi(weight_kg: float, height_cm: float) -> float:
    """Calculate body mass index.

    Args:
        weight_kg: Weight in kilograms
        height_cm: Height in centimeters
    """
    return round(weight_kg * 10000 / max(height_cm * height_cm, 1), 1)


@tool
def log_workout(activity: Literal["run", "walk", "swim", "bike", "yoga"], minutes: int) -> str:
    """Save a workout to the fitness diary."""
    return f"Logged {minutes} min of {activity}"


@tool
def set_med_reminder(medicine: str, time: str) -> str:
    """Set a daily reminder to take a medicine.

    Args:
        medicine: Name of the medicine
        time: 24-hour time as HH:MM
    """
    return f"Daily reminder set: {medicine} at {time}"


@tool
def count_calories(foods: list[str]) -> int:
    """Add up the calories for a list of foods."""
    return 140 * len(foods)


class TripRequest(BaseModel):
    """A trip that someone wants to take."""

    destination: str = Field(description="City to visit")
    days: int
    travelers: int = 1
    budget_usd: float | None = None


class Expense(BaseModel):
    merchant: str
    amount: float
    category: Literal["food", "transport", "health", "clothes", "other"]


class ProductReview(BaseModel):
    """A summary of a customer review."""

    product: str
    stars: int = Field(ge=1, le=5, description="Rating out of 5")
    would_recommend: bool


class PatientIntake(BaseModel):
    """Clinic check-in form."""

    name: str = Field(description="Patient's name")
    age: int
    symptoms: list[str]
    smoker: bool = False


class SupportTicket(BaseModel):
    """A ticket for the shop's support team."""

    order_id: str
    issue: Literal["late", "damaged", "wrong_item", "billing"]
    urgent: bool
