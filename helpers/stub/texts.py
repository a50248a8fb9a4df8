"""Arguments that are a run of words: a title, a topic, a message, a sum or an address."""

from itertools import groupby, pairwise

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled, Found
from helpers.stub.fitting import GUESS, LABELLED, SURE, affinity
from helpers.stub.parameters import TEXTS, Parameter
from helpers.stub.values import WORDY, Value
from helpers.stub.words import LISTS, concept, is_content, is_telling


def labelled(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "Title: Salt and Ice" runs to the next comma or label. A message runs to the end."""
    if parameter.kind not in (*TEXTS, "phrase", "proper") or (parameter.kind in TEXTS and clause.texts("quote")):
        return None
    for first, (label, link) in enumerate(pairwise(clause.words[:-1]), 2):
        before = clause.word_at(first - 3)
        is_defined = parameter.kind == "phrase" and before == "the" and clause.mood == "statement"  # "the medium is"
        is_linked = link in (":", "=") or (link == "is" and (parameter.kind in TEXTS or is_defined))
        if is_linked and concept(label) in parameter.names and before not in ("this", "that"):
            first += is_defined and link == "is" and clause.words[first] in ("a", "an")
            if first == len(clause.words):
                return None
            end = len(clause.words) if parameter.kind == "message" else _end_of_value(clause, first)
            return None if clause.tokens[first].kind == "quote" else _text(clause, first, end, LABELLED)
    return None


def _end_of_value(clause: Clause, first: int) -> int:
    """In prose it also ends at "and", unless a capital shows that it goes on."""
    end = clause.place_of((",", ".", ";", "/", "|", "\n", ":", "="), first + 1)
    end -= clause.word_at(end) in (":", "=")  # less the next label
    for place in range(first + 1, end - 1) if "is" in clause.words[first - 2 : first] else ():
        following = clause.tokens[place + 1]
        if clause.words[place] == "and" and (following.word in LISTS["subject"] or not following.text.istitle()):
            return place
    return end


def called(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "A meeting called Roadmap review at 3pm" runs to the next comma or value."""
    if parameter.kind != "title" or clause.texts("quote"):
        return None
    first = clause.place_of(("called", "titled")) + 1
    others = [each for each in filled.left_in(clause) if each.first > first and each.kind not in WORDY]
    ends = [each.first - (each.before in LISTS["preposition"]) for each in others]
    return _text(clause, first, min([*ends, clause.place_of((",", ".", "by"), first)]), LABELLED)


def shaped(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    pattern = {"expression": patterns.EXPRESSION, "address": patterns.ADDRESS}.get(parameter.kind)
    if not pattern or not (found := pattern.search(clause.text)):
        return None
    start, end = found.span(found.lastindex or 0)
    places = [place for place, token in enumerate(clause.tokens) if token.end > start and token.start < end]
    return _text(clause, places[0], places[-1] + 1, LABELLED)


def after_colon(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """ "Translate to French: good morning", "save a note that the door sticks"."""
    if [each for each in filled.missing if each.kind in ("message", "title")] != [parameter] or clause.texts("quote"):
        return None
    is_prose = clause.mood == "statement" and clause.head not in LISTS["action"]
    first = clause.place_of((":",) if ":" in clause.words else ("saying", "says", "that")) + 1
    first += clause.word_at(first) == "says"
    points = clause.word_at(first - 1) == "that" and clause.word_at(first) not in LISTS["subject"] | LISTS["determiner"]
    if is_prose or points or {"if", "unless"} & {*clause.words}:
        return None
    # A closing part that names another argument is no part of a title: "..., high priority".
    others = [each for each in filled.unsettled if each is not parameter and parameter.kind == "title"]
    claimed = [value.first for value in filled.left_in(clause) if any(affinity(each, value) >= SURE for each in others)]
    comma = clause.place_of((",",), first)
    return _text(clause, first, comma if comma < max(claimed, default=0) else len(clause.words), SURE)


def left_over(parameter: Parameter, clause: Clause, filled: Filled) -> Found:
    """The one run of words that nothing else wanted. An action's message is never found so."""
    tool, kind = filled.tool, parameter.kind
    kinds = TEXTS if tool.looks_up else ("title", "topic")
    values = _only_run(clause, filled) if [each for each in filled.missing if each.kind in kinds] == [parameter] else []
    subject = [place for place, each in enumerate(values) if kind == "topic" and each.link in ("about", "on", "for")]
    values = values[min(subject, default=0) :]
    is_asked_for = subject or tool.named & clause.about or clause.head in tool.verbs | {"find", "search"}
    is_prose = clause.mood == "statement" and (not clause.is_fragment or {",", ":", "."} & {*clause.words[:-1]})
    if not is_asked_for or is_prose:
        names = [each for each in values if each.kind == "name" and kind != "message"]
        values = names if len(names) == 1 else []  # in prose, nothing else shows where a title ends
    if all(each.kind == "number" for each in values[: 1 if subject else None]):
        return None
    first, end = values[0].first, values[-1].last + 1
    if kind == "message" and values[0].before in LISTS["determiner"]:
        return None  # "the words in my essay" gives no text
    is_another_thing = tool.acts and first == 2 and clause.head != "add" and not tool.nouns & clause.about
    if values[0].before in ("a", "an") and (first + 1 == end or is_another_thing):
        return None  # "file a bug" gives no title, and "create a branch named x" is no ticket
    if "is" in clause.words[first:end] and "that" not in clause.words[first:end] and kind != "message":
        return None  # it is a sentence, and no title
    if kind == "title" and any(word in (",", "(") or concept(word) in tool.nouns for word in clause.words[first:end]):
        return None  # an afterthought may have run into it, past a comma or past "to my to-do list"
    if kind == "title" and "to" in clause.words[:first]:  # "remind me to pay the rent"
        first = max(place for place in range(first) if clause.words[place] == "to") + 1
    has_a_verb = kind == "title" and first > 2 and concept(clause.words[first - 2]) in tool.nouns  # "task buy milk"
    first -= clause.word_at(first - 1) in LISTS["greeting"] or (has_a_verb and is_telling(clause.words[first - 1]))
    while _goes_on(clause, end, filled):
        end += 1
    return _text(clause, first, end, SURE if values[0].role in ("topic", "place") else GUESS)


def _only_run(clause: Clause, filled: Filled) -> list[Value]:
    """The spare values between the ones that were taken, if they all stand together."""
    content = [each for each in filled.spare if not (each.kind == "phrase" and each.is_idle)]
    taken = [each.first for each in filled.sources.values() if each.clause is clause]
    runs = [list(run) for _, run in groupby(content, lambda each: sum(place < each.first for place in taken))]
    return runs[0] if len(runs) == 1 else []


def _goes_on(clause: Clause, place: int, filled: Filled) -> bool:
    word = clause.word_at(place)
    is_free = word.isalpha() and word not in LISTS["hedge"] | LISTS["past"] and not filled.has_taken(clause, place)
    is_its_own = place > 1 and concept(word) in filled.tool.about  # but "Team meeting" is a title
    return (
        is_free
        and not is_its_own
        and not (place == 1 and is_telling(word))
        and (is_content(word) or clause.tokens[place].text.istitle())
    )


def _text(clause: Clause, first: int, end: int, score: int) -> Found:
    while end > first and clause.words[end - 1] in (".", ",", "?", "!", "please"):
        end -= 1
    end -= clause.word_at(end - 1) == ")" and "(" not in clause.words[first:end]
    source = Value("text", clause, first, end - 1)
    return (source.text, source, score) if end > first and any(map(str.isalnum, source.text)) else None
