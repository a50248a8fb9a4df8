"""Reasons not to go ahead with a call. Every value must be accounted for, and no guess may have a rival."""

from itertools import combinations

from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.converting import convert
from helpers.stub.filled import Filled
from helpers.stub.fitting import SURE, affinity
from helpers.stub.hedges import hedge
from helpers.stub.parameters import NUMERIC, REFERENCES, prefix
from helpers.stub.values import WORDY, Value, said_by
from helpers.stub.words import LISTS, concept, first_phrase, meanings


def doubt(clause: Clause, filled: Filled, clauses: list[Clause]) -> str | None:
    later = clauses[clauses.index(clause) + 1 :] if clause in clauses else []
    if stray := next((value for value in filled.spare if _is_stray(value, filled)), None) or _unknown(clause, filled):
        return f"I could not tell what “{stray.text}” is for"
    shaky = shaky_guess(filled) or _outranked(clause, filled) or _from_prose(clause, filled)
    if rival := shaky or _rival(filled, later) or _denied(filled, clauses):
        return f"I could not tell whether you mean {rival.text}"
    word = hedge(clause, filled, [each for each in clauses if each is not clause], later)
    return f"I cannot weigh “{word}”" if word else None


def _is_stray(value: Value, filled: Filled) -> bool:
    tool, taken = filled.tool, filled.sources.values()
    if value.is_dismissed:
        return False
    is_next_item = value.before == "and" and any(
        each.kind == value.kind and each.last == value.first - 2 for each in taken
    )
    if is_next_item or any(affinity(each, value) for each in filled.unsettled if not each.required):
        return True
    has_a_gap = any(each.kind in NUMERIC and not each.required for each in filled.unsettled)
    if has_a_gap and value.kind in ("id", "handle") and value.text.isalnum() and not filled.arguments:
        return True  # "d20" may hold the number
    if value.kind == "email" and tool.looks_up and value.link not in ("for", "of", "from"):
        return True  # something is to be sent
    if value.kind in REFERENCES:  # "ORD-1 for C-1001" is one thing, "ORD-1 and ORD-2" are two
        return prefix(value.text) in (prefix(str(each)) for each in filled.arguments.values())
    if tool.looks_up:
        could_matter = (
            tool.kinds & {*NUMERIC} or not tool.kinds or (filled.guessed and value.unit not in meanings("unit"))
        )
        is_idle = value.kind in (*WORDY, "member") or (value.kind in ("date", "ordinal") and value.link != "in")
        is_idle = is_idle or value.clause.head in ("is", "was", "does", "did", "has")  # "is ORD-1 over ¥5,000?"
        is_for_other_work = not is_idle and not value.clause.unquoted & tool.named  # "squeeze PET-1 in at 15:30"
        return is_for_other_work or (value.kind in ("number", "vague") and bool(could_matter))
    if value.kind not in WORDY:
        return value.text.lower() not in tool.terms
    is_a_verdict = value.text.endswith("ed") and not value.nouns and value.before not in LISTS["determiner"]
    if is_a_verdict or (value.first == 1 and value.text in {*LISTS["reading"], "request"}):
        return True  # "refund denied" and "refund status" are no orders
    is_its_object = value.first < 5 and value.before in LISTS["determiner"] and value.after == "of"
    if is_its_object and filled.unsure and not value.clause.about & tool.nouns - tool.deeds:
        return True  # "set the price of SKU-1 to 5" is not for set_stock
    describes = value.before in LISTS["determiner"] or (value.is_plain and any(map(value.touches, taken)))
    is_known = not said_by([value]) - tool.weights.keys() - meanings("partial", "quality")
    # While an argument is missing, these words have to be found in a result: see references.py.
    return not (filled.missing or describes or is_known)


def _unknown(clause: Clause, filled: Filled) -> Value | None:
    """Words that the stub does not know may be meant for an optional argument, or may undo a guess."""
    unknown = [each for each in filled.left if said_by([each])]
    wants_a_report = (
        any(each.name in LISTS["report"] for each in filled.missing) or "reason" in filled.tool.argument_words
    )
    if not unknown or (wants_a_report and not any(each.kind == "text" for each in filled.sources.values())):
        return None  # they are the report: see wording.py
    has_options = any(not each.required for each in filled.unsettled)
    may_be_undone = any(each.is_plain or filled.tool.acts for each in filled.guessed)
    if (beside := [each for each in unknown if each in filled.spare and each.role]) and (has_options or may_be_undone):
        return beside[0]
    is_named = bool(clause.about & filled.tool.named)
    if filled.tool.looks_up:
        things = [each for each in filled.spare if each.role and (each.kind == "name" or each.before.isdigit())]
        names_another = things and any(each.kind == "number" for each in filled.unsure)  # "add 2 towels and 1 comb"
        return unknown[0] if names_another or (has_options and not is_named) else None
    return unknown[0] if len(said_by(unknown)) > 1 and (has_options or filled.guessed or not is_named) else None


