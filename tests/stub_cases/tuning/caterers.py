# Tools and models for caterers.toml. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_event(event_id: str) -> str:
    """Get the date, venue and guest count of a booked event by its id, such as EV-101."""
    return f"{event_id}: dinner on 2027-06-12 at Willow Barn, 120 guests."


@tool
def update_headcount(event_id: str, guests: int) -> str:
    """Set the total number of guests for an event."""
    return f"{event_id} is now set to {guests} guests."


@tool
def cancel_event(event_id: str, reason: str = "") -> str:
    """Cancel a booked event, with an optional reason."""
    return f"{event_id} is cancelled. Reason: {reason or 'not given'}."


@tool
def check_venue(venue: str, date: str) -> str:
    """Check whether a venue is free on a date (YYYY-MM-DD)."""
    return f"{venue} is free on {date}."


@tool
def book_venue(venue: str, date: str) -> str:
    """Reserve a venue for a date (YYYY-MM-DD)."""
    return f"{venue} is reserved for {date}."


@tool
def quote_catering(guests: int, style: Literal["buffet", "plated", "canapes"], drinks: bool = False) -> str:
    """Work out a catering price for a number of guests and a service style, optionally with drinks."""
    return f"Quote: {guests * (6500 if drinks else 5000)} yen for {guests} guests, {style}."


@tool
def check_allergens(dish: str) -> str:
    """List the allergens that a dish contains."""
    return f"{dish} contains milk, egg and wheat."


@tool
def scale_recipe(recipe: str, portions: int) -> str:
    """Scale a house recipe to a number of portions."""
    return f"{recipe} scaled to {portions} portions; the sheet is in the prep folder."


@tool
def check_stock(ingredient: str) -> str:
    """Report how much of an ingredient is in the kitchen stores."""
    return f"{ingredient}: 4 kg in stock."


@tool
def order_ingredient(ingredient: str, kg: float, urgent: bool = False) -> str:
    """Order kilograms of an ingredient from the supplier. Urgent orders arrive the same day."""
    return f"Ordered {kg} kg of {ingredient}, arriving {'today' if urgent else 'in two days'}."


@tool
def rent_equipment(event_id: str, item: str, quantity: int) -> str:
    """Hire equipment, furniture or linen for an event."""
    return f"Hired {quantity} {item} for {event_id}."


@tool
def book_staff(event_id: str, role: Literal["server", "bartender", "chef", "porter"], count: int) -> str:
    """Book temporary staff of one role for an event."""
    return f"Booked {count} x {role} for {event_id}."


@tool
def log_temperature(unit: str, celsius: float) -> str:
    """Record the temperature of a fridge, freezer or hot box in the food safety log."""
    return f"Logged {celsius} C for {unit}."


@tool
def add_special_meals(event_id: str, diet: Literal["vegan", "halal", "kosher", "gluten-free"], count: int) -> str:
    """Add special dietary meals to an event."""
    return f"Added {count} {diet} meals to {event_id}."


@tool
def seat_guests(table: int, names: list[str]) -> str:
    """Put the named guests at a table on the current seating plan."""
    return f"Table {table}: {', '.join(names)}."


@tool
def send_invoice(event_id: str, email: str) -> str:
    """Send the invoice for an event to an email address."""
    return f"Invoice for {event_id} sent to {email}."


@tool
def record_deposit(event_id: str, yen: int, method: Literal["cash", "card", "transfer"] = "transfer") -> str:
    """Record a deposit that a client has paid for an event."""
    return f"Recorded {yen} yen by {method} for {event_id}."


@tool
def locate_van(van_number: int) -> str:
    """Find where a delivery van is and when it will arrive."""
    return f"Van {van_number} is on the ring road, 15 minutes from the venue."


@tool
def get_forecast(city: str) -> str:
    """Get the weather forecast for the next seven days in a city."""
    return f"{city}: 19 C with rain on most days."


@tool
def suggest_wine(dish: str, max_yen: int | None = None) -> str:
    """Suggest a wine to pair with a dish, with an optional price limit per bottle."""
    return f"With {dish}, pour the house Chenin Blanc, 1800 yen a bottle."


@tool
def text_crew(name: str, message: str) -> str:
    """Send a text message to a crew member by first name."""
    return f"Text sent to {name}."


@tool
def list_todays_events() -> str:
    """List the events that we are catering today."""
    return "Today: EV-101 (lunch) and EV-102 (reception)."


class Enquiry(BaseModel):
    """A new catering enquiry."""

    client: str = Field(description="First name of the client")
    occasion: Literal["wedding", "birthday", "corporate", "funeral", "other"]
    guests: int
    budget_yen: int | None = None


class Rsvp(BaseModel):
    """A guest's reply to an invitation."""

    name: str
    attending: bool
    meal: Literal["beef", "fish", "vegetarian"] | None = None


class ClientFeedback(BaseModel):
    """What a client said after an event."""

    sentiment: Literal["positive", "neutral", "negative"]
    topic: Literal["food", "staff", "timing", "price"]
    stars: int | None = Field(default=None, ge=1, le=5)


class AllergyCard(BaseModel):
    """A guest's allergies, for the pass."""

    guest: str
    table: int
    allergens: list[str]


class WasteEntry(BaseModel):
    """A line in the kitchen waste log."""

    item: str
    kg: float
    cause: Literal["expired", "dropped", "burnt", "leftover"]
