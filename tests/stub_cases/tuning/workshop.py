"""Model-written tools and models for the model-labelled workshop cases. Kept aside: do not read while tuning."""

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"{city}: 17C, light rain"


@tool
def find_talks(topic: str) -> str:
    """Search the conference programme for talks on a topic.

    Args:
        topic: A keyword, e.g. "security".
    """
    return f"T-204: {topic} in production, 14:00, Hall B"


@tool
def reserve_seat(talk_id: str, attendee: str) -> str:
    """Reserve a seat at a talk.

    Args:
        talk_id: The talk's id, like T-100.
        attendee: Name of the person attending.
    """
    return f"Seat reserved for {attendee} at {talk_id}"


@tool
def speaker_bio(name: str) -> str:
    """Returns a speaker's biography"""
    return f"{name} is a staff engineer based in Fukuoka."


@tool
def wifi_password() -> str:
    """The venue's wifi password."""
    return "made-up-example"


@tool
def rate_talk(talk_id: str, stars: int, comment: str = "") -> str:
    """Give a talk a rating of 1 to 5 stars."""
    return f"{talk_id} rated {stars}/5 {comment}".strip()


@tool
def order_coffee(drink: Literal["latte", "espresso", "americano"], size: Literal["small", "large"] = "small") -> str:
    """Order a coffee from the stand."""
    return f"One {size} {drink} coming up"


@tool
def split_bill(total: float, people: int) -> float:
    """Split a bill evenly between people."""
    return round(total / max(people, 1), 2)


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money between currencies.

    Args:
        amount: How much.
        from_currency: Three-letter code, such as USD.
        to_currency: Three-letter code, such as JPY.
    """
    return f"{amount} {from_currency} = {amount * 2} {to_currency}"


@tool
def letter_counter(word: str, letter: str) -> int:
    """Count occurrences of a specific letter in a word."""
    return word.lower().count(letter.lower())


@tool
def next_train(origin: str, destination: str) -> str:
    """Find the next train between two stations."""
    return f"18:12 from {origin} to {destination}"


@tool
def check_stock(product: str) -> str:
    """Check how many units of a product are in stock."""
    return f"{product}: 12 in stock"


@tool
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not shipped."""
    return f"Cancelled {order_id}"


@tool
def issue_coupon(customer_id: str, percent: int) -> str:
    """Issue a discount coupon to a customer."""
    return f"{percent}% coupon issued to {customer_id}"


@tool(name="post_to_slack", description="Post a message in a Slack channel.")
def post_to_slack(channel: str, message: str) -> str:
    return f"Posted in {channel}: {message}"


@tool
def restart_service(service: str) -> str:
    """Restart a service. Dangerous!"""
    return f"{service} restarted"


@tool
def tail_logs(service: str, lines: int = 20) -> str:
    """Show the latest log lines of a service."""
    return f"{service}: last {lines} lines, 2 timeouts"


@tool
def roll_dice(sides: int = 6) -> int:
    """Roll a die."""
    return min(sides, 4)


class Attendee(BaseModel):
    name: str
    company: str
    email: str | None = None


class TalkProposal(BaseModel):
    """A proposal for a talk."""

    title: str = Field(description="The title of the talk")
    minutes: int = Field(description="Length in minutes")
    level: Literal["beginner", "intermediate", "advanced"]


class ReturnClaim(BaseModel):
    order_id: str
    amount_yen: int
    reason: str


class SessionFeedback(BaseModel):
    stars: int = Field(ge=1, le=5)
    sentiment: Literal["positive", "neutral", "negative"]
