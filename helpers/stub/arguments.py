"""Give values to a tool's arguments, the surest first. A value in doubt is given to none."""

from collections.abc import Callable, Sequence

from helpers.stub import choices, lists, names, texts
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled, Found
from helpers.stub.fitting import LABELLED, SURE, affinity
from helpers.stub.matching import match
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.tools import Tool
from helpers.stub.values import WORDY, Value, said_by
from helpers.stub.words import BROAD, LISTS, meanings

Finder = Callable[[Parameter, Clause, Filled], Found]
_MARKED = [texts.labelled, texts.called, texts.shaped, choices.flag, texts.after_colon, lists.labelled, names.half]
_IMPLIED = [lists.unlabelled, choices.member, choices.currency, choices.status]


def fill(tool: Tool, clause: Clause, remarks: Sequence[Clause] = ()) -> Filled:
    """From the clause, and then from the remarks: "I am in Osaka. What is the weather?" Guesses come last."""
    aside = [value for each in remarks for value in find_values(each, tool)]
    filled = Filled(tool, spare=list(find_values(clause, tool)), aside=aside)

    def is_sure(parameter: Parameter, value: Value) -> bool:
        return affinity(parameter, value) >= SURE

    def may_borrow(parameter: Parameter, value: Value) -> bool:
        return _may_borrow(parameter, value, clause, filled)

    _apply(_MARKED, [clause], filled)
    match(filled, filled.spare, lambda parameter, value: is_sure(parameter, value) or value.kind == "number")
    _apply(_IMPLIED, [clause], filled)
    _apply(_MARKED, remarks, filled)
    match(filled, filled.aside, is_sure, may_borrow)
    _apply(_IMPLIED, remarks, filled)
    match(filled, filled.spare)
    _apply([texts.left_over], [clause], filled)
    match(filled, filled.aside, may_borrow)
    return filled


def _apply(rules: Sequence[Finder], clauses: Sequence[Clause], filled: Filled) -> None:
    for clause in clauses:
        for rule in rules:
            for parameter in filled.unsettled:
                if found := rule(parameter, clause, filled):
                    filled.give(parameter, *found)


def _may_borrow(parameter: Parameter, value: Value, clause: Clause, filled: Filled) -> bool:
    """Whether a value in a remark is meant for this call."""
    if parameter.kind == "money" and value.clause.mood == "condition" and not filled.tool.looks_up:
        return False  # it is a limit
    if value.clause.mood == "condition" and value.is_plain and value.before in LISTS["finite"]:
        return False  # "if it is sunny" names no city
    if parameter.names_a_thing and value.kind != "number":
        return clause.mood == "statement"  # else references.py finds it, and weighs what is said of it
    if value.is_only_the_owner(clause):
        return False
    has_its_own = not filled.tool.looks_up and any(affinity(parameter, each) for each in filled.spare)
    if (value.is_denied and affinity(parameter, value) < LABELLED) or (has_its_own and value.kind in WORDY):
        return False
    if value.kind in WORDY and affinity(parameter, value) < SURE:  # nothing else may have a claim
        others = [each for each in filled.left if each != value and each.role]
        is_offered = filled.tool.looks_up and (value.clause.is_fragment or value.link in LISTS["before_object"])
        return not said_by(others) and (clause.refers_back or value.kind == "name" or is_offered)  # "I have tofu."
    if filled.tool.looks_up or parameter.kind not in NUMERIC:
        return True
    is_about_more = said_by(filled.left_in(value.clause)) or BROAD & value.clause.about  # "Shipping was ¥500."
    return not filled.described - meanings("partial") and not (clause.texts("id") and is_about_more)
