# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def check_stock(item: str) -> str:
    """Check how much of a food item is in stock."""
    return f"{item}: 64 in stock, on shelf B2"


@tool
def add_stock(item: str, quantity: int) -> str:
    """Add donated food to the stock.

    Args:
        item: The food, such as pasta.
        quantity: How many tins, packets or boxes.
    """
    return f"Added {quantity} of {item}"


@tool
def list_expiring_food(days: int = 7) -> str:
    """List the food that expires within a number of days."""
    return f"Expiring within {days} days: yoghurt, bread rolls"


@tool
def list_shortages() -> str:
    """List the items that the food bank is short of."""
    return "Short of: cooking oil, nappies, tinned fruit"


@tool
def recall_batch(batch_code: str, reason: str) -> str:
    """Recall a batch of food and take it off the shelves.

    Args:
        batch_code: The code on the crate, such as BT-100.
        reason: Why it is recalled.
    """
    return f"{batch_code} recalled: {reason}"


@tool
def record_fridge_temperature(fridge_number: int, celsius: float) -> str:
    """Record the temperature of a fridge in the food safety log."""
    return f"Fridge {fridge_number}: {celsius} C recorded"


@tool
def get_household(household_id: str) -> str:
    """Look up a household: its size, dietary needs and last visit.

    Args:
        household_id: The household's reference, such as HH-100.
    """
    return f"{household_id}: 2 adults, 1 child, no nuts, last visit 2026-10-27"


@tool
def register_household(surname: str, adults: int, children: int = 0) -> str:
    """Register a new household with the food bank."""
    return f"Registered {surname} as HH-900: {adults} adults, {children} children"


@tool
def pack_parcel(household_id: str, diet: Literal["standard", "vegetarian", "halal", "gluten-free"] = "standard") -> str:
    """Pack a food parcel for a household."""
    return f"A {diet} parcel is packed for {household_id}"


@tool
def book_delivery(household_id: str, day: str) -> str:
    """Book a home delivery for a household.

    Args:
        household_id: The household's reference, such as HH-100.
        day: The day of the week.
    """
    return f"Delivery to {household_id} booked for {day}"


@tool
def cancel_delivery(household_id: str) -> str:
    """Cancel a household's next home delivery."""
    return f"Delivery to {household_id} cancelled"


@tool
def check_voucher(voucher_code: str) -> str:
    """Check whether a food voucher is still valid.

    Args:
        voucher_code: The code on the voucher, such as FV-1000.
    """
    return f"{voucher_code}: valid until 2026-11-30, unused"


@tool
def issue_fuel_grant(household_id: str, pounds: int) -> str:
    """Issue an emergency fuel grant to a household."""
    return f"Fuel grant of {pounds} pounds issued to {household_id}"


@tool
def refer_household(household_id: str, service: Literal["debt", "housing", "benefits"]) -> str:
    """Refer a household to an advice service."""
    return f"{household_id} referred for {service} advice"


@tool
def find_food_bank(town: str) -> str:
    """Find the nearest food bank to a town."""
    return f"Nearest to {town}: Mill Lane Hall"


@tool
def opening_hours(centre: str) -> str:
    """opening hours of a centre"""
    return f"{centre}: Tuesday and Friday, 10:00 to 14:00"


@tool
def get_donor(donor_id: str) -> str:
    """Look up a donor's contact details and giving history.

    Args:
        donor_id: The donor's reference, such as DN-100.
    """
    return f"{donor_id}: prefers post, has given 340 pounds since 2023"


@tool
def record_donation(donor_id: str, amount: float) -> str:
    """Record a donation of money.

    Args:
        donor_id: The donor's reference, such as DN-100.
        amount: The amount in pounds.
    """
    return f"Recorded {amount} pounds from {donor_id}"


@tool
def send_thank_you(donor_id: str) -> str:
    """Send the standard thank-you letter to a donor."""
    return f"Thank-you letter sent to {donor_id}"


@tool
def cancel_direct_debit(donor_id: str) -> str:
    """Cancel a donor's monthly direct debit."""
    return f"Direct debit of {donor_id} cancelled"


@tool
def calculate_gift_aid(amount: float) -> float:
    """Work out the Gift Aid on a donation."""
    return round(amount * 0.25, 2)


@tool
def appeal_total(appeal: str) -> str:
    """How much an appeal has raised so far."""
    return f"{appeal}: 8120 pounds raised of 12000"


@tool
def unsubscribe(email: str) -> str:
    """Remove an email address from the newsletter."""
    return f"{email} unsubscribed"


@tool
def search_grants(topic: str) -> str:
    """Search for grants that fund a topic."""
    return f"Grants for {topic}: Neighbourhood Pot (GA-31), Small Steps Fund (GA-32)"


@tool
def submit_grant_application(application_id: str) -> str:
    """Submit a finished grant application to the funder."""
    return f"{application_id} submitted"


@tool
def get_rota(day: str) -> str:
    """Show which volunteers are on the rota for a day."""
    return f"{day}: VOL-11 and VOL-26, two places free"


@tool
def book_shift(volunteer_id: str, day: str, role: Literal["warehouse", "kitchen", "driver", "reception"]) -> str:
    """Book a volunteer on a shift.

    Args:
        volunteer_id: The volunteer's number, such as VOL-10.
        day: The day of the week.
        role: The job on that shift.
    """
    return f"{volunteer_id} booked on {day}: {role}"


@tool
def dbs_status(volunteer_id: str) -> str:
    """Check whether a volunteer's DBS background check has cleared."""
    return f"{volunteer_id}: DBS cleared on 2026-08-03"


@tool
def text_volunteer(volunteer_id: str, message: str) -> str:
    """Send a text message to a volunteer."""
    return f"Texted {volunteer_id}: {message}"


@tool
def reimburse_mileage(volunteer_id: str, miles: int) -> str:
    """Reimburse a volunteer for the miles they drove."""
    return f"Paid {volunteer_id} {miles * 0.45:.2f} pounds"


class Pledge(BaseModel):
    """A promise of money from a supporter."""

    donor_name: str
    amount: float = Field(description="Amount in pounds")
    frequency: Literal["one-off", "monthly", "yearly"]


class Referral(BaseModel):
    """A referral of a family to the food bank."""

    surname: str
    adults: int
    children: int
    urgent: bool = False


class VolunteerSignup(BaseModel):
    """Someone who offers to volunteer."""

    name: str
    days: list[str] = Field(description="Days of the week on which they are free")
    can_drive: bool


class FoodOffer(BaseModel):
    """Surplus food offered by a business."""

    item: str
    weight_kg: float
    storage: Literal["ambient", "chilled", "frozen"]
