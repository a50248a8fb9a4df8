"""Arguments that the words imply: flags, a member of an enum, a currency."""

from itertools import takewhile

from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled, Found
from helpers.stub.fitting import LABELLED, SURE
from helpers.stub.parameters import TEXTS, Parameter
from helpers.stub.values import Value
from helpers.stub.words import LISTS, concept, hints_at, implies, is_content, split_words

_SWITCHES = LISTS["switch_on"] | LISTS["switch_off"]
_CONFIRMING = LISTS["switch_on"] | LISTS["confirming"]


def flag(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "Urgent", "not urgent", "non-smoker", "versioning off"."""
    if parameter.kind != "boolean":
        return None
    if parameter.name in LISTS["state"]:
        return _switch(clause)
    names = [word for word in parameter.words if concept(word) in parameter.names]

    def is_named(words: list[str]) -> bool:
        return any(implies(word, name) for word in words for name in names)

    for place, token in enumerate(clause.tokens):
        root = token.word.removeprefix("un").removeprefix("non-")
        if token.kind != "quote" and is_named([root, *split_words(token.word)]):
            is_opposite = root != token.word and concept(token.word) not in parameter.names
            in_front = {*takewhile(lambda word: word != ",", reversed(clause.words[max(0, place - 3) : place]))}
            behind = [*takewhile(lambda word: word not in (",", "."), clause.words[place + 1 : place + 4])]
            is_denied = in_front & {*LISTS["negation"], "out", "skip"} or LISTS["switch_off"] & {*behind[:2]}
            last = place + (clause.word_at(place + 1) in _SWITCHES)
            confirms = (is_named(behind) or _CONFIRMING & {*behind}) and LISTS["negation"].isdisjoint(behind)
            if not (is_denied or confirms) and (LISTS["finite"] | LISTS["negation"]) & {*behind[:1]}:
                return None  # "express is too dear", "target not met"
            return not (is_opposite or is_denied), Value("flag", clause, place, last), LABELLED
    return None


def _switch(clause: Clause) -> Found:
    """ "Turn it off", for a flag that says whether a thing is on."""
    places = [place for place, word in enumerate(clause.words) if word in _SWITCHES]
    places = [place for place in places if place < 2] or places  # "turn off the one on pin 8"
    states = {clause.words[place] in LISTS["switch_on"] for place in places}
    return (states.pop(), Value("flag", clause, places[0], places[0]), SURE) if len(states) == 1 else None


def member(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "Taxi" for the member "travel", if the words point to no other."""
    members = parameter.schema.get("enum", []) if parameter.required else []
    free = [Value("member", clause, place, place) for place in range(len(clause.words)) if members]
    free = [word for word in free if not word.negated and not filled.has_taken(clause, word.first)]
    named = [(each, own) for each in members for own in split_words(str(each)) if is_content(own)]
    meant = {each: word for each, own in named for word in free if implies(word.text, own) or hints_at(word.text, own)}
    if len(meant) != 1:
        return None
    [(each, word)] = meant.items()
    is_an_item_too = any(other.kind in (*TEXTS, "phrase") for other in filled.missing)
    return each, None if is_an_item_too else word, SURE


def status(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """For a status that is free text."""
    if parameter.name != "status" or parameter.kind != "phrase" or not parameter.required:
        return None
    states = [
        Value("phrase", clause, place, place) for place, word in enumerate(clause.words) if word in LISTS["status"]
    ]
    return (states[0].text, states[0], SURE) if len(states) == 1 and not states[0].is_denied else None


def currency(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "$20" gives the currency as well as the amount."""
    signs = [each.currency for each in filled.sources.values() if each.currency]
    return (signs[0], None, SURE) if parameter.name in ("currency", "from_currency") and len(signs) == 1 else None
