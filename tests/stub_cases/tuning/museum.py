# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def locate_artwork(artwork_id: str) -> str:
    """Locate an artwork: say which room it is in.

    Args:
        artwork_id: The artwork's ID, such as ART-1020.
    """
    return f"{artwork_id} is in room G-12."


@tool
def search_collection(keyword: str, limit: int = 5) -> str:
    """Search the museum's collection by keyword.

    Args:
        keyword: Word to look for.
        limit: Maximum number of results.
    """
    return f"1 match for {keyword} (limit {limit}): ART-3308."


@tool
def move_artwork(artwork_id: str, from_room: str, to_room: str) -> str:
    """Move an artwork from one room to another."""
    return f"{artwork_id} moved from {from_room} to {to_room}."


@tool
def read_humidity(room: str) -> str:
    """Read the humidity in a gallery room.

    Args:
        room: Room code, e.g. G-01.
    """
    return f"{room}: humidity 63%."


@tool
def dim_lights(room: str, lux: int) -> str:
    """Dim the lights of a gallery room to a level in lux."""
    return f"The lights in {room} are at {lux} lux."


@tool
def request_conservation(artwork_id: str, damage: str, urgent: bool = False) -> str:
    """Request conservation work for a damaged artwork.

    Args:
        artwork_id: The artwork's ID.
        damage: What the damage is.
        urgent: True if the work is urgent.
    """
    return f"Request CV-77 opened for {artwork_id}."


@tool
def admission_price(adults: int, children: int = 0) -> int:
    """Calculate the admission price in yen for adults and children."""
    return 1600 * adults + 500 * children


@tool
def book_guided_tour(date: str, people: int, language: Literal["English", "Japanese", "French"] = "Japanese") -> str:
    """Book a guided tour of the museum.

    Args:
        date: Day of the tour, YYYY-MM-DD.
        people: Number of people.
        language: Language of the tour.
    """
    return f"Tour GT-204 booked: {date}, {people} people, {language}."


@tool
def count_visitors(date: str) -> str:
    """Count the museum's visitors on a date (YYYY-MM-DD)."""
    return f"{date}: 1842 visitors."


@tool
def list_exhibitions() -> str:
    """List the exhibitions that are open now."""
    return "Open now: Paper and Light, Ancient Harbours."


@tool
def lend_audio_guide(device_number: int, language: str) -> str:
    """Lend an audio guide to a visitor.

    Args:
        device_number: Number printed on the audio guide.
        language: Language to play.
    """
    return f"Audio guide {device_number} lent, set to {language}."


@tool
def get_showtimes(title: str) -> str:
    """Get the showtimes of a play.

    Args:
        title: Title of the play.
    """
    return f"{title}: next performance is PF-310 at 18:30."


@tool
def seats_left(performance_id: str) -> str:
    """Check how many seats are left for a performance.

    Args:
        performance_id: ID such as PF-100.
    """
    return f"{performance_id}: 46 seats left."


@tool
def sell_tickets(performance_id: str, quantity: int, section: Literal["stalls", "circle", "balcony"] = "stalls") -> str:
    """Sell tickets for a performance.

    Args:
        performance_id: ID such as PF-100.
        quantity: Number of tickets.
        section: Part of the auditorium.
    """
    return f"Sold {quantity} in the {section} for {performance_id}. The sale is SL-6150."


@tool
def void_sale(sale_id: str) -> str:
    """Void a ticket sale, such as SL-1000."""
    return f"{sale_id} is void."


@tool
def schedule_rehearsal(title: str, date: str, start_time: str) -> str:
    """Schedule a rehearsal of a play.

    Args:
        title: Title of the play.
        date: YYYY-MM-DD.
        start_time: HH:MM, 24-hour clock.
    """
    return f"Rehearsal of {title} is set for {date} at {start_time}."


@tool
def find_prop(name: str) -> str:
    """Find a prop in the theatre's store."""
    return f"{name}: shelf B4."


@tool
def order_costume(costume: str, size: Literal["S", "M", "L", "XL"], quantity: int = 1) -> str:
    """Order a costume from the wardrobe workshop."""
    return f"Ordered {quantity} x {costume}, size {size}."


