"""Arguments that are lists: values with only commas or "and" between them."""

from itertools import pairwise

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.converting import convert
from helpers.stub.filled import Filled, Found
from helpers.stub.fitting import SURE, affinity
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.values import WORDY, Value
from helpers.stub.words import FITS, concept


def labelled(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "Zones 1 and 2" comes before any single value."""
    return _found(parameter, [run for run in _runs(parameter, clause, filled) if _is_labelled(parameter, run)])


def unlabelled(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """The longest run. A single item must be the only one, and plainly the object."""
    runs = _runs(parameter, clause, filled)

    def is_enough(item: Value) -> bool:
        is_object = item.link in ("with", "for") or (clause.mood == "order" and item.role == "object")
        return affinity(parameter.item, item) >= SURE or (
            is_object and parameter.required and len(runs) == 1 and item.kind == "phrase" and item.text.count(" ") < 2
        )

    return _found(parameter, [run for run in runs if len(run) > 1 or is_enough(run[0])])


def _found(parameter: Parameter, runs: list[list[Value]]) -> Found:
    items = max(runs, key=len, default=None)
    return ([convert(parameter.item, each) for each in items], items[0].joined(items[-1]), SURE) if items else None


def _runs(parameter: Parameter, clause: Clause, filled: Filled) -> list[list[Value]]:
    if parameter.kind != "array":
        return []
    item = parameter.item
    kinds = {"number"} if item.kind in NUMERIC else {*FITS.get(item.kind, ()), *WORDY} - {"number"}
    items = [each for each in filled.left_in(clause) if each.kind in kinds and not each.negated]
    items = [each for each in items if convert(item, each) is not None]
    breaks = [place for place, pair in enumerate(pairwise(items), 1) if not _are_listed(*pair)]
    return [items[start:end] for start, end in pairwise([0, *breaks, len(items)]) if items]


def _are_listed(one: Value, other: Value) -> bool:
    gap = one.clause.text[one.clause.tokens[one.last].end : one.clause.tokens[other.first].start]
    return bool(patterns.LIST_SEPARATOR.fullmatch(gap)) or (gap == " " and other.kind == "number")


def _is_labelled(parameter: Parameter, items: list[Value]) -> bool:
    nouns = items[-1].nouns[:1] if items[-1].kind != "number" else []  # "3 marks" only counts them
    is_the_object = items[0].first == 1 and items[0].kind == "id" and len(items) == 1  # "tag IMG-1" gives no tag
    return not is_the_object and bool(parameter.names & {*map(concept, items[0].label + nouns)})
