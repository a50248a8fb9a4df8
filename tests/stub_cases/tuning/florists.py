# These cases are model-labelled. Tools and models of learners who run florists and other small shops.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def check_flower_stock(flower: str, color: str | None = None) -> str:
    """Check how many stems of a flower are in stock, optionally in one color."""
    return f"{flower} ({color or 'all colors'}): 46 stems in stock."


@tool
def order_stems(flower: str, stems: int) -> str:
    """Order stems of a flower from the wholesaler."""
    return f"Ordered {stems} stems of {flower}. Purchase number PO-318."


@tool
def make_bouquet(flowers: list[str], size: Literal["small", "medium", "large"]) -> str:
    """Make a bouquet of the given flowers in the given size."""
    return f"Bouquet BQ-204 is on the workbench: {size}, {', '.join(flowers)}."


@tool
def schedule_delivery(bouquet_id: str, day: str, slot: Literal["morning", "afternoon", "evening"]) -> str:
    """Schedule the delivery of a bouquet for a day of the week and a time slot."""
    return f"Delivery DL-77 scheduled for {bouquet_id}: {day} {slot}."


@tool
def cancel_delivery(delivery_id: str) -> str:
    """Cancel a scheduled delivery."""
    return f"Delivery {delivery_id} is cancelled."


@tool
def print_gift_card(recipient: str, message: str) -> str:
    """Print a gift card with a message for a recipient."""
    return f"Card printed for {recipient}: {message}"


@tool
def get_care_tips(plant: str) -> str:
    """Get care tips for a plant or cut flower."""
    return f"{plant}: keep cool, give fresh water and avoid direct sun."


@tool
def log_waste(item: str, quantity: int, reason: Literal["wilted", "broken", "expired"] | None = None) -> str:
    """Log a quantity of an item as waste, optionally with a reason."""
    return f"Waste logged: {quantity} x {item} ({reason or 'no reason given'})."


@tool
def read_cooler_temperature() -> str:
    """Read the current temperature of the shop's cooler."""
    return "The cooler is at 6 degrees Celsius."


@tool
def set_cooler_temperature(celsius: float) -> str:
    """Set the cooler temperature in degrees Celsius."""
    return f"Cooler set to {celsius} degrees Celsius."


@tool
def update_price(item: str, yen: int) -> str:
    """Update the shelf price of an item, in yen."""
    return f"{item} now costs {yen} yen."


@tool
def print_labels(item: str, copies: int = 1, waterproof: bool = False) -> str:
    """Print shelf labels for an item, optionally on waterproof paper."""
    return f"Printed {copies} {'waterproof' if waterproof else 'plain'} labels for {item}."


@tool
def add_loyalty_points(customer_id: str, points: int) -> str:
    """Add loyalty points to a customer's card."""
    return f"Added {points} points for {customer_id}."


@tool
def get_daily_sales(day: str) -> str:
    """Get the daily sales total for a day of the week."""
    return f"{day}: 84,300 yen from 37 sales."


@tool
def book_workshop(name: str, workshop: Literal["wreath", "ikebana", "terrarium"], seats: int) -> str:
    """Book seats in a workshop under a person's name."""
    return f"Booked {seats} seats in the {workshop} workshop for {name}."


@tool
def assign_shift(staff: str, day: str, shift: Literal["opening", "closing"]) -> str:
    """Assign a staff member to the opening or closing shift on a day of the week."""
    return f"{staff} has the {shift} shift on {day}."


@tool
def reserve_cake(name: str, flavor: str, gluten_free: bool = False) -> str:
    """Reserve a cake of a flavor under a customer's name."""
    return f"Cake CK-52 reserved for {name}: {flavor}{', gluten free' if gluten_free else ''}."


@tool
def find_book(title: str) -> str:
    """Find a book on the shop's shelves by its title."""
    return f"{title}: 2 copies on shelf B4."


@tool
def grind_coffee(beans: str, grams: int, grind: Literal["fine", "medium", "coarse"]) -> str:
    """Grind a number of grams of coffee beans."""
    return f"Ground {grams} g of {beans}, {grind}."


@tool
def get_repair_status(ticket_id: str) -> str:
    """Get the status of a bicycle or shoe repair by its ticket."""
    return f"Repair {ticket_id} is finished and ready for pickup."


@tool
def send_invoice(email: str, yen: int) -> str:
    """Send an invoice for an amount in yen to an email address."""
    return f"Invoice INV-640 for {yen} yen sent to {email}."


class BouquetRequest(BaseModel):
    """A customer's request for a bouquet."""

    customer: str = Field(description="The customer's first name")
    flower: str
    stems: int
    gift_wrap: bool


class SupplierBill(BaseModel):
    """A bill from a supplier."""

    supplier: str
    total_yen: int
    paid: bool


class ShopReview(BaseModel):
    """A review of the shop."""

    reviewer: str
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]


class WeddingEnquiry(BaseModel):
    """An enquiry about wedding flowers."""

    name: str
    tables: int
    colors: list[str]
    budget_yen: int | None = None


class NewsletterSignup(BaseModel):
    """A signup for the shop's newsletter."""

    name: str
    email: str
    frequency: Literal["weekly", "monthly"]
