# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def calculate_current(voltage: float, resistance: float) -> str:
    """Calculate the current through a resistor using Ohm's law.

    Args:
        voltage: Voltage in volts
        resistance: Resistance in ohms
    """
    if resistance == 0:
        return "short circuit!"
    return f"{voltage / resistance:.4f} A"


@tool
def calculate_stress(force: float, area: float) -> str:
    """Calculates stress from a force in N and an area in mm2"""
    if area == 0:
        return "area cant be zero"
    return f"{force / area:.1f} MPa"


@tool
def gear_ratio(driver_teeth: int, driven_teeth: int) -> float:
    """Work out the gear ratio of two gears."""
    return round(driven_teeth / driver_teeth, 2) if driver_teeth else 0.0


@tool
def convert_units(value: float, from_unit: str, to_unit: str) -> str:
    """Convert a value from one unit to another.

    Args:
        value: the number to convert
        from_unit: the unit it is in now, e.g. psi
        to_unit: the unit you want, e.g. bar
    """
    factors = {("psi", "bar"): 0.06895, ("inches", "mm"): 25.4, ("hp", "kw"): 0.7457, ("kg", "lb"): 2.205}
    factor = factors.get((from_unit.lower(), to_unit.lower()))
    return f"{value * factor:.2f} {to_unit}" if factor else "conversion not added yet"


@tool
def decode_resistor(band1: str, band2: str, band3: str) -> str:
    """Decode the three colour bands on a resistor."""
    colours = ["black", "brown", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white"]
    digits = [colours.index(b.lower()) for b in (band1, band2, band3) if b.lower() in colours]
    if len(digits) < 3:
        return "unknown colour"
    return f"{(digits[0] * 10 + digits[1]) * 10 ** digits[2]} ohms"


@tool
def series_resistance(resistors: list[float]) -> float:
    """Find the total resistance of resistors in series.

    Args:
        resistors: list of resistor values in ohms
    """
    return sum(resistors)


@tool
def get_density(material: str) -> str:
    """Look up the density of a material."""
    table = {"steel": 7850, "aluminium": 2700, "copper": 8960, "brass": 8500, "titanium": 4500, "concrete": 2400}
    return f"{table.get(material.lower(), 1200)} kg/m3"


@tool
def beam_deflection(length_m: float, load_kn: float, support: Literal["cantilever", "simply supported"]) -> str:
    """Calculate the maximum deflection of the lab beam.

    Args:
        length_m: Length of the beam in metres.
        load_kn: Point load in kN.
        support: How the beam is held.
    """
    k = 3 if support == "cantilever" else 48
    return f"{load_kn * length_m * length_m * length_m / k:.2f} mm"


@tool
def read_sensor(sensor_id: str) -> str:
    """Read the current value of a sensor on the test rig.

    Args:
        sensor_id: The label on the sensor, like T1 or P2
    """
    readings = {"T1": "21.5 C", "T2": "64.2 C", "T3": "88.0 C", "P1": "45 psi", "P2": "72 psi", "F1": "1500 N"}
    return readings.get(sensor_id.upper(), "0.0")


@tool
def set_motor_speed(rpm: int, direction: Literal["forward", "reverse"] = "forward") -> str:
    """Set the speed of the DC motor.

    Args:
        rpm: Speed in revolutions per minute
        direction: Which way it turns
    """
    return f"Motor running {direction} at {rpm} rpm"


@tool
def switch_led(pin: int, on: bool) -> str:
    """Turn the LED on an Arduino pin on or off."""
    return f"LED on pin {pin} is {'on' if on else 'off'}"


@tool
def emergency_stop() -> str:
    """Emergency stop. Cuts the power to the rig."""
    return "Power cut"


@tool
def book_bench(bench: int, day: str, hours: int) -> str:
    """Book a bench in the electronics lab.

    Args:
        bench: Bench number
        day: Day of the week
        hours: How many hours
    """
    return f"Bench {bench} booked on {day} for {hours} h"


@tool
def check_stock(component: str) -> str:
    """Check how many of a component are in stock in the lab store."""
    return f"{component}: 3 in stock, part number PN-2040"


@tool
def order_parts(part_number: str, quantity: int) -> str:
    """Order parts from the lab store.

    Args:
        part_number: Catalogue number such as PN-1000
        quantity: How many to order
    """
    return f"Ordered {quantity} x {part_number}"


@tool
def start_print(filename: str, filament: str = "PLA", infill: int = 20) -> str:
    """Start a job on the 3D printer.

    Args:
        filename: The STL file to print
        filament: PLA, ABS or PETG
        infill: Infill percentage
    """
    return f"Printing {filename} in {filament} with {infill}% infill"


@tool
def report_fault(equipment_id: str, problem: str) -> str:
    """Report a fault with lab equipment to the technician.

    Args:
        equipment_id: The asset tag, e.g. OSC-01
        problem: What is wrong with it
    """
    return f"Fault logged for {equipment_id}"


@tool
def get_lab_mark(student_id: str, lab_number: int) -> str:
    """get a students mark for a lab"""
    return f"{student_id} got 68/100 for lab {lab_number}"


@tool
def log_measurement(label: str, value: float) -> str:
    """Log a measurement in the lab book."""
    return f"Logged {label} = {value}"


class TensileTest(BaseModel):
    """The result of one tensile test."""

    material: str
    diameter_mm: float = Field(description="Diameter of the specimen in mm")
    max_load_kn: float = Field(description="Maximum load in kN")


class MotorSpec(BaseModel):
    voltage: float
    rpm: int
    power_watts: float
    brushless: bool


class Student(BaseModel):
    """A student in the lab class."""

    student_id: str
    course: str = Field(description="Which branch of engineering they study")
    year: int
    age: int | None = None


class FaultTicket(BaseModel):
    """A ticket for broken equipment."""

    equipment_id: str = Field(description="The asset tag")
    room: str = Field(description="Room number")
    severity: Literal["low", "medium", "high"]


class PartsList(BaseModel):
    """Parts needed for a project."""

    project: str = Field(description="Name of the project")
    parts: list[str] = Field(description="Names of the parts")
    budget: float = Field(description="Budget in yen")
