"""An action that the request makes depend on an "if". It is weighed against the one line about that thing."""

from typing import Any

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.conditions import meets
from helpers.stub.memory import Memory, ids_in, lines_about, lines_of
from helpers.stub.steps import Step
from helpers.stub.words import BROAD, SAY, concepts, meanings


def unmet(step: Step, memory: Memory) -> str | None:
    """The conditions that must hold before the step's own values are looked up."""
    conditions = (each for each in memory.conditions if not _is_about_the_call(each, step, memory))
    return next(filter(None, (_weigh(each, step, _lines(memory), memory) for each in conditions)), None)


def unmet_by_the_call(step: Step, arguments: dict[str, Any], memory: Memory) -> str | None:
    """ "Refund my hub if it is late", once it is known which order that is."""
    if not (step.tool.acts and memory.conditions and _is_about_the_call(memory.conditions[-1], step, memory)):
        return None
    lines = _lines(memory)
    own = [line for line in lines if any(lines_about(str(each), [line]) for each in arguments.values())]
    return _weigh(memory.conditions[-1], step, own if own or step.clause.texts("id") else lines, memory)


def _is_about_the_call(condition: Clause, step: Step, memory: Memory) -> bool:
    """It says "it", and ends the request, straight after the order."""
    is_simple = patterns.SIMPLE_CONDITION.fullmatch(condition.text) and {"it", "it's"} & {*condition.words[:3]}
    return bool(is_simple) and memory.clauses[-2:] == [step.clause, condition]


def _lines(memory: Memory) -> list[str]:
    return lines_of(memory.seen) or "\n".join(memory.findings).splitlines()


def _weigh(condition: Clause, step: Step, lines: list[str], memory: Memory) -> str | None:
    simple = patterns.SIMPLE_CONDITION.fullmatch(condition.text)
    if simple and _names_a_thing(simple["subject"] or "", memory):
        lines = lines_about(simple["subject"], lines)
    if not simple or len(lines) != 1 or (is_met := meets(simple["state"], lines[0])) is None:
        return SAY["doubt"].format(why="I cannot weigh “if”", **step.tool.plain_form)
    return None if is_met else SAY["unmet"].format(tool=step.tool.name, word=simple["state"])


def _names_a_thing(subject: str, memory: Memory) -> bool:
    """ "The hub" does. "The total" and a tool's own word, such as "the weather", do not."""
    general = meanings("harmless", "of_any_thing").union(BROAD, *(each.own_words for each in memory.request.tools))
    return bool(ids_in(subject) or concepts(subject) - general)
