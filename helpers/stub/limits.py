"""A limit in a rule, a condition or a handler's feedback: "under ¥5,000", "¥500 or more", "within 30 days"."""

import operator
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from helpers.stub.words import (
    CURRENCIES,
    LISTS,
    UNITS,
    Token,
    concept,
    currency_among,
    is_content,
    phrase_at,
    to_number,
    tokens,
)

_TESTS = {"under": operator.lt, "at_most": operator.le, "over": operator.gt, "at_least": operator.ge}
DAY = concept("day")


class Limit(NamedTuple):
    bounds: dict[str, float]  # by the names in _TESTS
    unit: str  # DAY, a currency, another noun, or empty
    rest: str  # the text without it

    def holds(self, amount: float) -> bool:
        met = [_TESTS[name](amount, bound) for name, bound in self.bounds.items()]
        lowest_first = sorted(self.bounds, key=self.bounds.__getitem__)
        is_outside = lowest_first[0] in ("under", "at_most")  # "under ¥300 or over ¥9,000"
        return any(met) if is_outside else all(met)

    @property
    def is_money(self) -> bool:
        return self.unit in CURRENCIES

    def is_in(self, currency: str | None) -> bool:
        """Whether it can be set against an amount in this currency, which may be unknown."""
        return not self.unit or (self.is_money and currency in (None, self.unit))

    @property
    def is_a_floor(self) -> bool:
        return self.bounds.keys() <= {"over", "at_least"}


@lru_cache(maxsize=256)
def read_limit(text: str) -> Limit | None:
    """None unless every number in the text is a bound, all in one unit. So no number is ever passed over."""
    found = tokens(text)
    words = [each.word for each in found]
    bounds, units, read = {}, set(), set[int]()
    for place in (place for place in range(len(found)) if _is_a_number(found, place)):
        unit, size, end = _unit(words, place)
        name, places = _bound(words, place, end, unit)
        if not name or name in bounds:
            return None
        bounds[name] = (1 if words[place] == "a" else to_number(found[place].text)) * size
        units |= {unit} - {""}
        read |= {*places, *range(place, end)}
    rest = " ".join(each.text for place, each in enumerate(found) if place not in read)
    return Limit(bounds, "".join(units), rest) if bounds and len(units) < 2 else None


def has_a_number(text: str) -> bool:
    found = tokens(text)
    has_a_date = any(each.kind in ("date", "time") and each.word != "today" for each in found)
    return has_a_date or any(_is_a_number(found, place) for place in range(len(found)))


def _is_a_number(found: Sequence[Token], place: int) -> bool:
    """The "a" of "within a week" is one, and the "one" of "the late one" is none."""
    if found[place].word in ("a", "one"):
        counts = any(concept(each.word) in UNITS for each in found[place + 1 : place + 2])
        return counts and (found[place].word == "one" or found[place - 1].word in ("than", "within", "after"))
    return found[place].kind in ("number", "spelled")


def _unit(words: list[str], place: int) -> tuple[str, float, int]:
    """The unit, its size, and the place after it. Weeks are counted in days."""
    at = place + 1 + (words[place + 1 : place + 2] == ["-"])
    after = "".join(words[at : at + 1])
    if currency := currency_among([words[place][0], after, *words[place - 1 : place]]):
        return currency, 1, at + bool(currency_among([after]))
    if concept(after) in (DAY, concept("week")):
        return DAY, UNITS[concept(after)][1] / UNITS[DAY][1], at + 1
    if words[place - 1 : place] == ["day"]:  # "from day 30 on"
        return DAY, 1, place + 1
    is_a_noun = is_content(after) and after not in LISTS["binding"] | LISTS["finite"] | LISTS["action"]
    return concept("percent") if words[place][-1] == "%" else concept(after) * is_a_noun, 1, place + 1


def _bound(words: list[str], place: int, end: int, unit: str) -> tuple[str, range]:
    """Which bound the number is, and the places of the words that say so. The longest phrase wins."""
    before = words[: place - bool(currency_among(words[place - 1 : place]))]  # "over JPY 500"
    for start in range(max(0, place - 6), len(before)):
        for name in _TESTS:
            if phrase_at(before, start, LISTS[name]) == len(before) - start:
                return name, range(start, place)
    if place and words[place - 1] in ("and", "to") and not {"between", "from"}.isdisjoint(words[: place - 1][-3:]):
        return "at_most", range(place - 1, place)
    for name in ("at_most", "at_least"):
        if length := phrase_at(words, end, LISTS[f"{name}_behind"]):
            return name, range(end, end + length)
    for name in ("at_least", "at_most"):  # "the minimum limit" is a lowest one
        if not LISTS[f"{name}_anywhere"].isdisjoint(words):
            return name, range(0)
    is_a_window = unit == DAY and (words[place - 1] in ("for", "have") or words[place + 1 : place + 2] == ["-"])
    return "at_most" * is_a_window, range(0)
