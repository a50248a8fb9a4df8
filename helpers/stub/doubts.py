"""Reasons not to go ahead with a call."""

from helpers.stub.arguments import Filled
from helpers.stub.clauses import Clause
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, concepts, first_phrase

_HARMLESS = concepts(" ".join(LISTS["harmless"]))


def doubt(tool: Tool, clause: Clause, filled: Filled, clauses: list[Clause]) -> str | None:
    """Every word of an order to act must be accounted for. A look-up only has to have its numbers straight."""
    for value in filled.spare:
        numeric = value.kind in ("number", "vague") and any(
            each.kind in ("number", "money") for each in tool.parameters
        )
        if numeric or (not tool.looks_up and value.kind in ("number", "vague", "date", "time", "quote", "member")):
            return f"I could not tell what “{value.text}” is for"
    if tool.looks_up:
        return None
    asides = [each for each in clauses if each.mood != "order"]
    flags = any(isinstance(value, bool) for value in filled.arguments.values())
    words = [
        word
        for word in filled.words[1:]
        if not (flags and word in LISTS["negation"]) and word not in tool.name.split("_")
    ]
    elsewhere = [
        word
        for each in clauses
        if each is not clause
        for word in (each.words[:2] if each.mood == "order" else each.words)
    ]
    if word := first_phrase(words, "hedge") or first_phrase(words + elsewhere, "condition"):
        return f"I cannot weigh “{word}”"
    for value in filled.spare:
        describes = (
            value.before in LISTS["determiner"]
            or value.label in LISTS["determiner"]
            or any(value.after == str(argument).lower() for argument in filled.arguments.values())
        )
        complete = not filled.missing(tool)  # otherwise the words must be found in a result: see recall.py
        if complete and value.kind in ("phrase", "name") and not (describes or concepts(value.text) <= _HARMLESS):
            return f"I could not tell what “{value.text}” is for"
    if any(each.kind == "money" for each in filled.missing(tool)):
        stray = [token.text for each in asides for token in each.body if token.kind in ("number", "vague")]
        if stray:
            return f"I could not tell whether {stray[0]} is the amount"
    return None
