# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def run_sql(query: str) -> str:
    """Run a read-only SQL query on the warehouse. Tables: users, events, subscriptions."""
    return "1 row: 18420"


@tool
def get_metric(metric: str, days: int = 7) -> str:
    """Get a product KPI from the dashboard.

    Args:
        metric: One of dau, retention, conversion, nps, mrr.
        days: How many days to look back.
    """
    values = {"dau": "12,400", "retention": "38%", "conversion": "3.1%", "nps": "42", "mrr": "$86,000"}
    return f"{metric} over the last {days} days: {values.get(metric.lower(), 'no data')}"


@tool
def ab_test_results(experiment_id: str) -> str:
    """Look up the lift and p-value of an A/B test.

    Args:
        experiment_id: The experiment's id, e.g. EXP-101.
    """
    return f"{experiment_id}: variant B lift +4.2%, p=0.01, significant"


@tool
def sample_size(baseline_rate: float, mde: float, power: float = 0.8) -> str:
    """Calculate how many users each arm of an experiment needs.

    Args:
        baseline_rate: Current conversion rate as a fraction between 0 and 1.
        mde: Minimum detectable effect, absolute, as a fraction.
        power: Statistical power.
    """
    return "8,150 users per arm"


@tool
def rice_score(reach: int, impact: float, confidence: int, effort: float) -> float:
    """Score a feature idea with the RICE framework.

    Args:
        reach: Users affected per quarter.
        impact: From 0.25 (minimal) to 3 (massive).
        confidence: Percent, 0 to 100.
        effort: Person-months.
    """
    return round(reach * impact * confidence / 100 / max(effort, 0.1), 1)


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium", assignee: str = "") -> str:
    """Create a Jira ticket in the product backlog.

    Args:
        title: Short summary of the work.
        priority: How urgent it is.
        assignee: Who should do it, if known.
    """
    return f"Created PROD-482: {title} ({priority})"


@tool
def move_ticket(ticket_id: str, status: Literal["todo", "in_progress", "blocked", "done"]) -> str:
    """Change the status of an existing Jira ticket."""
    return f"{ticket_id} is now {status}"


@tool
def search_feedback(keyword: str, limit: int = 5) -> str:
    """Search app reviews and survey comments to see what users say about something."""
    return f"2 comments on {keyword}: 'too slow on mobile', 'hard to find in the menu'"


@tool
def set_feature_flag(flag: str, enabled: bool) -> str:
    """Turn a feature flag on or off in production."""
    return f"{flag} is {'on' if enabled else 'off'}"


@tool
def search_papers(topic: str, since_year: int | None = None, max_results: int = 3) -> str:
    """Find research papers on arXiv.

    Args:
        topic: What the papers should be about.
        since_year: Only papers published in or after this year.
        max_results: How many to return.
    """
    return f"Top hit: arXiv 2503.01177, 'A practical survey of {topic}'"


@tool
def summarize_paper(arxiv_id: str) -> str:
    """Summarize a paper given its arXiv id."""
    return f"{arxiv_id}: a simple, well-tuned baseline matches larger models on four benchmarks."


@tool
def profile_dataset(path: str) -> str:
    """Show row count, columns and missing values of a CSV or parquet file."""
    return f"{path}: 52,000 rows, 14 columns, 3% missing values"


@tool
def train_model(dataset: str, target: str, algorithm: str = "xgboost") -> str:
    """Train a quick baseline model and report its score.

    Args:
        dataset: Path of the training file.
        target: The column to predict.
        algorithm: xgboost, random_forest or logistic_regression.
    """
    return f"Trained {algorithm} on {dataset} for {target}: AUC 0.84"


@tool
def churn_risk(account_id: str) -> str:
    """Predict how likely an account (like ACC-310) is to cancel."""
    return f"{account_id}: churn risk 0.78 (high), logins have halved"


@tool
def competitor_pricing(company: str) -> str:
    """Get a competitor's current plans and prices."""
    return f"{company}: Free, Pro $12 per seat, Business $29 per seat"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message in a Slack channel.

    Args:
        channel: Channel name with the hash, e.g. #general.
        message: What to post.
    """
    return f"Posted in {channel}"


@tool
def book_meeting(title: str, date: str, time: str, attendees: list[str] | None = None, minutes: int = 30) -> str:
    """Put a meeting on my calendar.

    Args:
        title: Name of the meeting.
        date: YYYY-MM-DD.
        time: Start time, 24-hour HH:MM.
        attendees: People to invite.
        minutes: Length of the meeting.
    """
    return f"Booked {title} on {date} at {time} for {minutes} minutes"


@tool
def add_todo(task: str, due: str = "") -> str:
    """Add something to my personal to-do list, with an optional due date."""
    return f"Added: {task}"


@tool
def list_todos() -> str:
    """Show what is on my to-do list."""
    return "1. finish the pitch deck 2. review the pricing PRD"


class FeatureRequest(BaseModel):
    """A feature request pulled out of a customer conversation."""

    company: str
    feature: str = Field(description="What they are asking for")
    seats: int = Field(description="Number of seats on the account")
    deal_blocker: bool = Field(description="Whether the deal depends on it")


class ReviewLabel(BaseModel):
    """Labels for one app store review."""

    sentiment: Literal["positive", "neutral", "negative"]
    topic: Literal["pricing", "performance", "design", "support", "other"]
    stars: int | None = Field(default=None, ge=1, le=5, description="Star rating, if given")


class ExperimentReadout(BaseModel):
    """The result of an A/B test."""

    experiment_id: str
    lift_percent: float
    p_value: float
    significant: bool


class Citation(BaseModel):
    title: str
    year: int
    venue: str
    keywords: list[str] = []


class ActionItem(BaseModel):
    """One action item from meeting notes."""

    owner: str = Field(description="Who will do it")
    task: str
    due_date: str | None = Field(default=None, description="YYYY-MM-DD")
