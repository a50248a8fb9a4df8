# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def add_to_shopping_list(item: str, quantity: int = 1) -> str:
    """Put something on the family shopping list.

    Args:
        item: What to buy.
        quantity: How many.
    """
    return f"Added {quantity} x {item} to the list."


@tool
def check_pantry(item: str) -> str:
    """See how much of a food we have in the house."""
    stock = {"rice": "2 kg", "flour": "500 g", "eggs": "0", "teabags": "80", "lemons": "0"}
    return f"{item}: {stock.get(item.lower(), 'a little')} left"


@tool
def scale_recipe(recipe: str, servings: int) -> str:
    """Work out the amounts in one of Nan's recipes for a different number of people.

    Args:
        recipe: Name of the dish.
        servings: How many people are eating.
    """
    return f"{recipe} for {servings}: {servings * 50} g flour, {servings * 20} g butter, a pinch of salt"


@tool
def bin_day(street: str) -> str:
    """When the rubbish and recycling get collected on a street."""
    return f"{street}: rubbish on Tuesday, recycling on Friday"


@tool
def list_chores() -> str:
    """Show this week's chore chart."""
    return "Monday: Theo, dishes. Wednesday: Mina, laundry. Nothing else yet."


@tool
def assign_chore(person: str, chore: str, day: str) -> str:
    """Give someone a job on the chore chart.

    Args:
        person: Who has to do it.
        chore: The job, like dishes or hoovering.
        day: Day of the week.
    """
    return f"{person} has {chore} on {day}."


@tool
def set_thermostat(room: str, degrees: float) -> str:
    """Change the heating in one room (Celsius)."""
    return f"{room} is set to {degrees} C."


@tool
def water_plants(bed: str, minutes: int) -> str:
    """Turn on the drip hose at the allotment.

    Args:
        bed: Which bed, named after what grows there, e.g. beans.
        minutes: How long to run the water.
    """
    return f"Watering {bed} for {minutes} minutes."


@tool
def get_forecast(town: str, days: int = 1) -> str:
    """Weather forecast for a town.

    Args:
        town: Name of the town.
        days: How many days to cover.
    """
    return f"{town}, next {days} day(s): dry and sunny, 17 C"


@tool
def is_room_free(room: str, date: str) -> str:
    """Look in the community centre diary to see if a room is available. Date is YYYY-MM-DD."""
    return f"{room} is {'already taken' if date.endswith('12-24') else 'free all day'} on {date}."


@tool
def book_room(room: str, date: str, hours: int) -> str:
    """Reserve a room at the community centre.

    Args:
        room: hall, kitchen or studio.
        date: The day, as YYYY-MM-DD.
        hours: Length of the booking.
    """
    return f"Booked {room} on {date} for {hours} hours, ref B-208."


@tool
def dues_owed(member: str) -> str:
    """How much a choir member still owes in subs."""
    return f"{member} owes {0 if member.lower() == 'beryl' else 15} pounds."


@tool
def record_payment(member: str, amount: float, method: Literal["cash", "card", "transfer"]) -> str:
    """Write a member's payment in the treasurer's book.

    Args:
        member: First name of the member.
        amount: Pounds paid.
        method: How they paid.
    """
    return f"Recorded {amount} pounds from {member} by {method}."


@tool
def text_group(group: str, message: str) -> str:
    """Send a text to everyone in a group chat.

    Args:
        group: family, choir, parents or committee.
        message: What to say.
    """
    return f"Text sent to {group}."


@tool
def record_score(home: str, away: str, home_goals: int, away_goals: int) -> str:
    """Save a result in the under-11s football league."""
    return f"Saved: {home} {home_goals}-{away_goals} {away}"


@tool
def mowing_quote(square_metres: int, take_clippings: bool = False) -> str:
    """Price for cutting a lawn.

    Args:
        square_metres: Size of the lawn.
        take_clippings: True if I have to take the grass away afterwards.
    """
    return f"{8 + square_metres // 10 + (5 if take_clippings else 0)} pounds"


@tool
def log_hours(client: str, hours: float) -> str:
    """Add time I worked (babysitting, dog walking, tutoring) to my timesheet."""
    return f"Logged {hours} hours for {client}."


@tool
def split_bill(total: float, people: list[str]) -> str:
    """Share a cost equally.

    Args:
        total: The whole bill.
        people: Names of everyone chipping in.
    """
    return f"{total / max(len(people), 1):.2f} each"


@tool
def roll_dice(sides: int = 6, count: int = 1) -> str:
    """rolls dice for games night"""
    return f"{count}d{sides} came to {count * (sides // 2 + 1)}"


class Rsvp(BaseModel):
    """A reply to the street party invitation."""

    name: str
    coming: bool
    guests: int = Field(0, description="Extra people, not counting the person replying")


class BabysittingJob(BaseModel):
    family: str = Field(description="Surname only")
    day: str = Field(description="Day of the week")
    children: int
    hourly_rate: float


class RepairTicket(BaseModel):
    """Something brought in to the repair cafe."""

    owner: str
    item: str
    category: Literal["electrical", "clothing", "bike", "furniture"]
    fault: str


class PotluckDish(BaseModel):
    """A dish for the shared supper."""

    dish: str
    serves: int
    vegetarian: bool
    allergens: list[str] = []


class MeterReading(BaseModel):
    meter: Literal["gas", "electricity", "water"]
    reading: int
    date: str | None = Field(None, description="YYYY-MM-DD, if given")
