# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def roll_dice(count: int, sides: int) -> str:
    """Roll some dice and return the total.

    Args:
        count: How many dice to roll.
        sides: Number of sides on each die.
    """
    return f"Rolled {count}d{sides}: total {count * (sides + 1) // 2}"


@tool
def lookup_monster(name: str) -> str:
    """Look up a monster's stats in the bestiary."""
    return f"{name}: 45 hit points, armor 13, weak to fire"


@tool
def sourdough_hydration(flour_g: float, water_g: float) -> str:
    """Calculate the hydration percentage of a sourdough.

    Args:
        flour_g: Flour in grams.
        water_g: Water in grams.
    """
    return f"{100 * water_g / flour_g:.0f}% hydration" if flour_g else "No flour, no dough."


@tool
def set_timer(minutes: int, label: str = "timer") -> str:
    """Set a kitchen timer, with an optional label."""
    return f"Timer '{label}' set for {minutes} minutes."


@tool
def brew_coffee(method: Literal["espresso", "pour-over", "french press"], cups: int = 1, decaf: bool = False) -> str:
    """Brew coffee.

    Args:
        method: The brewing method.
        cups: How many cups to make.
        decaf: Whether to use decaf beans.
    """
    return f"Brewing {cups} cup(s) of {'decaf ' if decaf else ''}{method}."


@tool
def add_to_shopping_list(items: list[str]) -> str:
    """Add items to my shopping list."""
    return f"Added {len(items)} item(s)."


@tool
def water_plant(plant: str, ml: int) -> str:
    """Water one of the balcony plants.

    Args:
        plant: Which plant, e.g. basil.
        ml: Amount of water in millilitres.
    """
    return f"Gave the {plant} {ml} ml."


@tool
def read_soil_moisture(plant: str) -> str:
    """Read the soil moisture sensor for a plant."""
    return f"Soil moisture for {plant}: 18% (dry)"


@tool
def feed_cat(cat_name: str, grams: int) -> str:
    """Feed a cat from the automatic feeder.

    Args:
        cat_name: The name of the cat.
        grams: Grams of kibble to dispense.
    """
    return f"Dispensed {grams} g for {cat_name}."


@tool
def switch_light(room: str, on: bool) -> str:
    """Turn the light in a room on or off."""
    return f"The {room} light is {'on' if on else 'off'}."


@tool
def log_ride(distance_km: float, minutes: int, route: str = "") -> str:
    """Log a bike ride in my training diary.

    Args:
        distance_km: Distance in kilometres.
        minutes: Duration in minutes.
        route: Name of the route, if any.
    """
    return f"Logged {distance_km} km in {minutes} minutes."


@tool
def get_forecast(city: str) -> str:
    """Get the weekend weather forecast for a city."""
    return f"{city}: clear skies, 14 C, light wind"


@tool
def find_train(origin: str, destination: str) -> str:
    """Find the next train between two stations.

    Args:
        origin: Station to leave from.
        destination: Station to arrive at.
    """
    return f"The next train from {origin} to {destination} leaves at 09:12."


@tool
def moon_phase(date: str) -> str:
    """Get the moon phase for a date (YYYY-MM-DD)."""
    return f"{date}: waxing crescent, 12% lit"


@tool
def transpose_chord(chord: str, semitones: int) -> str:
    """Transpose a guitar chord.

    Args:
        chord: The chord, such as Am or F#7.
        semitones: Semitones to shift by; negative means down.
    """
    return f"{chord} shifted by {semitones:+d} semitones."


@tool
def caesar_cipher(text: str, shift: int) -> str:
    """Encrypt text with a Caesar cipher."""
    return "".join(chr((ord(c) - 97 + shift) % 26 + 97) if "a" <= c <= "z" else c for c in text.lower())


@tool
def search_records(artist: str) -> str:
    """Search my vinyl record collection by artist."""
    return f"One record by {artist}: LP-204, Harbour Lights"


@tool
def play_record(record_id: str) -> str:
    """Play a record on the turntable.

    Args:
        record_id: The catalogue id, like LP-001.
    """
    return f"Now playing {record_id}."


@tool
def rate_board_game(title: str, stars: int) -> str:
    """Rate a board game from 1 to 5 stars."""
    return f"Saved {stars} stars for {title}."


@tool
def printer_status() -> str:
    """Check the status of the 3D printer."""
    return "Printing benchy.gcode, 62% done"


class Ride(BaseModel):
    """One bike ride."""

    destination: str
    distance_km: float
    minutes: int


class Character(BaseModel):
    """A tabletop RPG character sheet."""

    name: str = Field(description="The character's name")
    character_class: Literal["fighter", "wizard", "rogue", "cleric"]
    level: int = Field(ge=1, le=20)


class Recipe(BaseModel):
    title: str
    servings: int
    ingredients: list[str]
    vegetarian: bool


class GameReview(BaseModel):
    """A short review of a board game."""

    title: str = Field(description="Name of the game")
    stars: int = Field(description="Rating from 1 to 5")
    sentiment: Literal["positive", "neutral", "negative"]


class BirdSighting(BaseModel):
    """An entry in my birding notebook."""

    species: str
    count: int = Field(description="How many birds were seen")
    location: str
    date: str | None = Field(default=None, description="YYYY-MM-DD, if given")
