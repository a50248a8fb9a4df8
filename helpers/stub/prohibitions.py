"""Is a call ruled out, by the request or by the system prompt?"""

from typing import Any

from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.parameters import NUMERIC, REFERENCES
from helpers.stub.tools import Tool
from helpers.stub.values import said_by
from helpers.stub.words import (
    ANY_LOOK_UP,
    LISTS,
    LOOK_UP_STEMS,
    concept,
    meanings,
    phrase_at,
    sentences,
    split_words,
    stem,
    to_number,
    tokens,
)


def is_ruled_out(clause: Clause, filled: Filled, clauses: list[Clause]) -> bool:
    """ "Refund ORD-1, but do not refund ORD-2" rules out only the second."""
    for other in (each for each in clauses if each.mood != "order" and rules_out(each, filled.tool)):
        mine, theirs = (frozenset(text.lower() for text in each.texts(*REFERENCES)) for each in (clause, other))
        if not mine and not theirs:
            mine = said_by([*filled.sources.values()])
            theirs = said_by([each for each in find_values(other, filled.tool) if each.before in LISTS["determiner"]])
        if not (mine and theirs and mine.isdisjoint(theirs)):
            return True
    return False


def forbidding_rule(system: str, tool: Tool, arguments: dict[str, Any]) -> str | None:
    """A sentence of the system prompt such as "Never issue refunds" or "Do not refund more than ¥5,000"."""
    amounts = [arguments[each.name] for each in tool.parameters if each.kind in NUMERIC and each.name in arguments]
    for sentence in sentences(system):
        words = [token.word for token in tokens(sentence)]
        negated = next((index for index, word in enumerate(words) if word in LISTS["negation"]), len(words))
        rest = [word for word in words[negated + 1 :] if word not in LISTS["small"] | LISTS["permitting"]]
        deed = rest[rest[0] in LISTS["light_verb"] :][:1] if rest else []
        limits = [to_number(token.text) for token in tokens(sentence) if token.kind == "number"]
        within_limit = (
            limits and amounts and all(isinstance(each, int | float) and each <= limits[0] for each in amounts)
        )
        if deed and concept(deed[0]) in tool.deeds - meanings("light_verb") and not within_limit:
            return sentence
    return None


def rules_out(clause: Clause, tool: Tool) -> bool:
    """A prohibition, or any other clause with a negation in front of the tool's own words."""
    if clause.mood != "prohibition":
        negated = clause.place_of(LISTS["negation"])
        words = split_words(tool.name) if tool.looks_up else tool.verbs
        own = {stem(word) for word in [*words, tool.name]} - {"order", "get"}
        return not own.isdisjoint(map(stem, clause.words[negated:]))
    rest = clause.tokens[phrase_at(clause.words, 0, LISTS["forbidding"]) :]
    deed = next((token.word for token in rest if token.kind != "mark" and token.word not in LISTS["small"]), "")
    if clause.about - meanings("negation", "light_verb") == {"tool"}:
        return True  # "without using any tools"
    if stem(deed) in LOOK_UP_STEMS:
        named = clause.about - ANY_LOOK_UP - meanings("negation")
        return tool.looks_up and (not named or bool(named & tool.about))
    if tool.looks_up and stem(deed) in map(stem, LISTS["action"]):
        return False  # "no need to close the ticket" leaves get_ticket alone
    return deed in ("", "anything") or concept(deed) in tool.deeds or bool(clause.about & tool.named - {"order"})
