"""How well does one value suit one argument?"""

from contextlib import suppress
from datetime import datetime
from typing import Any

from helpers.stub import patterns
from helpers.stub.tools import NUMERIC, Parameter, Tool
from helpers.stub.values import WORDY, Value
from helpers.stub.words import CURRENCIES, FITS, LISTS, concept, concepts, meanings, to_number

CUED = 3  # the score from which the request itself says where the value belongs
_DATE_FORMS = ("%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y")
_SECONDS = {concept("second"): 1, concept("minute"): 60, concept("hour"): 3600}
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
    if parameter.kind == "number" and _factor(parameter, value) > 1:
        return 0.5
    if parameter.kind == "number" and parameter.name in LISTS["how_many"]:
        counts_things = value.text.isdigit() and value.unit not in ("", *meanings("unit"))
        return counts_things or value.before in ("top", "last", "first")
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
        if value.text.endswith("k") and parameter.cues & meanings("unit"):
            return True  # a run of 10k is not 10,000 km
        measured = value.unit == "%" or value.unit in meanings("unit") or (parameter.kind == "money" and value.unit)
        takes_unit = any({"unit", "currency"} & set(each.words) for tool in tools for each in tool.parameters)
        converts = parameter.name in ("value", "amount") and value.unit != "%" and takes_unit
        return bool(measured) and value.unit not in parameter.cues and not converts and _factor(parameter, value) == 1
    if value.kind == "id" and not parameter.owns(value.text):
        others = [each for tool in tools for each in tool.parameters if each.name != parameter.name]
        claimed = any(each.kind == "id" and each.owns(value.text) for each in others)
        looks_otherwise = parameter.example and "id" in parameter.words and value.before not in parameter.words
        return claimed or bool(looks_otherwise)
    if (parameter.kind, value.kind) == ("id", "name") and not value.text.isupper():
        return True
    if (parameter.kind, value.kind) == ("path", "quote") and value.text.isalpha():
        return True
    if value.kind == "tag" and value.text[0] == "#":
        return LISTS["hashed"].isdisjoint(parameter.words)
    if value.kind == "phrase":
        after_noun = value.before.isalpha() and value.before not in LISTS["small"] | LISTS["action"]
        is_verb = value.text.endswith("ing") and after_noun and value.label not in parameter.words  # "build passing"
        return is_verb or concepts(value.text) <= meanings("harmless", "hedge", "condition")
    is_a_measure = value.currency or value.unit in meanings("unit") or value.text.isalpha()
    unlike_example = parameter.example and value.kind in ("number", "name")  # 5507 is not ORD-5507
    return bool(unlike_example or (value.kind == "number" and is_a_measure))


def convert(parameter: Parameter, value: Value) -> Any:
    """The value as the schema wants it, or None if it cannot be had."""
    schema = parameter.schema
    if "enum" in schema:
        members, word = {str(member).lower(): member for member in schema["enum"]}, value.text.lower()
        return members.get(word, members.get(word.removesuffix("s")))
    if parameter.kind in NUMERIC:
        number = to_number(value.text) * _factor(parameter, value)
        if schema["type"] == "integer":
            return None if number % 1 else int(number)
        return number
    if parameter.words[-1:] == ["currency"]:
        return _currency_code(value.text)
    if value.kind == "date" and (schema.get("format") == "date" or "YYYY" in parameter.description):
        return _reformat(patterns.ORDINAL.sub("", value.text).replace(",", ""), _DATE_FORMS, "%Y-%m-%d")
    if value.kind == "time" and "HH" in parameter.description:
        return _reformat(value.text.replace(" ", ""), _TIME_FORMS, "%H:%M")
    return value.text.upper() if value.kind == "id" and parameter.example.isupper() else value.text


def _factor(parameter: Parameter, value: Value) -> int:
    """60 for "2 hours" as an argument named minutes."""
    wanted = [_SECONDS[unit] for unit in map(concept, parameter.words) if unit in _SECONDS]
    return max(1, _SECONDS.get(value.unit, 0) // wanted[0]) if wanted else 1


def _currency_code(text: str) -> str | None:
    known = (code for code, signs in CURRENCIES.items() if text.lower().split(" ")[-1] in signs)
    return next(known, text.upper() if len(text) == 3 and text.isalpha() and not text.istitle() else None)


def _reformat(text: str, forms: tuple[str, ...], wanted: str) -> str | None:
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(text, form).strftime(wanted)
    return None
