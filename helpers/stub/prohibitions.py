"""Does the request rule a call out?"""

from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.parameters import REFERENCES
from helpers.stub.tools import Tool
from helpers.stub.values import said_by
from helpers.stub.words import (
    ANY_LOOK_UP,
    BROAD,
    LISTS,
    LOOK_UP_STEMS,
    concept,
    concepts,
    meanings,
    phrase_at,
    split_words,
    stem,
)


def is_ruled_out(clause: Clause, filled: Filled, clauses: list[Clause]) -> bool:
    """ "Refund ORD-1, but do not refund ORD-2" rules out only the second."""
    for other in (each for each in clauses if each.mood != "order" and rules_out(each, filled.tool)):
        mine, theirs = (frozenset(text.lower() for text in each.texts(*REFERENCES)) for each in (clause, other))
        if not mine and not theirs:
            mine = said_by([*filled.sources.values()])
            values = find_values(other, filled.tool)
            theirs = said_by([each for each in values if each.before in LISTS["determiner"] or each.is_a_name])
        if not (mine and theirs and mine.isdisjoint(theirs)):
            return True
    return False


def rules_out(clause: Clause, tool: Tool) -> bool:
    """A prohibition, or any other clause with a negation in front of the tool's own words."""
    if clause.mood != "prohibition":
        negated = clause.place_of(LISTS["negation"])
        words = split_words(tool.name) if tool.looks_up else tool.verbs
        own = {stem(word) for word in [*words, tool.name]} - BROAD - {"get"}
        return not own.isdisjoint(map(stem, clause.words[negated:]))
    rest = clause.tokens[phrase_at(clause.words, 0, LISTS["forbidding"]) :]
    deed = next((token.word for token in rest if token.kind != "mark" and token.word not in LISTS["small"]), "")
    forbidden = concepts(" ".join(token.text for token in rest))
    if forbidden - meanings("light_verb") == {"tool"}:
        return True  # "without using any tools"
    if stem(deed) in LOOK_UP_STEMS:
        named = forbidden - ANY_LOOK_UP - {concept("anything")}
        return tool.looks_up and (not named or bool(named & tool.about))
    if tool.looks_up and stem(deed) in map(stem, LISTS["action"]):
        return False  # "no need to close the ticket" leaves get_ticket alone
    return deed in ("", "anything") or concept(deed) in tool.deeds or bool(clause.about & tool.marks)
