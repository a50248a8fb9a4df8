# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def book_machine(machine: str, day: str, hours: int = 1) -> str:
    """Reserve a machine in the workshop.

    Args:
        machine: Which machine, e.g. laser cutter, lathe, CNC.
        day: Day of the week.
        hours: How long the slot is.
    """
    return f"Booked the {machine} on {day} for {hours} h. Booking B-318."


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a machine booking."""
    return f"Booking {booking_id} is cancelled."


@tool
def printer_status(printer: str) -> str:
    """See what a 3D printer is doing right now.

    Args:
        printer: The name on the sticker (Prusa, Bambu or Ender).
    """
    return f"{printer} is busy, 64% done." if "ender" in printer.lower() else f"{printer} is idle, bed clear."


@tool
def filament_left(material: str, color: str) -> str:
    """How many grams of filament are on the shelf."""
    return f"340 g of {color} {material}"


@tool
def start_print(file_name: str, printer: str, infill: int = 20, supports: bool = False) -> str:
    """Slice a model and send it to a 3D printer.

    Args:
        file_name: The STL or 3MF file.
        printer: Prusa, Bambu or Ender.
        infill: Infill in percent.
        supports: Whether to add supports.
    """
    return f"Printing {file_name} on {printer}, infill {infill}%, supports {'on' if supports else 'off'}."


@tool
def laser_settings(material: str, thickness_mm: float) -> str:
    """Look up power and speed for cutting something on the laser."""
    return f"{thickness_mm} mm {material}: power 65%, speed 12 mm/s, one pass"


@tool
def led_resistor(supply_volts: float, led_volts: float, milliamps: float = 20) -> str:
    """Work out the series resistor for an LED.

    Args:
        supply_volts: Voltage of the power supply.
        led_volts: Forward voltage of the LED.
        milliamps: Current through the LED.
    """
    if milliamps <= 0:
        return "The current must be above zero."
    return f"{(supply_volts - led_volts) / milliamps * 1000:.0f} ohms"


@tool
def inches_to_mm(inches: float) -> float:
    """Convert inches to millimetres."""
    return round(inches * 25.4, 2)


@tool
def find_part(name: str) -> str:
    """Tells you which drawer a part is kept in and its part number."""
    return f"{name}: drawer D7, part number P-2210, 3 left"


@tool
def order_parts(part_number: str, quantity: int) -> str:
    """Buy more of a part from our supplier.

    Args:
        part_number: Looks like P-1234.
        quantity: How many to buy.
    """
    return f"Ordered {quantity} of {part_number}."


@tool
def borrow_tool(item: str, member_id: str, days: int = 1) -> str:
    """Sign a hand tool out to a member so they can take it home.

    Args:
        item: The tool being borrowed.
        member_id: Number on the key fob, like M-042.
        days: Length of the loan.
    """
    return f"{item} signed out to {member_id} for {days} day(s)."


@tool
def check_induction(member_id: str, machine: str) -> str:
    """Check if a member has done the safety training for a machine."""
    if "weld" in machine.lower():
        return f"No, {member_id} is not trained on the {machine}."
    return f"Yes, {member_id} is trained on the {machine}."


@tool
def report_fault(machine: str, problem: str, urgent: bool = False) -> str:
    """Log a broken machine for the maintenance volunteers.

    Args:
        machine: The machine that is broken.
        problem: What is wrong with it.
        urgent: True if it can't wait.
    """
    return f"Fault F-77 logged for the {machine}."


@tool
def set_extractor(room: str, on: bool) -> str:
    """Switch the extractor fan in a room on or off."""
    return f"The {room} fan is {'on' if on else 'off'}."


@tool
def who_is_in() -> str:
    """List the members who are in the building."""
    return "M-007, M-042 and M-113 are in."


@tool
def post_to_chat(channel: str, message: str) -> str:
    """Post a message on the members' chat.

    Args:
        channel: Channel name, such as general or woodshop.
        message: What to post.
    """
    return f"Posted in {channel}."


@tool
def resistor_value(bands: list[str]) -> str:
    """Decode a resistor from its colour bands, left to right."""
    return "4.7k ohms, 5%"


@tool
def sheet_price(material: Literal["plywood", "acrylic", "mdf"], width_mm: int, height_mm: int) -> str:
    """Price of a piece of sheet stock cut to size."""
    return f"{width_mm * height_mm // 200} yen"


class PrintJob(BaseModel):
    """A job for the 3D printer queue."""

    file_name: str
    material: Literal["PLA", "PETG", "ABS", "TPU"]
    copies: int = 1
    layer_height: float = Field(default=0.2, description="In mm")


class FaultTicket(BaseModel):
    machine: str = Field(description="The machine with the problem")
    summary: str = Field(description="One line on what is wrong")
    severity: Literal["low", "medium", "high"]
    safe_to_use: bool


class NewMember(BaseModel):
    """Someone signing up at the front desk."""

    nickname: str
    age: int
    email: str | None = None
    interests: list[str] = []


class Board(BaseModel):
    """One line of a cut list."""

    wood: str
    length_mm: int
    width_mm: int
    quantity: int


class ClassFeedback(BaseModel):
    stars: int = Field(ge=1, le=5)
    mood: Literal["positive", "neutral", "negative"]
    would_come_again: bool
