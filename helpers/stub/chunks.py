"""Find the values in a clause. Which words are values depends on the tool: its own words are none."""

from functools import lru_cache
from itertools import groupby

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.tools import Tool
from helpers.stub.values import SENTENCE_START, WORDY, Value
from helpers.stub.words import (
    CURRENCIES,
    LISTS,
    concept,
    concepts,
    is_content,
    is_one,
    is_telling,
    meanings,
    related,
)

_CURRENCY_WORDS = frozenset().union(*CURRENCIES.values())
_BEFORE_NOUNS = LISTS["determiner"] | LISTS["preposition"] - {"to"} | {"back"}


@lru_cache(maxsize=512)
def find_values(clause: Clause, tool: Tool) -> tuple[Value, ...]:
    """Neighbouring words of a name or a phrase make one value."""
    kinds = [_kind(clause, place, tool) for place in range(len(clause.tokens))]
    values: list[Value] = []
    for _, run in groupby(range(len(kinds)), lambda place: kinds[place] if kinds[place] in WORDY else place):
        places = list(run)
        if kinds[places[0]]:
            value = Value(kinds[places[0]], clause, places[0], places[-1])
            if values and (whole := _as_one(values[-1], value, tool)):
                values[-1] = whole
            else:
                values.append(value)
    return tuple(values)


def _as_one(one: Value, other: Value, tool: Tool) -> Value | None:
    """ "ZB4 7QT", "tomorrow at 9am" for a tool that takes no date, "Lord of the Rings" for one that takes a title."""
    between = one.clause.words[one.last + 1 : other.first]
    takes_a_moment = "date" not in tool.kinds and ("time" not in tool.kinds or "title" in tool.kinds)
    if {one.kind, other.kind} == {"date", "time"} and len(between) < 2 and takes_a_moment:
        return one.joined(other, "moment")
    is_code = other.text.isalnum() and (other.kind == "handle" or (other.kind == "name" and other.text.isupper()))
    if not between and is_code and one.kind in ("id", "handle") and one.text.isalnum():
        return one.joined(other, "handle")
    if (one.kind, other.kind) == ("date", "name") and not between and one.text.istitle() and "date" not in tool.kinds:
        return one.joined(other, "name")  # "Sunday Chores"
    if one.kind == other.kind == "name" and "title" in tool.kinds and between in (["of"], ["of", "the"]):
        return one.joined(other)
    return None


def _kind(clause: Clause, place: int, tool: Tool) -> str:
    """Empty for a token that is no value: a small word, a verb, a unit, or a word that speaks of the tool itself."""
    token, before, after = clause.tokens[place], clause.word_at(place - 1), clause.word_at(place + 1)
    if tool.has_member(token.word.strip("\"'“”")) and token.text not in ("a", "i", "s", "m"):
        return "member"
    if (not place and clause.mood == "order") or token.word == tool.name.lower() or after == "skill":
        return ""
    if "month" in tool.kinds and patterns.MONTH.fullmatch(token.text):
        return "month"
    is_a_word = token.word in ("a", "i") and before != "letter"
    if "letter" in tool.kinds and patterns.LETTER.fullmatch(token.text) and not is_a_word:
        return "letter"
    if token.word == "one" and (not is_content(after) or before in LISTS["determiner"] or "number" not in tool.kinds):
        return ""  # "the late one"
    if token.kind in ("handle", "id") and token.word in tool.terms:
        return ""
    if token.kind == "handle" and is_one("id", token.text.upper()):
        return "id"  # in lower case
    if token.kind != "word":
        return {"spelled": "number", "mark": "vague" if token.word[0].isdigit() else ""}.get(token.kind, token.kind)
    return "" if _is_unit(clause, place, tool) else _kind_of_word(clause, place, tool)


def _kind_of_word(clause: Clause, place: int, tool: Tool) -> str:
    token, before, after = clause.tokens[place], clause.word_at(place - 1), clause.word_at(place + 1)
    is_capitalised = token.text[0].isupper() and token.word.split("'")[0] not in ("i", "id", "ok", "not")
    if is_capitalised and after in _CURRENCY_WORDS and "currency" in tool.argument_words:
        return "phrase"  # "Swiss francs" is one value
    if is_capitalised and before not in SENTENCE_START:
        neighbours = clause.tokens[max(1, place - 1) : place + 2]
        in_a_name = sum(len(each.text) > 1 and each.text.istitle() for each in neighbours if each.kind == "word") > 1
        is_no_name = token.word in tool.terms - _CURRENCY_WORDS or token.word in LISTS["small"] - {"a", "yesterday"}
        return "name" if in_a_name or not is_no_name else ""  # "Street" in "Oak Street Gym", for a tool about streets
    if (
        place
        and token.word in LISTS["in_names"]
        and all(each.text.istitle() for each in clause.tokens[place - 1 : place + 2 : 2])
    ):
        return "name"
    if not LISTS["compound"].isdisjoint([f"{before}_{token.word}", f"{token.word}_{after}"]):
        return "phrase"
    is_an_owner = before == "the" and token.word.endswith("'s") and not is_capitalised  # "the passenger's seat"
    if (
        not is_content(token.word)
        or token.word == "only"
        or (is_an_owner and tool.acts)
        or (before, token.word) == ("year", "old")
        or _is_verb(clause, place)
        or (before == "the" and token.word in LISTS["mention"])
    ):
        return ""
    if token.word in LISTS["hedge"] and concept(after) not in tool.own_words:  # but "a double room"
        return ""
    if concepts(token.word) <= tool.own_words:
        return "phrase" if before in (":", "=") and after in ("", ",", ".") else ""  # "service: search"
    return "name" if is_capitalised else "phrase"


def _is_verb(clause: Clause, place: int) -> bool:
    before, word, after = (clause.word_at(place + step) for step in (-1, 0, 1))
    is_counted = place and clause.tokens[place - 1].kind == "number" and not word.endswith("ed")
    if before in _BEFORE_NOUNS or is_counted or (place == 1 and clause.mood == "order"):
        return False
    if (
        is_telling(word)
        or word in LISTS["finite"]
        or before in LISTS["doer"]
        or (before in LISTS["finite"] and word.endswith("ed"))
    ):
        return True
    if clause.comes_after_its_subject(place):
        return True
    if not place and word in LISTS["action"] | LISTS["look_up"]:
        return after in LISTS["small"] or word in LISTS["light_verb"] | LISTS["look_up"]
    is_participle = word == "due" or (word.endswith(("ed", "ing")) and len(word) > 5)
    has_object = after in LISTS["preposition"] | LISTS["determiner"] or after.lstrip("¥$€£")[:1].isdigit()
    return is_participle and has_object


def _is_unit(clause: Clause, place: int, tool: Tool) -> bool:
    """Unless the tool takes a unit or a currency as an argument."""
    before, word, after = (clause.word_at(place + step) for step in (-1, 0, 1))
    if word in _CURRENCY_WORDS:
        return "currency" not in tool.argument_words
    if "unit" in tool.argument_words and concept(word) in related(["unit"]):
        return False
    is_known = concept(word.partition("-")[0]) in meanings("unit")
    if place and clause.tokens[place - 1 - (before == "-")].kind in ("number", "spelled"):
        return is_known or after == "of" or (len(word) == 1 and word != "a")  # "2 bags of", "5 V"
    return before == "°" or (is_known and before in ("degrees", "per", "an", "/"))
