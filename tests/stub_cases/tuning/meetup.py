# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_instance_status(instance_id: str) -> str:
    """Get the status of an EC2 instance.

    Args:
        instance_id: The instance ID, e.g. i-0abc1234.
    """
    return f"{instance_id} is running"


@tool
def stop_instance(instance_id: str) -> str:
    """Stop an EC2 instance."""
    return f"{instance_id} is stopping"


@tool
def list_buckets() -> str:
    """List all S3 buckets."""
    return "app-logs, web-assets, db-backup"


@tool
def create_bucket(bucket_name: str, region: str, versioning: bool = False) -> str:
    """Create a new S3 bucket.

    Args:
        bucket_name: Name of the bucket.
        region: AWS region, for example us-east-1.
        versioning: True to enable versioning.
    """
    return f"Created {bucket_name} in {region} (versioning={versioning})"


@tool
def scale_service(service: str, replicas: int) -> str:
    """Scale a service to the number of replicas.

    Args:
        service: Service name.
        replicas: How many replicas to run.
    """
    return f"{service} now has {replicas} replicas"


@tool
def deploy_app(app_name: str, version: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a version of an app to an environment.

    Args:
        app_name: Name of the application.
        version: Version to deploy.
        environment: Target environment.
    """
    return f"Deployed {app_name} {version} to {environment}"


@tool
def search_logs(keyword: str, minutes: int = 15) -> str:
    """Search the logs for a keyword.

    Args:
        keyword: Text to search.
        minutes: How many minutes to look back.
    """
    return f"7 lines match '{keyword}' in the last {minutes} minutes"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a ticket in the issue tracker."""
    return f"Created OPS-481: {title} ({priority})"


@tool
def close_ticket(ticket_id: str) -> str:
    """Close a ticket.

    Args:
        ticket_id: Ticket ID like OPS-123.
    """
    return f"{ticket_id} closed"


@tool
def post_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel.

    Args:
        channel: Channel name.
        message: Text to post.
    """
    return f"Posted to {channel}"


@tool
def get_on_call(team: str) -> str:
    """Return who is on call for a team."""
    return f"On call for {team}: engineer-07"


@tool
def get_monthly_cost(service: str, month: str) -> str:
    """Get the monthly cost of an AWS service.

    Args:
        service: AWS service, such as EC2.
        month: Month in YYYY-MM format.
    """
    return f"{service} cost 420 USD in {month}"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount of money to another currency.

    Args:
        amount: Amount to convert.
        from_currency: Source currency code, e.g. USD.
        to_currency: Target currency code, e.g. JPY.
    """
    return f"{amount} {from_currency} = {amount * 1.5} {to_currency}"


@tool
def check_certificate(domain: str) -> str:
    """Check when the SSL certificate of a domain expires."""
    return f"The certificate of {domain} expires in 21 days"


@tool
def count_ips(cidr: str) -> int:
    """Count the IP addresses in a CIDR block."""
    return 256


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"{city}: cloudy, 17 C"


@tool
def register_attendee(email: str, session: str) -> str:
    """Register an attendee for a meetup session.

    Args:
        email: Email address of the attendee.
        session: Title of the session.
    """
    return f"Registered {email} for {session}"


@tool
def order_pizza(flavor: str, quantity: int, size: Literal["small", "medium", "large"] = "medium") -> str:
    """Order pizza for the meetup."""
    return f"Ordered {quantity} {size} {flavor}"


@tool
def add_tags(resource_id: str, tags: list[str]) -> str:
    """Add tags to a resource.

    Args:
        resource_id: ID of the resource.
        tags: List of tags to add.
    """
    return f"Added {len(tags)} tags to {resource_id}"


class Incident(BaseModel):
    """An incident report."""

    service: str = Field(description="Name of the affected service")
    severity: Literal["low", "medium", "high"]
    downtime_minutes: int = Field(description="Downtime in minutes")
    resolved: bool


class ServerSpec(BaseModel):
    hostname: str
    cpus: int
    memory_gb: int
    region: str | None = None


class LightningTalk(BaseModel):
    """A lightning talk proposal."""

    title: str = Field(description="Title of the talk")
    minutes: int = Field(description="Length of the talk")
    language: str = Field(description="Spoken language")


class SessionFeedback(BaseModel):
    """Feedback about a meetup session."""

    rating: int = Field(ge=1, le=5, description="Rating from 1 to 5")
    sentiment: Literal["positive", "neutral", "negative"]
    comment: str = ""


class RefundRequest(BaseModel):
    """A refund request from a customer."""

    order_id: str
    yen: int
    reason: str = Field(description="Why the customer wants the refund")
