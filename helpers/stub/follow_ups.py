"""Make a whole request out of a fragment and the turn before it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, tee

from helpers.stub import patterns
from helpers.stub.clauses import split_clauses
from helpers.stub.corrections import Unclear, corrected
from helpers.stub.recall import TURNS_REMEMBERED
from helpers.stub.request import Request, Turn
from helpers.stub.tools import Tool, prefix
from helpers.stub.values import WORDY, Value, find_values
from helpers.stub.words import LISTS, first_phrase, tokens

_VERBS = LISTS["look_up"] | LISTS["action"]
LONGEST_FRAGMENT = 10


def whole_request(request: Request) -> str:
    return _completed(request.turn, islice(request.earlier_turns(), TURNS_REMEMBERED), request.tools)


def _completed(turn: Turn, earlier: Iterator[Turn], tools: list[Tool]) -> str:
    words = [token.word for token in tokens(turn.task)]
    if len(words) <= LONGEST_FRAGMENT and first_phrase(words, "correction"):
        earlier, copy = tee(earlier)
        if amended := _amended(turn, list(copy), tools):
            return amended
    if len(words) > LONGEST_FRAGMENT or first_phrase(words, "negation") or first_phrase(words, "condition"):
        return turn.task
    clauses = split_clauses(turn.task, _VERBS)
    repeats = not LISTS["again"].isdisjoint(words)
    asks_again = repeats or "".join(words[:1]) in LISTS["another"] or "about" in words[:3] or words[1:] == ["?"]
    has_own_verb = any(each.mood == "order" or (each.mood == "question" and not asks_again) for each in clauses)
    if has_own_verb or (previous := next(earlier, None)) is None:
        return turn.task
    before = _completed(previous, earlier, tools)
    if question := patterns.STUB_QUESTION.search(previous.answer):
        answer = " ".join(each.text for each in clauses if each.words != ["sorry"]).removeprefix("Say ")
        speaks_for_itself = " and " in question[1] or answer.lower().partition(" ")[0] in LISTS["small"]
        label = "" if speaks_for_itself else f"{question[1]} "
        return f"{before}\n{label}{answer}"
    used = [tool for tool in tools for result in previous.results[-1:] if tool.name == result.name]
    if not asks_again or not used:
        return turn.task
    if used[0].takes_request:
        acted = any(each.mood == "order" and each.head in LISTS["action"] for each in split_clauses(before, _VERBS))
    else:
        acted = not used[0].looks_up
    if acted and not repeats:  # an action is repeated only if the fragment says so outright
        return turn.task
    if not acted and [word for word in words if word.isalpha()] == ["again"]:
        return before
    return _substituted(before, previous, turn.task, used[0]) or turn.task


def _amended(turn: Turn, earlier: list[Turn], tools: list[Tool]) -> str | None:
    """ "Make it 4000" changes the last request, unless that one has already had its effect."""
    readers = {tool.name for tool in tools if tool.looks_up and not tool.takes_request}
    if earlier and all(result.name in readers for result in earlier[0].results if result.ok):
        both = f"{_completed(earlier[0], iter(earlier[1:]), tools)}\n{turn.task}"
        with suppress(Unclear):
            return None if (amended := corrected(both, tools)) == both else amended
    return None


def _substituted(before: str, previous: Turn, fragment: str, tool: Tool) -> str | None:
    """ "What about Osaka?" is the last request again, with Osaka for the value of its kind that was used."""
    used = str([result.arguments for result in previous.results]).lower()
    old_values = [value for value in _values(before, tool) if value.text.lower().replace(",", "").lstrip("¥$") in used]
    new_values = _values(fragment, tool)
    for new in new_values:
        alike = [old for old in old_values if _family(old) == _family(new)]
        for preferred in (
            [old for old in alike if old.before == new.before],
            [old for old in alike if old.kind == new.kind],
        ):
            alike = preferred or alike
        if len(alike) != 1 or before.count(alike[0].text) != 1:
            return None
        before = before.replace(alike[0].text, new.text)
    return before if new_values else None


def _values(text: str, tool: Tool) -> list[Value]:
    found = tokens(text)
    values = find_values(text, found[found[0].word in _VERBS | LISTS["another"] :], tool) if found else []
    return [value for value in values if not set(value.text.lower().split()) <= LISTS["again"] | LISTS["another"]]


def _family(value: Value) -> str:
    if value.kind == "id":
        return prefix(value.text)
    return "words" if value.kind in (*WORDY, "quote") else f"{value.kind} {value.currency}"
