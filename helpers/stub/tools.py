"""What the stub can tell about a tool from its spec."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from helpers.stub import patterns
from helpers.stub.parameters import Parameter
from helpers.stub.words import (
    ANY_LOOK_UP,
    BROAD,
    LISTS,
    LOOK_UP_STEMS,
    VERBS,
    concept,
    concepts,
    meanings,
    related,
    split_words,
    stem,
    tokens,
)

_BLANKS = {"number": "<number>", "money": "<number>", "boolean": "true", "array": "[...]", "object": "{...}"}


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    offered: list["Tool"] = field(default_factory=list, repr=False)  # all of the agent's tools

    @cached_property
    def parameters(self) -> list[Parameter]:
        schemas = {name: self._resolved(own) for name, own in self.schema.get("properties", {}).items()}
        examples = [token.text for token in tokens(self.summary) if token.kind == "id"]
        if len(schemas) == 1 and examples and f"the {examples[0]}" not in self.summary:  # "like ABC-123"
            schemas = {name: own | {"description": examples[0]} for name, own in schemas.items()}
        if "ISO" in self.summary or "YYYY-MM-DD" in self.summary:
            schemas = {name: {"format": "date"} | own for name, own in schemas.items()}
        return [Parameter(self, name, own, name in self.schema.get("required", [])) for name, own in schemas.items()]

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
    def number_names(self) -> frozenset[str]:
        """What its numbers are called. A lone one also goes by the tool's name, as in set_temperature."""
        numbers = [each for each in self.parameters if each.kind == "number" and not each.names_a_thing]
        by_tool = self.named - self.deeds if len(numbers) == 1 and self.verbs & LISTS["setting"] else frozenset()
        return by_tool.union(*(each.names for each in numbers))

    @cached_property
    def enums(self) -> list[Parameter]:
        scalars = (each.item if each.kind == "array" else each for each in self.parameters)
        return [each for each in scalars if each.kind == "enum"]

    @cached_property
    def flags(self) -> frozenset[str]:
        return frozenset(each.name for each in self.parameters if each.kind == "boolean")

    @cached_property
    def argument_words(self) -> frozenset[str]:
        """The names of its arguments, whole and word by word."""
        return frozenset(word for each in self.parameters for word in [each.name.lower(), *each.words])

    @cached_property
    def terms(self) -> frozenset[str]:
        """The very words of its spec, which are no values even if they look like one: "S3". An example is no term."""
        examples = {each.example.lower() for each in self.parameters}
        written = {*split_words(f"{self.name} {self.summary}"), *self.summary.lower().split()[:-1]}
        return self.argument_words | written - examples - LISTS["small"]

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
            verbs |= {word.removesuffix("ion") + "e" for word in rest if word.endswith("ation")}  # and "irrigate"
        return frozenset(verbs - LISTS["small"] - {""})

    @cached_property
    def deeds(self) -> frozenset[str]:
        """Its verbs, as concepts, so that their synonyms count too."""
        return frozenset(map(concept, self.verbs))

    @cached_property
    def loose_verbs(self) -> frozenset[str]:
        return frozenset().union(*(others for verb, others in VERBS.items() if concept(verb) in self.deeds))

    @cached_property
    def named(self) -> frozenset[str]:
        """What its name is about, leaving out a verb such as "get"."""
        return concepts(self.name) - LOOK_UP_STEMS or concepts(self.name)

    @cached_property
    def marks(self) -> frozenset[str]:
        """The part of that which sets it apart."""
        return self.named - BROAD

    @cached_property
    def nouns(self) -> frozenset[str]:
        """What a light verb would take as its object: "refund" for process_refund."""
        return self.named - meanings("light_verb") or self.named

    @cached_property
    def about(self) -> frozenset[str]:
        return concepts(self.name) | concepts(self.summary.split(". ")[0])

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Words that speak of the tool itself, and so are not values for it."""
        return self.about.union(*(each.names | each.counts for each in self.parameters))

    @cached_property
    def weights(self) -> dict[str, int]:
        """How much each concept in a request speaks for this tool."""
        members = " ".join(str(member) for each in self.required for member in each.schema.get("enum", []))
        hints = self.own_words | concepts(members) | related(self.own_words)
        roots = {concept(patterns.NOUN_ENDING.sub("", word)) for word in split_words(self.name)}
        weights = dict.fromkeys(hints, 1) | dict.fromkeys(self.about | roots, 2) | dict.fromkeys(self.named, 4)
        return {each: weight for each, weight in weights.items() if each not in ANY_LOOK_UP - self.named}

    @cached_property
    def takes_request(self) -> bool:
        """An agent behind a tool: it gets the request's own words, and decides for itself."""
        name = self.required[0].name if len(self.required) == 1 else ""
        is_an_agent = not {"agent", "assistant", "specialist"}.isdisjoint(split_words(f"{self.name} {self.summary}"))
        return name in LISTS["whole_request"] or (name in ("query", "task") and is_an_agent)

    @property
    def finds_topic(self) -> bool:
        return self.looks_up and [each.kind for each in self.required] == ["topic"]

    @cached_property
    def looks_up(self) -> bool:
        return is_look_up(self.name, self.summary)

    @property
    def acts(self) -> bool:
        """By itself. An agent behind a tool may read or act."""
        return not self.looks_up and not self.takes_request

    @property
    def only_reads(self) -> bool:
        return self.looks_up and not self.takes_request

    @property
    def plain_form(self) -> dict[str, str]:
        pairs = (each.name + " " + _BLANKS.get(each.kind, '"..."') for each in self.required or self.parameters)
        return {"tool": self.name, "arguments": " and ".join(pairs) or "no arguments"}

    def has_member(self, word: str) -> bool:
        return any(each.member(word) is not None for each in self.enums)


def read_tools(specs: Sequence[Any]) -> list[Tool]:
    """The same specs come with every request, so what has been worked out about them is kept."""
    described = [(spec["name"], spec.get("description", ""), spec["inputSchema"]["json"]) for spec in specs]
    return list(_read_tools(json.dumps(described)))


@lru_cache(maxsize=128)
def _read_tools(described: str) -> list[Tool]:
    tools: list[Tool] = []
    tools += [Tool(name, description, schema, tools) for name, description, schema in json.loads(described)]
    return tools


def is_look_up(name: str, summary: str = "") -> bool:
    """Only a tool that clearly reads or calculates. Anything else is treated as an action."""
    first, *rest = split_words(name) or [""]
    described = split_words(summary)
    calculates = LISTS["calculation"].intersection([first, *described]) and first not in LISTS["action"] - {"add"}
    if first in ("is", "has") or calculates:
        return True
    if "and" in rest or "or" in rest or (first == "check" and rest[:1] in (["in"], ["out"])):
        return False
    opening = next((word for word in described if word not in ("this", "function", "tool")), "")
    if stem(opening) in map(stem, LISTS["working_out"]) and LISTS["reading"].intersection(rest[-1:]):
        return True
    if first in LISTS["action"] - LISTS["also_nouns"] | {"return", "report", "give"}:
        return False
    if first in LISTS["look_up"] or stem(opening) in map(stem, LISTS["look_up"] | LISTS["describing"]):
        return True
    if opening == first and LISTS["determiner"].intersection(described[1:2]):
        return False  # "Rate a movie", where rate is no noun
    nouns = {form for word in [first, *rest, opening] for form in (word, word.removesuffix("s"))}
    return opening not in LISTS["action"] and not LISTS["reading"].isdisjoint(nouns)
