# These cases are model-labelled. Tools and models for a shared flat and its hobbies.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def add_to_shopping_list(item: str, quantity: int = 1) -> str:
    """Add an item to the flat's shopping list.

    Args:
        item: What to buy.
        quantity: How many to buy.
    """
    return f"Added {quantity} x {item} to the shopping list."


@tool
def remove_from_shopping_list(item: str) -> str:
    """Remove an item from the flat's shopping list."""
    return f"Removed {item} from the shopping list."


@tool
def show_shopping_list() -> str:
    """Show the flat's shopping list."""
    return "Shopping list: rice, soy sauce, bin bags."


@tool
def assign_chore(chore: Literal["dishes", "bins", "bathroom", "vacuuming", "laundry"], flatmate: str) -> str:
    """Assign a chore to a flatmate."""
    return f"Assigned {chore} to {flatmate}."


@tool
def mark_chore_done(chore: Literal["dishes", "bins", "bathroom", "vacuuming", "laundry"]) -> str:
    """Mark a chore as done."""
    return f"Marked {chore} as done."


@tool
def log_expense(paid_by: str, yen: int, item: str) -> str:
    """Log a shared expense.

    Args:
        paid_by: The flatmate who paid.
        yen: The amount in yen.
        item: What the money was for.
    """
    return f"Logged {yen} yen for {item}, paid by {paid_by}."


@tool
def get_balance(flatmate: str) -> str:
    """Get a flatmate's balance: how much they owe the kitty."""
    return f"{flatmate} owes the kitty 2600 yen."


@tool
def split_bill(yen: int, flatmates: list[str]) -> str:
    """Split a bill evenly between the named flatmates."""
    return f"Split {yen} yen between {', '.join(flatmates)}."


@tool
def book_washing_machine(day: str, hour: int) -> str:
    """Book the washing machine.

    Args:
        day: Day of the week in English, such as Monday.
        hour: Starting hour, 0 to 23.
    """
    return f"Washing machine booked for {day} at {hour}:00."


@tool
def set_thermostat(degrees: int) -> str:
    """Set the thermostat to a temperature in degrees Celsius."""
    return f"Thermostat set to {degrees} degrees."


@tool
def switch_lights(room: Literal["kitchen", "lounge", "hallway", "balcony"], on: bool) -> str:
    """Switch the lights in a room on or off."""
    return f"The {room} lights are {'on' if on else 'off'}."


@tool
def report_repair(appliance: str, urgent: bool = False) -> str:
    """Report an appliance to the landlord for repair."""
    return f"Repair ticket R-42 opened for the {appliance} ({'urgent' if urgent else 'routine'})."


@tool
def message_flatmate(flatmate: str, text: str) -> str:
    """Send a message to one flatmate."""
    return f"Message sent to {flatmate}."


@tool
def check_fridge(item: str) -> str:
    """Check the fridge for an item."""
    return f"Fridge: a little {item} left on the middle shelf."


@tool
def get_bin_day(waste: Literal["burnable", "plastic", "glass", "paper"]) -> str:
    """Get the bin day for a type of waste."""
    return f"The bin day for {waste} is Thursday."


@tool
def water_plant(plant: str, ml: int) -> str:
    """Water a plant with an amount of water in millilitres."""
    return f"Gave the {plant} {ml} ml."


@tool
def find_board_game(players: int, max_minutes: int | None = None) -> str:
    """Find a board game for a number of players, optionally with a time limit in minutes."""
    return f"Lantern Harbour suits {players} players and takes 20 minutes."


@tool
def log_run(km: float, minutes: int) -> str:
    """Log a run with its distance in km and its time in minutes."""
    return f"Logged {km} km in {minutes} minutes."


@tool
def get_guitar_chords(song: str) -> str:
    """Get the guitar chords for a song."""
    return f"{song}: G, C, Em, D."


@tool
def start_metronome(bpm: int) -> str:
    """Start the metronome at a tempo in beats per minute."""
    return f"Metronome running at {bpm} bpm."


@tool
def find_recipe(ingredients: list[str], vegetarian: bool = False) -> str:
    """Find a recipe that uses the given ingredients."""
    return f"Try a one-pan bake with {', '.join(ingredients)}."


@tool
def add_to_watchlist(title: str) -> str:
    """Add a film to the movie night watchlist."""
    return f"Added {title} to the watchlist."


class Receipt(BaseModel):
    """A receipt for something bought for the flat."""

    paid_by: str = Field(description="The flatmate who paid")
    item: str = Field(description="What was bought")
    yen: int = Field(description="The amount in yen")


class GuestStay(BaseModel):
    """A guest staying at the flat."""

    guest: str = Field(description="The guest's first name")
    host: str = Field(description="The flatmate who hosts them")
    nights: int
    needs_key: bool


class GameResult(BaseModel):
    """The result of a board game."""

    game: str
    winner: str
    points: int


class MeterReading(BaseModel):
    """A utility meter reading."""

    meter: Literal["gas", "water", "electricity"]
    reading: int


class ClimbingSession(BaseModel):
    """A session at the climbing gym."""

    climbers: list[str]
    routes: int
    minutes: int
