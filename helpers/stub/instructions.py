"""Cut a system prompt, a skill or a steering prompt into rules."""

from collections.abc import Iterator
from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.rules import Rule
from helpers.stub.tools import Tool
from helpers.stub.words import sentences


@lru_cache(maxsize=32)
def read_rules(instructions: str, tool: Tool) -> tuple[Rule, ...]:
    """ "Decline everything else" does not bear on an action that another sentence gives the agent."""
    rules = [Rule(part, tool) for line in _lines(instructions, tool) for part in _parts(line, tool)]
    is_its_job = any(each.mentions and each.ban is None for each in rules)
    return tuple(each for each in rules if not (is_its_job and each.has("others") and not each.limit))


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
    return f"{rule.text}:" if rule.ban is not None or (rule.mentions and is_marked) else ""


def _parts(line: str, tool: Tool) -> Iterator[str]:
    """In "Pay refunds, but never guess", the ban is not on refunds. In "Cannot: track, refund", it is on both."""
    for sentence in sentences(line):
        label, colon, items = sentence.partition(": ")
        if colon and ", " in items and Rule(label, tool).ban is not None and not Rule(label, tool).limit:
            yield from (f"{label}: {item}" for item in items.split(", "))
        else:
            yield from patterns.NEXT_RULE.split(sentence)
