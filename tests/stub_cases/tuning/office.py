# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def log_hours(project: str, hours: float) -> str:
    """Log hours worked on a project to my timesheet.

    Args:
        project: The project name.
        hours: How many hours I worked.
    """
    return f"Logged {hours} h on {project}."


@tool
def book_meeting_room(room: str, date: str, start_time: str) -> str:
    """Book a meeting room.

    Args:
        room: Name of the room.
        date: The day, as YYYY-MM-DD.
        start_time: When the meeting starts, as HH:MM.
    """
    return f"Room {room} is booked for {date} at {start_time}."


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a ticket in the issue tracker.

    Args:
        title: Short summary of the problem.
        priority: How urgent it is.
    """
    return f"Created DEV-310: {title} ({priority})"


@tool
def get_ticket(ticket_id: str) -> str:
    """Look up a ticket and its status."""
    return f"{ticket_id}: Export times out. Status: open. Service: reports. Reporter: E-2044."


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to a teammate.

    Args:
        ticket_id: Ticket key, e.g. DEV-123.
        assignee: The teammate's username.
    """
    return f"{ticket_id} is now assigned to {assignee}."


@tool
def check_build(branch: str) -> str:
    """Check the CI build status of a git branch."""
    return f"The build on {branch} passed."


@tool
def deploy_service(service: str, version: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a version of a service to an environment.

    Args:
        service: Service name.
        version: Version number, like 1.2.3.
        environment: Where to deploy.
    """
    return f"Deployed {service} {version} to {environment}."


@tool
def restart_service(name: str) -> str:
    """Restart a service."""
    return f"{name} restarted."


@tool
def search_logs(service: str, keyword: str, limit: int = 20) -> str:
    """Search the logs of a service for a keyword.

    Args:
        service: Which service's logs to search.
        keyword: The text to look for.
        limit: Maximum number of lines to return.
    """
    return f"Found {min(limit, 3)} lines with '{keyword}' in {service}."


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel.

    Args:
        channel: The channel, e.g. #general.
        message: What to post.
    """
    return f"Posted to {channel}."


@tool
def submit_expense(amount: int, category: str) -> str:
    """Submit an expense for reimbursement.

    Args:
        amount: Amount in yen.
        category: travel, meals, books or equipment.
    """
    return f"Expense EXP-771 submitted: {amount} yen, {category}."


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount from one currency to another (codes like USD, JPY)."""
    yen = {"JPY": 1, "USD": 150, "EUR": 160, "GBP": 190}
    result = amount * yen.get(from_currency.upper(), 100) / yen.get(to_currency.upper(), 100)
    return f"{result:.0f} {to_currency}"


@tool
def get_vacation_days(employee_id: str) -> int:
    """Get the number of vacation days an employee has left."""
    return 12


@tool
def who_is_on_call() -> str:
    """Tell me who is on call this week."""
    return "On call: kmori"


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off.

    Args:
        flag: The name of the flag.
        enabled: True for on, False for off.
    """
    return f"{flag} is {'on' if enabled else 'off'}."


@tool
def add_labels(pr_number: int, labels: list[str]) -> str:
    """Add labels to a pull request."""
    return f"Added {labels} to PR {pr_number}."


@tool
def search_wiki(query: str) -> str:
    """Search the company wiki."""
    return f"Top result: '{query}' in the Engineering Handbook, section 4."


@tool
def set_reminder(text: str, minutes: int) -> str:
    """Set a reminder.

    Args:
        text: What to remind me about.
        minutes: How many minutes from now.
    """
    return f"Reminder in {minutes} min: {text}"


class BugReport(BaseModel):
    """A bug reported by a colleague."""

    title: str = Field(description="Short summary")
    component: str = Field(description="The affected component")
    severity: Literal["minor", "major", "critical"]
    reproducible: bool | None = None


class ExpenseClaim(BaseModel):
    """One line of an expense report."""

    employee_id: str
    amount: int = Field(description="Amount in yen")
    category: Literal["travel", "meals", "books", "equipment"]
    date: str | None = Field(default=None, description="YYYY-MM-DD")


class Meeting(BaseModel):
    topic: str
    room: str
    duration_minutes: int
    attendees: list[str] = []


class TimesheetEntry(BaseModel):
    """Time spent on a project."""

    project: str
    hours: float = Field(gt=0, le=24)
    billable: bool


class RefundRequest(BaseModel):
    """A customer's request for a refund."""

    order_id: str = Field(description="The order id, like ORD-1234")
    yen: int = Field(description="The amount requested")
    reason: str = Field(description="Why the customer wants a refund")
