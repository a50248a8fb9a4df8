# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def water_plant(plant: str, ml: int) -> str:
    """Water one of my houseplants.

    Args:
        plant: Name of the plant, e.g. fern.
        ml: How much water in millilitres.
    """
    return f"Gave the {plant} {ml} ml of water."


@tool
def check_soil_moisture(plant: str) -> str:
    """Check the soil moisture of a plant."""
    return f"The soil of the {plant} is dry (14%). It needs 250 ml."


@tool
def scale_recipe(recipe: str, servings: int) -> str:
    """Scale a recipe to a number of servings.

    Args:
        recipe: The dish.
        servings: How many people are eating.
    """
    return f"{recipe} for {servings}: multiply everything by {servings / 4}."


@tool
def check_pantry(ingredient: str) -> str:
    """Look up how much of an ingredient is left in the pantry."""
    stock = {"flour": "800 g", "rice": "2 kg", "sugar": "300 g", "eggs": "6"}
    return f"{ingredient}: {stock.get(ingredient.lower(), 'none')} left"


@tool
def add_to_shopping_list(item: str, quantity: int = 1) -> str:
    """Add an item to the shopping list.

    Args:
        item: What to buy.
        quantity: How many.
    """
    return f"Added {quantity} x {item}."


@tool
def bread_hydration(flour_grams: int, water_grams: int) -> str:
    """Calculate the hydration of a bread dough from its flour and water weights."""
    return f"{water_grams / flour_grams:.0%} hydration" if flour_grams else "No flour, no bread."


@tool
def set_thermostat(room: str, degrees: float) -> str:
    """Set the thermostat in a room.

    Args:
        room: Which room.
        degrees: Target temperature in Celsius.
    """
    return f"The {room} is set to {degrees} C."


@tool
def switch_lights(room: str, on: bool) -> str:
    """Turn the lights in a room on or off."""
    return f"The {room} lights are {'on' if on else 'off'}."


@tool
def start_laundry(cycle: Literal["cotton", "wool", "quick", "delicate"], temperature: int = 30) -> str:
    """Start the washing machine.

    Args:
        cycle: The wash cycle.
        temperature: Water temperature in Celsius.
    """
    return f"Started the {cycle} cycle at {temperature} C."


@tool
def next_bin_day() -> str:
    """Tell me when the bins are collected next."""
    return "Thursday: recycling and garden waste."


@tool
def feed_cat(cat_name: str, grams: int) -> str:
    """Feed a cat with the automatic feeder.

    Args:
        cat_name: Which cat.
        grams: Grams of dry food.
    """
    return f"{cat_name} got {grams} g."


@tool
def test_aquarium_water(tank: str) -> str:
    """Test the pH and nitrate of the water in an aquarium tank."""
    return f"{tank}: pH 7.1, nitrate 15 ppm"


@tool
def log_bike_ride(km: float, minutes: int) -> str:
    """Log a bike ride in my training diary.

    Args:
        km: Distance ridden.
        minutes: How long it took.
    """
    return f"Logged {km} km in {minutes} minutes."


@tool
def roll_dice(count: int, sides: int) -> int:
    """Roll some dice for game night and return the total."""
    return count * (sides + 1) // 2


@tool
def yarn_in_stash(color: str) -> str:
    """Count the skeins of yarn of one color in my stash."""
    return f"3 skeins of {color} merino"


@tool
def log_bird_sighting(species: str, count: int, location: str) -> str:
    """Log a bird sighting in my birding notebook.

    Args:
        species: The kind of bird.
        count: How many I saw.
        location: Where I saw them.
    """
    return f"Noted {count} x {species} at {location}."


@tool
def transpose_chords(chords: list[str], semitones: int) -> str:
    """Transpose guitar chords up or down.

    Args:
        chords: The chord names.
        semitones: Positive for up, negative for down.
    """
    return f"Moved {len(chords)} chords by {semitones} semitones."


@tool
def rate_book(title: str, stars: int) -> str:
    """Rate a book I have read, from 1 to 5 stars."""
    return f"{title}: {stars} stars saved."


@tool
def assign_chore(person: str, chore: str, day: str) -> str:
    """Assign a chore to someone in the family.

    Args:
        person: Who does it.
        chore: The job.
        day: Day of the week.
    """
    return f"{person} has {chore} on {day}."


class Recipe(BaseModel):
    """A recipe card."""

    name: str = Field(description="Name of the dish")
    servings: int
    minutes: int = Field(description="Cooking time in minutes")
    ingredients: list[str]


class Pet(BaseModel):
    name: str
    species: str
    age: int
    vaccinated: bool | None = None


class HouseholdExpense(BaseModel):
    """One line of the household budget."""

    item: str = Field(description="What was bought")
    amount: float = Field(description="What it cost")
    category: Literal["groceries", "garden", "pets", "utilities", "other"]


class BoardGame(BaseModel):
    """A game on my shelf."""

    title: str
    min_players: int
    max_players: int
    cooperative: bool


class RepairJob(BaseModel):
    """Something to fix around the house."""

    room: str = Field(description="Where the problem is")
    problem: str = Field(description="What is broken")
    priority: Literal["low", "medium", "high"]
