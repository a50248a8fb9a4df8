# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def now_playing() -> str:
    """Tell which song is playing on air right now."""
    return "On air: Paper Lanterns by The Tin Herons (TRK-118)"


@tool
def get_schedule(day: str) -> str:
    """Get the broadcast schedule for a day of the week.

    Args:
        day: A weekday, such as Monday.
    """
    return f"{day}: 07:00 Early Kettle, 12:00 Allotment Hour, 21:00 Night Ferry"


@tool
def search_library(query: str) -> str:
    """Search the music library by title, artist or genre."""
    return f"One match for {query}: TRK-342, 3 min 40 s"


@tool
def track_details(track_id: str) -> str:
    """Look up the length, artist and explicit-lyrics flag of a track.

    Args:
        track_id: Library number, such as TRK-100.
    """
    return f"{track_id}: 4 min 5 s, Velvet Turnip, clean lyrics"


@tool
def queue_track(track_id: str) -> str:
    """Add a track to the play queue.

    Args:
        track_id: Library number, such as TRK-100.
    """
    return f"{track_id} is queued"


@tool
def create_playlist(name: str, track_ids: list[str]) -> str:
    """Create a named playlist from a list of tracks."""
    return f"Playlist {name} has {len(track_ids)} tracks"


@tool
def studio_availability(studio: Literal["A", "B", "C"], day: str) -> str:
    """Check when a studio is free on a given day."""
    return f"Studio {studio} is free on {day} from 13:00 to 19:00"


@tool
def book_studio(studio: Literal["A", "B", "C"], day: str, hours: int = 1) -> str:
    """Book a studio for recording.

    Args:
        studio: Which studio.
        day: A weekday, such as Monday.
        hours: Length of the session.
    """
    return f"Booking BK-61: studio {studio}, {day}, {hours} h"


@tool
def cancel_studio_booking(booking_id: str) -> str:
    """Cancel a studio booking, such as BK-10."""
    return f"{booking_id} is cancelled"


@tool
def listener_count(show: str) -> str:
    """How many listeners a show had last week."""
    return f"{show}: 1240 listeners"


@tool
def transmitter_status(site: str) -> str:
    """Check the status and signal strength of the transmitter at a site."""
    return f"{site}: on air, 48 W, signal good"


@tool
def restart_stream() -> str:
    """Restart the online stream."""
    return "The stream is back up"


@tool
def set_fader(channel: int, level: int) -> str:
    """Set the fader of a mixer channel.

    Args:
        channel: Channel number, 1 to 16.
        level: Level in percent.
    """
    return f"Channel {channel} is at {level}%"


@tool
def get_volunteer(volunteer_id: str) -> str:
    """Look up a volunteer's profile: role, training and next shift.

    Args:
        volunteer_id: Badge number, such as VOL-10.
    """
    return f"{volunteer_id}: presenter, desk training done, next shift Friday"


@tool
def log_hours(volunteer_id: str, hours: float) -> str:
    """Log the hours that a volunteer worked."""
    return f"Logged {hours} h for {volunteer_id}"


@tool
def text_volunteer(volunteer_id: str, message: str) -> str:
    """Send a text message to a volunteer."""
    return f"Texted {volunteer_id}: {message}"


@tool
def record_donation(donor: str, yen: int, anonymous: bool = False) -> str:
    """Record a donation to the station.

    Args:
        donor: Who gave the money.
        yen: The amount.
        anonymous: Keep the name off the air.
    """
    return f"Recorded {yen} yen from {donor} (anonymous: {anonymous})"


@tool
def pledge_drive_total() -> str:
    """Get the total raised so far in the pledge drive."""
    return "412000 yen raised, target 600000 yen"


@tool
def episode_stats(episode_id: str) -> str:
    """Get the download stats of a podcast episode, such as EP-100."""
    return f"{episode_id}: 386 downloads"


@tool
def publish_episode(episode_id: str) -> str:
    """Publish an episode to the podcast feed."""
    return f"{episode_id} is published"


@tool
def delete_recording(filename: str) -> str:
    """Delete a recording from the archive for good."""
    return f"Deleted {filename}"


@tool
def normalize_audio(filename: str, lufs: int = -16) -> str:
    """Normalize the loudness of an audio file.

    Args:
        filename: The file, such as intro.wav.
        lufs: Target loudness.
    """
    return f"{filename} is now at {lufs} LUFS"


@tool
def post_announcement(text: str) -> str:
    """Post an announcement on the station's website."""
    return f"Posted: {text}"


@tool
def lend_equipment(item: str, volunteer_id: str, days: int) -> str:
    """Lend a piece of station equipment to a volunteer for some days."""
    return f"{item} lent to {volunteer_id} for {days} days"


@tool
def bin_day(waste: Literal["glass", "paper", "plastic", "garden"]) -> str:
    """Find the next collection day for a kind of household waste."""
    return f"The next {waste} collection is on Wednesday"


@tool
def add_to_grocery_list(item: str, quantity: int = 1) -> str:
    """Add an item to the grocery list."""
    return f"Added {quantity} x {item}"


@tool
def set_thermostat(room: str, celsius: float) -> str:
    """Set the thermostat in a room at home."""
    return f"{room} set to {celsius} C"


@tool
def find_recipe(ingredient: str, max_minutes: int | None = None) -> str:
    """Find a recipe that uses an ingredient, optionally within a cooking time."""
    return f"Baked {ingredient} with miso, {max_minutes or 35} minutes"


@tool
def next_bus(route: int, stop: str) -> str:
    """When the next bus on a route leaves from a stop."""
    return f"Route {route} leaves {stop} in 9 minutes"


@tool
def feed_cat(grams: int) -> str:
    """Feed the cat from the automatic feeder."""
    return f"Served {grams} g"


class SongRequest(BaseModel):
    """A listener's request for a song."""

    listener: str = Field(description="Name of the listener")
    title: str = Field(description="Title of the song")
    artist: str


class VolunteerSignup(BaseModel):
    """Someone who wants to help at the station."""

    name: str
    age: int
    role: Literal["presenter", "producer", "engineer", "fundraiser"]


class ShowPitch(BaseModel):
    """An idea for a new show."""

    title: str
    minutes: int = Field(description="Length of one episode")
    live: bool = Field(description="Whether it goes out live")


class ListenerFeedback(BaseModel):
    """What a listener thought of a show."""

    sentiment: Literal["positive", "neutral", "negative"]
    stars: int = Field(ge=1, le=5)
