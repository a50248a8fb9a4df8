# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_subscription(workspace: str) -> str:
    """Get a workspace's current plan, seat count and renewal date.

    Args:
        workspace: Workspace slug, e.g. acme-labs.
    """
    return f"{workspace}: pro plan, 12 seats, renews 2026-12-01"


@tool
def change_plan(workspace: str, plan: Literal["free", "starter", "pro", "enterprise"], annual: bool = False) -> str:
    """Move a workspace to a different pricing plan.

    Args:
        workspace: Workspace slug.
        plan: The target plan.
        annual: Bill yearly instead of monthly.
    """
    return f"{workspace} is now on {plan}, billed {'yearly' if annual else 'monthly'}"


@tool
def extend_trial(workspace: str, days: int) -> str:
    """Add days to a workspace's free trial."""
    return f"Trial for {workspace} extended by {days} days"


@tool
def issue_credit(workspace: str, amount_usd: float, reason: str = "") -> str:
    """Apply a credit to a workspace's next invoice.

    Args:
        workspace: Workspace slug.
        amount_usd: Amount in US dollars.
        reason: Optional note for finance.
    """
    return f"Credited ${amount_usd} to {workspace}"


@tool
def get_invoice(invoice_id: str) -> str:
    """Fetch an invoice and its payment status."""
    return f"{invoice_id}: $480.00, unpaid, card declined"


@tool
def lookup_user(email: str) -> str:
    """Find a user account by email address."""
    return f"{email}: user usr_7731, workspace bluefin, last login 3 days ago"


@tool
def invite_member(workspace: str, email: str, role: Literal["viewer", "editor", "admin"] = "viewer") -> str:
    """Invite someone to a workspace.

    Args:
        workspace: Workspace slug.
        email: Where to send the invitation.
        role: Their permission level.
    """
    return f"Invited {email} to {workspace} as {role}"


@tool
def set_feature_flag(flag: str, enabled: bool, env: Literal["dev", "staging", "production"] = "staging") -> str:
    """Turn a feature flag on or off.

    Args:
        flag: The flag key, e.g. dark_mode.
        enabled: True for on, False for off.
        env: Target environment.
    """
    return f"{flag} is {'on' if enabled else 'off'} in {env}"


@tool
def deploy(service: str, version: str, env: Literal["dev", "staging", "production"]) -> str:
    """Deploy a version of a service.

    Args:
        service: Service name, e.g. api, web, worker.
        version: Release tag or commit SHA.
        env: Target environment.
    """
    return f"Deployed {service} {version} to {env}"


@tool
def rollback(service: str) -> str:
    """Revert a production service to its previous release."""
    return f"{service} rolled back to v2.13.4"


@tool
def service_health(service: str) -> str:
    """Return the current error rate and p95 latency of a service."""
    return f"{service}: error rate 7.2%, p95 1840 ms, DEGRADED"


@tool
def search_logs(query: str, minutes: int = 15) -> str:
    """Search the application logs.

    Args:
        query: Text to look for.
        minutes: How far back to search.
    """
    return f"42 lines match '{query}' in the last {minutes} min"


@tool
def create_ticket(
    title: str, priority: Literal["low", "medium", "high", "urgent"] = "medium", labels: list[str] | None = None
) -> str:
    """File a ticket in the engineering issue tracker.

    Args:
        title: One-line summary.
        priority: How soon it needs attention.
        labels: Optional tags.
    """
    return f"Created ENG-912 ({priority}): {title}"


@tool
def post_to_slack(channel: str, text: str) -> str:
    """Post a message in a Slack channel."""
    return f"Posted in {channel}"


@tool
def query_metric(metric: Literal["mrr", "churn", "signups", "dau"], days: int = 30) -> str:
    """Read a business metric from the analytics warehouse.

    Args:
        metric: mrr (monthly recurring revenue), churn, signups or dau (daily active users).
        days: Length of the trailing window.
    """
    return f"{metric} over {days} days: up 4.1%"


@tool
def search_docs(query: str) -> str:
    """Search our product's help center for how-to articles."""
    return f"Top article for '{query}': open Settings > Advanced and follow the setup wizard."


@tool
def book_demo(company: str, date: str, time: str) -> str:
    """Schedule a sales demo.

    Args:
        company: The prospect's company name.
        date: YYYY-MM-DD.
        time: 24-hour HH:MM.
    """
    return f"Demo with {company} booked for {date} {time}"


@tool
def runway_months(cash: float, monthly_burn: float) -> float:
    """Work out how many months of runway are left."""
    return round(cash / monthly_burn, 1) if monthly_burn else 0.0


@tool
def who_is_on_call() -> str:
    """Say who holds the pager right now."""
    return "Primary: @platform-1, backup: @backend-2"


class Lead(BaseModel):
    """An inbound sales lead."""

    company: str
    email: str
    seats: int = Field(description="Number of seats they want")
    wants_demo: bool = False


class TicketTriage(BaseModel):
    """Routing decision for a support message."""

    category: Literal["billing", "bug", "feature_request", "how_to"]
    urgent: bool
    summary: str


class Incident(BaseModel):
    service: str
    severity: Literal["sev1", "sev2", "sev3"]
    duration_minutes: int
    root_cause: str | None = None


class NpsResponse(BaseModel):
    """One answer to the NPS survey."""

    score: int = Field(ge=0, le=10)
    sentiment: Literal["positive", "neutral", "negative"]
    topics: list[str] = []


class VendorBill(BaseModel):
    """Fields pulled from a supplier's bill."""

    vendor: str
    total: float
    currency: str = Field(description="ISO code, e.g. USD")
    due_date: str | None = Field(default=None, description="YYYY-MM-DD")
