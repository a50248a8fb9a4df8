# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the current weather in a city."""
    return f"{city}: 16 degrees, cloudy"


@tool
def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


@tool
def word_count(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def letter_counter(word: str, letter: str) -> int:
    """Count how often a letter occurs in a word.

    Args:
        word: The word to look in.
        letter: The letter to count.
    """
    return word.lower().count(letter.lower())


@tool
def current_time() -> str:
    """Tell the current date and time."""
    return "2026-11-10 09:30"


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount from one currency to another.

    Args:
        amount: The amount to convert.
        from_currency: Currency code, such as USD.
        to_currency: Currency code, such as JPY.
    """
    return f"{amount} {from_currency} is {amount * 1.1:.2f} {to_currency}"


@tool
def get_stock_price(ticker: str) -> str:
    """Get the latest stock price for a ticker symbol."""
    return f"{ticker}: 142.30"


@tool
def translate_text(text: str, target_language: str) -> str:
    """Translate a text into another language."""
    return f"[{target_language}] {text}"


@tool
def search_wiki(query: str) -> str:
    """Search the company wiki."""
    return f"Two pages mention {query}: Glossary, Onboarding"


@tool
def get_revenue(region: str, quarter: Literal["Q1", "Q2", "Q3", "Q4"]) -> str:
    """Get the revenue of a sales region in a quarter.

    Args:
        region: Sales region, such as EMEA.
        quarter: The quarter of this year.
    """
    return f"{region} {quarter}: 48200000 yen"


@tool
def get_kpi(metric: Literal["churn", "retention", "conversion", "margin"]) -> str:
    """Get the latest value of a KPI."""
    return f"{metric}: 4.2%, up 0.3 points"


@tool
def top_products(limit: int = 5) -> str:
    """List the top products by sales.

    Args:
        limit: How many products to list.
    """
    return f"Top {limit}, led by Starter Plan and Team Plan"


@tool
def percent_change(old_value: float, new_value: float) -> str:
    """Calculate the percent change from an old value to a new value."""
    return f"{(new_value - old_value) / old_value:.1%}" if old_value else "undefined"


@tool
def average(numbers: list[float]) -> float:
    """Calculate the average of a list of numbers."""
    return sum(numbers) / len(numbers) if numbers else 0.0


@tool
def forecast_demand(sku: str, months: int) -> str:
    """Forecast the demand for a product.

    Args:
        sku: Product code, such as SKU-410.
        months: How many months ahead.
    """
    return f"{sku}: {months * 320} units over {months} months"


@tool
def budget_variance(department: str) -> str:
    """Show the variance between the budget and the actual spend of a department."""
    return f"{department}: 6% over budget"


@tool
def run_sql(query: str) -> str:
    """Run a read-only SQL query on the data warehouse."""
    return f"12 rows for {query}"


@tool
def describe_table(table_name: str) -> str:
    """Describe the columns of a warehouse table."""
    return f"{table_name}: id, created_at, amount"


@tool
def list_dashboards() -> str:
    """List all dashboards."""
    return "DB-11 Sales, DB-12 Funnel, DB-13 Finance"


@tool
def refresh_dashboard(dashboard_id: str) -> str:
    """Refresh a dashboard with the latest data.

    Args:
        dashboard_id: Dashboard id, such as DB-11.
    """
    return f"{dashboard_id} is refreshed"


@tool
def export_report(report_id: str, file_format: Literal["pdf", "csv", "xlsx"]) -> str:
    """Export a report to a file.

    Args:
        report_id: Report id, such as RPT-300.
        file_format: The format of the file.
    """
    return f"Wrote {report_id}.{file_format}"


@tool
def share_report(report_id: str, email: str) -> str:
    """Share a report with someone by email address."""
    return f"Shared {report_id} with {email}"


@tool
def delete_report(report_id: str) -> str:
    """Delete a saved report for good."""
    return f"{report_id} is deleted"


@tool
def get_requirement(requirement_id: str) -> str:
    """Look up a requirement: its text, owner and status.

    Args:
        requirement_id: Requirement id, such as REQ-101.
    """
    return f"{requirement_id}: single sign-on, owned by the platform team, in review"


@tool
def approve_requirement(requirement_id: str) -> str:
    """Approve a requirement and sign it off."""
    return f"{requirement_id} is approved"


@tool
def create_story(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a user story in the backlog."""
    return f"Created US-900: {title} ({priority})"


@tool
def set_story_points(story_id: str, points: int) -> str:
    """Set the story points of a user story, such as US-900."""
    return f"{story_id}: {points} points"


@tool
def assign_story(story_id: str, assignee: str) -> str:
    """Assign a user story to a person."""
    return f"{story_id} is assigned to {assignee}"


@tool
def post_to_channel(channel: str, message: str) -> str:
    """Post a message to a team chat channel.

    Args:
        channel: Name of the channel.
        message: The text to post.
    """
    return f"Posted to {channel}: {message}"


@tool
def schedule_workshop(topic: str, date: str, minutes: int = 60) -> str:
    """Schedule a stakeholder workshop.

    Args:
        topic: What the workshop is about.
        date: The day, as YYYY-MM-DD.
        minutes: How long it lasts.
    """
    return f"Workshop on {topic}, {date}, {minutes} minutes"


class PersonInfo(BaseModel):
    """Basic facts about a person."""

    name: str
    age: int
    occupation: str


class ActionItem(BaseModel):
    """An action item from a meeting."""

    owner: str = Field(description="Who does it")
    task: str = Field(description="What is to be done")
    due_date: str = Field(description="YYYY-MM-DD")


class ProjectRisk(BaseModel):
    """An entry in the risk register."""

    description: str
    impact: Literal["low", "medium", "high"]
    probability_percent: int


class QuarterResult(BaseModel):
    """The result of one region in one quarter."""

    region: str
    quarter: Literal["Q1", "Q2", "Q3", "Q4"]
    revenue_yen: int
    target_met: bool
