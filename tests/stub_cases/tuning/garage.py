# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def lookup_vehicle(plate: str) -> str:
    """Look up the make, model and owner of a vehicle.

    Args:
        plate: Number plate, such as KM-1000.
    """
    return f"{plate}: 2017 hatchback, 1.3 petrol, owner CL-48"


@tool
def service_history(plate: str) -> str:
    """Show the service history of a vehicle by its number plate."""
    return f"{plate}: oil change 2026-03-02, brake pads 2025-08-19"


@tool
def explain_fault_code(code: str) -> str:
    """Explain what an OBD fault code means.

    Args:
        code: The code on the scanner, such as P0100.
    """
    return f"{code}: sensor reading out of range, inspect the wiring first"


@tool
def clear_fault_codes(plate: str) -> str:
    """Clear the stored fault codes of a vehicle."""
    return f"Codes cleared on {plate}"


@tool
def check_recalls(vin: str) -> str:
    """Check for open safety recalls by VIN."""
    return f"{vin}: one open recall, seat belt buckle"


@tool
def tyre_pressure(plate: str, axle: Literal["front", "rear"]) -> str:
    """Get the recommended tyre pressure for a vehicle."""
    return f"{plate} {axle}: 230 kPa"


@tool
def torque_spec(fastener: str) -> str:
    """torque spec for a fastener, in Nm"""
    return f"{fastener}: 103 Nm"


@tool
def open_job(plate: str, complaint: str) -> str:
    """Open a job card for a vehicle.

    Args:
        plate: Number plate, such as KM-1000.
        complaint: What is wrong with it.
    """
    return f"Opened JOB-731 for {plate}: {complaint}"


@tool
def job_status(job_id: str) -> str:
    """Get the status of a workshop job, such as JOB-100."""
    return f"{job_id}: on the lift, ready by 16:00, client CL-48"


@tool
def close_job(job_id: str) -> str:
    """Close a job card when the work is finished."""
    return f"{job_id} is closed"


@tool
def assign_mechanic(job_id: str, mechanic: str) -> str:
    """Assign a job to a mechanic.

    Args:
        job_id: Job card number, such as JOB-100.
        mechanic: The mechanic's first name.
    """
    return f"{mechanic} has {job_id}"


@tool
def add_labour(job_id: str, hours: float) -> str:
    """Add hours of labour to a job."""
    return f"Added {hours} h to {job_id}"


@tool
def free_bays() -> str:
    """List the workshop bays that are free now."""
    return "Bays 2 and 4 are free"


@tool
def book_inspection(plate: str, date: str) -> str:
    """Book a vehicle in for its roadworthiness inspection.

    Args:
        plate: Number plate, such as KM-1000.
        date: The day, as YYYY-MM-DD.
    """
    return f"{plate} is booked for {date}"


@tool
def part_stock(part_number: str) -> str:
    """Check how many of a part are in stock.

    Args:
        part_number: Catalogue number, such as BP-1000.
    """
    return f"{part_number}: 3 on shelf D"


@tool
def part_price(part_number: str) -> str:
    """Get the trade price of a part."""
    return f"{part_number}: 4300 yen"


@tool
def order_parts(part_number: str, quantity: int, express: bool = False) -> str:
    """Order parts from the supplier.

    Args:
        part_number: Catalogue number, such as BP-1000.
        quantity: How many.
        express: Same-day delivery.
    """
    return f"Ordered {quantity} x {part_number} (express: {express})"


@tool
def get_invoice(invoice_id: str) -> str:
    """Look up an invoice, such as INV-1000: its total and whether it is paid."""
    return f"{invoice_id}: 38500 yen, unpaid, client CL-48"


@tool
def create_invoice(client_id: str, yen: int) -> str:
    """Create an invoice for a client.

    Args:
        client_id: Client number, such as CL-10.
        yen: The total.
    """
    return f"Created INV-2960 for {client_id}, {yen} yen"


@tool
def void_invoice(invoice_id: str) -> str:
    """Void an invoice that was issued by mistake."""
    return f"{invoice_id} is void"


@tool
def apply_discount(invoice_id: str, percent: int) -> str:
    """Apply a percentage discount to an invoice."""
    return f"{percent}% off {invoice_id}"


@tool
def take_payment(invoice_id: str, yen: int, method: Literal["cash", "card", "transfer"]) -> str:
    """Take a payment against an invoice."""
    return f"Took {yen} yen by {method} for {invoice_id}"


@tool
def sms_client(client_id: str, message: str) -> str:
    """Text a client by SMS.

    Args:
        client_id: Client number, such as CL-10.
        message: What to say.
    """
    return f"SMS to {client_id}: {message}"


@tool
def dispatch_tow_truck(pickup: str, destination: str = "the workshop") -> str:
    """Dispatch the tow truck to a broken-down vehicle."""
    return f"The truck is going to {pickup}, then to {destination}"


@tool
def reserve_courtesy_car(client_id: str, days: int) -> str:
    """Reserve a courtesy car for a client."""
    return f"Courtesy car held for {client_id}, {days} days"


@tool
def paint_needed(square_metres: float, coats: int = 2) -> str:
    """Calculate the litres of paint needed for a wall."""
    return f"{square_metres * coats / 10:.1f} litres"


@tool
def cable_size(amps: int, metres: float) -> str:
    """Work out the cable size for a current and a length of run."""
    return f"{amps} A over {metres} m: 6 mm2"


@tool
def cut_keys(blank: str, copies: int) -> str:
    """Cut copies of a key on the key machine.

    Args:
        blank: Code of the key blank, such as KB-10.
        copies: How many to cut.
    """
    return f"Cut {copies} keys from {blank}"


@tool
def hire_skip(size: Literal["small", "medium", "large"], address: str) -> str:
    """Hire a skip for building waste and have it delivered to an address."""
    return f"A {size} skip will come to {address} tomorrow"


@tool
def log_mileage(van: str, km: int) -> str:
    """Log the kilometres driven in a work van, such as VAN-1."""
    return f"Logged {km} km for {van}"


class VehicleIntake(BaseModel):
    """A vehicle as it arrives at the workshop."""

    plate: str = Field(description="Number plate")
    year: int
    odometer_km: int


class RepairQuote(BaseModel):
    """A quote for a repair."""

    parts_yen: int = Field(description="Cost of the parts")
    labour_yen: int = Field(description="Cost of the labour")


class Callout(BaseModel):
    """A request for a tradesperson to visit."""

    caller: str = Field(description="Name of the caller")
    trade: Literal["plumber", "electrician", "locksmith", "roofer"]
    urgent: bool


class TyreCheck(BaseModel):
    """The result of checking one tyre."""

    tread_mm: float = Field(description="Tread depth")
    pressure_kpa: int
    condition: Literal["good", "worn", "damaged"]