@tool
def set_cue_fade(cue: int, seconds: float) -> str:
    """Set the fade time of a lighting cue.

    Args:
        cue: Cue number.
        seconds: Fade time in seconds.
    """
    return f"Cue {cue} fades over {seconds} seconds."


@tool
def announce_in_foyer(message: str) -> str:
    """Announce a message over the speakers in the foyer."""
    return f"Announced: {message}"


@tool
def ring_interval_bell() -> str:
    """Ring the interval bell."""
    return "The bell has rung."


@tool
def find_free_court(sport: str) -> str:
    """Find a free court for a sport."""
    return f"Court 4 is free for {sport}."


@tool
def reserve_court(court: int, member_id: str, minutes: int = 60) -> str:
    """Reserve a court for a member.

    Args:
        court: Court number.
        member_id: Member ID, like MB-1001.
        minutes: Length of the reservation in minutes.
    """
    return f"Court {court} reserved for {member_id}, {minutes} minutes. Reservation RV-882."


@tool
def cancel_reservation(reservation_id: str) -> str:
    """Cancel a court reservation, such as RV-100."""
    return f"{reservation_id} is cancelled."


@tool
def get_pool_temperature(pool: Literal["main", "diving", "teaching"]) -> str:
    """Get the water temperature of a pool."""
    return f"The {pool} pool is at 28.5 degrees."


@tool
def log_chlorine(pool: Literal["main", "diving", "teaching"], ppm: float) -> str:
    """Log a chlorine reading for a pool.

    Args:
        pool: Which pool was tested.
        ppm: Chlorine level in ppm.
    """
    return f"Logged {ppm} ppm for the {pool} pool."


@tool
def renew_membership(member_id: str, months: int) -> str:
    """Renew a membership for a number of months."""
    return f"{member_id} renewed for {months} months."


@tool
def enrol_in_class(member_id: str, class_name: str) -> str:
    """Enrol a member in a fitness class.

    Args:
        member_id: Member ID, like MB-1001.
        class_name: Name of the class, e.g. Stretching.
    """
    return f"{member_id} is enrolled in {class_name}."


@tool
def assign_locker(locker: int, member_id: str) -> str:
    """Assign a locker to a member."""
    return f"Locker {locker} is assigned to {member_id}."


@tool
def rent_equipment(member_id: str, items: list[str]) -> str:
    """Rent sports equipment to a member.

    Args:
        member_id: Member ID, like MB-1001.
        items: The things to rent.
    """
    return f"Rented to {member_id}: {', '.join(items)}."


@tool
def record_score(match_id: str, home: int, away: int) -> str:
    """Record the final score of a match.

    Args:
        match_id: Match ID, like MT-10.
        home: Points of the home team.
        away: Points of the away team.
    """
    return f"{match_id} ended {home}-{away}."


class ArtworkLabel(BaseModel):
    """The wall label of an artwork."""

    title: str
    year: int = Field(description="Year it was made")
    medium: str = Field(description="What it is made of")


class LoanAgreement(BaseModel):
    """The loan of an artwork to another institution."""

    artwork_id: str
    borrower: str = Field(description="Institution that borrows the artwork")
    weeks: int = Field(description="Length of the loan in weeks")
    insured: bool


class HumidityReading(BaseModel):
    """The humidity of one gallery room."""

    room: str = Field(description="Room code")
    humidity_percent: float


class VisitorComment(BaseModel):
    """Classification of a visitor's comment."""

    sentiment: Literal["positive", "neutral", "negative"]
    topic: Literal["exhibition", "cafe", "staff", "price", "other"]


class ShowReport(BaseModel):
    """The stage manager's report of one performance."""

    performance_id: str
    audience: int = Field(description="Number of people in the audience")
    running_minutes: int = Field(description="Running time in minutes")
    sold_out: bool = False


class PropList(BaseModel):
    """The props that one scene needs."""

    act: int
    scene: int
    props: list[str]


class MembershipApplication(BaseModel):
    """An application to join the sports centre."""

    plan: Literal["gym", "swim", "full"]
    age: int
    start_date: str = Field(description="YYYY-MM-DD")
    email: str | None = None


class MatchResult(BaseModel):
    """The result of a match."""

    home_team: str
    away_team: str
    home_score: int
    away_score: int
