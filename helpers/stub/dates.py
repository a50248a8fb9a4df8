"""The stub has no clock. It counts days only from a date in a result to the one that its instructions call today."""

from contextlib import suppress
from datetime import date, datetime

from helpers.stub import patterns
from helpers.stub.words import tokens

_FORMATS = ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def today_in(instructions: str) -> date | None:
    return _only_date(patterns.TODAY.findall(instructions))


def age_in_days(lines: list[str], today: date | None) -> int | None:
    day = _only_date(lines)
    return (today - day).days if today and day else None


def _only_date(texts: list[str]) -> date | None:
    found = set()
    for token in (each for text in texts for each in tokens(text) if each.kind == "date"):
        for form in _FORMATS:
            with suppress(ValueError):
                found.add(datetime.strptime(patterns.ORDINAL.sub("", token.text).replace(",", ""), form).date())
    return found.pop() if len(found) == 1 else None
