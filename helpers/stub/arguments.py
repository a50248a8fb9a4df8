"""Give a clause's values to a tool's arguments. A value in doubt is given to none."""

from dataclasses import dataclass, field
from typing import Any

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.tools import REFERENCES, Parameter, Tool
from helpers.stub.values import Value, find_values
from helpers.stub.words import KINDS, LISTS, concept, concepts, split_words

_WORDY = ("quote", "name", "phrase")


@dataclass
class Filled:
    arguments: dict[str, Any] = field(default_factory=dict)
    spare: list[Value] = field(default_factory=list)  # values that no argument took
    words: list[str] = field(default_factory=list)  # the clause's words outside the arguments

    def missing(self, tool: Tool) -> list[Parameter]:
        return [each for each in tool.required if each.name not in self.arguments]


def fill(tool: Tool, clause: Clause, others: list[Tool]) -> Filled:
    body, arguments = _take_message(tool, clause)
    spare = find_values(clause.text, body, tool)
    spare = [value for value in spare if clause.mood != "order" or value.start > clause.body[0].start]
    taken: list[Value] = []

    def give(parameter: Parameter, values: list[Value]) -> None:
        converted = [convert(parameter, value) for value in values]
        arguments[parameter.name] = converted if parameter.kind == "array" else converted[0]
        taken.extend(values)
        spare[:] = [value for value in spare if value not in values]

    def open_parameters() -> list[Parameter]:
        return [each for each in tool.parameters if each.name not in arguments]

    for parameter in open_parameters():  # first the values with a label
        fitting = [value for value in spare if fits(parameter, value, others)]
        cued = [value for value in fitting if is_cued(parameter, value)]
        rivals = [
            each for each in open_parameters() if cued and _cue_count(each, cued[0]) >= _cue_count(parameter, cued[0])
        ]
        if len(cued) == 1 and parameter.kind != "array" and sum(fits(each, cued[0], others) for each in rivals) == 1:
            give(parameter, cued)
    for parameter in sorted(open_parameters(), key=lambda each: each.kind in ("text", "phrase", "array")):
        fitting = [value for value in spare if fits(parameter, value, others) and _stands_alone(parameter, value)]
        fitting = [value for value in fitting if value.kind == "quote"] or fitting
        rivals = [each for each in open_parameters() if each.required and any(fits(each, v, others) for v in fitting)]
        if parameter.kind == "boolean":
            arguments |= _flag(parameter, clause)
        elif parameter.kind == "array" and fitting and parameter.required or len(fitting) == 1 and all(
            each is parameter or each.kind in ("text", "phrase") != parameter.kind for each in rivals
        ):
            give(parameter, fitting)
        elif tool.looks_up and _in_order(rivals, fitting):
            give(parameter, fitting[:1])
    outside = [token.word for token in body if not any(value.start <= token.start < value.end for value in taken)]
    ordered = {each.name: arguments[each.name] for each in tool.parameters if each.name in arguments}
    return Filled(ordered, spare, outside)


def _take_message(tool: Tool, clause: Clause) -> tuple[list[Any], dict[str, Any]]:
    """Everything after "saying", "that" or a colon is the text for a tool that takes one."""
    texts = [each for each in tool.required if each.kind == "text"]
    texts = [each for each in texts if each.name not in ("subject", "title")] or texts
    markers = LISTS["saying"] | ({"to"} if clause.words[:1] == ["remind"] else set())
    index = next((index for index, word in enumerate(clause.words[:-1]) if word in markers), None)
    if len(texts) != 1 or index is None or clause.body[index + 1].kind == "quote" or clause.mood == "statement":
        return clause.body, {}
    tail = clause.body[index + 1 :]
    if {"if", "unless"} & set(clause.words[index:]) or any(t.kind in ("date", "time") for t in tail if "to" in markers):
        return clause.body, {}
    return clause.body[:index], {texts[0].name: clause.text[tail[0].start :].rstrip(".")}


