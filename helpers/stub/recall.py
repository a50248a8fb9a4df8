"""Supply the values that a clause leaves out, from the rest of the request, from results and from earlier turns."""

from dataclasses import replace
from typing import Any

from helpers.stub import patterns
from helpers.stub.arguments import fill
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.converting import convert
from helpers.stub.doubts import shaky_guess
from helpers.stub.filled import Filled
from helpers.stub.fitting import GUESS, LABELLED, SURE
from helpers.stub.memory import Memory, ids_in, lines_about
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.references import reference, values_in
from helpers.stub.values import said_by
from helpers.stub.wording import wording
from helpers.stub.words import LISTS, concepts, first_phrase, meanings


def recall(filled: Filled, clause: Clause | None, memory: Memory) -> Filled:
    """With what can be added. Without a clause, only ids are."""
    whole = replace(filled, arguments=dict(filled.arguments))
    if clause and first_phrase(clause.words, "picking"):
        return whole  # "the first one" may count results or requests
    reasons = [each for each in filled.unsettled if each.name == "reason" and not each.required]
    for parameter in sorted(filled.missing + reasons, key=lambda each: each.kind == "money"):  # which needs the id
        found: Any = None
        if parameter.names_a_thing:
            found = reference(parameter, clause, filled, memory)
        elif clause is None or parameter.name in filled.disputed or parameter.kind == "boolean":
            continue
        elif parameter.kind == "money" and "id" in filled.tool.kinds:
            pays = filled.tool.looks_up or filled.tool.deeds & meanings("paying")  # a price is no new budget
            found = _price(parameter, clause, whole, memory) if pays else None
        elif parameter.kind in NUMERIC:
            found = _number(parameter, clause, memory)
        else:
            may_be_carried = not filled.described and parameter.name not in LISTS["report"]
            found = wording(parameter, clause, whole, memory) or (
                _carried(parameter, clause, memory) if may_be_carried else None
            )
        if found is not None and (parameter.kind in NUMERIC or found not in whole.arguments.values()):
            whole.arguments[parameter.name] = found
    return whole


def with_latest_number(filled: Filled, clause: Clause, memory: Memory) -> Filled:
    """ "Multiply it by 10" and "convert its price", where the latest result has one number or one amount."""
    tool = filled.tool
    is_fresh = tool.looks_up and (memory.seen or memory.request.inputs)  # then it also beats a number from a remark
    borrowed = {name for name, source in filled.sources.items() if source.clause is not clause and is_fresh}
    stated = filled.arguments.keys() - borrowed
    lacks_number = any(each.kind in (*NUMERIC, "expression") and each.name not in stated for each in tool.required)
    if not lacks_number or any(each.names_a_thing for each in tool.required):
        return filled
    values = (value for line in memory.latest_lines for value in find_values(Clause(line, "statement"), tool))
    numbers = [each for each in values if each.kind == "number"]
    numbers = [each for each in numbers if each.currency] or [each for each in numbers if not each.after]
    if len(numbers) != 1:
        return filled
    number = f"{numbers[0].text.lstrip('¥$€£')} {numbers[0].currency or ''} "
    text = patterns.EARLIER_RESULT.sub(number, clause.text, count=1)
    return fill(tool, replace(clause, text=text)) if text != clause.text else filled


def _price(parameter: Parameter, clause: Clause, filled: Filled, memory: Memory) -> Any:
    """Only from a look-up's line about that very id, if there is one amount, and the request names none."""
    ids = [filled.arguments.get(each.name) for each in filled.tool.required if each.kind == "id"]
    lines = lines_about(str(ids[0]), memory.facts) if len(ids) == 1 and ids[0] else []
    amounts = {convert(parameter, value) for value in values_in(lines, parameter, GUESS) if value.currency}
    afterthoughts = [
        each for each in filled.aside if each.clause.is_fragment and each.clause not in memory.before(clause)
    ]
    wanted = said_by(filled.spare + afterthoughts)  # "Refund ORD-1. Just the postage."
    said = (value for each in memory.clauses if each.mood != "condition" for value in find_values(each, filled.tool))
    # "I only want ¥1,000 back" still holds in later turns, unless it was said of another order.
    earlier = [turn.task for turn in memory.turns if not turn.results and ids_in(turn.task) <= ids_in(" ".join(lines))]
    asked_for = {convert(parameter, value) for value in values_in(earlier, parameter, GUESS) if value.currency}
    names_an_amount = asked_for - amounts or any(value.currency for value in said)
    if len(amounts) != 1 or names_an_amount or not wanted <= concepts(" ".join(lines)):
        return None
    amount = amounts.pop()
    return amount if "half" not in clause.words else None if amount % 2 else amount // 2


def _number(parameter: Parameter, clause: Clause, memory: Memory) -> Any:
    """What the latest call had for it, or what a result or the user labelled so. Never an action's amount."""
    looks_up = parameter.tool.looks_up
    points_back = clause.refers_back or (looks_up and not LISTS["again"].isdisjoint(clause.words))
    if not looks_up and (parameter.kind == "money" or not points_back):
        return None
    if used := memory.last_used(parameter.name):
        return used[-1] if points_back else None
    lines = memory.latest_lines or [turn.task for turn in memory.request.earlier_turns]
    labelled = {convert(parameter, each) for each in values_in(lines, parameter, LABELLED)}
    return labelled.pop() if len(labelled) == 1 else None


def _carried(parameter: Parameter, clause: Clause, memory: Memory) -> Any:
    """What "it", "there" or a left-out word stands for: in the latest calls, or plainly in what was said before."""
    tool, name = parameter.tool, parameter.name
    if tool.acts and "from" in parameter.pointers and memory.latest_results:
        return None  # the thing may have moved since
    if (used := memory.last_used(name)) and (tool.looks_up or parameter.kind != "message"):
        return used[0] if used.count(used[0]) == len(used) else None
    found = {each.text for each in values_in(memory.latest_lines, parameter, LABELLED) if each.kind == "id"}
    if len(found) == 1 and clause.refers_back:  # "its room", after "ART-1 is in room G-12"
        return found.pop()
    used_otherwise = [value for each in memory.latest_results for value in each.arguments.values()]
    for other in memory.said_around(clause):
        reading = fill(tool, other)
        value = reading.sources.get(name)
        if not value or value.is_only_the_owner(clause):
            continue
        if shaky_guess(reading):
            return None
        if tool.looks_up or not (other.mood == "prohibition" or value.is_denied):
            is_the_only_one = all(each.kind != value.kind for each in reading.spare)
            stands_out = is_the_only_one and not value.is_plain and value.text not in used_otherwise
            is_labelled = reading.scores[name] >= (LABELLED if value.is_plain else SURE)
            is_meant = is_labelled or (stands_out and (clause.refers_back or tool.looks_up))
            is_meant = is_meant and not (value.nouns and value.text in used_otherwise)  # "Thai restaurants" names none
            return reading.arguments[name] if is_meant else None
    return None
