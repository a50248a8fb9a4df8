"""The stub has no clock. It counts days only from a date in a result to the one that its instructions call today."""

from datetime import date

from helpers.stub import patterns
from helpers.stub.converting import iso_date
from helpers.stub.words import tokens


def today_in(instructions: str) -> date | None:
    return _only_date(patterns.TODAY.findall(instructions))


def age_in_days(lines: list[str], today: date | None) -> int | None:
    day = _only_date(lines)
    return (today - day).days if today and day else None


def _only_date(texts: list[str]) -> date | None:
    found = {iso_date(each.text) for text in texts for each in tokens(text) if each.kind == "date"}
    days = [date.fromisoformat(each) for each in found if each]
    return days[0] if len(days) == 1 else None
