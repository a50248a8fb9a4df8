"""What stands around an order may take it back, put it off or merely quote it.

There are too many ways to do that to list them. So an action runs only if the clauses beside it are of a harmless sort.
"""

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, concept, first_phrase, meanings

_DEFINITE_VERBS = meanings("action", "look_up") - meanings("light_verb", "carrying_out")
_IDLE = meanings("quality", "heading", "courtesy") - meanings("doubting")


def unweighed(order: Clause, filled: Filled, clauses: list[Clause], steps: list[Clause]) -> Clause | None:
    """The first other clause that may be about the order itself."""
    at = clauses.index(order) if order in clauses else len(clauses)
    for place, clause in enumerate(clauses):
        unread = filled.unread(clause)
        # "Without an email, when I say so" puts off the order, and not the email.
        has_a_tail = clause.mood == "prohibition" and place > at and not {"when", "after", "?"}.isdisjoint(unread)
        if clause is not order and (has_a_tail or first_phrase(unread, "about_a_request")):
            return clause
        if clause in steps or clause.mood == "condition":  # which is for ifs.py
            continue
        if place < at and (clause.words[-1] == ":" or first_phrase(unread, "ahead")):
            is_harmless = _is_a_heading(clause, filled.tool)
        elif len(unread) < len(clause.words):
            is_harmless = "already" not in unread  # it gives a value
        else:
            is_harmless = _is_small_talk(clause) or _is_harmless(clause, place < at, order, filled)
        if not is_harmless:
            return clause
    return None


def _is_a_heading(clause: Clause, tool: Tool) -> bool:
    """ "Urgent:" and "ORD-1:", but not "Someone typed:"."""
    names = {concept(word) for word in tool.argument_words if clause.texts("id", "number")}  # "Room 12:"
    return LISTS["negation"].isdisjoint(clause.words) and clause.about <= meanings("heading") | tool.deeds | names


def _is_small_talk(clause: Clause) -> bool:
    """Thanks, a signature, or a wish about the reply."""
    is_a_signature = len(clause.words) > 1 and all(each.text.istitle() for each in clause.tokens)
    is_idle = clause.about <= _IDLE and clause.mood != "prohibition" and not clause.texts("date", "time", "path")
    is_idle = is_idle and not (clause.mood == "order" and clause.refers_back)
    return is_idle or (is_a_signature and clause.is_fragment) or clause.is_about_style


def _is_harmless(clause: Clause, precedes: bool, order: Clause, filled: Filled) -> bool:
    if clause.mood == "question":
        hangs_on_it = clause.head in LISTS["subordinating"] and clause.words[-1] != "?"  # "Should they agree, ..."
        return precedes and not hangs_on_it and not _points(clause)
    is_a_remark = precedes and (
        clause.head in ("no", "not") or clause.head.endswith("s")
    )  # "Not enough.", "Looks good."
    if clause.mood != "statement" and clause.head != "want" and not is_a_remark:
        return _is_about_other_work(clause, filled.tool)
    is_incomplete = filled.missing or any(each.clause is not order for each in filled.sources.values())
    if (
        clause.texts("id")
        or clause.words[:3] == ["this", "is", "about"]
        or (precedes and patterns.INTRODUCTION.match(clause.text))
        or (is_incomplete and LISTS["sum"].intersection(clause.words))
    ):
        return True  # it speaks of a value
    if precedes:  # then the order has the last word, unless this points to it, or says "Blocked"
        return clause.head not in LISTS["subordinating"] | LISTS["banning"] and not _points(clause)
    return clause.head in ("because", "since", "as") or _describes(clause)


def _points(clause: Clause) -> bool:
    return bool(first_phrase(" ".join(clause.words).replace("thank you", "").split(), "pointing"))


def _describes(clause: Clause) -> bool:
    """ "It is broken" and "I ordered two", but not "That is for another day" or "I only want the plan"."""
    is_past = clause.head in ("i", "we") and (clause.word_at(1).endswith("ed") or clause.word_at(1) in LISTS["past"])
    is_in_doubt = first_phrase(clause.words, "doubting") or first_phrase(clause.words, "deciding")
    return (is_past or clause.head in LISTS["describing_a_thing"]) and not is_in_doubt


def _is_about_other_work(clause: Clause, tool: Tool) -> bool:
    """It has a definite verb, a value, or a word of some tool: "do not email them", but not "do not bother"."""
    has_a_definite_verb = clause.head in LISTS["action"] - LISTS["light_verb"] - LISTS["carrying_out"]
    if clause.mood == "order" and not has_a_definite_verb and _points(clause):
        return False
    known = (
        _DEFINITE_VERBS.union(*(each.weights for each in tool.offered)) - meanings("carrying_out") - {concept("stop")}
    )
    has_a_value = clause.texts("id", "handle", "number", "quote", "email") or any(map(tool.has_member, clause.words))
    if clause.about & known or has_a_value:
        return True
    if clause.mood == "order":
        return clause.head in LISTS["look_up"] | LISTS["light_verb"] - LISTS["carrying_out"] and not clause.refers_back
    leaves_out = clause.head in ("no", "not", "without") and len(clause.words) < 5  # "no onions"
    return leaves_out and not clause.about <= meanings("negation", "forbidding", "quality", "condition", "hedge")
