"""What stands around an order may take it back, put it off or merely quote it.

There are too many ways to do that to list them. So an action runs only if the clauses beside it are of a harmless sort.
"""

from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, concept, first_phrase, is_content, meanings


def unweighed(order: Clause, filled: Filled, clauses: list[Clause], steps: list[Clause]) -> Clause | None:
    """The first clause that is no step, and that may be about the order itself."""
    at = clauses.index(order) if order in clauses else len(clauses)
    for place, clause in enumerate(clauses):
        unread = [word for index, word in enumerate(clause.words) if not filled.has_taken(clause, index)]
        if clause is not order and first_phrase(unread, "about_a_request"):
            return clause
        if clause in steps or clause.mood == "condition":  # which is for conditions.py
            continue
        if place < at and (clause.words[-1] == ":" or first_phrase(unread, "ahead")):
            is_harmless = _is_a_heading(clause, filled.tool)
        elif len(unread) < len(clause.words) or not LISTS["style"].isdisjoint(clause.words):
            is_harmless = True  # it gives a value, or speaks of the reply
        else:
            is_harmless = _may_precede(clause, filled.tool) if place < at else _may_follow(clause, filled.tool)
        if not is_harmless:
            return clause
    return None


def _is_a_heading(clause: Clause, tool: Tool) -> bool:
    """ "Urgent:" and "ORD-1:", but not "Someone typed:"."""
    words = {concept(word) for word in clause.texts("word") if is_content(word.lower())}
    is_denied = not LISTS["negation"].isdisjoint(clause.words)
    return not is_denied and (words <= meanings("heading") | tool.deeds or "approved" in clause.words)


def _may_precede(clause: Clause, tool: Tool) -> bool:
    """The order has the last word, unless it hangs on this clause: "Should they agree, ..."."""
    if clause.mood == "question":
        return clause.words[-1] == "?" or clause.head not in ("should", "were", "had")
    is_a_remark = clause.mood == "statement" or clause.head in ("no", "not") or clause.head.endswith("s")
    return is_a_remark or _is_about_other_work(clause, tool)


def _may_follow(clause: Clause, tool: Tool) -> bool:
    """ "It is broken", but not "That is for another day" or "I only want the plan"."""
    if clause.mood == "question" or (clause.mood == "prohibition" and {"when", "?"} & {*clause.words}):
        return False
    if clause.mood != "statement" and clause.head != "want":
        return _is_about_other_work(clause, tool)
    is_personal = clause.head == "want" or not (LISTS["speaker"] - {"my"}).isdisjoint(clause.words)
    if clause.texts("id") or clause.head in ("because", "since", "as"):
        return True
    if clause.head in ("this", "that", "that's"):
        return clause.about <= meanings("quality", "heading")
    return not is_personal or (LISTS["negation"] | LISTS["intending"]).isdisjoint(clause.words)


def _is_about_other_work(clause: Clause, tool: Tool) -> bool:
    """It has a definite verb, a value, or a word of some tool: "do not email them", but not "do not bother"."""
    verbs = meanings("action", "look_up") - meanings("light_verb")
    known = verbs.union(*(each.weights for each in tool.offered)) - meanings("carrying_out")
    if (
        clause.about & known
        or clause.texts("id", "handle", "number", "quote")
        or any(map(tool.has_member, clause.words))
    ):
        return True
    if clause.mood == "order":
        return clause.head in LISTS["action"] | LISTS["look_up"] | LISTS["light_verb"] - {"do"}
    leaves_out = clause.head in ("no", "not", "without") and len(clause.words) < 5  # "no onions"
    return leaves_out and not clause.about <= meanings("negation", "quality", "condition", "hedge")
