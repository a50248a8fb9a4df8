"""Pair single values with arguments, the best pair first."""

from collections.abc import Callable
from itertools import pairwise

from helpers.stub.converting import convert
from helpers.stub.filled import Filled
from helpers.stub.fitting import GUESS, SURE, affinity
from helpers.stub.parameters import Parameter
from helpers.stub.values import WORDY, Value
from helpers.stub.words import LISTS, concept

Pair = tuple[Parameter, Value]


def match(filled: Filled, values: list[Value], *tests: Callable[[Parameter, Value], bool]) -> None:
    """Only pairs that pass the tests. An optional argument takes no guess, and a tie leaves an argument disputed."""
    pairs = ((each, value) for each in filled.unsettled for value in values)
    pairs = (pair for pair in pairs if affinity(*pair) >= (GUESS if pair[0].required else SURE))
    ranks = {pair: _rank(*pair) for pair in pairs if all(test(*pair) for test in tests)}
    while ranks:
        highest = max(ranks.values())
        best = [pair for pair, rank in ranks.items() if rank == highest]
        for parameter, value in (certain := _certain(best)):
            whole = _with_its_noun(parameter, value, filled)
            filled.give(parameter, convert(parameter, whole), whole, highest[0])
        if not certain:
            filled.disputed |= {parameter.name: highest[0] for parameter, _ in best}
        unsettled, left = filled.unsettled, set(filled.left)
        ranks = {pair: rank for pair, rank in ranks.items() if pair[0] in unsettled and pair[1] in left}


def _rank(parameter: Parameter, value: Value) -> tuple[int, ...]:
    """The affinity, and then what decides between equals."""
    tool = parameter.tool
    names_tool = value.kind != "number" and bool(tool.named & {*map(concept, value.nouns)})  # "the chili recipe"
    is_lone_id = value.kind == "id" and value.clause.mood == "statement" and not value.nouns  # it is some other thing's
    stands_out = 0 if value.is_plain or is_lone_id else 1 if value.kind == "name" else 2
    is_a_named_handle = value.kind == "handle" and "name" in parameter.name
    is_alike = (parameter.kind == "proper") == (value.kind == "name") or is_a_named_handle
    wordy = [each for each in tool.required if each.kind in ("phrase", "proper", "title")]
    is_object = value.role in ("subject", "object")  # which goes to the first argument
    is_in_place = parameter in wordy and not _are_twins(wordy) and (parameter is wordy[0]) == is_object
    return affinity(parameter, value), parameter.required, names_tool, stands_out, is_alike, not is_lone_id, is_in_place


def _certain(best: list[Pair]) -> list[Pair]:
    """Of pairs that rank alike, those that do not compete."""
    parameters, values = (list(dict.fromkeys(side)) for side in zip(*best, strict=True))
    if alone := [(one, its) for one, its in best if sum(one is other or its is theirs for other, theirs in best) == 1]:
        return alone
    # "Add 3 and 4" goes in order. An action's values never do, and "subtract 3 from 4" would be the wrong way round.
    has_an_order = _are_twins(parameters) or all(value.kind in ("number", "date") for value in values)
    is_a_list = all(
        0 < other.first - one.last < 4 and other.before not in ("from", "into") for one, other in pairwise(values)
    )
    in_order = parameters[0].tool.looks_up and has_an_order and is_a_list and len(parameters) == len(values)
    return list(zip(parameters, values, strict=True)) if in_order else []


def _are_twins(parameters: list[Parameter]) -> bool:
    """Such as drug_a and drug_b."""
    return len(parameters) > 1 and len({each.names for each in parameters}) == 1


def _with_its_noun(parameter: Parameter, value: Value, filled: Filled) -> Value:
    """ "HDMI cable", "vitamin D" and "Plot 7" are one thing each, if no other argument wants the other half."""
    if parameter.kind not in ("phrase", "proper") or value.kind == "tag" or "'s" in value.clause.words[value.last]:
        return value
    is_whole = value.kind == "id" or (value.kind == "name" and not value.text.isupper())
    in_prose = is_whole and value.clause.mood == "statement"  # where a verb may follow
    is_a_thing = parameter.kind == "phrase" or (parameter.name == "name" and value.before in LISTS["determiner"])
    for other in filter(value.touches, filled.left_in(value.clause)):
        is_next = other.first > value.first
        is_noun = other.kind in WORDY and not other.is_idle and (is_next or value.kind == "name")
        is_number = is_next and other.text.isdigit() and not other.unit and not other.currency
        is_wanted = any(affinity(each, other) for each in filled.unsettled if each is not parameter)
        if not is_wanted and (is_number or (is_noun and is_a_thing and not in_prose)):
            return value.joined(other)
    return value
