"""A value in a clause, and what the words beside it say of it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.words import LISTS, concept, currency_among, is_among, is_content, is_telling, meanings, split_words

WORDY = ("name", "phrase")
SENTENCE_START = ("", ".", "!", "?", "\n")
_ADJECTIVES = LISTS["ordinal"] | LISTS["quality"] | {"new", "latest", "full"}
_BETWEEN = LISTS["determiner"] | LISTS["preposition"] | _ADJECTIVES | {"than"}
_IDLE = ("quality", "harmless", "hedge", "condition", "recap", "telling")


@dataclass(frozen=True)
class Value:
    # A token's kind, or: member (of an enum), month, moment, letter, name (capitalised words), phrase, text or flag.
    kind: str
    clause: Clause
    first: int  # the places of its first and last token in the clause
    last: int

    @cached_property
    def text(self) -> str:
        first, last = self.clause.tokens[self.first], self.clause.tokens[self.last]
        if first is last and first.kind == "quote":
            return first.text[1:-1]
        written = self.clause.text[first.start : last.end]
        is_whole = self.before == "at" and not is_content(self.after)  # "a table at Luigi's"
        return written if is_whole else written.removesuffix("'s").removesuffix("’s")

    @cached_property
    def in_front(self) -> list[str]:
        """Nearest first."""
        return [*reversed(self.clause.words[max(0, self.first - 5) : self.first]), "", ""]

    @cached_property
    def behind(self) -> list[str]:
        words = self.clause.words[self.last + 1 : self.last + 6]
        return [*(part for word in words for part in word.split("-") if part), "", ""]  # "two-year-old"

    @property
    def before(self) -> str:
        return self.in_front[0]

    @property
    def after(self) -> str:
        return self.behind[0]

    @cached_property
    def link(self) -> str:
        """The word in front of it, past determiners and adjectives: "in" for "in the new kitchen"."""
        return next(dropwhile(lambda word: word in LISTS["determiner"] or word in _ADJECTIVES, self.in_front))

    @cached_property
    def label(self) -> list[str]:
        """The noun in front of it, past linking words, nearest word first: "hourly rate of 50"."""
        in_front = list(dropwhile(LISTS["linking"].__contains__, self.in_front))
        return list(takewhile(is_content, in_front))[:2]

    @cached_property
    def nouns(self) -> list[str]:
        """The noun behind it: "the nginx service", "320 grams of water"."""
        if self.behind[:2] == ["of", "us"]:
            return ["people"]
        if self.after in patterns.NUMBER_WORDS:
            return []
        words = list(takewhile(lambda word: is_content(word) or (word == "of" and self.kind == "number"), self.behind))
        labels_next = self.behind[len(words)][:1].isdigit() or self.behind[len(words)] in (":", "=")
        if labels_next and concept(self.after) not in meanings("unit"):
            return []  # "weight 80 height 181"
        return [word for word in words if word != "of"]

    @cached_property
    def unit(self) -> str:
        """What a number counts, if it says."""
        if self.text.endswith("%") or self.after == "percent":
            return "%"
        return concept(self.nouns[0]) if self.kind == "number" and self.nouns and not self.currency else ""

    @cached_property
    def currency(self) -> str | None:
        marks = {self.text.lstrip("-")[:1], self.after, self.before} if self.kind == "number" else set()
        return currency_among(marks)

    @property
    def is_rate(self) -> bool:
        """ "$40 an hour", "36 cartons per pallet"."""
        periods = (unit for word, unit in pairwise(self.behind[:3]) if word in ("an", "a", "/"))
        return "per" in self.behind[:2] or not meanings("unit").isdisjoint(map(concept, periods))

    @property
    def numbers_a_thing(self) -> bool:
        """The 4 in "level 4"."""
        in_front = Value("phrase", self.clause, self.first - 1, self.first - 1)
        is_noun = self.first > 1 and in_front.text.isalpha() and in_front.text.islower() and is_content(self.before)
        is_verb = is_telling(self.before) or self.before in LISTS["action"] or self.before.endswith("ed")
        return is_noun and not (is_verb or in_front.is_idle or self.unit or self.currency)

    @property
    def has_a_sign_in_words(self) -> bool:
        """ "Minus 5", "5 degrees below zero"."""
        return self.before in ("minus", "negative") or ("below" in self.behind[:3] and "zero" in self.behind)

    @property
    def is_old(self) -> bool:
        """The 70 in "from 70 to 25"."""
        return self.kind == "number" and self.before == "from" and "to" in self.behind[:3]

    @property
    def is_dismissed(self) -> bool:
        """No argument need take it."""
        return self.negated or self.is_old or self.text.lower() in ("today", "tonight")

    @cached_property
    def negated(self) -> bool:
        """ "Not the full 9800", "not note 2", "instead of Osaka"."""
        label = self.label[:1] if self.kind == "number" else []
        in_front = dropwhile(lambda word: word in _BETWEEN or word in label, self.in_front)
        word = next(in_front)
        is_asked = self.clause.mood == "question" and word.endswith("n't")  # "why hasn't ORD-1 come?"
        return word in {*LISTS["negation"], "instead", "rather"} and not is_asked

    @property
    def is_denied(self) -> bool:
        """Less directly: "I can't do Monday"."""
        return not LISTS["negation"].isdisjoint(self.clause.words[: self.first])

    @cached_property
    def is_plain(self) -> bool:
        """Nothing in its spelling shows that it is a value. A capital at the start of a sentence does not."""
        opens_sentence = self.before in SENTENCE_START and self.text.istitle() and self.first == self.last
        return self.kind == "phrase" or (self.kind == "name" and opens_sentence)

    @property
    def is_a_name(self) -> bool:
        """Its capitals show that it is one."""
        return self.kind == "name" and not self.is_plain

    @cached_property
    def is_idle(self) -> bool:
        """Words that name nothing: "cheap", "the whole thing"."""
        return self.kind in WORDY and is_among(self.text, *_IDLE)

    @cached_property
    def role(self) -> str:
        """Its place in the sentence: subject, object, topic or place. Empty for a word that may not be a noun."""
        if self.is_idle:
            return ""
        is_a_particle = self.link in LISTS["particle"] & {self.clause.word_at(1)} and self.clause.mood == "order"
        if self.link in LISTS["preposition"] and not is_a_particle:  # "turn on the TV"
            return "place" if self.link in LISTS["where"] else "topic"
        acts = self.after in LISTS["finite"] or is_telling(self.after) or self.after.endswith("ed")
        if self.before in SENTENCE_START and (acts or not is_content(self.after) or " " in self.text):
            return "subject"
        is_governed = (
            self.before in LISTS["determiner"] | LISTS["before_object"] | _ADJECTIVES or self.before[-1:].isdigit()
        )
        is_terse = self.clause.mood != "statement" or len(self.clause.words) < 5
        return "object" if is_governed or is_terse or is_telling(self.before) or not self.is_plain else ""

    def is_only_the_owner(self, other: Clause) -> bool:
        """ART-1 is not "its room"."""
        return self.kind == "id" and "its" in other.words

    def joined(self, other: "Value", kind: str = "") -> "Value":
        return Value(kind or self.kind, self.clause, min(self.first, other.first), max(self.last, other.last))

    def touches(self, other: "Value") -> bool:
        return self.clause is other.clause and (self.first == other.last + 1 or self.last == other.first - 1)

    def covers(self, clause: Clause, place: int) -> bool:
        return clause is self.clause and self.first <= place <= self.last


def said_by(values: list[Value]) -> frozenset[str]:
    """What the words among these values are about."""
    words = (word for value in values if value.kind in WORDY and not value.negated for word in split_words(value.text))
    return frozenset(concept(word) for word in words if not is_among(word, "small", "harmless", "look_up", "recap"))
