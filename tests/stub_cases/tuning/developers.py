# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def create_issue(
    title: str, priority: Literal["low", "medium", "high"] = "medium", labels: list[str] | None = None
) -> str:
    """Create a ticket in the issue tracker.

    Args:
        title: Short summary of the problem.
        priority: How urgent it is.
        labels: Labels to attach, if any.
    """
    return f"Created ENG-731: {title} (priority {priority}, labels {labels or []})"


@tool
def get_issue(issue_key: str) -> str:
    """Fetch a ticket by its key, e.g. ENG-123."""
    return f"{issue_key}: Login button unresponsive on mobile. Status: open. Assignee: none."


@tool
def assign_issue(issue_key: str, assignee: str) -> str:
    """Assign a ticket to someone.

    Args:
        issue_key: Ticket key, e.g. ENG-123.
        assignee: Username of the new owner.
    """
    return f"{issue_key} assigned to {assignee}"


@tool
def get_build_status(repo: str, branch: str = "main") -> str:
    """Get the result of the latest CI run for a repo and branch."""
    return f"{repo}@{branch}: " + ("FAILED, 3 tests failing" if repo == "mobile-app" else "passed")


@tool
def merge_pr(repo: str, pr_number: int, squash: bool = False) -> str:
    """Merge a pull request."""
    return f"Merged {repo}#{pr_number} (squash={squash})"


@tool
def deploy(service: str, version: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a version of a service.

    Args:
        service: Name of the service.
        version: Release tag to deploy, e.g. v1.2.3.
        environment: Target environment.
    """
    return f"Deployed {service} {version} to {environment}"


@tool
def rollback(service: str) -> str:
    """Roll a service back to its previous release."""
    return f"{service} rolled back to v1.8.2"


@tool
def search_logs(service: str, query: str, minutes: int = 15) -> str:
    """Search a service's recent logs.

    Args:
        service: Name of the service.
        query: Text to look for.
        minutes: How far back to look, in minutes.
    """
    return f"42 lines in {service} match '{query}' in the last {minutes} min"


@tool
def scale_service(service: str, replicas: int) -> str:
    """Set the number of running replicas for a service."""
    return f"{service} now has {replicas} replicas"


@tool
def set_feature_flag(flag: str, enabled: bool, rollout_percent: int = 100) -> str:
    """Turn a feature flag on or off.

    Args:
        flag: The flag's key.
        enabled: True for on, False for off.
        rollout_percent: Share of users who get it, 0-100.
    """
    return f"{flag}: enabled={enabled}, rollout={rollout_percent}%"


@tool
def list_incidents() -> str:
    """List the currently open incidents."""
    return "INC-88 (sev2): high error rate on checkout since the last release"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel.

    Args:
        channel: Channel name including the #, e.g. #general.
        message: The text to post.
    """
    return f"Posted to {channel}"


@tool
def run_sql(query: str) -> str:
    """Run a read-only SQL query. Tables: users(id, email, plan, created_at), invoices(id, user_id, total, paid)."""
    return "1 row: (1284,)"


@tool
def search_docs(query: str) -> str:
    """Search our product documentation and return the best matching passage."""
    return f"Top match for '{query}': this is configured under Settings > Workspace and needs the admin role."


@tool
def lookup_user(email: str) -> str:
    """Find a user's account id and subscription by email address."""
    return f"{email}: account_id=acct_7741, plan=free, active"


@tool
def change_plan(account_id: str, plan: Literal["free", "pro", "enterprise"]) -> str:
    """Move an account to another subscription plan.

    Args:
        account_id: Account id, e.g. acct_1234.
        plan: The new plan.
    """
    return f"{account_id} is now on {plan}"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money at today's rate.

    Args:
        amount: The amount to convert.
        from_currency: ISO 4217 code of the source currency.
        to_currency: ISO 4217 code of the target currency.
    """
    return f"{amount} {from_currency} = {amount * 1.1:.2f} {to_currency}"


@tool
def book_room(room: str, date: str, start_time: str, duration_minutes: int = 30) -> str:
    """Reserve a meeting room.

    Args:
        room: Name of the room.
        date: Day in YYYY-MM-DD format.
        start_time: 24-hour time, HH:MM.
        duration_minutes: Length of the meeting.
    """
    return f"Booked {room} on {date} at {start_time} for {duration_minutes} min"


@tool
def check_stock(sku: str) -> int:
    """Return how many units of a SKU are in the warehouse."""
    return 17


class BugReport(BaseModel):
    """A bug extracted from a user's message."""

    summary: str
    severity: Literal["low", "medium", "high", "critical"]
    platform: Literal["web", "ios", "android"]
    app_version: str | None = None


class TicketTriage(BaseModel):
    category: Literal["billing", "bug", "feature_request", "other"]
    sentiment: Literal["positive", "neutral", "negative"]
    urgent: bool


class Lead(BaseModel):
    """A sales lead for the CRM."""

    company: str = Field(description="Company name")
    email: str = Field(description="Contact email address")
    seats: int | None = Field(default=None, description="Number of seats wanted, if mentioned")


class Invoice(BaseModel):
    invoice_number: str
    vendor: str
    total: float
    currency: str = Field(description="ISO 4217 code")
    due_date: str = Field(description="YYYY-MM-DD")


class OrderSummary(BaseModel):
    """The state of one shop order."""

    order_id: str
    item: str
    status: Literal["preparing", "shipped", "late", "delivered"]
    price_yen: int
