# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def stock_level(product: str) -> str:
    """Return how many of a product are on the shelf and in the back room."""
    return f"{product}: 4 on the shelf, 6 in the back"


@tool
def running_low() -> str:
    """List everything that is about to sell out."""
    return "paper cups (20 left), cocoa (1 left)"


@tool
def reorder(product: str, quantity: int) -> str:
    """Buy more of a product from the wholesaler.

    Args:
        product: Name of the product.
        quantity: Number of units.
    """
    return f"PO-918 placed: {quantity} x {product}"


@tool
def delivery_eta(po_number: str) -> str:
    """Find out when a wholesale purchase order arrives.

    Args:
        po_number: Such as PO-100.
    """
    return f"{po_number}: on the van, arrives tomorrow before 9:00"


@tool
def cancel_purchase(po_number: str) -> str:
    """Withdraw a purchase order, such as PO-100, before it ships."""
    return f"{po_number} withdrawn"


@tool
def log_waste(product: str, count: int) -> str:
    """Write off goods that were thrown away, spoiled or broken."""
    return f"Wrote off {count} x {product}"


@tool
def get_price(product: str) -> str:
    """what we charge for a product"""
    return f"{product}: 480 yen"


@tool
def set_price(product: str, yen: int) -> str:
    """Change the selling price of a product on the till.

    Args:
        product: Name of the product.
        yen: The new price, tax included.
    """
    return f"{product} now costs {yen} yen"


@tool
def start_sale(category: str, percent: int) -> str:
    """Discount a whole category of goods by a percentage."""
    return f"{percent}% off {category}"


@tool
def print_labels(sku: str, copies: int = 1) -> str:
    """Print shelf labels with a barcode.

    Args:
        sku: Stock code, such as SKU-1000.
        copies: How many labels.
    """
    return f"Printed {copies} label(s) for {sku}"


@tool
def daily_takings(day: str) -> str:
    """Total sales rung up on a day, in cash and by card.

    Args:
        day: A weekday, a date, "today" or "yesterday".
    """
    return f"{day}: 86400 yen, of which 31200 in cash"


@tool
def best_sellers(period: Literal["day", "week", "month"], top: int = 3) -> str:
    """Rank the most popular products of a period."""
    return f"Top {top} of the {period}: latte, scone, toast set"


@tool
def close_till(counted_yen: int) -> str:
    """Cash up for the night with the amount counted in the drawer."""
    return f"Till closed with {counted_yen} yen"


@tool
def unpaid_invoices(supplier: str | None = None) -> str:
    """List the bills we still owe, to everyone or to one supplier."""
    return f"Owed to {supplier or 'all suppliers'}: INV-2260, 18700 yen"


@tool
def pay_invoice(invoice_id: str) -> str:
    """Settle a supplier's bill by bank transfer.

    Args:
        invoice_id: Such as INV-1000.
    """
    return f"{invoice_id} paid"


@tool
def get_rota(day: str) -> str:
    """Show which staff are working on a day."""
    return f"{day}: Noa opens, Ken closes"


@tool
def add_shift(employee: str, day: str, shift: Literal["morning", "afternoon", "evening"]) -> str:
    """Put an employee on the rota."""
    return f"{employee} works the {shift} on {day}"


@tool
def text_staff(employee: str, message: str) -> str:
    """Send an SMS to a member of staff."""
    return f"Texted {employee}: {message}"


@tool
def reserve_table(name: str, guests: int, time: str) -> str:
    """Reserve a table in the cafe for today.

    Args:
        name: Who the booking is for.
        guests: Size of the party.
        time: Time of arrival, such as 12:30.
    """
    return f"RES-57: {name}, {guests} guests at {time}"


@tool
def cancel_reservation(reservation_id: str) -> str:
    """Cancel a table booking, such as RES-10."""
    return f"{reservation_id} cancelled"


@tool
def allergens(dish: str) -> str:
    """Look up the allergens in something on the menu."""
    return f"{dish}: wheat, egg, milk; no nuts"


@tool
def mark_sold_out(dish: str) -> str:
    """Take a dish off the menu for the rest of the day."""
    return f"{dish} is shown as sold out"


@tool
def stamp_count(member_id: str) -> str:
    """Check the stamps on a regular's loyalty card.

    Args:
        member_id: Such as M-100.
    """
    return f"{member_id}: 8 of 10 stamps"


@tool
def add_stamps(member_id: str, stamps: int = 1) -> str:
    """Stamp a loyalty card, such as M-100."""
    return f"{stamps} stamp(s) added to {member_id}"


@tool
def gift_card_balance(code: str) -> str:
    """Return the value left on a gift card, such as GC-1000."""
    return f"{code}: 1250 yen left"


@tool
def issue_gift_card(yen: int, recipient: str) -> str:
    """Create a new gift card for someone."""
    return f"GC-8841 for {recipient}, worth {yen} yen"


@tool
def log_fridge_temp(fridge: int, celsius: float) -> str:
    """Enter a fridge's temperature in the hygiene book.

    Args:
        fridge: The number on the fridge's door.
        celsius: What the thermometer shows.
    """
    return f"Fridge {fridge}: {celsius} C entered"


@tool
def call_engineer(machine: str, fault: str) -> str:
    """Ask the service company to come and mend a piece of equipment."""
    return f"An engineer will look at the {machine} tomorrow: {fault}"


@tool
def recent_reviews(max_stars: int = 5) -> str:
    """Fetch the newest online reviews of the shop, up to a star rating."""
    return f"REV-44 ({min(max_stars, 2)} stars): waited too long for a table"


@tool
def post_update(channel: Literal["instagram", "website", "newsletter"], text: str) -> str:
    """Publish an announcement for customers."""
    return f"Published on {channel}: {text}"


@tool
def online_ordering(enabled: bool) -> str:
    """Turn takeaway orders from the website on or off."""
    return f"Online ordering is {'on' if enabled else 'off'}"


class CakeOrder(BaseModel):
    """A customer's order for a whole cake."""

    customer: str
    flavour: str
    servings: int = Field(description="How many people it should feed")


class SupplierBill(BaseModel):
    """The key facts of a supplier's invoice."""

    supplier: str
    invoice_id: str
    total_yen: int


class CafeReview(BaseModel):
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]


class PartTimer(BaseModel):
    """Someone who asks for a job in the shop."""

    first_name: str
    hours_per_week: int
    can_work_weekends: bool
