# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def create_ticket(title: str, priority: Literal["low", "normal", "high", "urgent"] = "normal") -> str:
    """Open a new support ticket.

    Args:
        title: A short summary of the problem.
        priority: How soon it needs attention.
    """
    return f"Opened TCK-900 ({priority}): {title}"


@tool
def get_ticket(ticket_id: str) -> str:
    """Look up the status and owner of a support ticket, such as TCK-123."""
    return f"{ticket_id}: open, priority normal, unassigned, 3 days old. Login page times out."


@tool
def assign_ticket(ticket_id: str, team: str) -> str:
    """Assign a ticket to a team.

    Args:
        ticket_id: The ticket's id, such as TCK-123.
        team: The team's name, such as billing or network.
    """
    return f"{ticket_id} is now with {team}."


@tool
def close_ticket(ticket_id: str, notify_customer: bool = True) -> str:
    """Close a support ticket.

    Args:
        ticket_id: The ticket's id, such as TCK-123.
        notify_customer: Whether the customer is told about it.
    """
    return f"Closed {ticket_id}. Customer notified: {notify_customer}."


@tool
def search_kb(query: str, limit: int = 3) -> str:
    """Search the knowledge base for help articles."""
    return f"Best of {limit} articles for '{query}': KB-17, clear the cache and sign in again."


@tool
def service_status(service: str) -> str:
    """Check whether a service is healthy or down."""
    return f"{service} is down." if "payment" in service.lower() else f"{service} is healthy."


@tool
def restart_service(service: str, environment: Literal["dev", "staging", "production"] = "staging") -> str:
    """Restart a service.

    Args:
        service: The service's name, such as checkout.
        environment: Where to restart it.
    """
    return f"Restarted {service} in {environment}."


@tool
def fetch_logs(service: str, lines: int = 50, level: Literal["debug", "info", "warning", "error"] = "info") -> str:
    """Fetch the latest log lines of a service.

    Args:
        service: The service's name.
        lines: How many lines to return.
        level: The lowest log level to include.
    """
    return f"Last {lines} {level} lines of {service}: 2 connection timeouts."


@tool
def who_is_on_call(team: str) -> str:
    """Find out who is on call for a team."""
    return f"Engineer 7 is on call for {team} until 09:00."


@tool
def run_tests(suite: str, browser: str = "chrome", retries: int = 0) -> str:
    """Run a test suite.

    Args:
        suite: The suite's name, such as smoke or regression.
        browser: The browser to run it in.
        retries: How many times to retry a failed test.
    """
    return f"{suite} on {browser} with {retries} retries: 41 passed, 2 failed."


@tool
def unlock_account(username: str) -> str:
    """Unlock a user account that is locked."""
    return f"Unlocked {username}."


@tool
def reset_password(username: str, channel: Literal["email", "sms"] = "email") -> str:
    """Send a user a password reset link."""
    return f"Reset link sent to {username} by {channel}."


@tool
def mute_alert(alert: str, minutes: int = 30) -> str:
    """Silence a monitoring alert for a while.

    Args:
        alert: The alert's name, such as disk-full.
        minutes: How long to silence it, in minutes.
    """
    return f"Muted {alert} for {minutes} minutes."


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off."""
    return f"{flag} is now {'on' if enabled else 'off'}."


@tool
def check_warranty(serial: str) -> str:
    """Check the warranty of a device by its serial number."""
    return f"{serial}: the warranty expired on 2026-03-31."


@tool
def schedule_callback(customer_id: str, date: str, time: str = "10:00") -> str:
    """Schedule a phone call back to a customer.

    Args:
        customer_id: The customer's id, such as C-1234.
        date: The day, as YYYY-MM-DD.
        time: The time of day, as 24-hour HH:MM.
    """
    return f"Callback to {customer_id} scheduled for {date} at {time}."


@tool
def pass_rate(passed: int, total: int) -> float:
    """Work out the percentage of tests that passed."""
    return round(100 * passed / total, 1) if total else 0.0


@tool
def order_pizza(topping: str, count: int = 1, size: Literal["small", "medium", "large"] = "medium") -> str:
    """Order pizza for the meetup."""
    return f"Ordered {count} {size} {topping} pizza(s), arriving in 40 minutes."


class BugReport(BaseModel):
    """A bug found in testing."""

    title: str
    severity: Literal["minor", "major", "critical"]
    reproducible: bool
    browser: str | None = None


class RefundRequest(BaseModel):
    """A customer's request for a refund."""

    order_id: str = Field(description="Such as ORD-1234")
    yen: int = Field(description="The amount asked for")
    reason: str | None = None


class SuiteResult(BaseModel):
    """The result of one test run."""

    suite: str
    passed: int
    failed: int
    skipped: int = 0


class Incident(BaseModel):
    """A summary of an outage."""

    service: str
    minutes_down: int = Field(description="How long the outage lasted, in minutes")
    resolved: bool


class Triage(BaseModel):
    """How to route a customer's message."""

    category: Literal["billing", "shipping", "technical", "other"]
    urgent: bool
    customer_id: str | None = Field(default=None, description="Only if the message gives one")
