"""What the stub can tell about a tool from its spec."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from helpers.stub.words import CUES, CURRENCIES, KINDS, LISTS, concept, concepts, split_words, stem, tokens

REFERENCES = ("id", "email", "url", "path")  # kinds of value that name one thing, wherever they stand
_VERBS = {stem(verb) for verb in LISTS["look_up"]}


@dataclass(frozen=True, eq=False)
class Parameter:
    name: str
    schema: dict[str, Any]
    required: bool

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.name)

    @cached_property
    def kind(self) -> str:
        if "enum" in self.schema:
            return "enum"
        if self.schema.get("type") in ("integer", "number"):
            return "money" if KINDS["money"].intersection(self.words) else "number"
        if self.schema.get("type") in ("boolean", "array", "object"):
            return str(self.schema["type"])
        by_name = (kind for word in reversed(self.words) for kind in KINDS if word in KINDS[kind] and kind != "money")
        return next(by_name, "id" if self.example else "phrase")

    @cached_property
    def example(self) -> str:
        """An id in the description, whose prefix shows what this argument's ids look like."""
        return next((token.text for token in tokens(self.schema.get("description", "")) if token.kind == "id"), "")

    @cached_property
    def cues(self) -> frozenset[str]:
        """Words that, beside a value, say that it is meant for this argument."""
        own = {concept(word) for word in self.words if word not in ("id", "s")} | {self.name.lower()}
        return frozenset(own | {cue for cue, names in CUES.items() if names.intersection(self.words)})

    @cached_property
    def currency(self) -> str | None:
        return next((name for name, signs in CURRENCIES.items() if signs.intersection(self.words)), None)

    def owns(self, reference: str) -> bool:
        """Whether an id's prefix is this argument's: as in its example, or short for its name (TKT, ticket_id)."""
        prefix = split_words(reference)[0].rstrip("0123456789")
        if self.example:
            return prefix == split_words(self.example)[0].rstrip("0123456789")
        letters = iter(self.words[0] if self.words else "")
        return self.name.lower().startswith(prefix[:1]) and all(letter in letters for letter in prefix)


def parameters(schema: dict[str, Any], root: dict[str, Any] | None = None) -> list[Parameter]:
    def resolved(own: dict[str, Any]) -> dict[str, Any]:
        merged = next((option for option in own.get("anyOf", []) if option.get("type") != "null"), {}) | own
        merged = (root or schema).get("$defs", {}).get(merged.get("$ref", "").split("/")[-1], {}) | merged
        return merged | {"type": merged["type"][0]} if isinstance(merged.get("type"), list) else merged

    required = schema.get("required", [])
    return [Parameter(name, resolved(own), name in required) for name, own in schema.get("properties", {}).items()]


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]

    @cached_property
    def parameters(self) -> list[Parameter]:
        return parameters(self.schema)

    @cached_property
    def required(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.required]

    @cached_property
    def summary(self) -> str:
        return self.description.strip().split("\n")[0].split(" Calling this tool will")[0]

    @cached_property
    def verbs(self) -> set[str]:
        """The words by which it can be ordered: the first of its name and of its description, and other verbs."""
        named, described = split_words(self.name), split_words(self.summary)[:1]
        verbs = {*named[:1], *(word.removesuffix("s") for word in described), *LISTS["action"].intersection(named[1:])}
        # In cancel_order, "order" is the object. In process_refund, "refund" is what is done.
        keeps_object = named[:1] and named[0] in LISTS["action"] - LISTS["light_verb"]
        return (verbs - set(named[1:]) if keeps_object else verbs) - LISTS["small"] - {"use"}

    @cached_property
    def named(self) -> frozenset[str]:
        return concepts(self.name) - _VERBS or concepts(self.name)

    @cached_property
    def about(self) -> frozenset[str]:
        return concepts(self.name) | concepts(self.summary)

    @cached_property
    def takes_request(self) -> bool:
        """An agent behind a tool: it gets the request's own words, and decides for itself."""
        return [(each.name in LISTS["whole_request"], each.kind in ("phrase", "text")) for each in self.required] == [
            (True, True)
        ] and (self.required[0].name != "task" or self.verbs.isdisjoint(LISTS["action"]))

    @cached_property
    def looks_up(self) -> bool:
        return is_look_up(self.name, self.summary)

    @property
    def plain_form(self) -> dict[str, str]:
        blanks = {"number": "<number>", "money": "<number>", "boolean": "true", "array": "[...]", "object": "{...}"}
        pairs = (f"{each.name} {blanks.get(each.kind, chr(34) + '...' + chr(34))}" for each in self.required)
        return {"tool": self.name, "arguments": " and ".join(pairs) or "no arguments"}


def is_look_up(name: str, summary: str = "") -> bool:
    """Only a tool that clearly reads or calculates. Anything else is treated as an action."""
    first, *rest = split_words(name) or [""]
    described = split_words(summary)
    if LISTS["calculation"].intersection([first, *described]):
        return True
    if "and" in rest or "or" in rest or (first in ("check", "return", "give", "report", "roll") and not summary):
        return first == "check" and {"in", "out", "and", "or"}.isdisjoint(rest)
    if first in LISTS["look_up"] - {"return", "give", "report"}:
        return rest[:1] not in (["in"], ["out"], ["back"])
    if first in ("return", "give", "report"):
        return False
    verb = described[0] if described else ""
    if stem(verb) in _VERBS or verb in ("the", "current", "how", "what"):
        return True
    return first not in LISTS["action"] and not LISTS["reading"].isdisjoint([first, *rest])
