"""A name that fills two arguments: "Yuki Tanaka", "in Oslo, Norway"."""

from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled, Found
from helpers.stub.fitting import LABELLED
from helpers.stub.parameters import Parameter
from helpers.stub.values import Value

_HALVES = {"first_name": "last_name", "city": "country"}


def half(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    for first, second in _HALVES.items():
        if parameter.name == second and (source := filled.sources.get(first)) and source.clause is clause:
            rest = _rest(source, second)
            return (rest.text, rest, LABELLED) if rest else None
        if parameter.name == first and second in filled.tool.argument_words:
            names = (each for each in filled.left_in(clause) if each.kind == "name")
            starts = [each if first == "city" else Value("name", clause, each.first, each.first) for each in names]
            fitting = [each for each in starts if _rest(each, second) and (each.role == "place") == (first == "city")]
            return (fitting[0].text, fitting[0], LABELLED) if len(fitting) == 1 else None
    return None


def _rest(start: Value, name: str) -> Value | None:
    """The one capitalised word after it. A country follows a comma."""
    clause, place = start.clause, start.last + 1 + (name == "country")
    is_capitalised = [each.kind == "word" and each.text[0].isupper() for each in clause.tokens[place : place + 2]]
    is_alone = is_capitalised in ([True], [True, False]) and clause.words[place] not in ("i", "i'm")
    return Value("name", clause, place, place) if is_alone and (name == "country") == (start.after == ",") else None
