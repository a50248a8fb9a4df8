# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def log_time(project: str, hours: float, billable: bool = True) -> str:
    """Add hours to my timesheet.

    Args:
        project: Name of the project.
        hours: Time worked, in hours.
        billable: Whether the client pays for this time.
    """
    return f"Logged {hours}h on {project} (billable: {billable})"


@tool
def get_unbilled_hours(client: str) -> str:
    """How many hours I have worked for a client but not invoiced yet."""
    return f"{client}: 14 unbilled hours"


@tool
def create_invoice(client: str, amount: float, currency: str = "JPY", due_days: int = 30) -> str:
    """Create a new invoice for a client.

    Args:
        client: The client's company name.
        amount: Total to bill.
        currency: Three-letter code, e.g. USD.
        due_days: Days until payment is due.
    """
    return f"Created INV-2077 for {client}: {amount} {currency}, due in {due_days} days"


@tool
def invoice_status(invoice_id: str) -> str:
    """Check whether an invoice has been paid.

    Args:
        invoice_id: Invoice number like INV-1000.
    """
    return f"{invoice_id}: unpaid, 12 days overdue"


@tool
def send_reminder(invoice_id: str, tone: Literal["friendly", "firm", "final"] = "friendly") -> str:
    """Send the client a payment reminder for an invoice."""
    return f"Sent a {tone} reminder for {invoice_id}"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert money at today's rate.

    Args:
        amount: How much to convert.
        from_currency: ISO code of the source currency.
        to_currency: ISO code of the target currency.
    """
    return f"{amount} {from_currency} = {amount * 1.5:.2f} {to_currency}"


@tool
def add_expense(item: str, yen: int, category: Literal["software", "hardware", "travel", "meals", "other"]) -> str:
    """Record a business expense for the tax return.

    Args:
        item: What I bought.
        yen: The price.
        category: Bookkeeping category.
    """
    return f"Recorded {item}, {yen} yen, under {category}"


@tool
def calc_quote(days: int, day_rate: int, discount_percent: int = 0) -> float:
    """Work out the price of a job from the number of days and my day rate."""
    return days * day_rate * (100 - discount_percent) / 100


@tool
def book_room(room: str, day: str, start: str, minutes: int = 60) -> str:
    """Reserve a meeting room at the co-working space.

    Args:
        room: Room name (Fuji, Sakura or Bamboo).
        day: A weekday, or a date as YYYY-MM-DD.
        start: Start time in 24-hour HH:MM.
        minutes: Length of the booking.
    """
    return f"Booked {room} on {day} at {start} for {minutes} min, booking B-318"


@tool
def cancel_booking(booking_id: str) -> str:
    """Cancel a meeting room booking."""
    return f"Cancelled {booking_id}"


@tool
def free_desks() -> str:
    """Show how many hot desks are available right now."""
    return "5 desks free, 2 by the window"


@tool
def local_time(city: str) -> str:
    """Get the current time in a city."""
    return f"It is 09:20 in {city}"


@tool
def check_site(url: str) -> str:
    """Check if a website is up and how fast it responds."""
    return f"{url}: 200 OK in 340 ms"


@tool
def run_tests(repo: str, branch: str = "main") -> str:
    """Run the test suite of a repository."""
    return f"{repo}@{branch}: 84 passed, 0 failed"


@tool
def deploy(repo: str, env: Literal["staging", "production"]) -> str:
    """Deploy a repository.

    Args:
        repo: Repository name.
        env: Where to deploy it.
    """
    return f"Deployed {repo} to {env}"


@tool
def open_issue(repo: str, title: str, labels: list[str] | None = None) -> str:
    """File a new issue in the tracker.

    Args:
        repo: Repository name.
        title: One-line summary of the problem.
        labels: Labels to attach, if any.
    """
    return f"Opened #58 in {repo}: {title}"


@tool
def search_gigs(skill: str, min_rate: int = 0, remote_only: bool = False) -> str:
    """Search the job board for freelance contracts.

    Args:
        skill: A language or framework.
        min_rate: Lowest hourly rate in yen.
        remote_only: Leave out on-site work.
    """
    return f"2 {skill} gigs: dashboard rebuild (3 months), API audit (2 weeks)"


@tool
def post_to_slack(channel: str, text: str) -> str:
    """Post a message in a Slack channel."""
    return f"Posted in {channel}"


class Lead(BaseModel):
    """An enquiry from a possible client."""

    company: str
    budget_yen: int | None = Field(default=None, description="Their budget, if they gave one")
    remote: bool = Field(description="Whether the work can be done remotely")


class TimeEntry(BaseModel):
    project: str
    hours: float
    billable: bool


class BugReport(BaseModel):
    """A bug that a client reported."""

    summary: str = Field(description="One line")
    severity: Literal["low", "medium", "critical"]
    browser: str | None = None


class Receipt(BaseModel):
    """A receipt for my books."""

    vendor: str = Field(description="Who was paid")
    total: float
    currency: str = Field(description="ISO code")
    date: str = Field(description="YYYY-MM-DD")


class Profile(BaseModel):
    """An entry for the co-working member directory."""

    handle: str
    years_experience: int = Field(ge=0)
    stack: list[str]
    available: bool = Field(description="Open to new work")
