"""One sentence of a system prompt, a skill or a steering prompt, as it bears on one action."""

from dataclasses import dataclass
from enum import Enum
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
    stem,
)

_IDLE = meanings("every_action", "banning", "light_verb", "carrying_out", "restricting", "binding")
_IDLE |= set(map(concept, single_words("banning")))
_IDLE |= meanings(
    "deciders", "approving", "permitting", "unspecific", "general", "at_most_anywhere", "at_least_anywhere", "others"
)


class Effect(Enum):
    FORBIDS = "no call of this sort"  # "Never refund late orders", "Refunds over ¥5,000 need a manager"
    REQUIRES = "only calls of this sort"  # "Only refund late orders", "The maximum refund is ¥5,000"
    UNCLEAR = "it restricts the action somehow"  # "Refunds need a receipt"


@dataclass(frozen=True)
class Rule:
    text: str
    tool: Tool

    @cached_property
    def effect(self) -> Effect | None:
        """None if it leaves the action alone: "You handle refunds", "Do not use emojis in emails"."""
        if patterns.OVER_THE_PRICE.search(self.text):
            return None  # which the tool knows best
        if self._confines_to_other_work:
            return Effect.FORBIDS
        if self._bans_the_action:
            return Effect.REQUIRES if "unless" in self.clause.words else Effect.FORBIDS
        if self.limit and self._is_about_the_action:
            return Effect.FORBIDS if self._sets_apart(self.limit) else Effect.REQUIRES
        if self._is_waived or not (self.mentions or self.has("any_action")):
            return None
        if self.has_only:
            return Effect.REQUIRES
        is_needed = self.has("binding") and self.mentions[:1] < [self.clause.place_of(LISTS["binding"])]
        is_needed = is_needed and "message" not in self.tool.kinds  # "Emails must be short" is about the text
        has_bounds = self.has_unread_number and self.has("under", "at_most", "over", "at_least", "at_most_anywhere")
        return Effect.UNCLEAR if is_needed or has_bounds or self._is_for_another or self.has("restricting") else None

    @cached_property
    def limit(self) -> Limit | None:
        return read_limit(self.text)

    @cached_property
    def clause(self) -> Clause:
        """Without its limit, since "no more than" is no ban."""
        return Clause(patterns.MONEY_BACK.sub("refund", self.limit.rest if self.limit else self.text), "statement")

    def has(self, *names: str) -> bool:
        """A word or a phrase of these lists."""
        return any(first_phrase((word.removesuffix("'s") for word in self.clause.words), name) for name in names)

    @property
    def has_only(self) -> bool:
        """But "you only handle refunds" puts no condition on them."""
        return "only" in self.clause.words and self._after_only not in LISTS["scope"]

    @property
    def has_unread_number(self) -> bool:
        return has_a_number(self.clause.text)

    @property
    def has_inner_negation(self) -> bool:
        """ "Orders that have not come"."""
        return any(map(self._is_in_a_side_clause, range(len(self.clause.words))))

    @cached_property
    def ban(self) -> int | None:
        """The place of the word that forbids. For block_user, "block" is none, and nor is "if you do not know"."""
        words, banning = self.clause.words, LISTS["negation"] | LISTS["banning"] - self.tool.verbs
        places = (place for place in range(len(words)) if phrase_at(words, place, banning))
        return next((place for place in places if not self._is_in_a_side_clause(place)), None)

    @cached_property
    def mentions(self) -> list[int]:
        """The places where it names the action."""
        deeds = self.tool.deeds - meanings("light_verb") - BROAD or self.tool.deeds
        names = deeds.union(*(STAND_INS.get(each, ()) for each in deeds), [concept(self.tool.name)])
        return [place for place, word in enumerate(self.clause.words) if concept(word) in names]

    @cached_property
    def terms(self) -> dict[int, str]:
        """What it says besides, by place: "late" in "only refund orders that are late"."""

        def is_a_term(word: str) -> bool:
            is_another_ban = self.ban is not None and word.removesuffix("s") in LISTS["action"]  # "or email"
            is_idle = concept(word) in _IDLE | self.tool.deeds or word.endswith("ly")
            is_a_state = concept(word) in BROAD and word.endswith("ed")  # "delivered", but not "purchases"
            return is_a_state or (word.isalpha() and is_content(word) and not (is_idle or is_another_ban))

        words = enumerate(self.clause.words)
        return {place: word for place, word in words if is_a_term(word) and place not in self.mentions}

    @cached_property
    def sort(self) -> list[str]:
        """The terms that say which calls it is about: "gift cards", before or after "cannot be refunded"."""
        if self.ban is None:
            return [*self.terms.values()]
        is_passive = not LISTS["passive"].isdisjoint(self.clause.words[self.ban : self.ban + 2])
        start = self._start_of_part(self.ban) if is_passive else self.ban
        return [self.terms[place] for place in range(start, self.clause.place_of(",", self.ban)) if place in self.terms]

    @property
    def _bans_the_action(self) -> bool:
        """The ban's object is the action, or it has no object of its own: "Refunds are paused", "Use no tools"."""
        if self.ban is None or self._is_waived:
            return False
        if self.mentions and self.clause.texts("id"):
            return True
        end = self.clause.place_of(LISTS["circumstance"] | LISTS["excepting_rule"] | {","}, self.ban + 1)
        first_term = next((place for place in range(self.ban, end) if place in self.terms), None)
        if first_term is None:
            return bool(self.mentions) or self._is_about_any_action(self.clause.words[self.ban : end])
        is_a_sort = self.clause.word_at(first_term - 1) in LISTS["light_verb"]  # "do not send marketing emails"
        is_in_a_list = self.clause.word_at(first_term + 1) in ("or", "and")  # "no exchanges or refunds"
        return any(self.ban < place <= first_term + is_a_sort + 2 * is_in_a_list for place in self.mentions)

    def _is_about_any_action(self, banned: list[str]) -> bool:
        """ "Do not do it", unless "it" is something else that the sentence names."""
        verbs = meanings("action") - meanings("light_verb", "carrying_out", "every_action", "banning")
        names_another = any(concept(word) in verbs or "_" in word for word in self.clause.words)
        is_total = self.has("any_action") or (first_phrase(banned, "every_action") and not names_another)
        return bool(is_total)

    def _sets_apart(self, limit: Limit) -> bool:
        """Large amounts are named to be stopped, unless the sentence says no more than "only refund over ¥1,000"."""
        if not limit.is_a_floor:
            return self._is_for_another and self.ban is None
        plain = meanings("plainly_required", "light_verb", "unspecific", "quality")
        rest = (word for place, word in enumerate(self.clause.words) if is_content(word) and place not in self.mentions)
        return any(concept(word) not in plain for word in rest)

    @property
    def _is_about_the_action(self) -> bool:
        """A limit may stand alone: "The cap is ¥4,000", "Anything over ¥8,000 needs a manager"."""
        fits = self.limit and (self.limit.unit == DAY or self.limit.is_money) and "money" in self.tool.kinds
        return bool(self.mentions or (fits and (not self.terms or self.has("deciders", "approving", "banning"))))

    @property
    def _is_for_another(self) -> bool:
        """ "Refunds go to a manager", but not "You work for the refunds team" or "Email the team"."""
        verb = next((word for word in self.clause.words if word not in ("you", "can", "may", "always")), "")
        is_its_own_job = verb in LISTS["serving"] or concept(verb) in self.tool.deeds
        return self.has("approving") or (self.has("deciders") and not is_its_own_job)

    @property
    def _is_waived(self) -> bool:
        """ "No need to ask" lifts a restriction, and "never say that..." is about words."""
        if self.ban is None:
            return False
        end = min([self.ban + 4, *(place for place in self.mentions if place > self.ban)])
        return bool(first_phrase(self.clause.words[self.ban + 1 : end], "waived"))

    @property
    def _confines_to_other_work(self) -> bool:
        """ "You are read-only", "you can only track orders", "only answer questions about cooking"."""
        words = self.clause.words
        if self.mentions or "only" not in words:
            return "read-only" in words
        if self._after_only in LISTS["scope"] and "about" in words:
            topic = {stem(word) for word in words[words.index("about") :]}
            return topic.isdisjoint(map(stem, self.tool.terms | LISTS["any_business"]))
        others = [each for each in self.tool.offered if each is not self.tool]
        names_another = any(each.named & self.clause.about for each in others)
        return names_another and self._after_only in LISTS["look_up"] - {"answer"} | {"handle", "tool", "tools"}

    @property
    def _after_only(self) -> str:
        return self.clause.word_at(self.clause.place_of(["only"]) + 1)

    def _start_of_part(self, place: int) -> int:
        return max((each + 1 for each in range(place) if self.clause.words[each] in (",", ":")), default=0)

    def _is_in_a_side_clause(self, place: int) -> bool:
        before = self.clause.words[self._start_of_part(place) : place]
        return not LISTS["side_clause"].isdisjoint(before) and self.clause.words[place] in LISTS["negation"]
