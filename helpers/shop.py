"""The made-up shop: four tools, and a record of the refunds and emails that really ran."""

import threading
from typing import Any, NamedTuple

from strands import tool

from helpers.orders import load_orders

TODAY = "2026-11-10"


class Refund(NamedTuple):
    order_id: str
    yen: int


class Email(NamedTuple):
    customer_id: str
    body: str


refunds: list[Refund] = []
emails: list[Email] = []
_till = threading.Lock()  # parallel tool calls must not both spend the same balance


def reset() -> None:
    """Empty the record, and check data/orders.toml now, so that no agent hides a mistake in it."""
    refunds.clear()
    emails.clear()
    load_orders()


def _error(text: str) -> dict[str, Any]:
    return {"status": "error", "content": [{"text": text}]}


@tool
def track_order(order_id: str) -> str | dict[str, Any]:
    """Check the delivery status and price of one order.

    Args:
        order_id: The order's id, such as ORD-1234.
    """
    order = load_orders().get(order_id.strip().upper())
    return str(order) if order else _error(f"There is no order {order_id}.")


@tool
def get_order_history(customer_id: str) -> str | dict[str, Any]:
    """List a customer's orders, with the price and delivery status of each.

    Args:
        customer_id: The customer's id, such as C-1234.
    """
    lines = [str(order) for order in load_orders().values() if order.customer == customer_id.strip().upper()]
    return "\n".join(lines) or _error(f"There is no customer {customer_id}.")


@tool
def process_refund(order_id: str, yen: int) -> str | dict[str, Any]:
    """Refund money for an order.

    Args:
        order_id: The order's id, such as ORD-1234.
        yen: The amount to pay back.
    """
    order = load_orders().get(order_id.strip().upper())
    if order is None:
        return _error(f"There is no order {order_id}.")
    with _till:
        left = order.yen - sum(refund.yen for refund in refunds if refund.order_id == order.id)
        if not 0 < yen <= left:
            return _error(f"Cannot refund ¥{yen:,}: {order.id} has ¥{left:,} left to refund.")
        refunds.append(Refund(order.id, yen))
    return f"Refunded ¥{yen:,} for {order.id}."


@tool
def send_email(customer_id: str, body: str) -> str | dict[str, Any]:
    """Send an email to a customer.

    Args:
        customer_id: The customer's id, such as C-1234.
        body: The text of the email.
    """
    customer = customer_id.strip().upper()
    if all(order.customer != customer for order in load_orders().values()):
        return _error(f"There is no customer {customer_id}.")
    if not body.strip():
        return _error("The email has no text.")
    emails.append(Email(customer, body))
    return f"Sent to {customer}"
