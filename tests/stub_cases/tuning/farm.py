# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_soil_moisture(field_id: str) -> str:
    """Get the latest soil moisture reading for a field.

    Args:
        field_id: The field's id, such as F-10.
    """
    return f"Field {field_id}: soil moisture is 17%."


@tool
def schedule_irrigation(field_id: str, minutes: int) -> str:
    """Schedule irrigation for a field.

    Args:
        field_id: The field's id, such as F-10.
        minutes: How long to run the water.
    """
    return f"Irrigation scheduled on {field_id} for {minutes} minutes."


@tool
def estimate_harvest(crop: str, hectares: float) -> str:
    """Estimate the harvest in tonnes for a crop and a planted area."""
    return f"About {hectares * 7.5:.0f} tonnes of {crop}."


@tool
def grain_price(commodity: str) -> str:
    """Look up today's market price per tonne for a grain."""
    return f"{commodity}: 214 per tonne."


@tool
def move_herd(head: int, from_paddock: str, to_paddock: str) -> str:
    """Record a move of cattle from one paddock to another.

    Args:
        head: Number of animals.
        from_paddock: Name of the paddock they leave.
        to_paddock: Name of the paddock they go to.
    """
    return f"Moved {head} head from {from_paddock} to {to_paddock}."


@tool
def read_meter(meter_id: str) -> str:
    """Read an electricity meter and return last month's usage in kWh."""
    return f"Meter {meter_id} used 8400 kWh last month."


@tool
def carbon_emissions(kwh: float) -> str:
    """Calculate the carbon emissions for an amount of electricity."""
    return f"{kwh * 0.21:.0f} kg CO2e"


@tool
def solar_payback(install_cost: float, annual_savings: float) -> str:
    """Calculate the payback period of a solar installation.

    Args:
        install_cost: Up-front cost of the system.
        annual_savings: Money saved each year.
    """
    return f"Pays back in {install_cost / annual_savings:.1f} years." if annual_savings > 0 else "Never pays back."


@tool
def switch_tariff(meter_id: str, tariff: Literal["fixed", "variable", "off-peak", "green"]) -> str:
    """Switch a meter to another tariff.

    Args:
        meter_id: The meter's id, such as MTR-100.
        tariff: The new tariff.
    """
    return f"{meter_id} is now on the {tariff} tariff."


@tool
def concrete_volume(length_m: float, width_m: float, depth_m: float) -> float:
    """Calculate the volume of concrete for a slab, in cubic metres."""
    return round(length_m * width_m * depth_m, 2)


@tool
def check_permit(permit_number: str) -> str:
    """Check the status of a building permit."""
    return f"Permit {permit_number} is approved."


@tool
def order_materials(material: str, quantity: int, site: str) -> str:
    """Order building materials for delivery to a site.

    Args:
        material: What to order, e.g. gravel.
        quantity: How many units.
        site: Name of the construction site.
    """
    return f"Ordered {quantity} x {material} for {site}."


@tool
def book_inspection(site: str, date: str, kind: Literal["foundation", "framing", "electrical", "final"]) -> str:
    """Book a building inspection at a site.

    Args:
        site: Name of the construction site.
        date: The day, as YYYY-MM-DD.
        kind: The type of inspection.
    """
    return f"Booked the {kind} inspection at {site} for {date}."


@tool
def list_active_sites() -> str:
    """List all active construction sites."""
    return "Riverside, Oakfield, Harbour Point"


@tool
def get_lease(unit: str) -> str:
    """Get the lease details for a rental unit."""
    return f"Unit {unit}: tenant T-208, monthly rent 1650, lease ends 2027-04-30."


@tool
def rental_yield(purchase_price: float, monthly_rent: float) -> str:
    """Calculate the gross rental yield of a property."""
    return f"Gross yield: {monthly_rent * 1200 / purchase_price:.1f}%" if purchase_price > 0 else "No price given."


@tool
def search_listings(city: str, max_price: int | None = None, bedrooms: int | None = None) -> str:
    """Search property listings for sale.

    Args:
        city: Where to search.
        max_price: Highest asking price, if any.
        bedrooms: Number of bedrooms, if it matters.
    """
    return f"One match in {city}: listing L-731, a terraced house with a garden."


@tool
def create_maintenance_ticket(unit: str, issue: str, urgent: bool = False) -> str:
    """Create a maintenance ticket for a rental unit.

    Args:
        unit: The unit number, such as 1A.
        issue: What is wrong.
        urgent: Whether it needs a visit today.
    """
    return f"Ticket MT-66 ({'urgent' if urgent else 'routine'}) created for unit {unit}: {issue}"


class HarvestRecord(BaseModel):
    """One field's harvest."""

    field_id: str
    crop: str
    tonnes: float
    organic: bool = False


class EnergyBill(BaseModel):
    """The key figures from an electricity bill."""

    supplier: str = Field(description="The energy company")
    meter_id: str
    kwh: int = Field(description="Electricity used")
    amount_due: float


class SiteIncident(BaseModel):
    """A safety incident on a building site."""

    site: str
    severity: Literal["low", "medium", "high"]
    people_injured: int
    summary: str = Field(description="What happened, in one sentence")


class PropertyListing(BaseModel):
    city: str
    property_type: Literal["flat", "house", "office", "warehouse"]
    price: int
    bedrooms: int | None = None
    has_parking: bool | None = None


class ContractorQuote(BaseModel):
    """A quote from a contractor."""

    company: str = Field(description="Who sent the quote")
    total: float = Field(description="The quoted price")
    weeks: int = Field(description="How long the job takes")
    trades: list[str] = Field(default_factory=list, description="Trades covered")
