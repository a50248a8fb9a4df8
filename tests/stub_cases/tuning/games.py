# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def roll_dice(count: int, sides: int = 6) -> str:
    """Roll some dice and return the total.

    Args:
        count: How many dice to roll.
        sides: Number of sides on each die.
    """
    return f"Rolled {count}d{sides}: total {count * (sides + 1) // 2}"


@tool
def flip_coin() -> str:
    """Flip a coin."""
    return "heads"


@tool
def get_player_stats(gamertag: str) -> str:
    """Get the level, wins and best score of a player."""
    return f"{gamertag}: level 27, 114 wins, best score 8450"


@tool
def submit_score(gamertag: str, score: int) -> str:
    """Submit a player's score to the leaderboard.

    Args:
        gamertag: The player's tag, e.g. PixelFox.
        score: Points scored.
    """
    return f"Saved {score} points for {gamertag}"


@tool
def get_leaderboard(game: str, top_n: int = 10) -> str:
    """Show the top players of a game.

    Args:
        game: Title of the game.
        top_n: How many players to show.
    """
    return f"{game} top {top_n}. First place: NovaKnight with 99120 points"


@tool
def spawn_enemy(enemy_type: Literal["goblin", "skeleton", "slime", "dragon"], level: int, boss: bool = False) -> str:
    """Spawn an enemy in the dungeon.

    Args:
        enemy_type: The kind of monster.
        level: Its level, 1 to 99.
        boss: Whether it is a boss.
    """
    return f"A level {level} {enemy_type}{' boss' if boss else ''} appears!"


@tool
def give_item(player: str, item: str, quantity: int = 1) -> str:
    """Give an item to a player."""
    return f"{player} received {quantity} x {item}"


@tool
def search_movies(genre: str, year: int | None = None) -> str:
    """Search movies by genre and, optionally, release year."""
    return f"Best {genre} match ({year or 'any year'}): Paper Lanterns"


@tool
def rate_movie(title: str, stars: float) -> str:
    """Rate a movie.

    Args:
        title: The movie's title.
        stars: From 0.5 to 5.
    """
    return f"You gave {title} {stars} stars"


@tool
def play_song(title: str) -> str:
    """Play a song by its title."""
    return f"Now playing: {title}"


@tool
def create_playlist(name: str, songs: list[str]) -> str:
    """Create a playlist from a list of songs.

    Args:
        name: What to call the playlist.
        songs: The song titles to put in it.
    """
    return f"Created {name} with {len(songs)} songs"


@tool
def search_flights(origin: str, destination: str, date: str) -> str:
    """Search for flights between two cities.

    Args:
        origin: Departure city or airport code.
        destination: Arrival city or airport code.
        date: Day of travel, YYYY-MM-DD.
    """
    return f"Flight ZX204, {origin} to {destination} on {date}, departs 09:15, $240"


@tool
def book_flight(flight_number: str, seats: int) -> str:
    """Book seats on a flight."""
    return f"Booked {seats} seat(s) on {flight_number}"


@tool
def book_hotel(city: str, nights: int, guests: int = 1) -> str:
    """Book a hotel room.

    Args:
        city: Where to stay.
        nights: Number of nights.
        guests: Number of people.
    """
    return f"Booked {nights} night(s) in {city} for {guests}, confirmation HT-7731"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money from one currency to another.

    Args:
        amount: How much to convert.
        from_currency: Three-letter code, such as USD.
        to_currency: Three-letter code, such as JPY.
    """
    return f"{amount} {from_currency} = {amount * 1.5:.2f} {to_currency}"


@tool
def get_weather(city: str) -> str:
    """Get the weather forecast for a city."""
    return f"{city}: sunny, 21 C"


@tool
def post_status(text: str, visibility: Literal["public", "friends", "private"] = "public") -> str:
    """Post a status update to my feed.

    Args:
        text: What the post says.
        visibility: Who can see it.
    """
    return f"Posted as P-310 ({visibility})"


@tool
def follow_user(username: str) -> str:
    """Follow a user."""
    return f"You now follow {username}"


@tool
def send_dm(username: str, message: str) -> str:
    """Send a direct message (DM) to a user.

    Args:
        username: Who gets the message.
        message: The text to send.
    """
    return f"DM delivered to {username}"


class GameCharacter(BaseModel):
    """A character in our RPG."""

    name: str
    role: Literal["warrior", "mage", "rogue", "healer"]
    level: int
    hp: int = Field(description="Hit points")


class MovieReview(BaseModel):
    """One viewer's review of a movie."""

    title: str = Field(description="Title of the movie")
    rating: float = Field(description="Stars out of 5")
    sentiment: Literal["positive", "negative", "mixed"]


class TripPlan(BaseModel):
    destination: str
    days: int
    travelers: int
    budget_usd: int | None = None


class UserProfile(BaseModel):
    """A profile in the social app."""

    username: str
    age: int
    city: str
    interests: list[str] = Field(default_factory=list)


class BugReport(BaseModel):
    """A playtester's bug report."""

    summary: str
    platform: Literal["pc", "console", "mobile"]
    severity: Literal["low", "medium", "high"]
    reproducible: bool
