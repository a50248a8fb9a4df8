"""Structured output: fill a schema from the request and the results."""

from dataclasses import replace

from helpers.stub import patterns
from helpers.stub.corrections import corrected
from helpers.stub.fields import read_fields
from helpers.stub.filled import Filled
from helpers.stub.fitting import SURE, affinity
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.plain_form import read_plain_form
from helpers.stub.request import Reply, Use
from helpers.stub.tools import Tool
from helpers.stub.values import SENTENCE_START, Value
from helpers.stub.words import LISTS, words_of

MARK = "IMPORTANT: This StructuredOutputTool"


def fill_form(form: Tool, task: str, findings: list[str], role: str) -> Reply:
    """A field that the text does not give is asked for, never made up."""
    if plain := read_plain_form(task, [form]):
        return [Use(form.name, plain[1])]
    found = "\n".join(_eligible(findings, role) if "money" in form.kinds else findings)
    stated = read_fields(form, corrected(patterns.QUOTED_MATERIAL.sub(r"\1", task), [form]))
    for name in form.flags & stated.sources.keys():
        if not _is_asserted(stated.sources[name]):
            del stated.arguments[name]
    # What the request itself labels comes before what a result seems to say.
    labelled = {name: value for name, value in stated.arguments.items() if stated.scores.get(name, 0) > SURE}
    arguments = stated.arguments | read_fields(form, found).arguments | labelled
    for each in form.required:
        if each.kind == "message" or (each.kind == "title" and each.name in LISTS["report"]):
            arguments.setdefault(each.name, found or task)  # a reason or a summary quotes its evidence
    needed = [each.name for each in stated.tool.parameters if each.required or _may_be_given(each, stated)]
    whole = Filled(replace(form, schema=form.schema | {"required": needed}), arguments)
    return whole.question if whole.missing else [Use(form.name, arguments)]


def _may_be_given(field: Parameter, filled: Filled) -> bool:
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
