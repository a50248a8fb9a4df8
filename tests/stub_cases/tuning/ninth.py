# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_service_health(service: str) -> str:
    """Return the current health of a service.

    Args:
        service: Service name, e.g. "auth".
    """
    return f"{service}: degraded, p99 840 ms"


@tool
def restart_service(service: str) -> str:
    """Restart a service.

    Args:
        service: Service name.
    """
    return f"{service} restarted"


@tool
def deploy(service: str, version: str, env: Literal["dev", "staging", "prod"]) -> str:
    """Deploy a version of a service to an environment."""
    return f"Deployed {service} {version} to {env}"


@tool
def scale_service(service: str, replicas: int) -> str:
    """Set the replica count of a service."""
    return f"{service} now has {replicas} replicas"


@tool
def tail_logs(service: str, lines: int = 50) -> str:
    """Fetch the most recent log lines for a service."""
    return f"{service}, last {lines} lines: 3 timeouts"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Open a new ticket in the tracker.

    Args:
        title: One-line summary.
        priority: How urgent it is.
    """
    return f"Created OPS-900 ({priority}): {title}"


@tool
def get_ticket(ticket_id: str) -> str:
    """Fetch a ticket's status and owner by key (OPS-123)."""
    return f"{ticket_id}: open, owner Mei"


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to a person."""
    return f"{ticket_id} assigned to {assignee}"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a ticket."""
    return f"{ticket_id} closed"


@tool(name="who_is_on_call", description="Find who is on call for a team.")
def who_is_on_call(team: str) -> str:
    return f"On call for {team}: Ravi"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel."""
    return f"Posted to {channel}"


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off."""
    return f"{flag} = {enabled}"


@tool
def check_stock(sku: str) -> str:
    """Check warehouse inventory for a SKU.

    Parameters
    ----------
    sku : str
        Such as SKU-100.
    """
    return f"{sku}: 42 in stock"


@tool
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not shipped."""
    return f"{order_id} cancelled"


@tool
def issue_coupon(customer_id: str, percent: int) -> str:
    """Give a customer a discount coupon."""
    return f"{percent}% coupon issued to {customer_id}"


@tool
def pto_balance(employee_id: str) -> int:
    """Remaining paid vacation days of an employee."""
    return 12


@tool
async def get_build_status(build_number: int) -> str:
    """Get the result of a CI build."""
    return f"Build {build_number}: failed at lint"


@tool
def cost_report(start_date: str, end_date: str) -> str:
    """Cloud spend between two ISO dates."""
    return f"{start_date} to {end_date}: $1,240"


class Incident(BaseModel):
    service: str = Field(description="Affected service")
    severity: Literal["sev1", "sev2", "sev3"]
    duration_minutes: int


class Invoice(BaseModel):
    invoice_id: str
    vendor: str
    total: float
    paid: bool = False


class Contact(BaseModel):
    """Contact details from a message."""

    name: str
    email: str
    company: str | None = None


class TriageResult(BaseModel):
    category: Literal["delivery", "refund", "other"]
    order_id: str | None = None
