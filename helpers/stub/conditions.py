"""Does a fact meet a condition? The stub can weigh plain words, as in "late", and one limit, as in "under ¥5,000"."""

import operator

from helpers.stub import patterns
from helpers.stub.words import BROAD, LISTS, concept, meanings, split_words, stem, to_number, tokens

_COMPARISONS = {"under": operator.lt, "over": operator.gt, "at_most": operator.le}


def can_weigh(condition: str) -> bool:
    """Not a negation, a choice, or a number that is no limit."""
    rest = patterns.LIMIT.sub("", condition)
    has_a_number = any(each.kind in ("number", "spelled", "date") for each in tokens(rest))
    is_plain = not has_a_number and LISTS["negation"].union(["or"]).isdisjoint(split_words(rest))
    return is_plain and bool(rest != condition or _wanted(condition))


def meets(condition: str, fact: str) -> bool | None:
    """None if the stub cannot tell, as when the fact has a negation, or not just one amount to set against a limit."""
    limit = patterns.LIMIT.search(condition)
    amounts = [to_number(each.text) for each in tokens(fact) if each.kind == "number" and each.text[0] in "¥$€£"]
    if not can_weigh(condition) or not LISTS["negation"].isdisjoint(split_words(fact)) or (limit and len(amounts) != 1):
        return None
    is_within = all(
        test(amounts[0], to_number(limit["amount"])) for name, test in _COMPARISONS.items() if limit and limit[name]
    )
    return is_within and _wanted(condition) <= _terms(fact)


def _wanted(condition: str) -> set[str]:
    return _terms(patterns.LIMIT.sub("", condition)) - meanings("unspecific")


def _terms(text: str) -> set[str]:
    """Like its concepts, but "shipped" is not "delivered"."""
    words = [each.word for each in tokens(text) if each.kind == "word" and each.word not in LISTS["small"]]
    return {stem(word) if concept(word) in BROAD else concept(word) for word in words}
