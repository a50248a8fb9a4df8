"""What the stub can tell about a tool from its spec."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from helpers.stub.words import (
    CUES,
    CURRENCIES,
    KINDS,
    LISTS,
    LOOK_UP_STEMS,
    concept,
    concepts,
    split_words,
    stem,
    tokens,
)

REFERENCES = ("id", "email", "url", "path")  # kinds of value that name one thing, wherever they stand
NUMERIC = ("number", "money")
_BLANKS = {"number": "<number>", "money": "<number>", "boolean": "true", "array": "[...]", "object": "{...}"}


@dataclass(frozen=True, eq=False)
class Parameter:
    name: str
    schema: dict[str, Any]
    required: bool

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.name)

    @cached_property
    def description(self) -> str:
        return str(self.schema.get("description", "")).removeprefix(f"Parameter {self.name}")

    @cached_property
    def kind(self) -> str:
        """A key of [fits] in words.toml, or boolean, array or object."""
        declared = self.schema.get("type")
        if "enum" in self.schema:
            return "enum"
        if declared in ("integer", "number"):
            return "money" if self.currency or KINDS["money"].intersection(self.words) else "number"
        if declared in ("boolean", "array", "object"):
            return str(declared)
        words = sorted(self.words, key=lambda word: word not in ("number", "address"))  # phone_number is a phone
        by_name = (kind for word in reversed(words) for kind in KINDS if word in KINDS[kind] and kind != "money")
        return "id" if self.example else next(by_name, "phrase")

    @cached_property
    def example(self) -> str:
        """An id in the description, whose prefix shows what this argument's ids look like."""
        return next((token.text for token in tokens(self.description) if token.kind == "id"), "")

    @cached_property
    def cues(self) -> frozenset[str]:
        """Words that, beside a value, say that it is meant for this argument."""
        own = {concept(word) for word in self.words if word != "id" and len(word) > 1} | {self.name.lower()}
        pointers = {cue for cue, names in CUES.items() if names.intersection(self.words)}
        # A number is often followed by what it counts, which its description names: "how many pods".
        counted = concepts(self.description) - {"count"} if self.kind in NUMERIC else frozenset()
        return frozenset(own | pointers | counted)

    @cached_property
    def currency(self) -> str | None:
        words = [*self.words, *split_words(self.description)]
        return next((name for name, signs in CURRENCIES.items() if signs.intersection(words)), None)

    @property
    def names_a_thing(self) -> bool:
        """An id of any shape, also one that is a number, such as task_id or build_number."""
        return self.kind in REFERENCES or (
            self.kind == "number" and self.words[-1:] in (["id"], ["number"]) and len(self.words) > 1
        )

    @cached_property
    def item(self) -> "Parameter":
        """For a list, what each of its items takes."""
        return Parameter(self.name.removesuffix("s"), self.schema.get("items") or {}, True)

    def owns(self, reference: str) -> bool:
        """Whether an id's prefix is this argument's: as in its example, or short for its name."""
        if self.example:
            return prefix(self.example) in (prefix(reference), *LISTS["placeholder"])
        return any(abbreviates(reference, word) for word in self.words if word not in KINDS["id"])


def prefix(reference: str) -> str:
    return "".join(split_words(reference)[:1]).rstrip("0123456789")


