"""Structured output: fill a schema from the request and the results."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from helpers.stub import patterns
from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.corrections import corrected
from helpers.stub.doubts import shaky_guess
from helpers.stub.filled import Filled
from helpers.stub.fitting import LABELLED, SURE, affinity
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.plain_form import read_plain_form
from helpers.stub.request import Reply, Use
from helpers.stub.tools import Tool
from helpers.stub.values import SENTENCE_START, WORDY, Value, said_by
from helpers.stub.words import LISTS, first_phrase, is_content, is_telling, words_of

MARK = "IMPORTANT: This StructuredOutputTool"


def fill_form(form: Tool, task: str, findings: list[str], role: str) -> Reply:
    """A field that the text does not give is asked for, never made up."""
    if plain := read_plain_form(task, [form]):
        return [Use(form.name, plain[1])]
    found = "\n".join(_eligible(findings, role) if "money" in form.kinds else findings)
    stated = _fields(form, corrected(patterns.QUOTED_MATERIAL.sub(r"\1", task), [form]))
    for name in form.flags & stated.sources.keys():
        if not _is_asserted(stated.sources[name]):
            del stated.arguments[name]
    # What the request itself labels comes before what a result seems to say.
    labelled = {name: value for name, value in stated.arguments.items() if stated.scores.get(name, 0) > SURE}
    arguments = stated.arguments | _fields(form, found).arguments | labelled
    for each in form.required:
        if each.kind == "message" or (each.kind == "title" and each.name in LISTS["report"]):
            arguments.setdefault(each.name, found or task)  # a reason or a summary quotes its evidence
    unclear = [each.name for each in stated.tool.parameters if _is_left_out(each, stated)]
    whole = Filled(
        replace(form, schema=form.schema | {"required": [each.name for each in form.required] + unclear}), arguments
    )
    return whole.question if whole.missing else [Use(form.name, arguments)]


def _is_left_out(field: Parameter, filled: Filled) -> bool:
    """An optional number must not quietly keep its default while the text has one that could be meant for it."""
    return field.kind in NUMERIC and any(affinity(field, each) for each in filled.spare)


def _is_asserted(flag: Value) -> bool:
    """ "Is it late?" does not say that it is late, nor "Refund it" that it is refunded."""
    end = flag.clause.word_at(flag.clause.place_of(SENTENCE_START, flag.last))
    is_an_order = flag.clause.words[flag.first] in LISTS["action"] and flag.before in (*SENTENCE_START, "please", "and")
    return end != "?" and not (is_an_order and flag.after not in (":", "="))


def _eligible(findings: list[str], role: str) -> list[str]:
    """Under "A late order is refunded in full", the price of a delivered order is no answer."""
    wanted = LISTS["status"].intersection(words_of(role))
    lines = {line: LISTS["status"].intersection(words_of(line)) for text in findings for line in text.splitlines()}
    return [line for line, states in lines.items() if not (wanted and states) or wanted & states]


def _fields(form: Tool, text: str) -> Filled:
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
            inner: dict[str, Any] = _fields(Tool(each.name, "", each.schema), text).arguments
            if inner and inner.keys() >= set(each.schema.get("required", [])):
                filled.arguments[each.name] = inner
    _name_the_subject(filled)
    _drop_names_with_a_rival(filled)
    return filled


def _shaky_numbers(filled: Filled) -> list[Value]:
    numbers = [each for each in filled.unsure if each.kind == "number"]
    has_company = len(numbers) > 1 or any(
        each.kind == "number" for each in filled.sources.values() if each not in numbers
    )
    return [each for each in numbers if each.unit or len(numbers) > 1 or (has_company and is_content(each.before))]


def _said_of_another(filled: Filled) -> list[Value]:
    """ "His wife is a nurse" and "he wants to be a pilot" give no job."""

    def lead_up(value: Value) -> list[str]:
        words = [word.removesuffix("'s") for word in value.clause.words[: value.first + 1]]
        return [*takewhile(lambda word: word not in SENTENCE_START, reversed(words))][::-1]

    values = filled.sources.values() if "name" in filled.tool.argument_words else []
    others = {each: first_phrase(lead_up(each), "elsewhere") for each in values}
    return [each for each, other in others.items() if other and other not in filled.tool.argument_words]


def _shaky_words(filled: Filled) -> list[Value]:
    """Guesses that may be untrue, may belong to another field, or have a rival among the words that are left."""
    name = filled.sources.get("name")
    people = [filled.sources.get(each.name) for each in filled.tool.parameters if each.kind == "proper"]
    guesses = [each for each in filled.unsure if each.kind in (*WORDY, "quote") and each != name]
    guesses = [each for each in guesses if not (each in people and each.role == "subject")]
    shaky = [name] if name and name.kind == "email" else []
    rivals = [each for each in filled.spare if each.role != "place" and said_by([each])]  # not "a teacher in Osaka"
    if len(guesses) > 1:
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
            is_a_person = (
                each.name == "name" or each.name not in filled.sources or filled.sources[each.name].role == "subject"
            )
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
