"""Structured output: fill a schema from the request and the results."""

from typing import Any

from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.request import Reply, Use
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, SAY, concepts, tokens

MARK = "IMPORTANT: This StructuredOutputTool"


def fill_form(form: Tool, task: str, findings: list[str]) -> Reply:
    """A field that the text does not give is asked for, never made up."""
    found = "\n".join(findings)
    arguments = _fields(form.name, form.schema, task) | _fields(form.name, form.schema, found)
    for each in form.required:
        if each.kind == "text" and each.name not in arguments and each.name not in ("title", "subject"):
            arguments[each.name] = found or task  # a reason or a summary quotes its evidence
    missing = [each.name for each in form.required if each.name not in arguments]
    return (
        SAY["missing"].format(names=" and ".join(missing), **form.plain_form)
        if missing
        else [Use(form.name, arguments)]
    )


def _fields(name: str, schema: dict[str, Any], text: str) -> dict[str, Any]:
    form = Tool(name, " ".join(LISTS["look_up"] | LISTS["form_words"]), schema)
    nested = [each for each in form.parameters if each.kind == "object" and "properties" in each.schema]
    arguments = fill(form, Clause(text, tokens(text), "statement", False), [form]).arguments
    for each in nested:
        inner = _fields(each.name, each.schema, text)
        if inner and inner.keys() >= set(each.schema.get("required", [])):
            arguments[each.name] = inner
    for each in form.required:  # "delivery" for the member "shipping"
        meant = [member for member in each.schema.get("enum", []) if concepts(str(member)) & concepts(text)]
        if each.name not in arguments and len(meant) == 1:
            arguments[each.name] = meant[0]
    return arguments
