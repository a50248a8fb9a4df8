"""Does a fact meet a condition? The stub can weigh plain words, as in "late", and one limit, as in "under ¥5,000"."""

import operator

from helpers.stub import patterns
from helpers.stub.words import BROAD, LISTS, concept, meanings, split_words, stem, to_number, tokens

_COMPARISONS = {"under": operator.lt, "over": operator.gt, "at_most": operator.le}


def meets(condition: str, fact: str) -> bool | None:
    """None if the stub cannot tell: for a negation, a choice, or a number that is no limit on the fact's one amount."""
    stated = split_words(fact)
    rest = patterns.LIMIT.sub("", condition)
    if "or" in split_words(rest) or not LISTS["negation"].isdisjoint([*split_words(rest), *stated]):
        return None
    wanted = _terms(rest) - meanings("unspecific")
    limit = patterns.LIMIT.search(condition)
    amounts = [to_number(each.text) for each in tokens(fact) if each.kind == "number" and each.text[0] in "¥$€£"]
    has_a_number = any(each.kind in ("number", "spelled", "date") for each in tokens(rest))
    if has_a_number or (len(amounts) != 1 if limit else not wanted):
        return None
    is_within = all(
        test(amounts[0], to_number(limit["amount"])) for name, test in _COMPARISONS.items() if limit and limit[name]
    )
    return is_within and wanted <= _terms(fact)


def _terms(text: str) -> set[str]:
    """Like its concepts, but "shipped" is not "delivered"."""
    words = [each.word for each in tokens(text) if each.kind == "word" and each.word not in LISTS["small"]]
    return {stem(word) if concept(word) in BROAD else concept(word) for word in words}
