"""The stub's own sentences, as they come back to it: from an earlier turn, or from an earlier agent of a team.

The patterns are made from the templates in replies.toml, so those can be reworded freely.
"""

import re
from functools import cache
from string import Formatter

from helpers.stub.words import SAY

LOST = ("lost", "no_tools", "no_peer", "no_tool_takes", "not_english", "noted", "not_told")
_HELD_BACK = ("missing", "doubt", "unweighed", "unweighed_rule", "no_date", "forbidden", "unmet", "unasked")
NOT_CALLED = ("failed", *_HELD_BACK)
ABOUT_A_RULE = ("rule_met", "rule_unmet", "rule_claimed", "rule_unweighed")
STUCK = (
    *LOST,
    *_HELD_BACK,
    "corrected",
    "too_long",
    "no_label",
    "no_criteria",
    "rule_unweighed",
    "cannot_compose",
    "not_found",
)


def notices(text: str, *names: str) -> list[re.Match[str]]:
    """Where a text says one of these, up to the end of the line. The template's fields are the groups."""
    return sorted((found for name in names for found in _pattern(name).finditer(text)), key=re.Match.start)


def past_notice(line: str, name: str, field: str) -> str:
    """The line from this field on, if it is such a notice."""
    return next((line[each.start(field) :] for each in notices(line, name)), line)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    pattern = ""
    for literal, field, _, _ in Formatter().parse(SAY[name]):
        value = r"(?<![\w-])[\w-]+" if field == "tool" else ".*?"
        is_new = field and f"<{field}>" not in pattern
        pattern += re.escape(literal) + (f"(?P<{field}>{value})" if is_new else value * bool(field))
    return re.compile(f"{pattern}.*")
