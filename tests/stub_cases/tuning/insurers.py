# These cases are model-labelled. Tools and models of course learners who are developers at an insurer.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_policy(policy_id: str) -> str:
    """Get the details of an insurance policy."""
    return f"{policy_id}: active, held by customer C-1001, premium 6200 yen a month."


@tool
def list_policies(customer_id: str, include_expired: bool = False) -> str:
    """List the policies of a customer, optionally including expired ones."""
    return f"{customer_id}: POL-2041 (auto), POL-2077 (home)."


@tool
def check_claim_status(claim_id: str) -> str:
    """Check the status of a claim."""
    return f"{claim_id}: under review, all documents received."


@tool
def file_claim(policy_id: str, claim_type: Literal["collision", "theft", "fire", "flood", "medical"], yen: int) -> str:
    """File a new claim on a policy for an amount in yen."""
    return f"Filed {claim_type} claim CLM-9001 on {policy_id} for {yen} yen."


@tool
def approve_claim(claim_id: str, yen: int) -> str:
    """Approve a claim for a payout in yen."""
    return f"{claim_id} approved for {yen} yen."


@tool
def deny_claim(claim_id: str, reason: str) -> str:
    """Deny a claim and record the reason."""
    return f"{claim_id} denied: {reason}"


@tool
def assign_adjuster(claim_id: str, adjuster: str, urgent: bool = False) -> str:
    """Assign an adjuster, by first name, to a claim. The assignment can be marked urgent."""
    return f"{adjuster} assigned to {claim_id} (urgent: {urgent})."


@tool
def get_fraud_score(claim_id: str) -> str:
    """Get the fraud score of a claim, from 0 to 100."""
    return f"{claim_id}: fraud score 14 of 100 (low)."


@tool
def request_documents(claim_id: str, documents: list[str]) -> str:
    """Request documents from the claimant for a claim."""
    return f"Requested for {claim_id}: {', '.join(documents)}."


@tool
def add_claim_note(claim_id: str, note: str) -> str:
    """Add a note to a claim."""
    return f"Note saved on {claim_id}."


@tool
def quote_premium(product: Literal["life", "medical", "auto", "cancer"], age: int, smoker: bool = False) -> str:
    """Quote the monthly premium of a product for an applicant of a given age."""
    return f"{product} premium at age {age}: 4800 yen a month."


@tool
def renew_policy(policy_id: str, years: int = 1) -> str:
    """Renew a policy for a number of years."""
    return f"{policy_id} renewed for {years} year(s)."


@tool
def cancel_policy(policy_id: str) -> str:
    """Cancel an insurance policy."""
    return f"{policy_id} cancelled."


@tool
def set_deductible(policy_id: str, yen: int) -> str:
    """Set the deductible of a policy in yen."""
    return f"Deductible of {policy_id} is now {yen} yen."


@tool
def add_beneficiary(policy_id: str, name: str, percent: int) -> str:
    """Add a beneficiary to a life policy with a percent share."""
    return f"{name} added to {policy_id} with {percent} percent."


@tool
def check_coverage(policy_id: str, peril: Literal["earthquake", "flood", "fire", "theft", "hail"]) -> str:
    """Check whether a policy covers a peril."""
    return f"{policy_id} covers {peril} up to 5000000 yen."


@tool
def change_payment_frequency(policy_id: str, frequency: Literal["monthly", "quarterly", "annual"]) -> str:
    """Change the payment frequency of a policy."""
    return f"{policy_id} now has {frequency} payments."


@tool
def send_certificate(policy_id: str, email: str) -> str:
    """Send the certificate of insurance for a policy to an email address."""
    return f"Certificate for {policy_id} sent to {email}."


@tool
def schedule_inspection(claim_id: str, date: str) -> str:
    """Schedule a damage inspection for a claim on a date (YYYY-MM-DD)."""
    return f"Inspection for {claim_id} scheduled on {date}."


@tool
def find_repair_shops(city: str, limit: int = 3) -> str:
    """Find partner repair shops in a city, up to a limit."""
    return f"Partner shops in {city}: Maple Motors, Harbor Body Works."


@tool
def get_loss_ratio(line: Literal["auto", "home", "medical", "travel"], year: int) -> str:
    """Get the loss ratio of a line of business for a year."""
    return f"{line} loss ratio in {year}: 61 percent."


class LossNotice(BaseModel):
    """A first notice of loss."""

    policy_id: str
    cause: Literal["collision", "theft", "fire", "flood"]
    estimated_yen: int


class Applicant(BaseModel):
    """A person applying for insurance."""

    name: str = Field(description="First name")
    age: int
    smoker: bool


class Vehicle(BaseModel):
    """A vehicle to insure."""

    make: str
    year: int
    mileage_km: int


class ClaimTriage(BaseModel):
    """The triage of a claim."""

    claim_id: str
    severity: Literal["low", "medium", "high"]
    injuries: bool


class TravelCover(BaseModel):
    """A request for travel cover."""

    destination: str
    days: int
    travellers: list[str] = Field(description="First names")
