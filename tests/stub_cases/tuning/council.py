# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def report_pothole(street: str, depth_cm: int) -> str:
    """Report a pothole to the highways team.

    Args:
        street: Name of the street
        depth_cm: How deep the pothole is, in centimetres
    """
    return f"Pothole on {street} ({depth_cm} cm) logged as HW-2291."


@tool
def get_bin_day(postcode: str) -> str:
    """Get the bin collection day for a postcode."""
    return f"Bins at {postcode} are collected on Tuesday."


@tool
def report_missed_bin(address: str, bin_type: Literal["general", "recycling", "garden", "food"]) -> str:
    """Report a missed bin collection.

    Args:
        address: House number and street, e.g. 1 High Street
        bin_type: Which bin was missed
    """
    return f"A crew will return to {address} for the {bin_type} bin within two working days."


@tool
def council_tax_balance(account_number: str) -> str:
    """Look up the balance on a council tax account.

    Args:
        account_number: The 8 digit account number on the bill
    """
    return f"Account {account_number}: band C, £412.60 outstanding."


@tool
def issue_parking_permit(registration: str, zone: str, months: int = 12) -> str:
    """Issue a resident parking permit.

    Args:
        registration: Vehicle registration number
        zone: Parking zone letter, A to F
        months: Length of the permit in months
    """
    return f"Permit PP-8804 issued for {registration} in zone {zone}, valid for {months} months."


@tool
def check_planning_application(reference: str) -> str:
    """Check the status of a planning application by its reference."""
    return f"{reference}: rear extension, awaiting decision."


@tool
def book_room(room: str, date: str, attendees: int) -> str:
    """Book a meeting room at the town hall.

    Args:
        room: Room name
        date: Date of the booking (YYYY-MM-DD)
        attendees: Number of people attending
    """
    return f"Booked {room} on {date} for {attendees} people."


@tool
def reset_password(username: str) -> str:
    """Reset a staff member's password."""
    return f"Password reset link sent to {username}."


@tool
def create_ticket(summary: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create an IT helpdesk ticket.

    Args:
        summary: Short description of the problem
        priority: How urgent it is
    """
    return f"Created ticket INC-4107 ({priority}): {summary}"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a helpdesk ticket."""
    return f"{ticket_id} closed."


@tool
def add_user_to_groups(username: str, groups: list[str]) -> str:
    """Add a user to one or more Active Directory groups.

    Args:
        username: The user's login
        groups: Names of the groups
    """
    return f"Added {username} to {groups}."


@tool
def record_donation(donor_name: str, amount: float, gift_aid: bool = False) -> str:
    """Record a donation in the supporter database.

    Args:
        donor_name: Who gave the donation
        amount: Amount in pounds
        gift_aid: True if the donor has agreed to Gift Aid
    """
    return f"Recorded £{amount} from {donor_name} (Gift Aid: {gift_aid})."


@tool
def calculate_gift_aid(amount: float) -> float:
    """Calculate the Gift Aid we can claim on an amount in pounds."""
    return round(amount * 0.25, 2)


@tool
def assign_volunteer(name: str, role: str, day: str) -> str:
    """Assign a volunteer to a shift on the rota.

    Args:
        name: The volunteer's name
        role: The job, e.g. driver, reception, kitchen
        day: Day of the week
    """
    return f"{name} is on the rota: {role}, {day}."


@tool
def check_stock(item: str) -> str:
    """Check how much of an item the food bank has in stock."""
    return f"{item}: 46 in stock."


@tool
def search_collection(keyword: str, max_results: int = 5) -> str:
    """Search the museum collection by keyword.

    Args:
        keyword: What to search for
        max_results: The most results to return
    """
    return f"1 match for {keyword}: accession number 1987.42.3, currently in Store B."


@tool
def move_object(accession_number: str, location: str) -> str:
    """Move a museum object to a new location.

    Args:
        accession_number: The object's accession number, e.g. 2001.15.2
        location: The gallery or store it is going to
    """
    return f"Object {accession_number} is now in {location}."


@tool
def get_humidity(gallery_number: int) -> str:
    """Get the current humidity reading in a gallery."""
    return f"Gallery {gallery_number}: 63% relative humidity."


@tool
def list_exhibitions() -> str:
    """List the exhibitions currently on at the museum."""
    return "Canals and Coal; Toys Through Time; The Painted Coast."


class FOIRequest(BaseModel):
    """A Freedom of Information request."""

    requester: str = Field(description="Name of the person asking")
    email: str = Field(description="Their email address")
    subject: str = Field(description="What information they want")


class Donation(BaseModel):
    """One donation to the charity."""

    donor_name: str
    amount: float = Field(description="Amount in pounds")
    method: Literal["cash", "card", "cheque", "bank transfer"]
    gift_aid: bool = False


class MuseumObject(BaseModel):
    """A catalogue record."""

    accession_number: str
    title: str
    material: str
    year: int | None = Field(default=None, description="Year it was made, if known")


class HelpdeskTicket(BaseModel):
    """An IT helpdesk ticket."""

    username: str
    category: Literal["hardware", "software", "network", "account"]
    priority: Literal["low", "medium", "high"]
    summary: str = Field(description="The problem in one line")


class VolunteerSignup(BaseModel):
    """Details from a volunteer application."""

    name: str
    age: int
    days: list[str] = Field(description="Days of the week they are available")
    can_drive: bool
