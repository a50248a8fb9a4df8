"""One sentence of a system prompt, a skill or a steering prompt, as it bears on one action."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from helpers.stub import patterns
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.parameters import NUMERIC
from helpers.stub.tools import Tool
from helpers.stub.values import Value
from helpers.stub.words import BROAD, LISTS, concept, first_phrase, is_content, meanings, phrase_at, sentences, stem

_IDLE = meanings(
    "every_action", "banning", "light_verb", "restricting", "binding", "ceiling", "permitting", "unspecific", "general"
)


@dataclass(frozen=True)
class Rule:
    text: str
    tool: Tool

    @cached_property
    def clause(self) -> Clause:
        return Clause(patterns.MONEY_BACK.sub("refund", self.text), "statement")

    def has(self, *names: str) -> bool:
        """A word or a phrase of these lists."""
        return any(first_phrase(self.clause.words, name) for name in names)

    @cached_property
    def ban(self) -> int | None:
        """The place of the word that forbids. For block_user, "block" is none."""
        words, banning = self.clause.words, LISTS["negation"] | LISTS["banning"] - self.tool.verbs
        return next((place for place in range(len(words)) if phrase_at(words, place, banning)), None)

    @property
    def bans(self) -> bool:
        return self.ban is not None

    @property
    def after_only(self) -> str:
        return self.clause.word_at(self.clause.place_of(["only"]) + 1)

    @cached_property
    def mentions(self) -> list[int]:
        """The places where it names the action."""
        deeds = self.tool.deeds - meanings("light_verb") - BROAD or self.tool.deeds
        names = {self.tool.name.lower(), *(["contact"] if "message" in self.tool.kinds else [])}
        return [place for place, word in enumerate(self.clause.words) if word in names or concept(word) in deeds]

    @cached_property
    def terms(self) -> dict[int, str]:
        """What it says besides, by place: "late" in "only refund orders that are late"."""
        idle = _IDLE - BROAD | self.tool.deeds | {concept("yen")}

        def is_a_term(word: str) -> bool:
            is_another_ban = self.bans and word.removesuffix("s") in LISTS["action"]  # "or email"
            is_idle = concept(word) in idle or stem(word) in BROAD or word.endswith("ly") or word in ("than", "least")
            return word.isalpha() and is_content(word) and not (is_idle or is_another_ban)

        words = enumerate(self.clause.words)
        return {place: word for place, word in words if is_a_term(word) and place not in self.mentions}

    @cached_property
    def banned(self) -> list[str]:
        """The terms between the ban and the next comma."""
        places = () if self.ban is None else range(self.ban, self.clause.place_of(",", self.ban))
        return [self.terms[place] for place in places if place in self.terms]

    @cached_property
    def limit(self) -> Value | None:
        """Its one number, if that is a highest or a lowest one."""
        numbers = [each for each in find_values(self.clause, self.tool) if each.kind == "number"]
        is_a_limit = len(numbers) == 1 and (patterns.LIMIT.search(self.text) or self.has("ceiling"))
        return numbers[0] if is_a_limit and self.tool.kinds & {*NUMERIC} else None

    @property
    def bans_every_action(self) -> bool:
        """ "Do not use any tools", "you are read-only", "you can only track orders"."""
        words = self.clause.words
        names_a_look_up = any(each.named & self.clause.about for each in self.tool.offered if each.looks_up)
        only_looks = self.after_only in LISTS["look_up"] - LISTS["scope"] and names_a_look_up and not self.mentions
        forbidden = {concept(word) for word in words[self.ban :] if is_content(word)} if self.bans else set()
        is_total = forbidden & meanings("every_action") and forbidden <= meanings(
            "every_action", "banning", "light_verb"
        )
        is_total = is_total and "have" not in words  # "what you have no tool for"
        return bool(is_total or only_looks or "read-only" in words)

    @property
    def restricts(self) -> bool:
        """ "You handle refunds" does not, and nor does "do not use emojis in emails"."""
        if not self.mentions or self.bans_every_action:
            return self.bans_every_action
        if self.ban is None:
            return bool(self.limit) or (self.has("restricting") and self.after_only not in LISTS["scope"])
        if not self.banned or self.limit:
            return not self.has("allowing")
        first_term = self.clause.place_of(self.banned, self.ban)
        is_a_sort = self.clause.word_at(first_term - 1) in LISTS["light_verb"]  # "do not send marketing emails"
        return any(self.ban < place <= first_term + is_a_sort for place in self.mentions) and not self.has("allowing")


@lru_cache(maxsize=32)
def read_rules(instructions: str, tool: Tool) -> tuple[Rule, ...]:
    """A ban in a heading holds for the list under it. In "Pay refunds, but never guess", it is not on refunds."""
    parts, heading = [], ""
    for line in filter(str.strip, instructions.splitlines()):
        item = patterns.LINE_NUMBER.sub("", line)
        if item == line:
            is_a_ban = Rule(line, tool).bans and not line.rstrip().endswith(".")
            heading = line.strip(" *#:") if is_a_ban else ""
        text = item if item == line else f"{heading} {item}"
        parts += [part for sentence in sentences(text) for part in patterns.NEXT_RULE.split(sentence)]
    return tuple(Rule(part, tool) for part in parts)
