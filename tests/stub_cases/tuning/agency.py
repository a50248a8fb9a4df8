# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def check_uptime(domain: str) -> str:
    """Check whether a website is up."""
    return f"{domain} is up (200 OK, 184 ms)"


@tool
def ssl_expiry(domain: str) -> str:
    """Get the date a site's SSL certificate expires."""
    return f"The certificate for {domain} expires on 2026-12-03"


@tool
def dns_lookup(domain: str, record_type: str = "A") -> str:
    """Look up a DNS record.

    Args:
        domain: The domain name, without https://.
        record_type: A, AAAA, CNAME, MX or TXT.
    """
    return f"{domain} has 1 {record_type} record, TTL 3600"


@tool
def run_lighthouse(url: str, device: Literal["mobile", "desktop"] = "mobile") -> str:
    """Run a Lighthouse audit for performance, accessibility and SEO.

    Args:
        url: The page to audit.
        device: Which device to emulate.
    """
    return f"{url} on {device}: performance 62, accessibility 91, SEO 88"


@tool
def deploy_site(project: str, environment: Literal["staging", "production"], branch: str = "main") -> str:
    """Deploy a project.

    Args:
        project: The project's slug, e.g. bakery-site.
        environment: Where to deploy.
        branch: The git branch to build.
    """
    return f"Deployed {project} ({branch}) to {environment}"


@tool
def run_tests(project: str) -> str:
    """Run the test suite of a project."""
    return f"{project}: 48 passed, 0 failed"


@tool
def purge_cache(domain: str) -> str:
    """Purge the CDN cache for a site."""
    return f"Cache purged for {domain}"


@tool
def add_redirect(old_path: str, new_path: str, status_code: int = 301) -> str:
    """Add a redirect rule.

    Args:
        old_path: The path visitors ask for.
        new_path: The path to send them to.
        status_code: 301 for permanent, 302 for temporary.
    """
    return f"Added {status_code} redirect {old_path} -> {new_path}"


@tool
def log_time(client: str, hours: float, billable: bool = True) -> str:
    """Log hours on the timesheet.

    Args:
        client: The client's name.
        hours: Time spent, in hours.
        billable: Whether the client pays for it.
    """
    return f"Logged {hours} h for {client} (billable: {billable})"


@tool
def create_invoice(client: str, amount: int, due_days: int = 30) -> str:
    """Create an invoice for a client.

    Args:
        client: The client's name.
        amount: The total in yen.
        due_days: Days until payment is due.
    """
    return f"Invoice INV-208 for {client}: {amount} yen, due in {due_days} days"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Open a ticket in the issue tracker."""
    return f"Created WEB-314 ({priority}): {title}"


@tool
def assign_ticket(ticket_id: str, assignee: str) -> str:
    """Assign a ticket to a teammate.

    Args:
        ticket_id: The ticket's key, like WEB-123.
        assignee: The teammate's first name.
    """
    return f"{ticket_id} is now assigned to {assignee}"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message in a Slack channel.

    Args:
        channel: The channel, like #general.
        message: What to say.
    """
    return f"Posted in {channel}"


@tool
def contrast_ratio(foreground: str, background: str) -> str:
    """Work out the WCAG contrast ratio between a text colour and a background colour (hex)."""
    return f"{foreground} on {background}: 4.6:1, passes AA"


@tool
def resize_image(filename: str, width: int, height: int) -> str:
    """Resize an image to the given size in pixels."""
    return f"{filename} is now {width}x{height}"


@tool
def install_packages(names: list[str], dev: bool = False) -> str:
    """Add npm packages to the project.

    Args:
        names: The packages to add.
        dev: True to add them as dev dependencies.
    """
    return f"Added {len(names)} package(s) (dev: {dev})"


@tool
def find_lunch(cuisine: str, max_yen: int = 1200) -> str:
    """Find a lunch place near the office."""
    return f"Corner Kitchen does {cuisine} for under {max_yen} yen, 4 minutes away"


@tool
def who_is_on_call() -> str:
    """Say who is on call this week."""
    return "Mika is on call this week"


class BugReport(BaseModel):
    """A bug reported by a client."""

    page: str = Field(description="Path of the page, like /about")
    browser: str
    severity: Literal["low", "medium", "high"]
    summary: str


class Lead(BaseModel):
    """An enquiry from the contact form."""

    company: str
    email: str
    budget_yen: int | None = None


class ProjectBrief(BaseModel):
    """The basics of a new website project."""

    client: str
    pages: int = Field(description="Number of pages")
    needs_cms: bool
    languages: list[str] = Field(default_factory=list, description="Languages the site is written in")


class ClientFeedback(BaseModel):
    sentiment: Literal["positive", "neutral", "negative"]
    rating: int | None = Field(default=None, ge=1, le=5, description="Stars out of 5, if given")


class TimeEntry(BaseModel):
    """One row of the timesheet."""

    client: str
    hours: float
    date: str = Field(description="YYYY-MM-DD")
