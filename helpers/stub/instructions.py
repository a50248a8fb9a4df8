"""What a system prompt, a skill or a steering rule says against an action. None ever makes the stub call one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from helpers.stub import patterns
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.conditions import meets
from helpers.stub.memory import lines_about
from helpers.stub.parameters import NUMERIC
from helpers.stub.tools import Tool
from helpers.stub.values import Value
from helpers.stub.words import (
    BROAD,
    LISTS,
    concept,
    concepts,
    first_phrase,
    is_content,
    meanings,
    phrase_at,
    sentences,
    stem,
    to_number,
)

_TOTAL = meanings("every_action", "negation", "banning", "light_verb")
_IDLE = _TOTAL | meanings("restricting", "binding", "ceiling", "permitting", "unspecific", "general")


@dataclass(frozen=True)
class Rule:
    """One sentence of the instructions, as it bears on one action."""

    text: str
    tool: Tool

    @cached_property
    def clause(self) -> Clause:
        return Clause(patterns.MONEY_BACK.sub("refund", self.text), "statement")

    def has(self, *names: str) -> bool:
        """A word or a phrase of these lists."""
        return any(first_phrase(self.clause.words, name) for name in names)

    @cached_property
    def ban(self) -> int:
        """The place of the word that forbids, or the end. For block_user, "block" is none."""
        banning = LISTS["negation"] | LISTS["banning"] - self.tool.verbs
        return next(
            (place for place in range(len(self.clause.words)) if phrase_at(self.clause.words, place, banning)),
            len(self.clause.words),
        )

    @property
    def bans(self) -> bool:
        return self.ban < len(self.clause.words)

    @cached_property
    def mention(self) -> int:
        """The place where it names the action, or the end."""
        deeds = self.tool.deeds - meanings("light_verb") - BROAD or self.tool.deeds
        names = {self.tool.name.lower(), *(["contact"] if "message" in self.tool.kinds else [])}
        return self.clause.place_of({word for word in self.clause.words if word in names or concept(word) in deeds})

    @property
    def names_the_action(self) -> bool:
        return self.mention < len(self.clause.words)

    @property
    def bans_every_action(self) -> bool:
        """ "Do not use any tools", "you are read-only", "you can only track orders"."""
        about, after_only = self.clause.about, self.clause.word_at(self.clause.place_of(["only"]) + 1)
        names_a_look_up = any(each.named & about for each in self.tool.offered if each.looks_up)
        only_looks = after_only in LISTS["look_up"] and names_a_look_up and not self.names_the_action
        is_total = self.bans and about <= _TOTAL and bool(about & meanings("every_action"))
        return is_total or only_looks or "read-only" in self.clause.words

    @property
    def restricts(self) -> bool:
        """ "You handle refunds" does not, and nor does "do not use emojis in emails"."""
        forbidden = self.clause.words[self.ban + 1 :]
        other = next((word for word in forbidden if word in self.terms), None)
        bans_it = self.bans and (
            not other or self.ban < self.mention <= self.clause.place_of([other], self.ban) + self._is_a_sort(other)
        )
        sets_a_scope = self.clause.word_at(self.clause.place_of(["only"]) + 1) in LISTS["scope"]
        is_a_rule = bans_it or self.limit or (self.has("restricting") and not sets_a_scope and not self.bans)
        return bool(is_a_rule and self.names_the_action) or self.bans_every_action

    def _is_a_sort(self, word: str) -> bool:
        """ "Marketing" in "do not send marketing emails"."""
        return self.clause.word_at(self.clause.words.index(word) - 1) in LISTS["light_verb"]

    @cached_property
    def limit(self) -> Value | None:
        """Its one number, if that is a highest or a lowest one."""
        numbers = [each for each in find_values(self.clause, self.tool) if each.kind == "number"]
        is_a_limit = len(numbers) == 1 and (patterns.LIMIT.search(self.text) or self.has("ceiling"))
        return numbers[0] if is_a_limit and (self.tool.kinds & {*NUMERIC}) else None

    @cached_property
    def terms(self) -> list[str]:
        """What it says besides: "late" in "only refund orders that are late"."""
        words = Clause(patterns.LIMIT.sub("", self.clause.text), "statement").words
        words = [each for each in words if not each.endswith("ly")]
        if self.bans:  # "never refund or email"
            words = [each for each in words if each.removesuffix("s") not in LISTS["action"]]
        idle = _IDLE - BROAD | self.tool.deeds | {concept("yen")}
        return [
            each
            for each in words
            if each.isalpha() and is_content(each) and not {concept(each)} & idle and stem(each) not in BROAD
        ]

    @property
    def names_a_state(self) -> bool:
        """Such as a look-up could show: "late", "delivered"."""
        return bool(self.terms) and all(word.endswith("ed") or word in LISTS["quality"] for word in self.terms)

    @property
    def needs_a_fact(self) -> bool:
        is_about_goods = bool(self.terms) and self.bans and "money" in self.tool.kinds
        return self.restricts and (self.names_a_state or self.asks_for_a_look_up or is_about_goods)

    @property
    def asks_for_a_look_up(self) -> bool:
        """ "Check the order first", but not "check with me first"."""
        stems = {*map(stem, self.clause.words)}
        return (
            bool(stems & {*map(stem, ("before", "first"))} and stems & {"track", "check", "look"})
            and "with" not in stems
        )

    def allows(self, arguments: dict[str, Any], facts: list[str]) -> bool | None:
        """None if the stub cannot tell."""
        ids, only = [text.lower() for text in self.clause.texts("id")], "only" in self.clause.words
        if self.bans_every_action or (self.bans and ids):
            return bool(ids) and {str(each).lower() for each in arguments.values()}.isdisjoint(ids)
        if self.clause.texts("number") and not ((is_within := self._is_within(arguments)) and only):
            return is_within
        lines = [line for each in arguments.values() for line in lines_about(str(each), facts)]
        if self.asks_for_a_look_up:
            return bool(lines) or None
        if self.bans == only or self.has("excepting_rule"):
            return None
        if not self.terms:
            return only
        if only:
            return meets(" ".join(self.terms), lines[0]) if self.names_a_state and len(lines) == 1 else None
        if self.has("circumstance") or self.mention > self.clause.words.index(self.terms[0]) + 1:
            return None  # "do not refund on Sundays"
        if self.names_a_state and len(lines) != 1:
            return None
        known = " ".join([*map(str, arguments.values()), *lines])
        return concepts(known).isdisjoint(concepts(" ".join(self.terms)) - BROAD) and not meets(
            " ".join(self.terms), known
        )  # "no gift cards"

    def _is_within(self, arguments: dict[str, Any]) -> bool | None:
        amounts = [
            abs(arguments[each.name])
            for each in self.tool.parameters
            if each.kind in NUMERIC and each.name in arguments
        ]
        is_strict = self.has("below")
        if not self.limit or not amounts or self.limit.is_rate or (is_strict and self.bans):
            return None
        if self.limit.unit not in ("", *self.tool.own_words):  # "under 50 words"
            return None
        highest = to_number(self.limit.text)
        return max(amounts) < highest if is_strict else max(amounts) <= highest


def read_rules(instructions: str, tool: Tool) -> list[Rule]:
    """A ban in a heading holds for the list under it. In "Pay refunds, but never guess", it is not on refunds."""
    parts, heading = [], ""
    for line in filter(str.strip, instructions.splitlines()):
        item = patterns.LINE_NUMBER.sub("", line)
        if item == line:
            heading = line.strip().removesuffix(":") if line.strip().endswith(":") and Rule(line, tool).bans else ""
        text = item if item == line else f"{heading} {item}"
        parts += [part for sentence in sentences(text) for part in patterns.NEXT_RULE.split(sentence)]
    return [Rule(part, tool) for part in parts]
