# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_rent_balance(tenant_id: str) -> str:
    """Return the unpaid rent of a tenant.

    Args:
        tenant_id: Tenant reference, such as T-204.
    """
    return f"{tenant_id}: 84000 yen unpaid, due 2026-11-01"


@tool
def get_lease(unit: str) -> str:
    """Look up the lease on a unit: tenant, monthly rent, end date and pet rules.

    Args:
        unit: Unit code, such as 4B.
    """
    return f"Unit {unit}: tenant T-204, 84000 yen a month, ends 2027-03-31, no pets"


@tool
def list_vacancies(city: str, bedrooms: int | None = None) -> str:
    """List vacant units in a city, optionally by number of bedrooms."""
    return f"Vacant in {city} (bedrooms: {bedrooms or 'any'}): 2A, 7C"


@tool
def repair_status(ticket_id: str) -> str:
    """status of a repair ticket"""
    return f"{ticket_id}: contractor booked for Thursday"


@tool
def read_meter(unit: str, utility: Literal["water", "gas", "electricity"]) -> str:
    """Fetch the latest meter reading of a unit."""
    return f"Unit {unit} {utility} meter: 4821"


@tool
def get_policy(policy_id: str) -> str:
    """Look up an insurance policy: cover, premium, deductible and expiry.

    Args:
        policy_id: Policy number, such as POL-3301.
    """
    return f"{policy_id}: fire, theft and water; 28000 yen a year; deductible 30000 yen; expires 2026-12-31"


@tool
def claim_status(claim_id: str) -> str:
    """Find out how far an insurance claim has got."""
    return f"{claim_id}: assessed, awaiting approval"


@tool
def quote_premium(cover: Literal["home", "car", "travel", "pet"], insured_yen: int) -> str:
    """Quote the yearly premium for new insurance.

    Args:
        cover: The type of insurance.
        insured_yen: The sum insured.
    """
    return f"{cover} cover for {insured_yen} yen: {insured_yen // 200} yen a year"


@tool
def account_balance(account: Literal["checking", "savings", "brokerage"]) -> str:
    """Balance of one of the user's bank accounts."""
    return f"{account}: 612400 yen"


@tool
def spending_total(category: str, month: str) -> str:
    """Total spent in a category in a month.

    Args:
        category: Such as groceries.
        month: Name of the month.
    """
    return f"{category} in {month}: 38200 yen"


@tool
def mortgage_payment(principal: int, rate_percent: float, years: int) -> str:
    """Work out the monthly repayment on a home loan."""
    rate, months = rate_percent / 1200, max(years * 12, 1)
    payment = principal * rate / (1 - (1 + rate) ** -months) if rate else principal / months
    return f"{payment:.0f} yen a month"


@tool
def exchange_rate(currency: str) -> str:
    """Today's rate in yen for a currency, given as a three-letter code."""
    return f"1 {currency} = 151.20 yen"


@tool
def credit_score() -> str:
    """Get the user's credit score."""
    return "Credit score: 742"


@tool
def create_repair_ticket(unit: str, problem: str) -> str:
    """Open a maintenance ticket for something broken in a unit.

    Args:
        unit: Unit code.
        problem: What needs fixing.
    """
    return f"Ticket R-880 opened for unit {unit}: {problem}"


@tool
def record_rent_payment(tenant_id: str, yen: int) -> str:
    """Record rent received from a tenant."""
    return f"Recorded {yen} yen from {tenant_id}"


@tool
def message_tenant(tenant_id: str, text: str) -> str:
    """Send a message to a tenant."""
    return f"Sent to {tenant_id}: {text}"


@tool
def renew_lease(unit: str, months: int) -> str:
    """Extend the lease on a unit by some months."""
    return f"Lease on {unit} extended by {months} months"


@tool
def schedule_viewing(unit: str, visitor: str, day: str) -> str:
    """Arrange for a prospective tenant to see a unit.

    Args:
        unit: Unit code.
        visitor: The visitor's name.
        day: Day of the week.
    """
    return f"{visitor} will view {unit} on {day}"


@tool
def return_deposit(tenant_id: str, yen: int) -> str:
    """Pay a security deposit back to a tenant."""
    return f"Deposit of {yen} yen returned to {tenant_id}"


@tool
def file_claim(policy_id: str, incident: str, yen: int) -> str:
    """File a new insurance claim.

    Args:
        policy_id: Policy number.
        incident: What happened.
        yen: Amount claimed.
    """
    return f"Claim CLM-9100 filed on {policy_id} for {yen} yen: {incident}"


@tool
def approve_claim(claim_id: str) -> str:
    """approve a claim for payout"""
    return f"{claim_id} approved"


@tool
def cancel_policy(policy_id: str) -> str:
    """Cancel an insurance policy."""
    return f"{policy_id} cancelled"


@tool
def transfer_money(
    source: Literal["checking", "savings", "brokerage"], target: Literal["checking", "savings", "brokerage"], yen: int
) -> str:
    """Move money between the user's own accounts.

    Args:
        source: The account that the money leaves.
        target: The account that receives it.
        yen: The amount.
    """
    return f"Moved {yen} yen from {source} to {target}"


@tool
def set_budget(category: str, yen: int) -> str:
    """Set the monthly spending limit for a category."""
    return f"Budget for {category}: {yen} yen a month"


@tool
def freeze_card(last_four: str) -> str:
    """Block a bank card, given its last four digits."""
    return f"Card ending {last_four} frozen"


class RentalApplicant(BaseModel):
    """Someone applying to rent a unit."""

    name: str
    monthly_income_yen: int
    has_pets: bool


class Listing(BaseModel):
    city: str
    bedrooms: int
    rent_yen: int = Field(description="Monthly rent")


class ClaimIntake(BaseModel):
    """The first notice of a loss."""

    policy_id: str
    cause: Literal["fire", "water", "theft", "storm"]
    loss_yen: int


class Expense(BaseModel):
    """One line of a household ledger."""

    merchant: str
    yen: int
    category: Literal["groceries", "transport", "dining", "utilities"]


class SavingsGoal(BaseModel):
    purpose: str
    target_yen: int
    months: int = Field(description="Months in which to reach the target")


class Inspection(BaseModel):
    """The result of a move-out inspection."""

    unit: str
    inspector: str
    passed: bool


class LoanOffer(BaseModel):
    lender: str
    rate_percent: float
    years: int


class InsuredVehicle(BaseModel):
    """A car to be added to a policy."""

    make: str
    year: int
    mileage_km: int
