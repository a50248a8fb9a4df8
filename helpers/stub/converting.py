"""A value in the form that an argument's schema wants."""

from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from typing import Any

from helpers.stub import patterns
from helpers.stub.parameters import NUMERIC, Parameter
from helpers.stub.values import Value
from helpers.stub.words import UNITS, currency_among, to_number

_DATE_FORMS = ("%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y")
_MONTH_FORMS = ("%Y-%m", "%B %Y", "%b %Y")
_TIME_FORMS = ("%H:%M", "%I%p", "%I:%M%p")


def convert(parameter: Parameter, value: Value) -> Any:
    """None if it cannot be had."""
    schema = parameter.schema
    if "enum" in schema:
        return parameter.member(value.text)
    if parameter.kind in NUMERIC:
        number = Fraction(str(to_number(value.text))) * factor(parameter, value)
        return int(number) if number.denominator == 1 else None if schema["type"] == "integer" else float(number)
    if parameter.words[-1:] == ["currency"]:
        return _currency_code(value.text)
    if value.kind == "date" and (schema.get("format") == "date" or "YYYY" in parameter.description):
        return iso_date(value.text, _MONTH_FORMS if parameter.kind == "month" else _DATE_FORMS)
    if value.kind in ("time", "moment") and "HH" in parameter.description:
        return _reformat(value.text.replace(" ", ""), _TIME_FORMS)
    if value.kind == "number" and parameter.example:  # "order 5507" is ORD-5507
        whole = parameter.example.rstrip("0123456789") + value.text
        return whole if len(whole) == len(parameter.example) and value.text.isdigit() else None
    return value.text.upper() if value.kind == "id" and parameter.example.isupper() else value.text


def factor(parameter: Parameter, value: Value) -> Fraction:
    """60 for "2 hours" as an argument named minutes."""
    family, size = UNITS.get(value.unit, ("", 1))
    own_family, own_size = UNITS.get(parameter.unit, (None, 1))
    return Fraction(size, own_size) if family == own_family else Fraction(1)


def iso_date(text: str, forms: tuple[str, ...] = _DATE_FORMS) -> str | None:
    return _reformat(patterns.ORDINAL.sub("", text).replace(",", "").replace(" of", ""), forms)


def _currency_code(text: str) -> str | None:
    is_a_code = len(text) == 3 and text.isalpha() and text.isupper()
    return currency_among(text.lower().split(" ")[-1:]) or (text if is_a_code else None)


def _reformat(text: str, forms: tuple[str, ...]) -> str | None:
    """From any of the forms to the first."""
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(text, form).strftime(forms[0])
    return None
