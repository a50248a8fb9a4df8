# These cases are model-labelled. Tools and models for a made-up water and power utility.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_account_balance(account_id: str) -> str:
    """Get the balance of a utility account."""
    return f"{account_id}: balance 8420 yen."


@tool
def get_bill(account_id: str, month: str) -> str:
    """Get the bill of an account for one month.

    Args:
        account_id: The utility account.
        month: The month, as YYYY-MM.
    """
    return f"Bill of {account_id} for {month}: water 3100 yen, power 5320 yen."


@tool
def get_meter_reading(meter_id: str) -> str:
    """Get the latest reading of a meter."""
    return f"{meter_id}: latest reading 20415."


@tool
def submit_meter_reading(meter_id: str, reading: int) -> str:
    """Submit a new reading for a meter."""
    return f"Reading {reading} saved for {meter_id}."


@tool
def get_usage_history(account_id: str, service: Literal["water", "power"], months: int = 12) -> str:
    """Get the water or power usage history of an account for a number of months."""
    return f"{account_id}: {service} usage was steady over {months} months."


@tool
def check_outage_status(district: str) -> str:
    """Check the outage status of a district."""
    return f"{district}: one power outage, 140 homes, supply expected back at 18:00."


@tool
def report_outage(district: str, service: Literal["water", "power"]) -> str:
    """Report a water or power outage in a district."""
    return f"Recorded a {service} outage in {district}."


@tool
def report_leak(street: str, severity: Literal["minor", "moderate", "severe"]) -> str:
    """Report a water leak on a street, with its severity."""
    return f"Recorded a {severity} leak on {street}."


@tool
def create_work_order(asset_id: str, task: str, urgent: bool = False) -> str:
    """Create a work order for a task on an asset, optionally marked urgent."""
    return f"Created WO-900 for {asset_id}: {task} (urgent: {urgent})."


@tool
def close_work_order(work_order_id: str) -> str:
    """Close a work order."""
    return f"{work_order_id} is closed."


@tool
def dispatch_crew(crew_id: str, district: str) -> str:
    """Dispatch a field crew to a district."""
    return f"{crew_id} is on the way to {district}."


@tool
def list_available_crews() -> str:
    """List the field crews that are available now."""
    return "Available: CREW-2, CREW-5, CREW-8."


@tool
def get_reservoir_level(reservoir_id: str) -> str:
    """Get the water level of a reservoir."""
    return f"{reservoir_id} is 74% full."


@tool
def get_water_quality(site_id: str, measures: list[str]) -> str:
    """Get water quality results at a sampling site for the listed measures, such as chlorine or turbidity."""
    return f"{site_id}: {', '.join(measures)} within limits."


@tool
def get_pipe_pressure(pipe_id: str) -> str:
    """Get the water pressure in a pipe."""
    return f"{pipe_id}: 310 kPa."


@tool
def get_transformer_load(transformer_id: str) -> str:
    """Get the current load of a transformer."""
    return f"{transformer_id}: 68% of rated load."


@tool
def forecast_demand(district: str, service: Literal["water", "power"], hours: int = 24) -> str:
    """Forecast water or power demand in a district for a number of hours."""
    return f"{district}: {service} demand 4% above normal for the next {hours} hours."


@tool
def schedule_meter_inspection(meter_id: str, date: str, slot: Literal["morning", "afternoon"] | None = None) -> str:
    """Schedule a meter inspection on a date (YYYY-MM-DD), optionally in the morning or afternoon slot."""
    return f"Inspection of {meter_id} scheduled for {date}, {slot or 'any time'}."


@tool
def change_tariff(account_id: str, tariff: Literal["standard", "night", "green"]) -> str:
    """Change the tariff of an account."""
    return f"{account_id} is now on the {tariff} tariff."


@tool
def set_paperless_billing(account_id: str, enabled: bool) -> str:
    """Turn paperless billing on or off for an account."""
    return f"{account_id}: paperless billing is {'on' if enabled else 'off'}."


@tool
def create_payment_plan(account_id: str, total_yen: int, instalments: int) -> str:
    """Create a payment plan that splits a total in yen into instalments."""
    return f"{account_id}: plan created for {total_yen} yen in {instalments} instalments."


@tool
def notify_districts(districts: list[str], message: str) -> str:
    """Notify the residents of one or more districts with a message."""
    return f"Notified {', '.join(districts)}: {message}"


class OutageReport(BaseModel):
    """A report of a water or power outage."""

    district: str
    service: Literal["water", "power"]
    homes_affected: int
    planned: bool


class MeterRecord(BaseModel):
    """A record of one meter reading."""

    meter_id: str
    reading: int
    estimated: bool


class WaterSample(BaseModel):
    """The results of a water sample."""

    site_id: str
    ph: float
    chlorine: float = Field(description="Chlorine in mg/L")


class CrewRoster(BaseModel):
    """The roster of a field crew."""

    crew_id: str
    shift: Literal["day", "night"]
    members: list[str] = Field(description="First names")


class ConnectionRequest(BaseModel):
    """A request for a new water or power connection."""

    name: str
    service: Literal["water", "power"]
    district: str
    email: str | None = None
