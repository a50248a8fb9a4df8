"""Structured output: fill a schema from the request and the results."""

from typing import Any

from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.fitting import affinity
from helpers.stub.plain_form import read_plain_form
from helpers.stub.request import Reply, Use
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, SAY, concepts, split_words

MARK = "IMPORTANT: This StructuredOutputTool"


def fill_form(form: Tool, task: str, findings: list[str]) -> Reply:
    """A field that the text does not give is asked for, never made up."""
    if plain := read_plain_form(task, [form]):
        return [Use(form.name, plain[1])]
    found = "\n".join(findings)
    arguments = _fields(form.name, form.schema, task)
    if found:
        stated = fill(form, Clause(task, "statement"), [form])  # "the shop is Volt" beats a guess from a result
        names = {name: stated.arguments[name] for name in stated.cued if str(stated.arguments[name]).istitle()}
        arguments |= _fields(form.name, form.schema, found) | names
    for each in form.required:
        if (
            each.name not in arguments
            and each.kind != "enum"
            and (each.kind == "message" or each.name in ("reason", "summary", "description"))
        ):
            arguments[each.name] = found or task  # a reason or a summary quotes its evidence
    missing = [each.name for each in form.required if each.name not in arguments]
    return (
        SAY["missing"].format(names=" and ".join(missing), **form.plain_form)
        if missing
        else [Use(form.name, arguments)]
    )


def _fields(name: str, schema: dict[str, Any], text: str) -> dict[str, Any]:
    form = Tool(name, " ".join(["get", *LISTS["look_up"], *LISTS["form_words"]]), schema)  # none of these is a value
    nested = [each for each in form.parameters if each.kind == "object" and "properties" in each.schema]
    filled = fill(form, Clause(text, "statement"), [form])
    # With two amounts in the text and one in the form, either could be meant.
    disputed = [
        each.name
        for each in form.parameters
        if each.kind == "money" and any(affinity(each, value, [form]) for value in filled.spare)
    ]
    arguments = {name: value for name, value in filled.arguments.items() if name not in disputed}
    for each in nested:
        inner = _fields(each.name, each.schema, text)
        if inner and inner.keys() >= set(each.schema.get("required", [])):
            arguments[each.name] = inner
    for each in form.required:  # "delivery" for the member "shipping"
        meant = [member for member in each.schema.get("enum", []) if concepts(str(member)) & concepts(text)]
        if each.name not in arguments and len(meant) == 1 and LISTS["negation"].isdisjoint(split_words(text)):
            arguments[each.name] = meant[0]
    return arguments
