# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def calculate_bmi(weight_kg: float, height_cm: float) -> float:
    """Calculate body mass index (BMI) from weight and height."""
    return round(weight_kg / (height_cm / 100) ** 2, 1) if height_cm else 0.0


@tool
def get_lab_result(patient_id: str, test_name: str) -> str:
    """Get a patient's latest result for a lab test.

    Args:
        patient_id: The patient's id, e.g. P-1001.
        test_name: Name of the test, e.g. HbA1c.
    """
    return f"{test_name} for {patient_id}: within the normal range"


@tool
def book_appointment(patient_id: str, department: str, date: str) -> str:
    """Book a clinic appointment for a patient.

    Args:
        patient_id: The patient's id.
        department: Hospital department, like cardiology or dermatology.
        date: Day of the visit, YYYY-MM-DD.
    """
    return f"Booked APT-7710 for {patient_id} in {department} on {date}"


@tool
def cancel_appointment(appointment_id: str) -> str:
    """Cancel an appointment."""
    return f"{appointment_id} is cancelled"


@tool
def check_drug_interaction(drug_a: str, drug_b: str) -> str:
    """Check whether two drugs interact."""
    return f"{drug_a} + {drug_b}: moderate interaction, monitor the patient"


@tool
def count_free_beds(ward: Literal["icu", "maternity", "pediatrics", "surgery"]) -> int:
    """Count the free beds in a hospital ward."""
    return {"icu": 2, "maternity": 5, "pediatrics": 7}.get(ward, 11)


@tool
def lookup_icd_code(diagnosis: str) -> str:
    """Look up the ICD-10 code for a diagnosis."""
    codes = {"asthma": "J45.909", "type 2 diabetes": "E11.9", "migraine": "G43.909", "hypertension": "I10"}
    return codes.get(diagnosis.lower(), "R69")


@tool
def get_claim_status(claim_id: str) -> str:
    """Get the status of an insurance claim.

    Args:
        claim_id: The claim number, such as CLM-2001.
    """
    return f"{claim_id}: under review, 1250 dollars claimed on policy POL-4410"


@tool
def approve_claim(claim_id: str, amount: float) -> str:
    """Approve an insurance claim for payment.

    Args:
        claim_id: The claim number.
        amount: The payout in dollars.
    """
    return f"Approved {claim_id} for {amount} dollars"


@tool
def deny_claim(claim_id: str, reason: str) -> str:
    """Deny an insurance claim and record the reason."""
    return f"Denied {claim_id}: {reason}"


@tool
def check_coverage(policy_number: str, procedure: str) -> str:
    """Check if a policy covers a medical procedure.

    Args:
        policy_number: The member's policy number.
        procedure: The procedure or treatment.
    """
    return f"{policy_number} covers {procedure} at 80 percent"


@tool
def quote_premium(age: int, coverage_amount: int, smoker: bool = False) -> str:
    """Quote the monthly premium for life insurance.

    Args:
        age: Age of the applicant in years.
        coverage_amount: Sum insured in dollars.
        smoker: True if the applicant smokes.
    """
    return f"{coverage_amount * age / 200000 * (2 if smoker else 1):.2f} dollars a month"


@tool
def get_balance(account_id: str) -> str:
    """Return the current balance of a bank account."""
    return f"{account_id} has a balance of 8420 dollars"


@tool
def transfer_funds(from_account: str, to_account: str, amount: float) -> str:
    """Transfer money between two accounts.

    Args:
        from_account: The account to take the money from.
        to_account: The account to pay into.
        amount: How much to transfer, in dollars.
    """
    return f"Moved {amount} dollars from {from_account} to {to_account}"


@tool
def loan_payment(principal: float, annual_rate: float, years: int) -> float:
    """Calculate the monthly payment on a loan.

    Args:
        principal: The amount borrowed.
        annual_rate: Yearly interest rate in percent, e.g. 5.5.
        years: The term of the loan.
    """
    return round(principal * (1 + annual_rate / 200 * years) / max(years * 12, 1), 2)


@tool
def freeze_card(last_four: str) -> str:
    """Freeze a bank card, given the last four digits of its number."""
    return f"The card ending {last_four} is frozen"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount between currencies. Use three-letter codes like USD."""
    return f"{amount} {from_currency} = {amount * 1.1:.2f} {to_currency}"


@tool
def list_transactions(account_id: str, limit: int = 5) -> str:
    """List the most recent transactions on an account.

    Args:
        account_id: The account, such as ACC-100.
        limit: How many transactions to show.
    """
    return f"{account_id}: TXN-901 groceries 54 dollars; TXN-902 jewellery 4900 dollars"


@tool
def flag_transaction(transaction_id: str, risk: Literal["low", "medium", "high"]) -> str:
    """Flag a transaction for fraud review with a risk level."""
    return f"{transaction_id} flagged as {risk} risk"


@tool
def get_base_rate() -> str:
    """Get today's base interest rate."""
    return "4.25 percent"


class PatientIntake(BaseModel):
    """A patient arriving at the clinic."""

    name: str
    age: int
    symptoms: list[str]
    insured: bool


class ClaimReport(BaseModel):
    """First notice of an insurance claim."""

    policy_number: str = Field(description="The policy number")
    claim_type: Literal["auto", "home", "health", "travel"]
    amount: float = Field(description="Amount claimed in dollars")
    incident_date: str | None = Field(default=None, description="YYYY-MM-DD, if given")


class LoanApplication(BaseModel):
    applicant: str
    amount: int
    term_years: int
    annual_income: int
    purpose: str


class Vitals(BaseModel):
    """Vital signs from a nurse's note."""

    heart_rate: int = Field(description="Beats per minute")
    temperature_c: float = Field(description="Body temperature in Celsius")
    systolic: int
    diastolic: int


class Complaint(BaseModel):
    """A bank customer's complaint."""

    product: Literal["credit card", "mortgage", "savings", "mobile app"]
    sentiment: Literal["positive", "neutral", "negative"]
    urgent: bool
    summary: str = Field(description="One sentence")
