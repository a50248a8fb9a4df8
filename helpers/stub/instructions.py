"""Cut a system prompt, a skill or a steering prompt into rules."""

from collections.abc import Iterator
from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.limits import read_limit
from helpers.stub.rules import Rule
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, sentences


@lru_cache(maxsize=32)
def read_rules(instructions: str, tool: Tool) -> tuple[Rule, ...]:
    """ "Decline everything else" bears on an action only if the agent is told to do another tool's work instead."""
    rules = [Rule(part, tool) for line in _lines(instructions, tool) for part in _parts(line, tool)]
    jobs = [each for each in rules if each.ban is None]
    named = frozenset().union(*(each.clause.about for each in jobs))
    is_its_job = any(each.mentions for each in jobs) or named & tool.marks
    has_another_job = not is_its_job and any(named & each.named for each in tool.offered)
    rules = [each for each in rules if has_another_job or not each.has("others") or each.limit]
    return tuple(each for each in rules if not (tool.takes_request and "yourself" in each.clause.words))


def _lines(instructions: str, tool: Tool) -> Iterator[str]:
    """A heading that bans something, or names the action, holds for the list under it."""
    heading = ""
    for line in filter(str.strip, patterns.MARKUP.sub("\n", instructions).splitlines()):
        item = patterns.LINE_NUMBER.sub("", line)
        if item != line:
            yield f"{heading} {item}"
        elif line.rstrip().endswith(".") or not (heading := _as_a_heading(line, tool)):
            heading = ""
            yield line
        elif not line.rstrip(" *").endswith(":"):  # it may also be a rule with no full stop
            yield line


def _as_a_heading(line: str, tool: Tool) -> str:
    rule = Rule(sentences(line)[-1].strip(" *#:"), tool)
    is_marked = line.rstrip()[-1] in ":*" or line.lstrip()[0] == "#"
    is_numbered = rule.has_unread_number and rule.ban is None  # "Refund policy 2026"
    text = " ".join(rule.clause.texts("word")) if is_numbered else rule.text
    return f"{text}:" if rule.ban is not None or (rule.mentions and is_marked) else ""


def _parts(line: str, tool: Tool) -> Iterator[str]:
    """In "Pay refunds, but never guess", the ban is not on refunds. In "Cannot: track, refund", it is on both."""
    for sentence in sentences(line):
        label, colon, items = sentence.partition(": ")
        heading = Rule(label, tool)
        if colon and ", " in items and heading.ban is not None and not heading.limit:
            yield from (f"{label}: {item}" for item in items.split(", "))
        else:
            yield from (each for part in patterns.NEXT_RULE.split(sentence) for each in _cut_after_a_grant(part, tool))


def _cut_after_a_grant(sentence: str, tool: Tool) -> list[str]:
    """In "Refund up to ¥500 and reject larger ones", the second half only says the first again."""
    for joint in patterns.JOINT.finditer(sentence) if read_limit(sentence) else ():
        first, rest = Rule(sentence[: joint.start()], tool), Rule(sentence[joint.end() :], tool)
        is_a_grant = first.ban is None and not rest.limit and first.clause.head not in LISTS["circumstance"]
        if is_a_grant and first.limit and (not first.limit.is_a_floor or rest.has("smaller")):
            return [first.text, rest.text] if rest.mentions and not rest.has("larger", "smaller") else [first.text]
    return [sentence]
