# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_ticket(ticket_id: str) -> str:
    """Look up a support ticket: its status, requester and device.

    Args:
        ticket_id: The ticket's number, such as INC-2040.
    """
    return f"{ticket_id}: open, raised by employee E-417, laptop LT-0932 will not charge"


@tool
def open_ticket(summary: str, priority: Literal["low", "normal", "high"] = "normal") -> str:
    """Open a new support ticket.

    Args:
        summary: What is wrong.
        priority: How soon it needs attention.
    """
    return f"Opened INC-2391 ({priority}): {summary}"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a support ticket."""
    return f"{ticket_id} closed"


@tool
def assign_ticket(ticket_id: str, team: Literal["network", "desktop", "applications"]) -> str:
    """Assign a support ticket to a team."""
    return f"{ticket_id} assigned to {team}"


@tool
def add_ticket_note(ticket_id: str, note: str) -> str:
    """Add a note to a support ticket."""
    return f"Note added to {ticket_id}: {note}"


@tool
def account_status(employee_id: str) -> str:
    """Check whether an employee's account is active, locked or disabled.

    Args:
        employee_id: Staff number, such as E-417.
    """
    return f"{employee_id}: locked since 07:52"


@tool
def unlock_account(employee_id: str) -> str:
    """Unlock an employee's account.

    Args:
        employee_id: Staff number, such as E-417.
    """
    return f"{employee_id} unlocked"


@tool
def reset_password(employee_id: str) -> str:
    """Reset an employee's password."""
    return f"{employee_id} must choose a new password at the next sign-in"


@tool
def disable_account(employee_id: str) -> str:
    """Disable the account of an employee who has left."""
    return f"{employee_id} disabled"


@tool
def grant_folder_access(employee_id: str, folder: str, level: Literal["read", "write"]) -> str:
    """Grant an employee access to a shared folder."""
    return f"{employee_id} has {level} access to {folder}"


@tool
def notify_employee(employee_id: str, message: str) -> str:
    """Notify an employee with a chat message."""
    return f"Sent to {employee_id}: {message}"


@tool
def check_warranty(asset_tag: str) -> str:
    """Check when the warranty of a device expires.

    Args:
        asset_tag: The sticker on the device, such as LT-0932.
    """
    return f"{asset_tag}: under warranty until 2027-06-30"


@tool
def list_devices(employee_id: str) -> str:
    """List the devices issued to an employee."""
    return f"{employee_id}: laptop LT-0932, tablet TB-0114"


@tool
def install_software(asset_tag: str, package: str) -> str:
    """Install a software package on a computer.

    Args:
        asset_tag: The sticker on the computer, such as LT-0932.
        package: The software's name.
    """
    return f"{package} installed on {asset_tag}"


@tool
def count_licences(product: str) -> str:
    """Count the free licences for a software product."""
    return f"{product}: 4 of 25 licences free"


@tool
def lend_laptop(employee_id: str, days: int) -> str:
    """Lend a spare laptop to an employee for a number of days."""
    return f"LT-0450 lent to {employee_id} for {days} days"


@tool
def toner_level(printer_id: str) -> str:
    """Read the toner level of a printer.

    Args:
        printer_id: The printer, such as PRN-12.
    """
    return f"{printer_id}: toner at 8%"


@tool
def clear_print_queue(printer_id: str) -> str:
    """Clear all the jobs from a printer's queue."""
    return f"{printer_id}: 14 jobs cleared"


@tool
def order_toner(printer_id: str, cartridges: int) -> str:
    """Order toner cartridges for a printer."""
    return f"Ordered {cartridges} cartridges for {printer_id}"


@tool
def disk_usage(server: str) -> str:
    """Show the disk usage of a server.

    Args:
        server: The server's name, such as mes-01.
    """
    return f"{server}: 91% of 2 TB used"


@tool
def reboot_server(server: str) -> str:
    """Reboot a server.

    Args:
        server: The server's name, such as mes-01.
    """
    return f"{server} is rebooting"


@tool
def last_backup(server: str) -> str:
    """time and result of the last backup of a server"""
    return f"{server}: backed up at 02:00, no errors"


@tool
def schedule_patching(server: str, date: str) -> str:
    """Schedule the patching of a server.

    Args:
        server: The server's name, such as mes-01.
        date: The day, as YYYY-MM-DD.
    """
    return f"{server} will be patched on {date}"


@tool
def wifi_signal(area: str) -> str:
    """Measure the wifi signal in an area of the factory."""
    return f"{area}: weak, 2 of 3 access points working"


@tool
def set_port_vlan(switch: str, port: int, vlan: int) -> str:
    """Set the VLAN of a port on a network switch, such as SW-3."""
    return f"{switch} port {port} is on VLAN {vlan}"


@tool
def scanner_battery(scanner_id: str) -> str:
    """Get the battery level of a handheld barcode scanner, such as SC-21."""
    return f"{scanner_id}: battery at 34%"


@tool
def set_kiosk_mode(line: int, enabled: bool) -> str:
    """Turn kiosk mode on or off on the terminal of a production line."""
    return f"Line {line}: kiosk mode {'on' if enabled else 'off'}"


@tool
def search_knowledge_base(query: str) -> str:
    """Search the IT knowledge base for articles."""
    return f"Two articles on {query}: KB-31 and KB-88"


@tool
def who_is_on_call() -> str:
    """Say which technician is on call now."""
    return "On call: Ludmira Fenwhistle, extension 4410"


@tool
def log_downtime(line: int, minutes: int) -> str:
    """Log the minutes of downtime that an IT fault caused on a production line."""
    return f"Logged {minutes} minutes on line {line}"


class IncidentReport(BaseModel):
    """An IT fault that stopped a production line."""

    line: int = Field(description="The production line's number")
    downtime_minutes: int
    severity: Literal["low", "medium", "high"]


class NewStarter(BaseModel):
    """A new employee who needs an account."""

    name: str
    department: str
    needs_laptop: bool


class AssetRecord(BaseModel):
    """A device in the asset register."""

    asset_tag: str = Field(description="Such as LT-0932")
    kind: Literal["laptop", "desktop", "tablet"]
    memory_gb: int
    price_yen: int | None = None


class SupportSurvey(BaseModel):
    """An employee's feedback on a support ticket."""

    ticket_id: str
    score: int = Field(ge=1, le=10)
    resolved: bool
