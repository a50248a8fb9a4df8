"""What the stub can tell about one argument of a tool, from its name and its schema."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from helpers.stub.words import (
    CUES,
    KINDS,
    LISTS,
    concept,
    concepts,
    currency_among,
    meanings,
    split_words,
    stem,
    tokens,
)

if TYPE_CHECKING:
    from helpers.stub.tools import Tool

REFERENCES = ("id", "email", "url", "path", "phone")  # kinds of value that name one thing, wherever they stand
NUMERIC = ("number", "money")
TEXTS = ("message", "title", "topic")
_ALSO_CALLED = {"body": "text message", "username": "user"}


@dataclass(frozen=True, eq=False)
class Parameter:
    tool: "Tool"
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
        """A key of [fits] in arguments.toml, or boolean, array or object."""
        declared = self.schema.get("type")
        if "enum" in self.schema:
            return "enum"
        if declared in ("integer", "number"):
            return "money" if self.currency or KINDS["money"].intersection(self.words) else "number"
        if declared in ("boolean", "array", "object"):
            return str(declared)
        if self.name == "subject" and not KINDS["message"].isdisjoint(self.tool.schema["properties"]):
            return "title"  # of a message, and not one at school
        if self.name in ("text", "message") and self.tool.named & {concept("remind"), concept("todo")}:
            return "title"
        words = sorted(self.words, key=lambda word: word not in ("number", "address"))  # phone_number is a phone
        if words[1:] == ["name"] and words[0] not in LISTS["named_one"]:
            words = words[:1]  # a test_name is no proper name
        by_name = (kind for word in reversed(words) for kind in KINDS if word in KINDS[kind] and kind != "money")
        return "id" if self.example else next(by_name, "phrase")

    @cached_property
    def example(self) -> str:
        """An id in the description, whose prefix shows what this argument's ids look like."""
        return next((token.text for token in tokens(self.description) if token.kind == "id"), "")

    @cached_property
    def names(self) -> frozenset[str]:
        """The concepts in its name."""
        own = [word.rstrip("12") for word in self.words if word not in LISTS["small"]]
        names = {concept(word) for word in own if len(word) > 1 or (len(own) > 1 and word in "glm")}
        names |= concepts(_ALSO_CALLED.get(self.name, ""))
        return frozenset(names - {"count"} if self.kind == "id" else names)

    @cached_property
    def pointers(self) -> frozenset[str]:
        """Words that, beside a value, point to this argument: "to" for a destination."""
        described = (cue for cue, name in pairwise(split_words(self.tool.summary)) if name == self.name)
        cues = [cue for cue, names in CUES.items() if names.intersection(self.words)]
        return frozenset(map(concept, [*cues, *{"from", "by", "into"}.intersection(described)]))  # "subtract b from a"

    @cached_property
    def counts(self) -> frozenset[str]:
        """A number is often followed by what it counts, which its description names: "how many pods"."""
        return concepts(self.description) - {"count"} if self.kind in NUMERIC else frozenset()

    @cached_property
    def unit(self) -> str:
        """What it is measured in. An hourly rate is not in hours, and the year 2020 is no span of time."""
        is_other = self.kind != "number" or self.is_rate or "year" in self.words
        return "" if is_other else min(self.names & meanings("unit"), default="")

    @cached_property
    def currency(self) -> str | None:
        return currency_among([*self.words, *split_words(self.description)])

    @property
    def has_one_shape(self) -> bool:
        """Its ids all look like its example."""
        return bool(self.example) and "id" in self.words

    @property
    def is_rate(self) -> bool:
        return not {"rate", "per", "wage"}.isdisjoint(self.words)

    @property
    def is_a_count(self) -> bool:
        return "count" in self.names or not {"limit", "results"}.isdisjoint(self.words)

    @property
    def names_a_thing(self) -> bool:
        """An id of any shape, also one that is a number, such as task_id or build_number."""
        return self.kind in REFERENCES or (self.kind == "number" and self.words[1:][-1:] in (["id"], ["number"]))

    @cached_property
    def item(self) -> "Parameter":
        """For a list, what each of its items takes."""
        return Parameter(self.tool, self.name.removesuffix("s"), self.schema.get("items") or {}, True)

    def member(self, word: str) -> Any:
        """The member of its enum that a word is, in any form."""
        members = {str(each).lower(): each for each in self.schema.get("enum", [])}
        forms = [stem(word), stem(word.partition("-")[0])] if len(word) > 3 else []
        is_clipped = word.lower() in LISTS["clipped"]
        alike = (name for name in members if stem(name) in forms or (is_clipped and name.startswith(word.lower())))
        return members.get(word.lower() if word.lower() in members else next(alike, ""))

    def is_surely(self, reference: str) -> bool:
        """One letter may be short for many a thing, unless the example has it too."""
        alike = (each for tool in self.tool.offered for each in tool.parameters if each.name == self.name)
        return (
            self.kind == "id"
            and self.owns(reference)
            and (len(prefix(reference)) > 1 or any(each.example for each in alike))
        )

    def owns(self, reference: str) -> bool:
        """Whether an id's prefix is this argument's: as in its example, or short for its name."""
        if self.example:
            return prefix(self.example) in (prefix(reference), *LISTS["placeholder"])
        words = (word for word in self.words if word not in KINDS["id"])
        return prefix(reference) in self.words or any(abbreviates(reference, word) for word in words)


@lru_cache(maxsize=256)
def prefix(reference: str) -> str:
    return "".join(split_words(reference)[:1]).rstrip("0123456789")


def abbreviates(reference: str, word: str) -> bool:
    """TKT-7 is short for "ticket": the same first letter, and the others in order."""
    letters = iter(word)
    return word[:1] == prefix(reference)[:1] and all(letter in letters for letter in prefix(reference))
