"""A short turn that asks for the last call again, with some values changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.follow_ups import LONGEST_FRAGMENT
from helpers.stub.notices import notices
from helpers.stub.request import Request, Turn
from helpers.stub.steps import Step
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, first_phrase, meanings, to_number, tokens, words_of


def repeated(request: Request, clauses: list[Clause], steps: list[Step]) -> list[Step]:
    """ "What about Osaka?" is the last call again, with the values that this turn gives."""
    turns = (each for each in request.earlier_turns if each.results or not notices(each.answer, "failed"))  # "Why not?"
    last = next(iter(next(turns, Turn("")).results[-1:]), None)
    tool = request.tool(last.name) if last else None
    words = words_of(request.turn.task)
    if not last or not tool or tool.takes_request or len(words) > LONGEST_FRAGMENT:
        return []
    clause = clauses[-1] if clauses else Clause(request.turn.task, "statement")
    says_again = not LISTS["again"].isdisjoint(words)
    if _stands_alone(steps, tool) or not _may_repeat(clause, tool, says_again or not last.ok):
        return []
    # An unlabelled value may replace any argument that was given, also an optional one.
    as_called = replace(tool, schema=tool.schema | {"required": list(last.arguments)})
    filled = fill(as_called, clause, clauses[:-1] if says_again else ())
    goes_on = says_again or LISTS["going_on"] & {*words[:3]} or first_phrase(words, "correction") or words[1:] == ["?"]
    may_run_unchanged = tool.looks_up or (not last.ok and "try" in words)
    has_news = filled.arguments or (says_again and may_run_unchanged and len(words) < 7)
    if not has_news or filled.disputed or filled.described - meanings("correction", "telling", "quality"):
        return []
    if filled.arguments and not tool.looks_up and not _were_stated(last.arguments, filled, request.earlier_turns):
        return []
    is_hinted = not tool.looks_up and clause.mood != "order" and bool(filled.unsure)
    if (filled.worded and len(filled.arguments) > 1) or ((filled.worded or is_hinted) and not goes_on):
        return []
    return [Step(clause, replace(filled, tool=tool, arguments=last.arguments | filled.arguments))]


def _were_stated(arguments: dict[str, Any], news: Filled, earlier: Sequence[Turn]) -> bool:
    """An amount that was looked up for one order, or paid on a condition, does not carry over to another."""
    said = [token for turn in earlier for token in tokens(turn.task)]
    numbers = {to_number(token.text) for token in said if token.kind in ("number", "spelled")}
    amounts = [each.name for each in news.missing if each.kind == "money"]
    has_a_condition = first_phrase(words_of(earlier[0].task), "condition")
    has_moved = any("from" in each.pointers and each.kind == "phrase" for each in news.missing)
    return not (has_a_condition or has_moved) and all(arguments[name] in numbers for name in amounts)


def _stands_alone(steps: list[Step], last_tool: Tool) -> bool:
    """The turn names a tool of its own, or gives the last one all that it needs."""
    for step in steps:
        is_named = bool(step.clause.about & step.tool.named) or step.clause.head in step.tool.verbs - last_tool.verbs
        if step.tool is not last_tool:
            return is_named or not step.tool.looks_up or len(steps) > 1
        if not step.filled.missing and (is_named or (step.clause.mood == "order" and step.clause.head != "do")):
            return True
    return len(steps) > 1


def _may_repeat(clause: Clause, tool: Tool, says_again: bool) -> bool:
    """An action runs again only if the turn says so outright, or if it merely sets something."""
    other_verb = clause.mood == "order" and clause.head not in LISTS["redoing"] | LISTS["look_up"] | tool.verbs
    if clause.mood == "prohibition" or other_verb:
        return False
    is_terse = clause.mood == "order" or clause.is_fragment  # not "I also own ORD-2"
    return tool.looks_up or (is_terse and (says_again or bool(tool.verbs & LISTS["setting"])))