def fits(parameter: Parameter, value: Value, others: list[Tool]) -> bool:
    """Whether the value is of the argument's kind."""
    match parameter.kind:
        case "enum":
            return value.text.lower() in [str(member).lower() for member in parameter.schema["enum"]]
        case "number" | "money":
            if value.kind != "number" or (parameter.schema["type"] == "integer" and "." in value.text):
                return False
            if value.text.endswith("%") or value.after == "percent":
                return "%" in parameter.cues and parameter.name != "rate"
            return not value.currency or parameter.currency in (None, value.currency)
        case "array":
            return fits(Parameter(parameter.name, parameter.schema.get("items") or {}, True), value, others) or (
                value.kind == "id" and parameter.name.endswith("ids")
            )
        case "id" if value.kind == "id":
            claimed = any(each.kind == "id" and each.owns(value.text) for tool in others for each in tool.parameters)
            return parameter.owns(value.text) or (not claimed and (not parameter.example or is_cued(parameter, value)))
        case "id":
            return value.kind in ("quote", "number", "name") and not value.currency and is_cued(parameter, value)
        case "date":
            wants_iso = parameter.schema.get("format") == "date" or "YYYY" in parameter.schema.get("description", "")
            return value.kind == "date" and (not wants_iso or bool(patterns.ISO_DATE.fullmatch(value.text)))
        case "email" | "url" | "path" | "time":
            return value.kind == parameter.kind or (value.kind == "quote" and is_cued(parameter, value))
        case "proper":
            common = value.kind == "phrase" and value.before not in LISTS["determiner"] and is_cued(parameter, value)
            return value.kind in ("quote", "name") or common or (value.kind == "phrase" and len(parameter.words) > 1)
        case "text":
            return value.kind == "quote" or (value.kind in _WORDY and is_cued(parameter, value))
        case "phrase":
            return value.kind in _WORDY or (value.kind in REFERENCES and is_cued(parameter, value))
    return False


def _cue_count(parameter: Parameter, value: Value) -> int:
    return len(parameter.cues & value.beside) + 2 * (value.label == parameter.name.lower())


def is_cued(parameter: Parameter, value: Value) -> bool:
    if parameter.kind == "money" and value.currency:
        return True
    return _cue_count(parameter, value) > 0 or (
        value.kind == "id" and parameter.kind == "id" and parameter.owns(value.text)
    )


def _stands_alone(parameter: Parameter, value: Value) -> bool:
    """Whether a value without a label may go to this argument."""
    if value.kind == "number":
        counts_things = (
            value.after.isalpha() and value.after not in LISTS["small"] and value.after not in KINDS["money"]
        )
        wrong = counts_things if parameter.kind == "money" else value.currency and parameter.name == "quantity"
        return not (wrong and not value.currency) and (
            parameter.required or (counts_things and parameter.kind == "number")
        )
    if value.kind == "phrase":
        return parameter.required and not concepts(value.text) <= concepts(" ".join(LISTS["harmless"] | LISTS["hedge"]))
    return value.kind == "member" or parameter.required or parameter.kind not in ("text", "phrase")


def _in_order(parameters: list[Parameter], values: list[Value]) -> bool:
    """As many bare numbers as numeric arguments, and no "from" or "into" to turn them round."""
    numeric = all(value.kind == "number" and value.before not in ("from", "into") for value in values)
    return (
        numeric
        and len(parameters) == len(values) > 1
        and all(len(each.name) <= 4 or each.name[-1].isdigit() or each.kind == "number" for each in parameters)
    )


def _flag(parameter: Parameter, clause: Clause) -> dict[str, bool]:
    names = {concept(word) for word in parameter.words if word not in LISTS["small"]} or set(parameter.words)
    for index, word in enumerate(clause.words):
        if names & {word, *map(concept, split_words(word))}:
            around = set(clause.words[max(0, index - 2) : index + 3])
            return {parameter.name: around.isdisjoint(LISTS["negation"] | {"false", "off"})}
    return {}


def convert(parameter: Parameter, value: Value) -> Any:
    schema = (parameter.schema.get("items") or {}) if parameter.kind == "array" else parameter.schema
    if "enum" in schema:
        return next(member for member in schema["enum"] if str(member).lower() == value.text.lower())
    if schema.get("type") in ("integer", "number"):
        return value.number
    return value.text.upper() if value.kind == "id" and parameter.example.isupper() else value.text
