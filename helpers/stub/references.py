"""Which id does a clause mean, if it names none? The nearest mention that fits its words. If two fit, neither."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from helpers.stub import patterns
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.converting import convert
from helpers.stub.filled import Filled
from helpers.stub.fitting import LABELLED, SURE, affinity
from helpers.stub.memory import Memory, ids_in, lines_about, lines_of
from helpers.stub.parameters import Parameter
from helpers.stub.request import Result
from helpers.stub.values import WORDY, Value, said_by
from helpers.stub.words import BROAD, LISTS, SAY, concepts, meanings

NOW, SAID, FOUND = "in this request", "said earlier", "in a result"


def reference(parameter: Parameter, clause: Clause | None, filled: Filled, memory: Memory) -> Any:
    """With no clause it is for a look-up that nobody asked for, which takes only an id that the user gave."""
    looks_up, wanted = parameter.tool.looks_up, filled.described
    lacks_amount = any(each.kind == "money" for each in filled.missing)
    names_another = any(each.is_a_name for each in filled.spare)  # "Tell Hana"
    looked_up = [value for each in memory.seen for value in each.arguments.values()]
    if any(each.kind in ("email", "phone", "url", "tag") and each.text not in looked_up for each in filled.spare):
        return None  # it names someone, though not in a way that the tool takes
    if looks_up and "customer" in parameter.names:
        wanted = frozenset()  # in "where is my hub?", the hub is among the answers, and says nothing of who asks
    # An id that has served as another argument is of another kind.
    calls = [*memory.seen, *(result for turn in memory.turns[:1] for result in turn.results if result.ok)]
    served = (value for each in calls for name, value in each.arguments.items() if _is_another(name, parameter))
    taken = {each for each in _flat(served) if not parameter.owns(each)} | _flat(filled.arguments.values())
    stated = ids_in(" ".join(each.text for each in memory.clauses if each.mood != "prohibition"))
    stated -= {str(each).lower() for each in filled.arguments.values()}
    if not stated and any({"me", "my"} & {*each.words} for each in memory.clauses):
        stated = ids_in(
            next((said[0] for turn in memory.request.earlier_turns if (said := patterns.SPEAKER.search(turn.task))), "")
        )
    facts, spoken_of = memory.facts, _spoken_of(clause, memory)
    for lines, source, is_old in _mentions(clause, memory, looks_up):
        named = _named(parameter, lines, source, clause) if clause or source != FOUND else set()
        named = {one for one in named if str(one) not in taken}
        known = lines + facts
        if is_old and stated:  # a request that names an id has moved on from all that are not tied to it
            named = {one for one in named if any(lines_about(each, lines_about(str(one), known)) for each in stated)}
        if source == NOW and len(named) == 1 and (looks_up or not (lacks_amount or names_another)):
            return named.pop()
        if is_old and source == SAID and not stated:  # and so has a turn in between
            stated |= {each for each in ids_in(lines[0]) if not parameter.owns(each)}
        words = wanted or (frozenset() if source == NOW else spoken_of)
        fitting = [one for one in named if words <= concepts(" ".join(lines_about(str(one), known)))]
        if fitting:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _flat(arguments: Iterable[Any]) -> set[str]:
    return {str(item) for each in arguments for item in (each if isinstance(each, list) else [each])}


def _is_another(name: str, parameter: Parameter) -> bool:
    """But an `id` may be a `ticket_id`, and a `path` may have been a `source`."""
    is_alike = name in (parameter.name, "id") or concepts(name) & parameter.names
    return parameter.kind == "id" and not is_alike


def not_found(things: list[Value], lines: list[str]) -> list[str]:
    """A sentence to say so, if no line mentions "late keyboard"."""
    things = [each for each in things if said_by([each]) and not each.text.endswith(("ed", "ing"))]
    is_found = any(said_by(things) <= concepts(line) for line in lines)
    absent = [each for each in things if not any(said_by([each]) <= concepts(line) for line in lines)] or things
    return [SAY["not_found"].format(words=" ".join(each.text for each in absent))] if lines and not is_found else []


def not_listed(look_up: Filled, result: Result) -> list[str]:
    """The same for "my laptop" or "the C-1 laptop", if the result is a list of other things."""
    own_ids = ids_in(" ".join(map(str, result.arguments.values())))
    is_a_list = result.ok and ids_in(result.text) - own_ids
    owned = [each for each in look_up.spare if each.before in ("my", *own_ids)]
    things = [each for each in owned if is_a_list and not said_by([each]) <= meanings("action")]  # "my refund"
    return [line for each in things for line in not_found([each], result.text.splitlines())]


def not_asked(look_up: Filled, result: Result) -> list[str]:
    """A tool with no arguments gives the same time for "the time in Tokyo" and for "what time does the shop close?"."""
    if look_up.tool.parameters or not result.ok:
        return []
    things = [
        each
        for each in look_up.spare
        if (each.is_a_name and each.before in LISTS["preposition"]) or each.in_front[:2] == ["the", "does"]
        if said_by([each]) - concepts(result.text)
    ]
    is_off = things and things[0].clause.mood == "question"
    return [SAY["not_asked"].format(tool=result.name, words=things[0].text)] if is_off else []


def values_in(lines: list[str], parameter: Parameter, least: int) -> list[Value]:
    clauses = (Clause(line.replace('"', " "), "statement") for line in lines)  # ids count inside JSON and quotes too
    values = (value for clause in clauses for value in find_values(clause, parameter.tool) if value.kind not in WORDY)
    return [value for value in values if affinity(parameter, value) >= least]


def _named(parameter: Parameter, lines: list[str], source: str, clause: Clause | None) -> set[Any]:
    """The ids that are plainly this argument's, or failing that any that could be."""
    values = values_in(lines, parameter, LABELLED if parameter.kind == "number" else SURE)  # any number could be an id
    labelled = [value for value in values if affinity(parameter, value) >= LABELLED]
    owned = [value for value in labelled if value.kind != "id" or parameter.owns(value.text) or source == FOUND]
    has_nearer_id = parameter.example and clause and clause.texts("id")
    any_will_do = (clause and source != FOUND) or parameter.kind != "id" or "id" in parameter.words
    return {convert(parameter, value) for value in owned or (values if any_will_do and not has_nearer_id else [])}


