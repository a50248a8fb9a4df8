"""Words that change an order in a way that the stub cannot follow: "later", "twice", "never mind"."""

from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.words import LISTS, concept, first_phrase, meanings, split_words


def hedge(clause: Clause, filled: Filled, others: list[Clause], later: list[Clause]) -> str | None:
    unread = filled.unread(clause)
    options = frozenset().union(*(each.names for each in filled.unsettled if not each.required))
    if named := [each.head for each in later if each.mood == "order" and concept(each.head) in options]:
        return named[0]  # "make a ticket and label it infra"
    flags = [each for each in filled.unsettled if each.kind == "boolean"]
    about_it = [each for each in later if each.refers_back and each.head not in LISTS["look_up"]]
    about_it += [each for each in others if each.mood in ("statement", "condition")]
    if left_out := [flag.name for flag in flags for each in about_it if flag.names <= each.about]:
        return left_out[0]  # "make an album and keep it private"
    if relative := _relative(filled, unread):
        return relative
    if filled.tool.looks_up:  # "next week" must not quietly become the default number of days
        has_period = any(each.names & meanings("period") for each in filled.unsettled)
        periods = meanings("period") - filled.tool.own_words
        period = next((word for word in unread if has_period and concept(word) in periods), None)
        return period or (_takes_back_a_look_up(later[-1]) if later else None)
    lacks_amount = any(each.kind == "money" for each in filled.missing)
    if lacks_amount and "half" in _words_of(others):
        return "half"
    accounted_for = _accounted_for(filled) | {"half" if lacks_amount else "each"}
    own = [word for word in unread[1:] if word not in accounted_for]
    found = first_phrase(own + _words_of(others), "condition") or first_phrase(own, "hedge")
    texts = [word for each in filled.sources.values() if each.kind == "text" for word in split_words(each.text)]
    # In a text with no quotes, these may belong to the order and not to the text.
    found = found or first_phrase(texts, "about_a_request") or first_phrase(texts, "timing")
    return found or first_phrase(own + _words_of(later), "retraction")


def _takes_back_a_look_up(clause: Clause) -> str | None:
    """ "Never mind" and "Actually, skip the second", but not "Actually, it is urgent"."""
    is_curt = len(clause.words) < 5 or first_phrase(clause.words, "forbidding")
    return first_phrase(clause.words[:2], "retraction") if is_curt and not clause.texts("id") else None


def _relative(filled: Filled, unread: list[str]) -> str | None:
    """ "Up by 5", "down 10" and "2 more" do not say what to set a thing to."""
    if not filled.tool.looks_up and any(each.kind == "number" and each.before == "by" for each in filled.unsure):
        return "by"
    if any(each.kind == "number" and each.before == "down" and each.first > 2 for each in filled.sources.values()):
        return "down"  # which may ask for a minus sign
    if LISTS["relative"] & filled.tool.argument_words and any(each.is_old for each in filled.spare):
        return "from"  # "from 5 to 8" may ask for 3 more
    if "back" in unread and any("from" in each.words for each in filled.missing):
        return "back"  # the other way round
    steps = [each for each in filled.sources.values() if each.kind == "number" and each.link != "to"]
    return first_phrase(unread, "relative") if steps and filled.tool.verbs & LISTS["setting"] else None


def _accounted_for(filled: Filled) -> set[str]:
    beside_numbers = (word for each in filled.sources.values() if each.kind == "number" for word in each.behind[:3])
    units = {word for word in beside_numbers if concept(word) in meanings("unit") or word == "percent"}
    units |= {"per"} if any(each.is_rate for each in filled.tool.parameters) else set()
    units |= {"up"} if filled.tool.verbs & LISTS["setting"] else set()
    is_negated = any(value.negated for value in filled.spare) or False in filled.arguments.values()
    return {*split_words(filled.tool.name), *filled.arguments, *units, *(LISTS["negation"] if is_negated else ())}


def _words_of(clauses: list[Clause]) -> list[str]:
    """Another order's hedges are its own, unless it starts with one. Conditions are for ifs.py."""
    each_words = (
        each.words[:2] if each.mood == "order" else each.words for each in clauses if each.mood != "condition"
    )
    return [word for words in each_words for word in [*words, "."]]
