# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the weather for a city."""
    return f"{city}: sunny, 31C"


@tool
def book_room(room: str, start_time: str, minutes: int = 30) -> str:
    """Book a meeting room for today.

    Args:
        room: Name of the room, e.g. Fuji.
        start_time: Start in 24-hour HH:MM format.
        minutes: How long the meeting is.
    """
    return f"Booked {room} at {start_time} for {minutes} min"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a new ticket in the issue tracker.

    Args:
        title: Short summary of the problem.
        priority: How urgent it is.
    """
    return f"Created ENG-901 ({priority}): {title}"


@tool
def get_ticket(ticket_id: str) -> str:
    """Look up a ticket by id, like ENG-123."""
    return f"{ticket_id}: 'Search returns duplicates', open, unassigned"


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to someone.

    Args:
        ticket_id: The ticket, e.g. ENG-123.
        assignee: Username of the person who should work on it.
    """
    return f"{ticket_id} assigned to {assignee}"


@tool
def get_pr_status(pr_number: int) -> str:
    """Returns the review and CI status of a pull request."""
    return f"PR #{pr_number}: 2 approvals, CI green, not merged yet"


@tool
def run_tests(branch: str, verbose: bool = False) -> str:
    """Run the unit tests on a git branch.

    Args:
        branch: Branch name.
        verbose: Print every test name.
    """
    return f"{branch}: 148 passed, 0 failed"


@tool
def deploy(service: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a service.

    Args:
        service: Name of the service.
        environment: Where to deploy it.
    """
    return f"Deployed {service} to {environment}"


@tool
def get_logs(service: str, lines: int = 50) -> str:
    """fetch the latest log lines of a service"""
    return f"{service} (last {lines} lines): ERROR database connection timed out"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message in a Slack channel.

    Args:
        channel: Channel name, like #general.
        message: What to post.
    """
    return f"Posted in {channel}"


@tool
def cafeteria_menu(day: str) -> str:
    """What the office cafeteria serves for lunch on a weekday."""
    return f"{day}: katsu curry, cold soba, tofu salad"


@tool
def split_bill(total: float, people: int, tip_percent: float = 0) -> float:
    """Work out how much each person pays.

    Args:
        total: The bill before tip.
        people: Number of people sharing it.
        tip_percent: Tip, e.g. 15 for 15%.
    """
    return round(total * (1 + tip_percent / 100) / max(people, 1), 2)


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money between currencies.

    Args:
        amount: How much to convert.
        from_currency: Three-letter code, e.g. USD.
        to_currency: Three-letter code, e.g. JPY.
    """
    return f"{amount} {from_currency} = {amount * 1.5:.2f} {to_currency}"


@tool
def search_wiki(query: str) -> str:
    """Search the company wiki for policies and how-to guides."""
    return f"Top result for '{query}': fill in the request form on the intranet; approval takes one day."


@tool
def who_is_on_call() -> str:
    """Tells you which engineer is on call right now."""
    return "kenta is on call until Friday"


@tool
def order_pizza(size: Literal["small", "medium", "large"], toppings: list[str], quantity: int = 1) -> str:
    """Order pizza to the office.

    Args:
        size: Pizza size.
        toppings: List of toppings.
        quantity: Number of pizzas.
    """
    return f"Ordered {quantity} {size} with {toppings}, arriving in 35 min"


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off."""
    return f"{flag} is now {'on' if enabled else 'off'}"


@tool
def log_hours(project: str, hours: float) -> str:
    """Add hours to my timesheet.

    Args:
        project: Project name.
        hours: Hours worked.
    """
    return f"Logged {hours}h on {project}"


@tool
def multiply(a: float, b: float) -> float:
    """Multiplies two numbers."""
    return a * b


class BugReport(BaseModel):
    """A bug report."""

    title: str = Field(description="One-line summary")
    severity: Literal["low", "medium", "high", "critical"]
    browser: str | None = Field(default=None, description="Browser, if mentioned")
    reproducible: bool = Field(description="Whether the bug can be reproduced")


class InternProfile(BaseModel):
    name: str
    age: int
    team: str
    languages: list[str] = Field(default_factory=list, description="Programming languages they know")


class Expense(BaseModel):
    """One line of an expense claim."""

    vendor: str
    amount: float
    currency: str = Field(description="Three-letter code")
    category: Literal["food", "travel", "equipment", "other"]


class AppReview(BaseModel):
    sentiment: Literal["positive", "neutral", "negative"]
    stars: int = Field(ge=1, le=5)
    summary: str


class OrderSummary(BaseModel):
    """Summary of one shop order."""

    order_id: str
    item: str
    price_yen: int
    is_late: bool
