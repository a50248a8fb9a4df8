"""Reasons not to go ahead with a call."""

from itertools import pairwise

from helpers.stub.arguments import Filled, fill
from helpers.stub.clauses import Clause
from helpers.stub.orders import rules_out
from helpers.stub.tools import NUMERIC, REFERENCES, Tool, prefix
from helpers.stub.values import WORDY, Value
from helpers.stub.words import LISTS, concept, concepts, first_phrase, meanings, to_number


def is_ruled_out(tool: Tool, clause: Clause, clauses: list[Clause]) -> bool:
    """ "Refund ORD-1, but do not refund ORD-2" rules out only the second."""
    mine = {text.lower() for text in clause.texts(*REFERENCES)}
    for other in clauses:
        theirs = {text.lower() for text in other.texts(*REFERENCES)}
        if other.mood != "order" and not (mine and theirs and mine.isdisjoint(theirs)) and rules_out(other, tool):
            return True
    return False


def doubt(tool: Tool, clause: Clause, filled: Filled, clauses: list[Clause]) -> str | None:
    """Every word of an order to act must be accounted for. A look-up only has to have its values straight."""
    if stray := next((value for value in filled.spare if _is_stray(value, tool, filled)), None):
        return f"I could not tell what “{stray.text}” is for"
    if filled.guessed and filled.described - meanings("hedge"):  # the other words have as good a claim
        return f"I could not tell whether you mean {filled.guessed[0].text}"
    if rival := _rival_value(tool, clause, filled, clauses):
        return f"I could not tell whether you mean {rival}"
    if tool.looks_up:
        return _unread_period(tool, filled)
    is_bare = all(token.kind in ("word", "mark") and token.text == token.word for token in clause.tokens)
    if is_bare and clause.words[-1] == "?" and filled.arguments and not clause.about & tool.about - tool.deeds:
        return "I could not tell whether this asks what I can do"  # "Can you play chess?"
    lacks_amount = any(each.kind == "money" for each in filled.missing(tool))
    if word := _hedge(tool, clause, filled, clauses, lacks_amount):
        return f"I cannot weigh “{word}”"
    if number := _rival_number(tool, clause, filled, clauses, lacks_amount):
        return f"I could not tell whether you mean {number}"
    return None


def _is_stray(value: Value, tool: Tool, filled: Filled) -> bool:
    if tool.looks_up:
        numeric = [each.kind in NUMERIC for each in tool.parameters]
        if value.kind == "id" and not value.negated:  # a second id of the same kind
            return prefix(value.text) in (prefix(str(each)) for each in filled.arguments.values())
        if value.kind == "name" and len(value.text) > 1:
            return any(numeric) and all(numeric)  # "the prime minister of Japan in 1964" is not for is_prime
        return value.kind in ("number", "vague") and any(numeric) and not value.negated
    if value.negated or (value.kind == "number" and value.before == "from" and "to" in filled.words):
        return False
    if value.kind in REFERENCES:
        return value.label in ("and", ",")  # "ORD-1 for C-1001" is one thing, "ORD-1 and ORD-2" are two
    if value.kind not in WORDY:
        return True
    neighbours = {value.before, value.after} & {str(argument).lower() for argument in filled.arguments.values()}
    describes = {value.before, value.label} & LISTS["determiner"] or neighbours
    # While an argument is missing, these words have to be found in a result: see recall.py.
    return not (filled.missing(tool) or describes or concepts(value.text) <= meanings("harmless", "recap", "partial"))


def _unread_period(tool: Tool, filled: Filled) -> str | None:
    """ "Next week" must not quietly become the default number of days."""
    periods = meanings("period")
    left_out = [each for each in tool.parameters if each.name not in filled.arguments and each.cues & periods]
    words = [word for word in filled.words if left_out and concept(word) in periods - tool.own_words]
    return f"I cannot weigh “{words[0]}”" if words else None


def _hedge(tool: Tool, clause: Clause, filled: Filled, clauses: list[Clause], lacks_amount: bool) -> str | None:
    negation_is_read = any(value.negated for value in filled.spare) or False in filled.arguments.values()
    read = {*tool.name.split("_"), *filled.arguments, *(LISTS["negation"] if negation_is_read else ())}
    read |= {"instead"} if any(each.mood == "prohibition" for each in clauses) else set()
    read |= {word for word in filled.words if concept(word) in meanings("unit") & tool.own_words}
    words = [word for word in filled.words[1:] if word not in read and not (word == "half" and lacks_amount)]
    if not filled.cued and any(word == "by" and then[0].isdigit() for word, then in pairwise(clause.words)):
        return "by"  # "turn it up by 5" is not "to 5"
    elsewhere = []
    for other in (each for each in clauses if each is not clause and each.mood != "condition"):
        elsewhere += other.words[:2] if other.mood == "order" else other.words[other.head == "instead" :]
    partial = first_phrase(words + elsewhere, "partial") if lacks_amount else None
    halved_elsewhere = "half" if "half" in elsewhere else None
    return first_phrase(words, "hedge") or first_phrase(words + elsewhere, "condition") or partial or halved_elsewhere


def _rival_value(tool: Tool, clause: Clause, filled: Filled, clauses: list[Clause]) -> str | None:
    """A later remark names another id, choice or date for the same argument, or says "not" of this one."""
    exact = [each.name for each in tool.parameters if each.kind in (*REFERENCES, "enum", "date", "time")]
    for remark in clauses[clauses.index(clause) + 1 :]:
        offered = fill(tool, remark, [tool]).arguments if exact and remark.mood == "statement" else {}
        denied = {word for before, word in pairwise(remark.words) if before == "not"}
        if used := denied & {str(value).lower() for value in filled.arguments.values()}:
            return min(used)
        for name in exact:
            if name in offered and offered[name] != filled.arguments.get(name, offered[name]):
                return str(offered[name])
    return None


def _rival_number(tool: Tool, clause: Clause, filled: Filled, clauses: list[Clause], lacks_amount: bool) -> str | None:
    """A number in a later remark may be a correction. An amount in an earlier one may be the amount that is meant."""
    numeric = [each for each in tool.parameters if each.kind in NUMERIC]
    place = clauses.index(clause)
    remarks = [
        each
        for each in (clauses if lacks_amount else clauses[place + 1 :])
        if each.mood in ("statement", "prohibition")
    ]
    for remark in remarks if numeric else ():
        padded = ["", *remark.words, ""]
        for before, token, following in zip(padded[:-2], remark.tokens, padded[2:], strict=True):
            if before == "not" and not lacks_amount and remark.head == "not":
                continue  # "500, not 5000"
            measures_time = concepts(following) & meanings("unit") - tool.own_words
            is_number = token.kind in ("number", "spelled") and token.word != "one" and not measures_time
            if token.kind == "vague" or (is_number and to_number(token.text) not in filled.arguments.values()):
                return token.text
    return None
