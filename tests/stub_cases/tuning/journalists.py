# The cases that use these tools are model-labelled. Theme: course learners who work at a local newspaper.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def search_archive(query: str, year: int | None = None) -> str:
    """Search the newspaper's past articles by topic, optionally within one year."""
    return f"Two articles about {query}: ST-101 and ST-102."


@tool
def get_story_status(story_id: str) -> str:
    """Show where a story is in the editing workflow. Story IDs look like ST-204."""
    return f"{story_id}: edited, ready to publish."


@tool
def count_words(story_id: str) -> str:
    """Count the words in a story."""
    return f"{story_id} has 640 words."


@tool
def assign_story(reporter: str, topic: str) -> str:
    """Assign a reporter, by first name, to cover a topic."""
    return f"{reporter} will cover {topic}. New story: ST-900."


@tool
def publish_story(story_id: str, paywall: bool = False) -> str:
    """Publish a story on the website. Set paywall to true to make it subscribers only."""
    return f"{story_id} is live (paywall: {paywall})."


@tool
def unpublish_story(story_id: str) -> str:
    """Take a story down from the website."""
    return f"{story_id} is offline."


@tool
def set_headline(story_id: str, headline: str) -> str:
    """Replace the headline of a story."""
    return f"Headline of {story_id} is now: {headline}"


@tool
def add_correction(story_id: str, note: str) -> str:
    """Append a correction note to a published story."""
    return f"Correction added to {story_id}."


@tool
def tag_story(story_id: str, tags: list[str]) -> str:
    """Add topic tags to a story."""
    return f"{story_id} tagged with {', '.join(tags)}."


@tool
def place_on_page(story_id: str, page: int) -> str:
    """Place a story on a page of the print edition. The front page is page 1."""
    return f"{story_id} placed on page {page}."


@tool
def get_pageviews(story_id: str, period: Literal["day", "week", "month"] = "day") -> str:
    """Get the number of online views of a story over the last day, week or month."""
    return f"{story_id}: 2,310 views in the last {period}."


@tool
def book_photographer(location: str, day: str) -> str:
    """Book a staff photographer for a location on a given day."""
    return f"Photographer booked: {location}, {day}."


@tool
def get_council_agenda(committee: Literal["planning", "budget", "education", "transport"]) -> str:
    """Get the agenda for the next meeting of a town council committee."""
    return f"The {committee} committee meets on Tuesday to discuss the footbridge."


@tool
def get_police_log(district: str) -> str:
    """Get last night's public police incident log for a district."""
    return f"{district}: one stolen bicycle, two noise complaints."


@tool
def get_forecast(town: str, days: int = 1) -> str:
    """Get the weather forecast for a town for a number of days."""
    return f"{town}, next {days} day(s): showers, 14 C."


@tool
def get_match_result(team: str) -> str:
    """Get the latest result of a local sports team."""
    return f"{team} won 3-1."


@tool
def find_contact(name: str) -> str:
    """Look up the contact details of a person or organisation in the newsroom contact book."""
    return f"{name}: press@example.com"


@tool
def request_records(agency: str, subject: str) -> str:
    """File a freedom of information (FOI) request for public records with an agency."""
    return f"Request FOI-77 filed with {agency}."


@tool
def pause_delivery(subscriber_id: str, days: int) -> str:
    """Pause a subscriber's home delivery of the paper for a number of days."""
    return f"Delivery for {subscriber_id} paused for {days} days."


@tool
def add_to_newsletter(email: str, edition: Literal["morning", "weekend", "sports"]) -> str:
    """Sign up an email address for one of the paper's newsletters."""
    return f"{email} added to the {edition} newsletter."


@tool
def book_ad(advertiser: str, size: Literal["quarter", "half", "full"], color: bool = False) -> str:
    """Book a quarter, half or full page print advertisement, in black and white unless color is true."""
    return f"Booked a {size} page for {advertiser} (color: {color})."


@tool
def percent_change(old: float, new: float) -> str:
    """Calculate the percentage change from an old figure to a new one."""
    return f"{(new - old) / old * 100:.1f}%" if old else "Undefined: the old figure is zero."


class NewsTip(BaseModel):
    """A tip sent in by a reader."""

    location: str
    category: Literal["crime", "fire", "traffic", "politics", "other"]
    anonymous: bool = Field(description="Whether the tipster wants to stay unnamed")


class EventListing(BaseModel):
    """An entry for the community calendar."""

    title: str
    venue: str
    price_yen: int = Field(description="Adult admission in yen, 0 if free")


class MatchReport(BaseModel):
    """The final score of a local match."""

    home_team: str
    away_team: str
    home_score: int
    away_score: int


class ReaderLetter(BaseModel):
    """A letter to the editor."""

    author: str = Field(description="First name of the writer")
    stance: Literal["for", "against", "neutral"]


class ExpenseClaim(BaseModel):
    """A reporter's expense claim."""

    reporter: str
    yen: int
    category: Literal["travel", "meals", "equipment"]
    has_receipt: bool
