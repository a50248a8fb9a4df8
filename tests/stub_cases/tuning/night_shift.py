# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def service_health(service: str) -> str:
    """Report whether a service is up and how fast it responds.

    Args:
        service: The name of the service.
    """
    return f"{service}: degraded, 2300 ms"


@tool
def disk_usage(host: str) -> str:
    """Return the percentage of disk space used on a host."""
    return f"{host}: 91% used"


@tool
def tail_logs(service: str, lines: int = 20) -> str:
    """Show the most recent log lines of a service."""
    return f"{service}, last {lines} lines: 4 timeouts"


@tool
def get_on_call(team: str) -> str:
    """Who is on call for a team."""
    return f"On call for {team}: Farah"


@tool
def get_incident(incident_id: str) -> str:
    """Fetch the state of an incident.

    Args:
        incident_id: An id such as INC-100.
    """
    return f"{incident_id}: open, severity low"


@tool
def list_alerts() -> str:
    """List the monitoring alerts that are firing."""
    return "Firing: AL-71 high memory"


@tool
def stock_level(sku: str) -> str:
    """Number of units in stock for a SKU."""
    return f"{sku}: 14 units"


@tool
def locate_pallet(pallet_id: str) -> str:
    """Find where a pallet is in the warehouse."""
    return f"{pallet_id}: bay C4"


@tool
def truck_eta(truck_id: str) -> str:
    """eta of an inbound truck"""
    return f"{truck_id}: due 03:40"


@tool
def forklift_battery(forklift_id: str) -> str:
    """Get the battery level of a forklift."""
    return f"{forklift_id}: 35%"


@tool
def get_care_plan(resident: str) -> str:
    """Read a resident's care plan: diet, mobility and night checks.

    Args:
        resident: The resident's name.
    """
    return f"{resident}: soft diet, walks with a frame, check every 2 hours"


@tool
def medication_schedule(resident: str) -> str:
    """Show when a resident's medication is due."""
    return f"{resident}: next due 06:00"


@tool
def next_of_kin(resident: str) -> str:
    """Family contact for a resident."""
    return f"{resident}: daughter, Helen, number on file"


@tool
def restart_service(service: str) -> str:
    """Restart a service."""
    return f"{service} restarted"


@tool
def scale_service(service: str, replicas: int) -> str:
    """Set the number of replicas of a service.

    Args:
        service: The name of the service.
        replicas: The number of instances that should run.
    """
    return f"{service} now has {replicas} replicas"


@tool
def silence_alert(alert_id: str, minutes: int) -> str:
    """Silence a monitoring alert for a number of minutes."""
    return f"{alert_id} silenced for {minutes} minutes"


@tool
def open_incident(summary: str, severity: Literal["low", "medium", "high"]) -> str:
    """Open a new IT incident.

    Args:
        summary: What is wrong.
        severity: How serious it is.
    """
    return f"Opened INC-900 ({severity}): {summary}"


@tool
def unlock_account(username: str) -> str:
    """Unlock a staff login."""
    return f"{username} unlocked"


@tool
def move_pallet(pallet_id: str, bay: str) -> str:
    """Move a pallet to a bay.

    Args:
        pallet_id: An id such as PAL-100.
        bay: The destination, such as A1.
    """
    return f"{pallet_id} moved to {bay}"


@tool
def reorder_stock(sku: str, quantity: int) -> str:
    """Place a purchase order for more units of a SKU."""
    return f"Ordered {quantity} of {sku}"


@tool
def assign_dock(truck_id: str, dock: int) -> str:
    """Assign a truck to a loading dock."""
    return f"{truck_id} assigned to dock {dock}"


@tool
def print_labels(sku: str, copies: int = 1) -> str:
    """prints barcode labels"""
    return f"Printed {copies} labels for {sku}"


@tool
def record_temperature(resident: str, celsius: float) -> str:
    """Record a resident's body temperature."""
    return f"{resident}: {celsius} C recorded"


@tool
def log_fluids(resident: str, ml: int) -> str:
    """Log how much a resident drank, in millilitres."""
    return f"{resident}: {ml} ml logged"


@tool
def call_nurse(room: int, urgent: bool = False) -> str:
    """Call the duty nurse to a room."""
    return f"Nurse called to room {room}, urgent: {urgent}"


@tool
def add_handover_note(note: str) -> str:
    """Leave a note for the next shift."""
    return f"Noted: {note}"


class OutageReport(BaseModel):
    """A summary of an outage."""

    service: str
    minutes_down: int
    resolved: bool


class ChangeRequest(BaseModel):
    change_id: str
    host: str
    risk: Literal["low", "medium", "high"]


class GoodsReceipt(BaseModel):
    """A delivery received at the dock."""

    truck_id: str
    pallets: int = Field(description="Number of pallets received")
    seal_number: str | None = None


class DamageReport(BaseModel):
    sku: str
    units: int = Field(description="Number of damaged units")
    cause: Literal["water", "crushed", "expired"]


class Vitals(BaseModel):
    """One set of observations."""

    resident: str
    temperature: float = Field(description="Degrees Celsius")
    pulse: int


class FallReport(BaseModel):
    resident: str
    room: int
    injured: bool


class ShiftSwap(BaseModel):
    requester: str = Field(description="Who is giving up the shift")
    cover: str = Field(description="Who will work it")
    day: str


class Timesheet(BaseModel):
    employee: str
    hours: float
