"""Supply the values that a clause leaves out, from the rest of the request, results and earlier turns."""

from collections.abc import Iterator
from typing import Any

from helpers.stub.arguments import Filled, convert, fits
from helpers.stub.tools import REFERENCES, Parameter, Tool
from helpers.stub.values import Value, find_values
from helpers.stub.words import LISTS, concepts, tokens

_HARMLESS = concepts(" ".join(LISTS["harmless"] | LISTS["look_up"]))


def described(filled: Filled) -> frozenset[str]:
    """The words that say which thing is meant: "keyboard" and "late" in "refund my late keyboard"."""
    return (
        concepts(" ".join(value.text for value in filled.spare if value.kind in ("name", "phrase", "unit"))) - _HARMLESS
    )


def recall(
    tool: Tool, filled: Filled, mentions: Iterator[list[str]], facts: list[str], tools: list[Tool]
) -> dict[str, Any]:
    """`mentions` are groups of lines that may name an id, nearest first. Only `facts` may give an amount."""
    arguments, wanted = dict(filled.arguments), described(filled)
    references = [each for each in filled.missing(tool) if each.kind in REFERENCES]
    for lines in mentions if references else ():
        for parameter in list(references):
            named = {convert(parameter, value) for line in lines for value in _values(tool, parameter, line, tools)}
            fitting = [one for one in named if wanted <= concepts(" ".join(_about(one, lines + facts)))]
            if len(fitting) == 1:
                arguments[parameter.name] = fitting[0]
            if fitting or (named and not wanted):
                references.remove(parameter)
        if not references:
            break
    ids = [str(arguments[each.name]) for each in tool.required if each.kind == "id" and each.name in arguments]
    lines = _about(ids[0], facts) if len(ids) == 1 else []
    for parameter in filled.missing(tool):
        if parameter.kind == "money" and wanted <= concepts(" ".join(lines)):
            amounts = {
                value.number for line in lines for value in _values(tool, parameter, line, tools) if value.currency
            }
            if len(amounts) == 1:
                arguments[parameter.name] = amounts.pop()
    return arguments


def _values(tool: Tool, parameter: Parameter, line: str, tools: list[Tool]) -> list[Value]:
    values = find_values(line, tokens(line.replace('"', " ")), tool)  # ids count inside JSON and quotations too
    return [value for value in values if value.kind not in ("name", "phrase") and fits(parameter, value, tools)]


def _about(reference: str, lines: list[str]) -> list[str]:
    return [line for line in lines if reference.lower() in (token.word for token in tokens(line.replace('"', " ")))]
