# Tools and models for the cases beside this file. The cases are model-labelled.

from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_build_status(branch: str) -> str:
    """Get the result of the latest CI build on a branch.

    Args:
        branch: The git branch name.
    """
    return f"Build 4182 on {branch}: failed"


@tool
def rerun_build(build_number: int) -> str:
    """Rerun a CI build."""
    return f"Build {build_number} queued"


@tool
def scale_deployment(service: str, replicas: int) -> str:
    """Scale a Kubernetes deployment.

    Args:
        service: Name of the service, e.g. frontend
        replicas: How many pods to run
    """
    return f"{service} now has {replicas} replicas"


@tool
def rollback_release(service: str, version: str, env: Literal["dev", "staging", "prod"]) -> str:
    """Roll a service back to an earlier version."""
    return f"Rolled {service} back to {version} in {env}"


@tool
def who_is_on_call(team: str) -> str:
    """Returns the on-call engineer for a team"""
    return f"On call for {team}: Priya"


@tool
def page_engineer(name: str, message: str) -> str:
    """Page an engineer.

    :param name: who to page
    :param message: the text of the page
    """
    return f"Paged {name}"


@tool
def get_jira_issue(key: str) -> str:
    """Fetch a Jira issue by its key (like ABC-123)."""
    return f"{key}: Login page times out, open, unassigned"


@tool
def assign_issue(key: str, assignee: str) -> str:
    """Assign a Jira issue to a colleague.

    Args:
        key: Issue key, like ABC-123.
        assignee: The colleague's name.
    """
    return f"{key} assigned to {assignee}"


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off."""
    return f"{flag} is {'on' if enabled else 'off'}"


@tool
def cert_expiry(domain: str) -> str:
    """Check when the TLS certificate for a domain expires."""
    return f"The certificate for {domain} expires on 2027-01-15"


@tool
def list_open_alerts() -> str:
    """List the monitoring alerts that are firing right now."""
    return "ALR-71: disk 93% full on db-02"


@tool
def silence_alert(alert_id: str, minutes: int = 60) -> str:
    """Silence an alert for a while.

    Args:
        alert_id: The alert's id, such as ALR-10.
        minutes: Length of the silence.
    """
    return f"{alert_id} silenced for {minutes} minutes"


@tool
def pto_balance(employee_id: str) -> str:
    """How many vacation days an employee has left."""
    return f"{employee_id} has 12 days left"


@tool
def submit_expense(amount: float, category: Literal["travel", "meals", "books", "equipment"], note: str = "") -> str:
    """Submit an expense claim.

    Args:
        amount: The amount in yen.
        category: What kind of expense it is.
        note: Optional comment for the approver.
    """
    return f"Claim EXP-208 submitted: {amount:g} yen, {category}"


@tool
def reserve_desk(floor: int, date: str) -> str:
    """Reserve a hot desk in the office.

    Args:
        floor: Floor number.
        date: The day, as YYYY-MM-DD.
    """
    return f"Desk reserved on floor {floor} for {date}"


@tool(name="post_to_slack", description="Post a message to a Slack channel.")
def post_to_slack(channel: str, text: str) -> str:
    return f"Posted to {channel}"


@tool
def running_pace(distance_km: float, minutes: float) -> float:
    """Calculate running pace in minutes per km."""
    return round(minutes / distance_km, 2) if distance_km else 0.0


@tool
def log_climb(grade: str, attempts: int = 1) -> str:
    """Log a bouldering problem in my climbing diary.

    Args:
        grade: V-scale grade, e.g. V2
        attempts: number of tries
    """
    return f"Logged {grade}, {attempts} attempts"


@tool
def coffee_water(beans_grams: float, ratio: int = 16) -> float:
    """Work out how much water to use for pour-over coffee."""
    return beans_grams * ratio


@tool
def tideTimes(beach: str) -> str:
    """high and low tide at a beach today"""
    return f"{beach}: high 06:12, low 12:40"


@tool
def transpose_chords(chords: list[str], semitones: int) -> str:
    """Transpose guitar chords.

    Args:
        chords: The chord names.
        semitones: Steps up (positive) or down (negative).
    """
    return f"Moved {len(chords)} chords by {semitones} semitones"


@tool
def feed_cat(cat_name: str, grams: int) -> str:
    """Dispense food from the automatic cat feeder."""
    return f"Gave {cat_name} {grams} g"


class Outage(BaseModel):
    """A production outage."""

    service: str = Field(description="The affected service")
    severity: Literal["sev1", "sev2", "sev3"]
    duration_minutes: int


class JobCandidate(BaseModel):
    name: str
    email: str
    years_experience: int
    phone: str | None = None


class BusinessTrip(BaseModel):
    """A request to travel for work."""

    traveller: str = Field(description="Who is going")
    destination: str = Field(description="The city")
    start_date: str = Field(description="YYYY-MM-DD")
    nights: int = Field(ge=0)


class BoardGameNight(BaseModel):
    game: str
    players: list[str]
    winner: str


class ReturnForm(BaseModel):
    """A customer's request to return an item."""

    order_id: str
    reason: Literal["damaged", "late", "wrong item", "changed mind"]
    yen: int | None = Field(default=None, description="The amount asked for, if stated")