def _mentions(clause: Clause | None, memory: Memory, looks_up: bool) -> Iterator[tuple[list[str], str, bool]]:
    """Groups of lines that may name an id, nearest first, and whether they are from an earlier turn."""
    yield [each.text for each in memory.before(clause)[:1] if each.mood != "prohibition"], NOW, False
    may_use_ruled_out = len(memory.clauses) == 2 and clause is not None and (clause.refers_back or looks_up)
    yield [each.text for each in memory.clauses if each.mood != "prohibition" or may_use_ruled_out], NOW, False
    yield lines_of(memory.seen), FOUND, False
    yield "\n".join(memory.request.inputs).splitlines(), SAID, False
    for turn in memory.request.earlier_turns if looks_up and clause else memory.turns:
        yield [turn.task], SAID, True
        yield turn.answer.splitlines() if turn.results else [], FOUND, True
        yield lines_of(turn.results), FOUND, True
    yield memory.request.standing_facts, SAID, False


def _spoken_of(clause: Clause | None, memory: Memory) -> frozenset[str]:
    """ "Mouse" in "The mouse is broken. Refund it." """
    if asked := [each for each in memory.before(clause)[:1] if each.is_demand]:  # "Find the late order and refund it."
        return asked[0].about & concepts(" ".join(lines_of(memory.seen))) - BROAD - meanings("action")
    answers = [each for each in memory.clauses[-1:] if each.is_fragment and each is not clause]  # "The monitor."
    words = [word for each in answers or memory.before(clause)[:1] if each.mood == "statement" for word in each.words]
    noun = next((noun for word, noun in pairwise(words) if word in LISTS["determiner"] - {"a", "an"}), "")
    noun = noun or "".join(words[:1] if LISTS["finite"].intersection(words[1:2]) else [])
    return concepts(noun) - meanings("harmless") - BROAD
