"""One sentence of a system prompt, a skill or a steering prompt, taken apart for one tool."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.limits import DAY, Limit, has_a_number, read_limit
from helpers.stub.tools import Tool
from helpers.stub.words import (
    BROAD,
    LISTS,
    STAND_INS,
    concept,
    first_phrase,
    is_content,
    meanings,
    phrase_at,
    single_words,
)

# The words that make a sentence a rule, as against those that say which calls it is about.
_OF_RULES = (
    "every_action changing banning restricting needing binding deciders approving permitting others at_most_anywhere"
)
_IDLE = meanings(
    *_OF_RULES.split(), "at_least_anywhere", "light_verb", "carrying_out", "unspecific", "general", "period"
)
_IDLE |= {*map(concept, single_words("banning"))}
_RELATIVE = ("that", "which", "who")


@dataclass(frozen=True)
class Rule:
    text: str
    tool: Tool
    written: str = ""  # the sentence that it is a reworded part of
    exception: "Rule | None" = None  # a call that this allows is allowed

    @property
    def quotation(self) -> str:
        return self.written or self.text

    @cached_property
    def limit(self) -> Limit | None:
        return read_limit(self.text)

    @cached_property
    def clause(self) -> Clause:
        """Without its limit, since "no more than" is no ban."""
        text = (self.limit.rest if self.limit else self.text).replace(" non-", " not ").replace(" no-", " no ")
        return Clause(patterns.MONEY_BACK.sub("refund", text), "statement")

    def has(self, *names: str) -> bool:
        """A word or a phrase of these lists."""
        return any(first_phrase((word.removesuffix("'s") for word in self.clause.words), name) for name in names)

    @property
    def has_only(self) -> bool:
        """But "you only handle refunds" puts no condition on them."""
        return "only" in self.clause.words and self.after_only not in LISTS["scope"]

    @property
    def has_unread_number(self) -> bool:
        return has_a_number(self.clause.text)

    @property
    def has_inner_negation(self) -> bool:
        """ "Orders that have not come"."""
        return bool(self._inner_negations)

    @cached_property
    def ban(self) -> int | None:
        """The place of the word that forbids. For block_user, "block" is none, and nor is "if you do not know"."""
        words, banning = self.clause.words, LISTS["negation"] | LISTS["banning"] - self.tool.verbs
        places = (place for place in range(len(words)) if phrase_at(words, place, banning))
        bans = [place for place in places if place not in self._inner_negations]
        return min(bans, key=lambda place: words[place] == "without", default=None)  # "... without a receipt is banned"

    @cached_property
    def mentions(self) -> list[int]:
        """The places where it names the action."""
        deeds = self.tool.deeds - meanings("light_verb") - BROAD or self.tool.deeds | self._nouns_for_the_action()
        names = deeds.union(*(STAND_INS.get(each, ()) for each in deeds), [concept(self.tool.name)])
        return [place for place, word in enumerate(self.clause.words) if concept(word) in names]

    @cached_property
    def terms(self) -> dict[int, str]:
        """What it says besides, by place: "late" in "only refund orders that are late"."""

        idle = _IDLE | self.tool.deeds | ({"money"} if "money" in self.tool.kinds else set())

        def is_a_term(word: str) -> bool:
            is_another_ban = self.ban is not None and word.removesuffix("s") in LISTS["action"]  # "or email"
            is_idle = concept(word) in idle or word.endswith("ly")
            is_a_state = concept(word) in BROAD and word.endswith("ed")  # "delivered", but not "purchases"
            return is_a_state or (word.isalpha() and is_content(word) and not (is_idle or is_another_ban))

        words = enumerate(self.clause.words)
        return {place: word for place, word in words if is_a_term(word) and place not in self.mentions}

    @cached_property
    def sort(self) -> list[str]:
        """The terms that say which calls it is about: "gift cards", before or after "cannot be refunded"."""
        if self.ban is None:
            return [word for word in self.terms.values() if self.has_only or word in LISTS["status"]]
        places = [*range(self.ban, self.clause.place_of(",", self.ban))]
        if not LISTS["passive"].isdisjoint(self.clause.words[self.ban : self.ban + 2]):  # the subject, up to its verb
            start = self._start_of_part(self.ban)
            is_longer = self.clause.place_of(_RELATIVE, start) < self.ban  # "orders that are delivered"
            places += range(
                start, self.ban if is_longer else min(self.ban, self.clause.place_of(LISTS["finite"], start))
            )
        return [self.terms[place] for place in sorted(places) if place in self.terms]

    @property
    def is_waived(self) -> bool:
        """ "No need to ask" lifts a restriction, and "never say that..." is about words."""
        if self.ban is None:
            return False
        end = min([self.ban + 4, *(place for place in self.mentions if place > self.ban)])
        return bool(first_phrase(self.clause.words[self.ban + 1 : end], "waived"))

    @property
    def after_only(self) -> str:
        return self.clause.word_at(self.clause.place_of(["only"]) + 1)

    def _nouns_for_the_action(self) -> frozenset[str]:
        """ "Discount" for apply_discount, but only in a ban or a limit, and not in "never delete a discount"."""
        verbs = LISTS["action"].intersection(self.clause.words) - LISTS["light_verb"] - LISTS["also_nouns"]
        restricts = self.ban is not None or (self.limit and self.limit.unit != DAY)
        return self.tool.marks if restricts and {*map(concept, verbs)} <= self.tool.about else frozenset()

    def _start_of_part(self, place: int) -> int:
        return max((each + 1 for each in range(place) if self.clause.words[each] in (",", ":")), default=0)

    @cached_property
    def _inner_negations(self) -> set[int]:
        """The places of those that stand in a side clause."""
        places, is_inside, words = set(), False, self.clause.words
        for place, word in enumerate(words):
            is_inside = word in LISTS["side_clause"] or (is_inside and word not in (",", ":"))
            # In "orders that have shipped cannot be cancelled", the side clause is over.
            is_the_ban = self.clause.word_at(place + 1) == "be" and self.clause.place_of(_RELATIVE) < place - 2
            places |= {place} if is_inside and word in LISTS["negation"] and not is_the_ban else set()
        return places


def is_a_state(terms: Collection[str]) -> bool:
    """Such as a look-up could show: "late", "delivered"."""
    return bool(terms) and all(word.endswith("ed") or word in LISTS["quality"] for word in terms)
