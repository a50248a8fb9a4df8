# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_pipeline_status(pipeline_name: str) -> str:
    """Get the status of the latest run of a data pipeline."""
    if "sales" in pipeline_name.lower():
        return f"{pipeline_name}: FAILED at 02:14 JST (timeout)"
    return f"{pipeline_name}: SUCCESS at 03:05 JST"


@tool
def run_backfill(table: str, start_date: str, end_date: str) -> str:
    """Backfill a table for a date range.

    Args:
        table: Name of the target table.
        start_date: First day, YYYY-MM-DD.
        end_date: Last day, YYYY-MM-DD.
    """
    return f"Backfill of {table} finished ({start_date} to {end_date})"


@tool
def count_rows(table: str) -> int:
    """Count the rows in a table."""
    return 48210


@tool
def describe_table(table: str) -> str:
    """Show the schema (columns and types) of a table."""
    return f"{table}: id INT, email STRING, phone STRING, created_at TIMESTAMP"


@tool
def check_null_rate(table: str, column: str) -> str:
    """Check the null rate of a column.

    Args:
        table: Table name.
        column: Column to check.
    """
    return f"{table}.{column}: 7.5% null"


@tool
def run_sql(query: str) -> str:
    """Run a SQL query on the data warehouse."""
    return "Query OK, 5 rows returned in 0.4 s"


@tool
def estimate_query_cost(terabytes: float) -> str:
    """Estimate the cost of a query in yen from the scanned data size.

    Args:
        terabytes: Scanned size in TB.
    """
    return f"About {terabytes * 1100:,.0f} yen"


@tool
def get_kafka_lag(topic: str, consumer_group: str) -> int:
    """Return the Kafka lag of a consumer group on a topic."""
    return 15300


@tool
def resize_warehouse(warehouse: str, size: Literal["small", "medium", "large"]) -> str:
    """Resize a compute warehouse.

    Args:
        warehouse: Warehouse name, e.g. DEV_WH.
        size: The new size.
    """
    return f"{warehouse} is now {size}"


@tool
def mask_columns(table: str, columns: list[str]) -> str:
    """Mask PII columns in a table.

    Args:
        table: Table name.
        columns: Names of the columns to mask.
    """
    return f"Masked {len(columns)} column(s) in {table}"


@tool
def lookup_cve(cve_id: str) -> str:
    """Look up the severity and CVSS score of a CVE."""
    return f"{cve_id}: CRITICAL, CVSS 9.8, patch available"


@tool
def check_ip_reputation(ip: str) -> str:
    """Check the reputation of an IP address."""
    return f"{ip} is malicious (score 92)" if ip.startswith("203.") else f"{ip} is clean (score 3)"


@tool
def block_ip(ip: str, hours: int = 24) -> str:
    """Block an IP address on the firewall.

    Args:
        ip: The IPv4 address to block.
        hours: How long to keep the block.
    """
    return f"Blocked {ip} for {hours} hours"


@tool
def get_failed_logins(username: str) -> str:
    """Get today's failed logins of a user, with the source IP."""
    return f"{username}: 37 failed logins from 203.0.113.77"


@tool
def search_logs(keyword: str, limit: int = 20) -> str:
    """Search the audit logs for a keyword.

    Args:
        keyword: Text to search for.
        limit: Max number of results.
    """
    return f"3 entries match '{keyword}', the latest at 09:41 JST"


@tool
def grant_access(username: str, dataset: str, role: Literal["viewer", "editor", "owner"]) -> str:
    """Grant a user access to a dataset.

    Args:
        username: Login name of the user.
        dataset: Dataset name.
        role: The role to give.
    """
    return f"{username} is now {role} of {dataset}"


@tool
def rotate_key(service_account: str, dry_run: bool = False) -> str:
    """Rotate the access key of a service account.

    Args:
        service_account: Name of the service account.
        dry_run: If true, only show what would happen.
    """
    return f"{'Would rotate' if dry_run else 'Rotated'} the key of {service_account}"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a ticket for the on-call engineer."""
    return f"Created OPS-2041 ({priority}): {title}"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel.

    Args:
        channel: Channel name with the #, e.g. #general.
        message: Text to post.
    """
    return f"Posted to {channel}"


class SecurityAlert(BaseModel):
    """One alert from the SIEM."""

    source_ip: str
    severity: Literal["low", "medium", "high", "critical"]
    failed_attempts: int = Field(description="Number of failed login attempts")
    blocked: bool = Field(description="Whether the IP is already blocked")


class PipelineRun(BaseModel):
    pipeline_name: str
    status: Literal["success", "failed", "running"]
    rows_loaded: int
    duration_minutes: int | None = None


class Vulnerability(BaseModel):
    """A finding from a vulnerability scan."""

    cve_id: str = Field(description="CVE identifier")
    package: str = Field(description="Affected package")
    cvss_score: float = Field(ge=0, le=10)
    fixed_version: str | None = None


class AccessRequest(BaseModel):
    """A request for access to a dataset."""

    username: str
    dataset: str
    role: Literal["viewer", "editor", "owner"]
    days: int = Field(default=30, description="How many days the access lasts")


class TableInfo(BaseModel):
    """An entry in the data catalog."""

    table: str = Field(description="Table name")
    row_count: int
    pii_columns: list[str] = Field(default_factory=list, description="Columns with personal data")
