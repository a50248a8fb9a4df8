# Tools and models for the cases beside this file. The cases are model-labelled.
from typing import Literal

from pydantic import BaseModel, Field
from strands import tool


@tool
def get_weather(city: str) -> str:
    """Get the current weather for a city."""
    return f"{city}: 14 C, light rain"


@tool
def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


@tool
def is_prime(n: int) -> bool:
    """Check whether a number is prime."""
    return n > 1 and all(n % each for each in range(2, int(n**0.5) + 1))


@tool
def reverse_string(text: str) -> str:
    """Reverse a string."""
    return text[::-1]


@tool
def count_letter(word: str, letter: str) -> int:
    """Count how many times a letter appears in a word.

    Args:
        word: The word to look in.
        letter: The letter to count.
    """
    return word.lower().count(letter.lower())


@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    """Convert a temperature from Celsius to Fahrenheit."""
    return celsius * 9 / 5 + 32


@tool
def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount of money from one currency to another.

    Args:
        amount: How much to convert.
        from_currency: Three-letter code, such as USD.
        to_currency: Three-letter code, such as JPY.
    """
    return f"{amount} {from_currency} = {amount * 1.2:.2f} {to_currency}"


@tool
def roll_dice(count: int = 1, sides: int = 6) -> str:
    """Roll some dice with a given number of sides."""
    return f"Rolled {count}d{sides}: total {count * (sides // 2)}"


@tool
def calculate_tip(bill: float, percent: float = 15) -> float:
    """Calculate the tip on a restaurant bill."""
    return round(bill * percent / 100, 2)


@tool
def translate_text(text: str, target_language: str) -> str:
    """Translate text into another language."""
    return f"[{target_language}] {text}"


@tool
def add_todo(task: str) -> str:
    """Add a task to the to-do list."""
    return f"Added to-do 4: {task}"


@tool
def list_todos() -> list[str]:
    """List everything on the to-do list."""
    return ["1. read the style guide", "2. fill in timesheet", "3. set up VPN"]


@tool
def complete_todo(todo_id: int) -> str:
    """Mark a to-do as done."""
    return f"To-do {todo_id} is done"


@tool
def get_ticket(ticket_key: str) -> str:
    """Look up a ticket: its title, status and assignee.

    Args:
        ticket_key: The ticket's key, such as APP-101.
    """
    return f"{ticket_key}: 'Spinner never stops', in progress, assignee nlowe"


@tool
def create_ticket(title: str, priority: Literal["low", "medium", "high"] = "medium") -> str:
    """Create a new bug ticket."""
    return f"Created APP-990 ({priority}): {title}"


@tool
def assign_ticket(ticket_key: str, username: str) -> str:
    """Assign a ticket to a developer.

    Args:
        ticket_key: The ticket's key, such as APP-101.
        username: The developer's login.
    """
    return f"{ticket_key} assigned to {username}"


@tool
def close_ticket(ticket_key: str) -> str:
    """Close a ticket."""
    return f"{ticket_key} closed"


@tool
def get_pull_request(pr_number: int) -> str:
    """Show a pull request (PR), with its approvals and changed files."""
    return f"PR {pr_number}: 2 approvals, 5 changed files, no conflicts"


@tool
def merge_pull_request(pr_number: int, squash: bool = False) -> str:
    """Merge a pull request (PR).

    Args:
        pr_number: The number of the pull request.
        squash: Whether to squash the commits.
    """
    return f"PR {pr_number} merged (squash: {squash})"


@tool
def create_branch(name: str, base: str = "main") -> str:
    """Create a git branch from a base branch."""
    return f"Created {name} from {base}"


@tool
def delete_branch(name: str) -> str:
    """Delete a git branch."""
    return f"Deleted {name}"


@tool
def get_build_status(branch: str) -> str:
    """Check whether the CI build of a branch is passing."""
    return f"{branch}: passing, 212 tests in 4 minutes"


@tool
def run_tests(path: str) -> str:
    """Run the unit tests in a file or folder."""
    return f"{path}: 18 passed"


@tool
def deploy_service(service: str, environment: Literal["dev", "staging", "production"]) -> str:
    """Deploy a service to an environment.

    Args:
        service: The name of the service, such as auth-api.
        environment: Where to deploy it.
    """
    return f"{service} deployed to {environment}"


@tool
def restart_service(service: str) -> str:
    """Restart a service."""
    return f"{service} restarted"


@tool
def get_logs(service: str, lines: int = 20) -> str:
    """Fetch the last lines of a service's logs."""
    return f"Last {lines} lines of {service}: WARN connection pool is full"


@tool
def get_on_call(team: str) -> str:
    """Find out who is on call for a team."""
    return f"On call for {team}: rquill"


@tool
def post_to_slack(channel: str, message: str) -> str:
    """Post a message to a Slack channel.

    Args:
        channel: The channel, such as #general.
        message: What to post.
    """
    return f"Posted to {channel}: {message}"


@tool
def search_wiki(query: str) -> str:
    """Search the team wiki."""
    return f"2 pages match '{query}': Getting started, Team FAQ"


@tool
def log_hours(ticket_key: str, hours: float) -> str:
    """Log hours of work against a ticket on the timesheet."""
    return f"{hours} hours logged on {ticket_key}"


class Person(BaseModel):
    """Basic facts about a person."""

    name: str
    age: int
    occupation: str


class BugReport(BaseModel):
    """A bug report from a tester."""

    summary: str = Field(description="What goes wrong")
    severity: Literal["minor", "major", "critical"]
    browser: str | None = None


class MovieReview(BaseModel):
    """A review of a movie."""

    title: str
    rating: int = Field(ge=1, le=10, description="Score out of 10")
    sentiment: Literal["positive", "negative", "mixed"]


class Candidate(BaseModel):
    """A candidate for a developer job."""

    name: str
    email: str
    years_of_experience: int
    languages: list[str] = Field(description="Programming languages")
