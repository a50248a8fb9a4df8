"""An action that the request makes depend on an "if"."""

from typing import Any

from helpers.stub import patterns
from helpers.stub.conditions import meets
from helpers.stub.memory import Memory, ids_in, lines_about, lines_of
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, SAY, concepts, meanings


def unreadable(tool: Tool, memory: Memory) -> str | None:
    is_simple = all(patterns.SIMPLE_CONDITION.fullmatch(each.text) for each in memory.conditions)
    return None if is_simple else _cannot_weigh(tool)


def unmet(tool: Tool, arguments: dict[str, Any], memory: Memory) -> str | None:
    """ "If it is late" and "if the hub is under ¥5,000" are weighed against the one line about that thing."""
    simple = (patterns.SIMPLE_CONDITION.fullmatch(each.text) for each in memory.conditions if tool.acts)
    for condition in filter(None, simple):
        lines = _lines_on(condition["subject"], arguments, memory)
        if len(lines) != 1 or (is_met := meets(condition["state"], lines[0])) is None:
            return _cannot_weigh(tool)
        if not is_met:
            return SAY["unmet"].format(tool=tool.name, word=condition["state"])
    return None


def _lines_on(subject: str | None, arguments: dict[str, Any], memory: Memory) -> list[str]:
    """ "It" and a tool's own word, as in "if the weather is sunny", stand for what the call is about."""
    lines = lines_of(memory.seen) or "\n".join(memory.findings).splitlines()
    general = meanings("harmless").union(BROAD, *(each.own_words for each in memory.request.tools))
    if subject and (ids_in(subject) or not concepts(subject) <= general):
        return lines_about(subject, lines)
    about_the_call = [line for line in lines if any(lines_about(str(each), [line]) for each in arguments.values())]
    return about_the_call if len(lines) > 1 else lines


def _cannot_weigh(tool: Tool) -> str:
    return SAY["doubt"].format(why="I cannot weigh “if”", **tool.plain_form)