def _outranked(clause: Clause, filled: Filled) -> Value | None:
    """A mere word was taken, though what looks like a value is left, or a pronoun: "the battery of that car"."""
    words = [
        each for each in filled.sources.values() if each.is_plain or (each in filled.unsure and each.kind != "number")
    ]
    if any(not (each.is_plain or each.is_dismissed) for each in filled.spare):
        return next(iter(words), None)
    is_whole = not filled.missing and all(each.clause is clause for each in filled.sources.values())
    points_back = is_whole and first_phrase(filled.unread(clause)[1:], "pointing_back")
    return next((each for each in filled.guessed if points_back and (each.is_plain or filled.tool.acts)), None)


def _from_prose(clause: Clause, filled: Filled) -> Value | None:
    """An action takes no guess from a sentence beside its order, and none from "The service is slow. Restart it"."""
    is_about_it = "it" in clause.words and len(filled.tool.required) == 1
    for value in filled.sources.values() if filled.tool.acts else ():
        is_bare = value.is_plain or (value.kind == "number" and not (value.currency or value.unit))
        is_a_guess = is_bare and value in filled.unsure and filled.tool.named.isdisjoint(map(concept, value.nouns))
        describes_it = is_about_it and value.kind in ("phrase", "text") and value.before in LISTS["finite"]
        is_in_prose = value.clause.mood != "order" and value.clause is not clause
        is_its_subject = value.role == "subject" and value.kind != "number"
        has_a_twin = value.kind == "number" and any(each.kind == "number" and not each.unit for each in filled.aside)
        is_doubtful = describes_it or (
            not value.clause.is_fragment and (has_a_twin or (is_a_guess and not is_its_subject))
        )
        if is_in_prose and is_doubtful:
            return value
    return None


def shaky_guess(filled: Filled) -> Value | None:
    """A plain word was taken though another has as good a claim, or a value may be only the first half of one."""
    rivals = [
        each for each in filled.spare if each.role in ("subject", "object") or (each.role and each.before == each.link)
    ]
    halves = [each for each in filled.left if each.kind in (*WORDY, "handle") and not each.is_idle]
    worded = [each for each in filled.sources.values() if each.kind in (*WORDY, "text")]
    if twice := [one for one, other in combinations(worded, 2) if one.text == other.text]:
        return twice[0]
    if any(each.is_a_name for each in filled.left + filled.guessed):  # a real name is left, or went elsewhere
        proper = (filled.sources.get(each.name) for each in filled.tool.parameters if each.kind == "proper")
        if plain := next((value for value in proper if value and value.kind == "phrase"), None):
            return plain
    for each in filled.tool.required:
        value = filled.sources.get(each.name)
        if (
            value
            and value.is_plain
            and value in filled.guessed
            and any(affinity(each, other) >= SURE for other in filled.aside)
        ):
            return value  # a remark has a better one
    if swappable := _may_be_swapped(filled):
        return swappable
    for value in filled.unsure:
        is_cut = value.kind != "number" and any(each.touches(value) and each.first > value.first for each in halves)
        if (value.is_plain and said_by(rivals)) or (
            is_cut and (value.kind == "handle" or value.clause.mood != "statement")
        ):
            return value
    return None


def _may_be_swapped(filled: Filled) -> Value | None:
    """Two guesses may be the wrong way round. In "make Ann the manager of Ben", Ben is a guess too."""
    numbers = {each.clause: each for each in filled.unsure if each.kind == "number"}
    if len(numbers) > 1:
        return next(iter(numbers.values()))  # nothing but the order of their clauses says which is which
    guesses = {
        each: value
        for each in filled.tool.parameters
        if (value := filled.sources.get(each.name)) and value.kind in (*WORDY, "text", "quote")
        if value in filled.unsure or (value.before == "of" and value.is_a_name and value.label)
    }
    by_capitals = sorted((each.kind == "proper", value.kind == "name") for each, value in guesses.items())
    if len(guesses) < 2 or by_capitals == [(False, False), (True, True)]:
        return None
    values = [*guesses.values()]
    has_an_order = len({each.kind for each in values}) == 1 or any(each.link in LISTS["preposition"] for each in values)
    return None if filled.tool.looks_up and has_an_order else values[0]


def _rival(filled: Filled, later: list[Clause]) -> Value | None:
    """A remark has a value that may be a correction, or may be meant for a number that was left out."""
    tool = filled.tool
    for value in (each for each in filled.aside if each.clause.mood == "statement" and each.kind not in WORDY):
        is_later = value.clause in later
        if value.kind == "vague" and is_later and not tool.looks_up:
            return value
        suited = [each for each in tool.parameters if each.kind not in ("phrase", "proper") and affinity(each, value)]
        for each in [each for each in suited if each.names_a_thing] or suited:
            if each.name in filled.arguments:
                is_borrowed = each.name in filled.sources and filled.sources[each.name].clause.mood == "statement"
                may_correct = is_later or (is_borrowed and not tool.looks_up)
                if may_correct and convert(each, value) != filled.arguments[each.name]:
                    return value
            elif each.kind in NUMERIC and not each.names_a_thing and not (tool.looks_up and each.required):
                return value
    return None


def _denied(filled: Filled, clauses: list[Clause]) -> Value | None:
    """ "Refund 5000 yen. Not 5000, 500." """
    negated = (value for each in clauses for value in find_values(each, filled.tool) if value.negated)
    given = {str(each).lower() for each in filled.arguments.values()}
    return next((value for value in negated if value.text.lower().lstrip("¥").replace(",", "") in given), None)
