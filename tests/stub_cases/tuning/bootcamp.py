# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def split_bill(total: float, people: int) -> str:
    """Split a restaurant bill evenly between friends.

    Args:
        total: The total on the bill.
        people: How many people are paying.
    """
    return f"Each person pays ${total / max(people, 1):.2f}"


@tool
def calculate_tip(bill: float, percent: float = 18) -> float:
    """Calculate the tip on a bill."""
    return round(bill * percent / 100, 2)


@tool
def add_to_grocery_list(item: str, quantity: int = 1) -> str:
    """Add an item to my grocery list."""
    return f"Added {quantity} x {item}"


@tool
def show_grocery_list() -> str:
    """Show everything on my grocery list."""
    return "bread, coffee, dish soap"


@tool
def book_haircut(client_name: str, day: str, time: str) -> str:
    """Book a haircut appointment at the salon.

    Args:
        client_name: Who the appointment is for.
        day: Day of the week.
        time: Start time.
    """
    return f"Booked {client_name} for {day} at {time}. Booking number BK-310."


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a booking using its booking number."""
    return f"{booking_id} is cancelled"


@tool
def check_stock(product: str) -> str:
    """Check how many of a product the cafe has in stock."""
    return f"{product}: 4 left"


@tool
def restock(product: str, quantity: int) -> str:
    """Restock a product from our supplier.

    Args:
        product: What we need more of.
        quantity: Number of units to buy.
    """
    return f"{quantity} units of {product} are on the way"


@tool
def order_cake(flavor: str, size: Literal["small", "medium", "large"], gluten_free: bool = False) -> str:
    """Order a cake from the bakery.

    Args:
        flavor: Cake flavor, e.g. vanilla.
        size: small, medium or large.
        gluten_free: True if it has to be gluten free.
    """
    return f"One {size} {flavor} cake ordered (gluten free: {gluten_free})"


@tool
def log_expense(amount: float, category: str) -> str:
    """Log an expense in my budget tracker.

    Args:
        amount: Dollars spent.
        category: Budget category like food or rent.
    """
    return f"Logged ${amount:.2f} under {category}"


@tool
def create_invoice(client: str, hours: float, hourly_rate: float) -> str:
    """Create an invoice for freelance work.

    Args:
        client: The business being billed.
        hours: Hours worked.
        hourly_rate: Dollars per hour.
    """
    return f"Invoice INV-208 for {client}: ${hours * hourly_rate:.2f}"


@tool
def mark_invoice_paid(invoice_number: str) -> str:
    """Marks an invoice as paid"""
    return f"{invoice_number} marked paid"


@tool
def get_opening_hours(day: str) -> str:
    """Get the store's opening hours for a day of the week."""
    return f"{day}: 8am to 6pm"


@tool
def reserve_table(name: str, guests: int, time: str) -> str:
    """Reserve a table at the restaurant for tonight.

    Args:
        name: Name on the reservation.
        guests: Size of the party.
        time: When they arrive.
    """
    return f"Table for {guests} at {time} under {name}. Booking number BK-475."


@tool
def schedule_dog_walk(dog_name: str, minutes: int) -> str:
    """Schedule a walk for a dog today."""
    return f"{dog_name} gets a {minutes} minute walk"


@tool
def find_recipe(ingredients: list[str]) -> str:
    """Find a recipe that uses the ingredients I have.

    Args:
        ingredients: What's in the fridge.
    """
    return "Try a one-pan skillet with " + ", ".join(ingredients)


@tool
def set_reminder(task: str, when: str) -> str:
    """Set a reminder to do a task."""
    return f"Reminder set: {task} ({when})"


@tool
def add_loyalty_points(member_id: str, points: int) -> str:
    """Add points to a member's loyalty card.

    Args:
        member_id: The number on the card, like M-100.
        points: Points to add.
    """
    return f"{member_id} now has {120 + points} points"


class Receipt(BaseModel):
    """A shopping receipt."""

    store: str
    total: float
    paid_by: Literal["cash", "card"]


class Lead(BaseModel):
    """Contact details of a possible new customer."""

    name: str = Field(description="First name")
    email: str
    phone: str | None = None


class CafeReview(BaseModel):
    """A customer's review of the cafe."""

    stars: int = Field(ge=1, le=5, description="Star rating")
    sentiment: Literal["positive", "neutral", "negative"]
    summary: str = Field(description="One sentence")


class ApartmentListing(BaseModel):
    city: str
    bedrooms: int
    monthly_rent: int = Field(description="Rent in dollars")
    pets_allowed: bool


class PizzaOrder(BaseModel):
    """A pizza order taken over the phone."""

    size: Literal["small", "medium", "large"]
    toppings: list[str]
    quantity: int = Field(description="Number of pizzas")
