"""Does a fact meet a condition? The stub can weigh plain words, as in "late", and a limit, as in "under ¥5,000"."""

from datetime import date

from helpers.stub.dates import age_in_days
from helpers.stub.limits import DAY, Limit, has_a_number, read_limit
from helpers.stub.words import (
    BROAD,
    LISTS,
    concept,
    currency_among,
    implies,
    meanings,
    split_words,
    stem,
    to_number,
    tokens,
    words_of,
)


def can_weigh(condition: str, today: date | None = None) -> bool:
    """Not a negation, a choice, or a number that is no limit on money or days."""
    limit, rest = read_limit(condition), _rest(condition)
    is_plain = not has_a_number(rest) and LISTS["negation"].union(["or"]).isdisjoint(words_of(rest))
    return is_plain and bool(limit.is_in(None) or (limit.unit == DAY and today) if limit else _wanted(condition))


def meets(condition: str, fact: str, today: date | None = None) -> bool | None:
    """None if the stub cannot tell, as when the fact has a negation, or not just one amount to set against a limit."""
    if not can_weigh(condition, today) or not LISTS["negation"].union(["false"]).isdisjoint(split_words(fact)):
        return None
    if limit := read_limit(condition):
        amount = age_in_days([fact], today) if limit.unit == DAY else _amount(fact, limit)
        if amount is None:
            return None
        if not limit.holds(amount):
            return False
    terms = _terms(fact)
    return all(any(_says(said, wanted) for said in terms) for wanted in _wanted(condition))


def _says(said: str, wanted: str) -> bool:
    """ "Shipped" is not "delivered"."""
    return stem(said) == stem(wanted) if concept(wanted) in BROAD else implies(said, wanted)


def _amount(fact: str, limit: Limit) -> float | None:
    amounts = [each.text for each in tokens(fact) if each.kind == "number" and currency_among(each.text[0])]
    return to_number(amounts[0]) if len(amounts) == 1 and limit.is_in(currency_among(amounts[0][0])) else None


def _rest(condition: str) -> str:
    return limit.rest if (limit := read_limit(condition)) else condition


def _wanted(condition: str) -> list[str]:
    """ "Late deliveries" asks only for "late", though "delivered" is a state."""
    idle = meanings("unspecific", "of_a_limit")
    words = _terms(_rest(condition))
    states = [word for word in words if concept(word) in BROAD and word.endswith(("ed", "ing")) and word != "ordered"]
    return states + [word for word in words if concept(word) not in idle]


def _terms(text: str) -> list[str]:
    return [each.word for each in tokens(text) if each.kind == "word" and each.word not in LISTS["small"]]
