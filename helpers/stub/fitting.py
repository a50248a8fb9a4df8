"""How well does one value suit one argument?"""

from contextlib import suppress
from datetime import datetime
from typing import Any

from helpers.stub import patterns
from helpers.stub.tools import NUMERIC, Parameter, Tool
from helpers.stub.values import WORDY, Value
from helpers.stub.words import FITS, LISTS, concepts, meanings, to_number

CUED = 3  # the score from which the request itself says where the value belongs
_DATE_FORMS = ("%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y")
_TIME_FORMS = ("%H:%M", "%I%p", "%I:%M%p")


def affinity(parameter: Parameter, value: Value, tools: list[Tool]) -> float:
    """0 if the value may not go to this argument. See [fits] in words.toml."""
    fit = FITS.get(parameter.kind, {}).get(value.kind)
    if fit is None or value.negated or convert(parameter, value) is None or _clashes(parameter, value, tools):
        return 0
    cues = len(parameter.cues & value.beside) + (value.label == parameter.name.lower()) + _speaks_for(parameter, value)
    if value.kind == "phrase" and parameter.kind == "proper" and value.before in LISTS["determiner"]:
        return 0  # "in the morning" is no city
    is_old_value = value.before == "from" and "to" in (value.after, value.further)
    if value.kind == "number" and not cues and (value.labelled or value.before == "the" or is_old_value):
        return 0  # "level 4", "the 2026 exam" and "from 70 to" are numbers of something else
    return fit + CUED * cues if cues or fit > 1 or parameter.required else 0


def _speaks_for(parameter: Parameter, value: Value) -> float:
    """The value's own shape is a cue."""
    if parameter.kind == "money":
        return bool(value.currency)
    if parameter.kind == "number" and "count" in parameter.cues:
        return 0.5 * bool(value.unit or value.after.isdigit())  # "2 large pizzas", "two 20-sided dice"
    if value.kind in WORDY and value.after == parameter.name:
        return True  # "the nginx service"
    if "year" in parameter.words:
        return value.text.isdigit() and 1800 < int(value.text) < 2200
    if {"ticker", "symbol", "currency", "code"}.intersection(parameter.words) and value.kind == "name":
        return value.text.isupper()
    return value.kind == "id" and parameter.owns(value.text)


def _clashes(parameter: Parameter, value: Value, tools: list[Tool]) -> bool:
    if parameter.kind in NUMERIC:
        if value.currency:
            return parameter.currency not in (None, value.currency) or bool({"count", "night", "day"} & parameter.cues)
        measured = value.unit == "%" or value.unit in meanings("unit") or (parameter.kind == "money" and value.unit)
        takes_unit = any({"unit", "currency"} & set(each.words) for tool in tools for each in tool.parameters)
        converts = parameter.name in ("value", "amount") and value.unit != "%" and takes_unit
        return bool(measured) and value.unit not in parameter.cues and not converts
    if value.kind == "id" and not parameter.owns(value.text):
        others = [each for tool in tools for each in tool.parameters if each.name != parameter.name]
        claimed = any(each.kind == "id" and each.owns(value.text) for each in others)
        looks_otherwise = parameter.example and "id" in parameter.words and value.before not in parameter.words
        return claimed or bool(looks_otherwise)
    if value.kind == "phrase":
        return concepts(value.text) <= meanings("harmless", "hedge", "condition")
    is_a_measure = value.currency or value.unit in meanings("unit") or value.text.isalpha()
    return value.kind == "number" and bool(is_a_measure or parameter.example)  # 5507 is not ORD-5507


def convert(parameter: Parameter, value: Value) -> Any:
    """The value as the schema wants it, or None if it cannot be had."""
    schema = parameter.schema
    if "enum" in schema:
        return next((member for member in schema["enum"] if str(member).lower() == value.text.lower()), None)
    if parameter.kind in NUMERIC:
        number = to_number(value.text)
        return None if schema["type"] == "integer" and isinstance(number, float) else number
    if value.kind == "date" and (schema.get("format") == "date" or "YYYY" in parameter.description):
        return _reformat(patterns.ORDINAL.sub("", value.text).replace(",", ""), _DATE_FORMS, "%Y-%m-%d")
    if value.kind == "time" and "HH" in parameter.description:
        return _reformat(value.text.replace(" ", ""), _TIME_FORMS, "%H:%M")
    return value.text.upper() if value.kind == "id" and parameter.example.isupper() else value.text


def _reformat(text: str, forms: tuple[str, ...], wanted: str) -> str | None:
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(text, form).strftime(wanted)
    return None
