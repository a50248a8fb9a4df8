"""How much a clause speaks for a tool, and how much is enough for a look-up."""

from collections.abc import Sequence

from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.fitting import LABELLED, SURE, affinity
from helpers.stub.tools import Tool
from helpers.stub.values import WORDY
from helpers.stub.words import LISTS, concept, meanings


def in_words(clause: Clause, tool: Tool) -> int:
    return sum(tool.weights.get(each, 0) for each in clause.unquoted)


def in_values(filled: Filled, around: Sequence[Clause]) -> int:
    """Values that suit it speak for it. Those that it lacks, or has no place for, speak against it."""
    scores = filled.scores | filled.disputed
    for each in filled.missing:
        named = (value for other in around if each.names_a_thing for value in find_values(other, filled.tool))
        fits = (affinity(each, value) for value in named if value.kind not in WORDY)
        scores.setdefault(each.name, max(fits, default=0) or -1 - each.names_a_thing)
    unplaced = [] if filled.disputed else [each for each in filled.spare if each.kind not in WORDY and not each.negated]
    return sum(min(score, LABELLED + 1) for score in scores.values()) - len(unplaced)


def is_looked_up(clause: Clause, filled: Filled, nearby: int, named_in: Sequence[Clause]) -> bool:
    """The fewer of the tool's words a clause has, the surer its values must be."""
    tool, words = filled.tool, in_words(clause, filled.tool)
    is_named = bool(clause.unquoted & tool.named)
    is_another_verb = clause.head in LISTS["specific"] and concept(clause.head) not in tool.about
    if _asks_for_something_else(clause, filled, is_named):
        return False
    if _has_its_id(filled, words, is_another_verb):
        return True
    is_sure = bool(tool.required) and all(filled.scores.get(each.name, 0) >= SURE for each in tool.required)
    values = len(filled.scores | filled.disputed)
    if clause.mood == "statement":
        return clause.is_fragment and (is_named or (is_sure and values > 2))
    if is_named or is_another_verb:
        return is_named
    if is_sure and (words > 1 if filled.worded else words or values > 1):
        return True
    if filled.described:  # words that the tool does not know
        return words >= 2 and (not tool.required or (bool(filled.arguments) and not filled.guessed))
    is_named_nearby = nearby >= 3 and not filled.missing and not filled.worded
    asks_after_it = clause.refers_back and in_values(filled, named_in) >= SURE  # "where is it?"
    needed = 2 if filled.missing or any(each.is_plain for each in filled.guessed) else 1
    return words >= needed or is_named_nearby or asks_after_it or _has_a_fitting_verb(clause, filled)


def _asks_for_something_else(clause: Clause, filled: Filled, is_named: bool) -> bool:
    tool, verbs = filled.tool, meanings("specific")
    has_another_id = any(each.kind == "id" for each in filled.missing) and clause.texts("id") and not filled.disputed
    # "¥500 back on ORD-1" does not ask where it is.
    measures = [each for each in filled.spare if each.currency or each.unit or each.kind == "time"]
    has_other_values = measures and clause.mood != "question" and not is_named and not filled.disputed
    # count_words does not count letters.
    shared = clause.unquoted & tool.weights.keys()
    shares_only_a_verb = shared and shared <= verbs and tool.marks - verbs
    is_about_other_text = shares_only_a_verb and filled.described and (filled.worded or "message" in tool.kinds)
    is_a_wild_guess = filled.guessed and len(filled.described) > (3 if is_named else 0)
    return bool(has_another_id or has_other_values or is_about_other_text or is_a_wild_guess)


def _has_its_id(filled: Filled, words: int, is_another_verb: bool) -> bool:
    """An id whose prefix is the tool's is enough. Any other id needs a word of the tool, or no other words at all."""
    parameters, scores = filled.tool.parameters, filled.scores | filled.disputed
    if any(each.is_surely(filled.sources[each.name].text) for each in parameters if each.name in filled.sources):
        return True
    fit = max((scores.get(each.name, 0) for each in parameters if each.names_a_thing), default=0)
    is_bare = len(filled.described) <= bool(words) and not is_another_verb
    return bool(fit and is_bare) or (fit > SURE and bool(words or filled.disputed))


def _has_a_fitting_verb(clause: Clause, filled: Filled) -> bool:
    """ "Find running shoes" for a search, and "check web-02" for a tool that takes such a name."""
    tool = filled.tool
    searches = clause.head in ("find", "search", "look") or "about" in clause.words
    finds_out = not LISTS["question"].isdisjoint(clause.words[1:3])  # "find out who..."
    has_a_code = any(each.kind in ("handle", "id") for each in filled.sources.values())
    checks = clause.head in ("check", "is") and has_a_code and "proper" not in tool.kinds
    return checks or (tool.finds_topic and searches and not finds_out)
