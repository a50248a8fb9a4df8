"""Read the fields of a form from prose, and leave out those that are in doubt."""

from itertools import pairwise, takewhile
from typing import Any

from helpers.stub import patterns
from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.doubts import shaky_guess
from helpers.stub.filled import Filled
from helpers.stub.fitting import LABELLED, affinity
from helpers.stub.tools import Tool
from helpers.stub.values import SENTENCE_START, WORDY, Value, said_by
from helpers.stub.words import LISTS, first_phrase, is_content, is_telling


def read_fields(form: Tool, text: str) -> Filled:
    no_values = " ".join(["get", *sorted(LISTS["look_up"] | LISTS["form_words"])])  # as a description, they are its own
    reader = Tool(form.name, no_values, form.schema, form.offered)
    filled = fill(reader, Clause(patterns.RATIO.sub(r"\1 stars", text), "statement"))
    shaky = [shaky_guess(filled), *_shaky_numbers(filled), *_shaky_words(filled), *_said_of_another(filled)]
    for each in reader.parameters:
        has_rival = any(
            affinity(each, value)
            for value in filled.spare
            if each.kind == "money" or (each.kind == "number" and value.before in LISTS["finite"] and not value.unit)
        )
        if has_rival or (each.name in filled.sources and filled.sources[each.name] in shaky):
            filled.arguments.pop(each.name, None)
        elif each.kind == "object" and "properties" in each.schema:
            inner: dict[str, Any] = read_fields(Tool(each.name, "", each.schema), text).arguments
            if inner and inner.keys() >= set(each.schema.get("required", [])):
                filled.arguments[each.name] = inner
    _name_the_subject(filled)
    _drop_names_with_a_rival(filled)
    return filled


def _shaky_numbers(filled: Filled) -> list[Value]:
    numbers = [each for each in filled.unsure if each.kind == "number"]
    has_company = sum(each.kind == "number" for each in filled.sources.values()) > 1
    changes = [each for each in filled.sources.values() if each.kind == "number" and LISTS["relative"] & {*each.nouns}]
    return changes + [
        each for each in numbers if each.unit or len(numbers) > 1 or (has_company and is_content(each.before))
    ]


def _said_of_another(filled: Filled) -> list[Value]:
    """ "His wife is a nurse", "a son who is 5" and "he wants to be a pilot" are not about him as he is now."""
    relations = LISTS["relations"] - filled.tool.argument_words

    def is_doubtful(value: Value) -> bool:
        earlier = reversed(value.clause.words[: value.first])
        words = [word.removesuffix("'s") for word in takewhile(lambda word: word not in SENTENCE_START, earlier)][::-1]
        has_a_name = any(
            each.is_a_name and 0 < value.first - each.first <= len(words) for each in filled.sources.values()
        )
        is_its_subject = relations.intersection(words[1:2]) and not (has_a_name or value.kind == "name")
        has_a_clause = any(word in relations and following == "who" for word, following in pairwise(words))
        return bool(is_its_subject or has_a_clause or (value.kind in WORDY and first_phrase(words, "not_now")))

    return [*filter(is_doubtful, filled.sources.values())] if "name" in filled.tool.argument_words else []


def _shaky_words(filled: Filled) -> list[Value]:
    """Guesses that may belong to another field, or have a rival among the words that are left."""
    name = filled.sources.get("name")
    people = [filled.sources.get(each.name) for each in filled.tool.parameters if each.kind == "proper"]
    guesses = [each for each in filled.unsure if each.kind in (*WORDY, "quote") and each != name]
    guesses = [each for each in guesses if not (each in people and each.role == "subject")]
    shaky = [name] if name and name.kind == "email" else []
    rivals = [each for each in filled.spare if each.role != "place" and said_by([each])]  # not "a teacher in Osaka"
    is_sorted = sorted((each in people, each.kind) for each in guesses) == [(False, "phrase"), (True, "name")]
    if len(guesses) > 1 and not is_sorted:
        return shaky + guesses  # they may be the wrong way round
    plain = [each for each in guesses if each.is_plain and (each.kind == "name" or each.role != "subject")]
    shaky += [each for each in plain for rival in rivals if each.kind == "name" or _share_a_sentence(each, rival)]
    if filled.described and filled.unsettled:
        shaky += [each for each in guesses if each.role != "subject"]
    return shaky


def _share_a_sentence(one: Value, other: Value) -> bool:
    start, end = sorted([one.first, other.first])
    return one.clause.place_of(SENTENCE_START, start) > end


def _name_the_subject(filled: Filled) -> None:
    """The other fields are about the subject of their sentence. If another name was guessed, neither is taken."""
    field = next((each.name for each in filled.tool.required if each.name in ("name", "first_name", "title")), "")
    others = [value for name, value in filled.sources.items() if name != field and name in filled.arguments]
    subjects = {
        value.text
        for value in {*filled.sources.values(), *filled.spare} - {*others}
        if value.kind == "name" and value.role == "subject" and any(_speaks_of(value, each) for each in others)
    }
    is_a_work = all(each.after == "is" for each in filled.spare if each.text in subjects)  # not "Ken reported a bug"
    is_its_title = field == "title" and is_a_work and not {"name", "title"} & filled.arguments.keys()
    if len(subjects) == 1 and (field.endswith("name") or is_its_title):
        subject = subjects.pop()
        if filled.arguments.setdefault(field, subject) != subject and filled.scores.get(field, 0) < LABELLED:
            del filled.arguments[field]


def _drop_names_with_a_rival(filled: Filled) -> None:
    """In "Ann has hired Ben", either may be the one whom the form is about."""
    if any(_may_be_a_person(each) and each.text not in filled.arguments.values() for each in filled.spare):
        for each in filled.tool.required:
            source = filled.sources.get(each.name)
            is_a_person = each.name == "name" or not source or source.role == "subject"
            if each.kind in ("proper", "phrase") and is_a_person and filled.scores.get(each.name, 0) < LABELLED:
                filled.arguments.pop(each.name, None)


def _may_be_a_person(value: Value) -> bool:
    """ "Ben Ito", "by Ben", "my cat Ben"."""
    is_a_full_name = " " in value.text and value.role in ("subject", "object")
    is_introduced = value.before == "by" or value.in_front[1] in ("my", "our", "his", "her")
    return value.is_a_name and value.text.istitle() and (is_a_full_name or is_introduced)


def _speaks_of(subject: Value, value: Value) -> bool:
    between = subject.clause.words[subject.last + 1 : value.first]
    has_a_verb = subject.after in LISTS["finite"] or is_telling(subject.after) or subject.after.endswith("ed")
    goes_on = not any(word in SENTENCE_START for word in between) or not {"he", "she", "he's", "she's"}.isdisjoint(
        between
    )
    return has_a_verb and bool(between) and goes_on
