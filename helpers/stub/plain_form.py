"""The form that works for any tool: Call ship_box with size "large" and count 3"""

import json
from typing import Any

from helpers.stub import patterns
from helpers.stub.parameters import Parameter
from helpers.stub.tools import Tool
from helpers.stub.words import is_one


def read_plain_form(text: str, tools: list[Tool]) -> tuple[Tool, dict[str, Any]] | None:
    """None unless the whole text is one such call, naming only the tool's own arguments."""
    form = patterns.PLAIN_FORM.fullmatch(text) or patterns.PYTHON_CALL.fullmatch(text)
    tool = next((tool for tool in tools if form and tool.name.lower() == form[1].lower()), None)
    if form is None or tool is None:
        return None
    rest, arguments = (form[2] or "").removeprefix("no arguments"), {}
    by_name = {each.name.lower(): each for each in tool.parameters} | {each.name: each for each in tool.parameters}
    while rest.strip():
        name = patterns.PLAIN_NAME.match(rest)
        parameter = name and (by_name.get(name[1]) or by_name.get(name[1].lower()))
        if not name or not parameter or not (read := _read_value(rest[name.end() :], parameter)):
            return None
        arguments[parameter.name], rest = read
    return tool, arguments


def _read_value(text: str, parameter: Parameter) -> tuple[Any, str] | None:
    """The value and the text after it. None if it was left out: "with order_id and yen 320"."""
    if text.startswith(('"', "[", "{")):
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text)
            return value, text[end:]
        except ValueError:  # such as the backslashes of a Windows path
            quoted, closed, rest = text[1:].partition('"')
            if closed and text[0] == '"':
                return quoted, rest
    if not (bare := patterns.PLAIN_BARE_VALUE.match(text)):
        return None
    written, rest = bare[bare.lastindex or 0], text[bare.end() :]
    if parameter.schema.get("type") != "string" and bare.lastindex == 3:
        if is_one("number", written) and written[0] not in "$€£":
            written = patterns.NOT_NUMERIC.sub("", written)
        try:
            return json.loads(written.lower().replace("none", "null")), rest
        except ValueError:
            pass
    return written, rest