def abbreviates(reference: str, word: str) -> bool:
    """TKT-7 is short for "ticket": the same first letter, and the others in order."""
    letters = iter(word)
    return word[:1] == prefix(reference)[:1] and all(letter in letters for letter in prefix(reference))


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]

    @cached_property
    def parameters(self) -> list[Parameter]:
        required = self.schema.get("required", [])
        declared = self.schema.get("properties", {}).items()
        schemas = {name: self._resolved(own) for name, own in declared}
        if len(schemas) == 1 and (examples := [token.text for token in tokens(self.summary) if token.kind == "id"]):
            schemas = {name: own | {"description": examples[0]} for name, own in schemas.items()}  # "like ABC-123"
        return [Parameter(name, own, name in required) for name, own in schemas.items()]

    def _resolved(self, own: Any) -> dict[str, Any]:
        """An argument's schema, without the wrapping of an optional or a shared type."""
        own = own if isinstance(own, dict) else {}
        merged = next((option for option in own.get("anyOf", []) if option.get("type") != "null"), {}) | own
        merged = self.schema.get("$defs", {}).get(merged.get("$ref", "").split("/")[-1], {}) | merged
        return merged | {"type": merged["type"][0]} if isinstance(merged.get("type"), list) else merged

    @cached_property
    def required(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.required]

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(parameter.kind for parameter in self.parameters)

    @cached_property
    def summary(self) -> str:
        return self.description.strip().split("\n")[0].split(" Calling this tool will")[0]

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The words by which it can be ordered: the first of its name and of its description."""
        first, *rest = split_words(self.name) or [""]
        opening = split_words(self.summary)[:3]
        described = opening[::2] if opening[1:2] == ["or"] else opening[:1]  # "Lock or unlock a door"
        verbs = {first, *(word.removesuffix("s") for word in described)}
        if first in LISTS["light_verb"] or first not in LISTS["action"]:
            # process_refund refunds and set_reminder reminds, but cancel_order does not order.
            roots = (root for word in rest if concept(root := word.removesuffix("er")) == concept(word))
            verbs |= LISTS["action"] & {*rest, *roots}
        return frozenset(verbs - LISTS["small"] - {""})

    @cached_property
    def deeds(self) -> frozenset[str]:
        """Its verbs, as concepts, so that their synonyms count too."""
        return frozenset(map(concept, self.verbs))

    @cached_property
    def flags(self) -> frozenset[str]:
        return frozenset(each.name for each in self.parameters if each.kind == "boolean")

    @cached_property
    def named(self) -> frozenset[str]:
        """What its name is about, leaving out a verb such as "get"."""
        return concepts(self.name) - LOOK_UP_STEMS or concepts(self.name)

    @cached_property
    def about(self) -> frozenset[str]:
        return concepts(self.name) | concepts(self.summary.split(". ")[0])

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Words that speak of the tool itself, and so are not values for it."""
        return self.about.union(*(each.cues for each in self.parameters))

    @cached_property
    def takes_request(self) -> bool:
        """An agent behind a tool: it gets the request's own words, and decides for itself."""
        if len(self.required) != 1:
            return False
        name = self.required[0].name
        speaks_of_agent = not {"agent", "assistant", "specialist"}.isdisjoint(
            split_words(f"{self.name} {self.summary}")
        )
        return name in LISTS["whole_request"] or (name in ("query", "task") and speaks_of_agent)

    @property
    def finds_topic(self) -> bool:
        return self.looks_up and [each.kind for each in self.required] == ["topic"]

    @cached_property
    def looks_up(self) -> bool:
        return is_look_up(self.name, self.summary)

    @property
    def plain_form(self) -> dict[str, str]:
        pairs = (each.name + " " + _BLANKS.get(each.kind, '"..."') for each in self.required)
        return {"tool": self.name, "arguments": " and ".join(pairs) or "no arguments"}


@lru_cache(maxsize=512)
def _read_tool(name: str, description: str, schema: str) -> Tool:
    return Tool(name, description, json.loads(schema))


def read_tool(spec: Any) -> Tool:
    """The same specs come with every request, so what has been worked out about each is kept."""
    return _read_tool(spec["name"], spec.get("description", ""), json.dumps(spec["inputSchema"]["json"]))


def is_look_up(name: str, summary: str = "") -> bool:
    """Only a tool that clearly reads or calculates. Anything else is treated as an action."""
    first, *rest = split_words(name) or [""]
    described = split_words(summary)
    if first in ("is", "has") or LISTS["calculation"].intersection([first, *described]):
        return True
    does_more = "and" in rest or "or" in rest or (first == "check" and rest[:1] in (["in"], ["out"]))
    if does_more or first in LISTS["action"] - LISTS["also_nouns"] | {"return", "report", "give"}:
        return False
    opening = next((word for word in described if word not in ("this", "function", "tool")), "")
    if first in LISTS["look_up"] or stem(opening) in map(stem, LISTS["look_up"] | LISTS["describing"]):
        return True
    return opening not in LISTS["action"] and any(
        word.removesuffix("s") in LISTS["reading"] or word in LISTS["reading"] for word in [first, *rest, opening]
    )
