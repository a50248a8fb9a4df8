# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def check_stock(sku: str) -> str:
    """Check how many units of a SKU are in stock."""
    return f"{sku}: 140 units in stock"


@tool
def list_low_stock() -> str:
    """List the items that are below their reorder point."""
    return "SKU-7710 (stretch film) has 4 units left"


@tool
def transfer_stock(sku: str, quantity: int, from_warehouse: str, to_warehouse: str) -> str:
    """Transfer stock from one warehouse to another.

    Args:
        sku: The item code, e.g. SKU-1000.
        quantity: Number of units to move.
        from_warehouse: The warehouse that sends the goods.
        to_warehouse: The warehouse that receives them.
    """
    return f"Moved {quantity} x {sku} from {from_warehouse} to {to_warehouse}"


@tool
def track_shipment(tracking_number: str) -> str:
    """Track a shipment by its tracking number."""
    return f"{tracking_number} is in transit, arriving 2026-11-12"


@tool
def get_shipping_quote(destination: str, weight_kg: float) -> str:
    """Get a shipping quote for a parcel.

    Args:
        destination: Destination city.
        weight_kg: Weight in kilograms.
    """
    return f"{weight_kg} kg to {destination}: 2,300 yen"


@tool
def find_supplier(sku: str) -> str:
    """Find the supplier of a SKU."""
    return f"{sku} is supplied by SUP-204"


@tool
def get_lead_time(supplier_id: str) -> str:
    """Get a supplier's lead time in days."""
    return f"{supplier_id}: 12 days"


@tool
def create_purchase_order(supplier_id: str, sku: str, quantity: int) -> str:
    """Create a purchase order.

    Args:
        supplier_id: Supplier code, like SUP-100.
        sku: The item to buy.
        quantity: How many units to order.
    """
    return f"Created PO-88120: {quantity} x {sku} from {supplier_id}"


@tool
def cancel_purchase_order(po_number: str) -> str:
    """Cancel a purchase order."""
    return f"{po_number} cancelled"


@tool
def book_dock(dock: int, date: str, time: str) -> str:
    """Book a loading dock for a truck.

    Args:
        dock: Dock number.
        date: Date as YYYY-MM-DD.
        time: Start time as HH:MM.
    """
    return f"Dock {dock} booked for {date} at {time}"


@tool
def get_machine_status(machine_id: str) -> str:
    """Get the current status of a machine on the factory floor."""
    return f"{machine_id} is stopped, alarm E42"


@tool
def create_maintenance_ticket(
    machine_id: str, issue: str, priority: Literal["low", "normal", "high"] = "normal"
) -> str:
    """Create a maintenance ticket for a machine.

    Args:
        machine_id: The machine's id, e.g. CNC-01.
        issue: What is wrong.
        priority: How urgent the repair is.
    """
    return f"Ticket MT-3107 opened for {machine_id} ({priority})"


@tool
def hold_lot(lot_number: str, reason: str) -> str:
    """Put a production lot on quality hold.

    Args:
        lot_number: The lot number.
        reason: Why the lot is held.
    """
    return f"{lot_number} is on hold: {reason}"


@tool
def get_store_sales(store: str, date: str) -> str:
    """Get the sales total of a store on a date (YYYY-MM-DD)."""
    return f"{store} sold 842,000 yen on {date}"


@tool
def update_price(sku: str, new_price: int) -> str:
    """Update the shelf price of a product, in yen."""
    return f"{sku} now costs {new_price} yen"


@tool
def print_labels(sku: str, copies: int = 1) -> str:
    """Print barcode labels for a SKU."""
    return f"Printed {copies} label(s) for {sku}"


@tool
def calculate_pallets(cartons: int, cartons_per_pallet: int) -> int:
    """Calculate how many pallets are needed for a number of cartons."""
    return -(-cartons // max(cartons_per_pallet, 1))


@tool
def schedule_pickup(city: str, pallets: int, refrigerated: bool = False) -> str:
    """Schedule a truck pickup.

    Args:
        city: Where to collect the goods.
        pallets: Number of pallets.
        refrigerated: True if a refrigerated truck is needed.
    """
    return f"Pickup PU-610 scheduled: {pallets} pallets in {city}, refrigerated={refrigerated}"


@tool
def plan_route(stops: list[str]) -> str:
    """Plan a delivery route through a list of stops."""
    return f"Route R-18 has {len(stops)} stops, 164 km"


class GoodsReceipt(BaseModel):
    """A delivery received at the warehouse."""

    po_number: str
    sku: str
    quantity: int = Field(description="Units received")
    damaged: bool = Field(description="Whether any goods were damaged")


class ShipmentRequest(BaseModel):
    """A request to ship freight."""

    origin: str = Field(description="City the freight leaves from")
    destination: str = Field(description="City the freight goes to")
    weight_kg: float
    service: Literal["standard", "express"] = "standard"


class DowntimeReport(BaseModel):
    """A machine stoppage."""

    machine_id: str
    minutes: int = Field(description="Length of the stoppage in minutes")
    cause: str
    shift: Literal["day", "night"]


class Product(BaseModel):
    name: str
    price_yen: int
    in_stock: bool


class SupplierInvoice(BaseModel):
    """Key fields of a supplier's invoice."""

    invoice_number: str
    supplier: str = Field(description="Company name")
    total_yen: int
    due_date: str | None = Field(default=None, description="YYYY-MM-DD")
