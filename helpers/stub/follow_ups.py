"""Read a short turn in the light of the one before it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from helpers.stub.clauses import Clause
from helpers.stub.corrections import Unclear, corrected, swapped
from helpers.stub.notices import notices
from helpers.stub.orders import verbs_of
from helpers.stub.request import Turn
from helpers.stub.splitting import split_clauses
from helpers.stub.tools import Tool
from helpers.stub.words import KINDS, LISTS, concept, concepts, first_phrase, words_of

LONGEST_FRAGMENT = 16


def whole_request(turn: Turn, earlier: Sequence[Turn], tools: list[Tool]) -> str:
    """With the request before it, if it repeats it, corrects it, or answers the stub's question about it."""
    words = words_of(turn.task)
    if len(words) > LONGEST_FRAGMENT or not earlier:
        return turn.task
    previous = earlier[0]

    @cache
    def before() -> str:  # most turns stand alone, and need no reading of the earlier ones
        return whole_request(previous, earlier[1:], tools)

    called = [tool for result in previous.results if result.ok for tool in tools if tool.name == result.name]
    if first_phrase(words, "correction") and all(tool.only_reads for tool in called):
        with suppress(Unclear):
            both = f"{before()}\n{corrected(turn.task, tools)}"  # it may correct itself
            if (amended := corrected(both, tools)) != both:
                return amended
    if any(first_phrase(words, name) for name in ("negation", "condition")):
        return turn.task
    if "same" in words and concepts(turn.task) <= {concept("thing")}:  # so its conditions hold, and prices are fresh
        return swapped(before(), turn.task) or turn.task
    clauses = split_clauses(turn.task, verbs_of(tools))
    if not clauses or any(each.mood in ("order", "prohibition") for each in clauses):
        return turn.task
    questions = notices(previous.answer.rpartition("\n")[2], "missing")
    if questions and not any(each.is_demand for each in clauses):
        return f"{before()}\n{_answer(questions[0]['names'], turn.task, clauses)}"
    if called and called[-1].takes_request and _asks_the_same(words, split_clauses(before(), verbs_of(tools))):
        return swapped(before(), turn.task) or turn.task
    return turn.task


def _answer(names: str, written: str, clauses: list[Clause]) -> str:
    """Labelled with the argument that was asked for."""
    is_a_message = clauses[0].head in ("your", "we", "our") and not any(each.texts("quote") for each in clauses)
    if names in KINDS["message"] and is_a_message:  # and not "Try again"
        return f"{names} “{written}”"
    answer = ", ".join(each.text.rstrip(",") for each in clauses if each.words != ["sorry"]).removeprefix("Say ")
    speaks_for_itself = (
        " and " in names or names in LISTS["look_up"] or answer.lower().partition(" ")[0] in LISTS["small"]
    )
    return answer if speaks_for_itself else f"{names} {answer}"


def _asks_the_same(words: list[str], before: list[Clause]) -> bool:
    """ "What about C-1002?" goes to the same agent, but repeats no action."""
    acted = any(each.mood == "order" and each.head in LISTS["action"] for each in before)
    return bool(LISTS["again"] & {*words} or (not acted and LISTS["going_on"] & {*words[:3]}))
