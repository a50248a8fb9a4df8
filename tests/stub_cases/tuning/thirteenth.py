# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def roll_dice(sides: int, count: int = 1) -> str:
    """Roll some dice for a board game.

    Args:
        sides: How many sides each die has.
        count: How many dice to roll.
    """
    return f"Rolled {count}d{sides}: total {count * (sides // 2 + 1)}"


@tool
def award_points(team: str, points: int) -> str:
    """Give points to a team in the class quiz."""
    return f"{team} gained {points} points."


@tool
def show_leaderboard() -> str:
    """Show the current quiz scores of all teams."""
    return "Owls 42, Foxes 37, Badgers 29"


@tool
def suggest_board_game(players: int, max_minutes: int = 60) -> str:
    """Suggest a board game from my shelf.

    Args:
        players: Number of people playing.
        max_minutes: Longest the game may take, in minutes.
    """
    return f"Try Lantern Harbour: good for {players}, under {max_minutes} minutes."


@tool
def scrabble_score(word: str) -> int:
    """Work out how much a word is worth in Scrabble."""
    return 2 * len(word) + 3


@tool
def guitar_chord(chord: str) -> str:
    """Show the fingering for a guitar chord.

    Args:
        chord: The chord symbol, like G or Am.
    """
    return f"{chord}: see diagram 4 in the songbook, first finger on fret 2."


@tool
def start_metronome(bpm: int, beats_per_bar: int = 4) -> str:
    """Start the metronome.

    Args:
        bpm: Tempo in beats per minute.
        beats_per_bar: Beats in each bar.
    """
    return f"Ticking at {bpm} bpm, {beats_per_bar} to the bar."


@tool
def add_to_playlist(song: str, playlist: str) -> str:
    """Add a song to one of my playlists."""
    return f"Added {song} to {playlist}."


@tool
def log_feeding(pet_name: str, grams: int) -> str:
    """Write down that a pet has been fed.

    Args:
        pet_name: The pet's name.
        grams: How much food it got, in grams.
    """
    return f"Logged {grams} g for {pet_name}."


@tool
def is_food_safe(food: str, animal: Literal["dog", "cat", "rabbit", "hamster"]) -> str:
    """Check whether an animal can eat a food."""
    risky = any(word in food.lower() for word in ("grape", "chocolate", "onion", "garlic", "avocado"))
    return f"{food}: {'NOT safe' if risky else 'fine in small amounts'} for a {animal}."


@tool
def book_vet(pet_name: str, day: str, urgent: bool = False) -> str:
    """Book a visit to the vet.

    Args:
        pet_name: Which pet is going.
        day: Day of the week, e.g. Monday.
        urgent: True if it is an emergency.
    """
    return f"{pet_name} is booked for {day} at {'08:30' if urgent else '15:00'}."


@tool
def find_recipe(ingredients: list[str], vegetarian: bool = False) -> str:
    """Find a recipe that uses the given ingredients.

    Args:
        ingredients: What you have in the kitchen.
        vegetarian: Only show vegetarian recipes.
    """
    return f"Farmhouse bake with {', '.join(ingredients)}. Oven time 35 minutes."


@tool
def cups_to_grams(ingredient: str, cups: float) -> str:
    """Convert American cups of an ingredient to grams."""
    return f"{cups} cups of {ingredient} is about {cups * 140:.0f} g."


@tool
def set_timer(minutes: int, label: str = "kitchen") -> str:
    """Set a countdown timer.

    Args:
        minutes: How long the timer runs.
        label: What the timer is for.
    """
    return f"Timer '{label}' set for {minutes} minutes."


@tool
def record_match(home_team: str, away_team: str, home_goals: int, away_goals: int) -> str:
    """Save the result of a school football match.

    Args:
        home_team: The team that played at home.
        away_team: The visiting team.
        home_goals: Goals scored by the home team.
        away_goals: Goals scored by the visiting team.
    """
    return f"Saved: {home_team} {home_goals}-{away_goals} {away_team}."


@tool
def next_fixture(team: str) -> str:
    """Look up when and where a team plays next."""
    return f"{team} play Millbrook on Saturday at 10:00, at home."


@tool
def running_pace(km: float, minutes: float) -> str:
    """Calculate the pace of a run.

    Args:
        km: Distance in kilometres.
        minutes: Total time in minutes.
    """
    return f"{minutes / km:.2f} minutes per km" if km else "The distance must be more than zero."


@tool
def reserve_court(sport: Literal["tennis", "badminton", "squash"], day: str, hour: int) -> str:
    """Reserve a court at the sports centre.

    Args:
        sport: Which kind of court.
        day: Day of the week.
        hour: Starting hour on the 24-hour clock.
    """
    return f"Reserved {sport} court 2 on {day} at {hour}:00."


class PetProfile(BaseModel):
    """Basic facts about a pet."""

    name: str
    species: str
    age_years: int
    vaccinated: bool | None = None


class RecipeCard(BaseModel):
    """A recipe for the cooking club's card box."""

    title: str = Field(description="Name of the dish")
    servings: int = Field(description="How many people it feeds")
    minutes: int = Field(description="Total time in minutes")
    ingredients: list[str]


class MatchReport(BaseModel):
    winner: str
    loser: str
    winner_score: int
    loser_score: int


class PracticeLog(BaseModel):
    """One session of music practice."""

    instrument: str
    minutes: int = Field(description="Length of the session")
    piece: str | None = Field(default=None, description="The piece practised, if one is named")


class GameReview(BaseModel):
    """A short review of a game."""

    game: str
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "mixed", "negative"]
    would_recommend: bool
