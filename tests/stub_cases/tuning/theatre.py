# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def seats_left(performance_id: str) -> str:
    """Count the seats left for a performance.

    Args:
        performance_id: The performance, such as PF-210.
    """
    return f"{performance_id}: 46 seats left, 12 in the stalls"


@tool
def get_booking(booking_id: str) -> str:
    """Look up a booking: the patron, the performance and the seats.

    Args:
        booking_id: Booking reference, such as BK-4410.
    """
    return f"{booking_id}: patron PT-73, performance PF-210, seats F7 and F8, 11000 yen"


@tool
def book_tickets(performance_id: str, count: int, section: Literal["stalls", "circle", "balcony"] = "stalls") -> str:
    """Book tickets for a performance.

    Args:
        performance_id: The performance, such as PF-210.
        count: How many tickets.
        section: The part of the house.
    """
    return f"Booked {count} in the {section} for {performance_id}, reference BK-4890"


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a booking and put its seats back on sale."""
    return f"{booking_id} cancelled"


@tool
def change_seat(booking_id: str, new_seat: str) -> str:
    """Change the seat on a booking.

    Args:
        booking_id: Booking reference, such as BK-4410.
        new_seat: Row letter and number, such as F7.
    """
    return f"{booking_id} now has seat {new_seat}"


@tool
def text_patron(patron_id: str, message: str) -> str:
    """Send a text message to a patron.

    Args:
        patron_id: The patron's number, such as PT-73.
        message: What to say.
    """
    return f"Texted {patron_id}: {message}"


@tool
def issue_voucher(patron_id: str, yen: int) -> str:
    """Issue a gift voucher to a patron."""
    return f"Voucher for {yen} yen issued to {patron_id}"


@tool
def get_showtimes(film: str) -> str:
    """Get today's showtimes for a film.

    Args:
        film: The film's title.
    """
    return f"{film}: 13:10, 16:40 and 20:15 on screen 2"


@tool
def age_rating(film: str) -> str:
    """age rating of a film"""
    return f"{film} is rated PG12"


@tool
def schedule_screening(film: str, screen: int, time: str) -> str:
    """Schedule a screening of a film.

    Args:
        film: The film's title.
        screen: The screen's number.
        time: Start time as HH:MM.
    """
    return f"{film} scheduled on screen {screen} at {time}"


@tool
def projector_status(screen: int) -> str:
    """Check the status and lamp hours of the projector in a screen."""
    return f"Screen {screen}: projector ready, 1840 lamp hours"


@tool
def set_subtitles(screen: int, enabled: bool) -> str:
    """Turn the subtitles on or off in a screen."""
    return f"Screen {screen}: subtitles {'on' if enabled else 'off'}"


@tool
def box_office_takings(date: str) -> str:
    """Return the box office takings for one day.

    Args:
        date: The day, as YYYY-MM-DD.
    """
    return f"{date}: 684000 yen from 311 admissions"


@tool
def check_kiosk_stock(item: str) -> str:
    """Check the kiosk's stock of a snack or drink."""
    return f"{item}: 3 boxes in stock"


@tool
def reorder_snacks(item: str, boxes: int) -> str:
    """Reorder boxes of a snack or drink for the kiosk."""
    return f"Reordered {boxes} boxes of {item}"


@tool
def find_prop(name: str) -> str:
    """Find where a prop is stored.

    Args:
        name: What the prop is, such as "candlestick".
    """
    return f"{name}: under the stage, shelf 4"


@tool
def costume_details(costume_id: str) -> str:
    """Show the size, condition and wearer of a costume.

    Args:
        costume_id: The label in the costume, such as CS-18.
    """
    return f"{costume_id}: size M, hem frayed, worn by the Innkeeper"


@tool
def request_alteration(costume_id: str, instructions: str) -> str:
    """Request an alteration to a costume from the wardrobe department."""
    return f"Alteration requested for {costume_id}: {instructions}"


@tool
def set_dimmer(channel: int, percent: int) -> str:
    """Set a lighting dimmer channel to a level.

    Args:
        channel: The channel's number.
        percent: The level, from 0 to 100.
    """
    return f"Channel {channel} at {percent}%"


@tool
def play_sound_cue(cue: int) -> str:
    """Play a sound cue over the stage speakers."""
    return f"Sound cue {cue} played"


@tool
def rehearsal_schedule(day: str) -> str:
    """Show the rehearsal schedule for a day of the week."""
    return f"{day}: act one at 10:00, fight call at 14:00"


@tool
def get_understudy(role: str) -> str:
    """Look up who the understudy is for a role."""
    return f"The understudy for {role} is Perrin Oakhollow"


@tool
def make_announcement(area: Literal["foyer", "auditorium", "backstage"], text: str) -> str:
    """Make an announcement over the speakers in one area."""
    return f"Announced in the {area}: {text}"


@tool
def list_ushers() -> str:
    """List the ushers on duty tonight."""
    return "On duty: Isaura, Tobiah, Wrenna"


@tool
def log_lost_property(item: str, seat: str) -> str:
    """Log an item of lost property and the seat where it was found."""
    return f"Logged {item}, found at {seat}"


@tool
def guitar_chord(chord: str) -> str:
    """Show the fingering of a guitar chord, such as Am7."""
    return f"{chord}: first finger on fret 1, second finger on fret 2"


@tool
def log_swim(laps: int, minutes: int) -> str:
    """Log a swim in my training diary."""
    return f"Logged {laps} laps in {minutes} minutes"


@tool
def tide_times(beach: str) -> str:
    """Get the times of high and low tide at a beach."""
    return f"{beach}: high tide 06:12, low tide 12:31"


@tool
def rate_board_game(title: str, stars: int) -> str:
    """Rate a board game in my collection, from 1 to 5 stars."""
    return f"{title} rated {stars} stars"


@tool
def convert_yarn_length(yards: float) -> str:
    """Convert a length of yarn from yards to metres."""
    return f"{yards * 0.9144:.1f} metres"


@tool
def add_to_watchlist(titles: list[str]) -> str:
    """Add films to my watchlist."""
    return f"Added {', '.join(titles)}"


class GroupEnquiry(BaseModel):
    """An enquiry about a group visit."""

    contact_name: str
    group_size: int = Field(description="Number of people")
    needs_wheelchair_access: bool


class FilmReview(BaseModel):
    """A viewer's review of a film."""

    title: str
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "negative", "mixed"]


class ShowReport(BaseModel):
    """The stage manager's report of one performance."""

    performance_id: str = Field(description="Such as PF-210")
    attendance: int
    running_minutes: int


class AuditionForm(BaseModel):
    """An application to audition."""

    name: str
    age: int
    voice: Literal["soprano", "alto", "tenor", "bass"]
    email: str | None = None
