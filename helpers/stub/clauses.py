"""Cut a request into clauses, and tell orders from questions, prohibitions, conditions and plain statements."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from helpers.stub import patterns
from helpers.stub.words import LISTS, LOOK_UP_STEMS, Token, concept, concepts, phrase_at, stem, tokens

_NEVER_VERBS = LISTS["small"] | LISTS["question"] | LISTS["hedge"] | LISTS["condition"] | LISTS["subject"] | {"sorry"}
_REASONS = (["as", "a"], ["as", "an"], ["due", "to"], ["since", "it"], ["since", "it's"])


@dataclass(frozen=True, eq=False)
class Clause:
    text: str  # without the polite words in front
    mood: str  # order, question, prohibition, condition or statement
    follows: bool = False  # it says "then", so it must wait for the clause before it
    addressee: str = ""  # "billing" in "ask billing to refund it"

    @cached_property
    def tokens(self) -> Sequence[Token]:
        return tokens(self.text)

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def head(self) -> str:
        return "".join(self.words[:1])

    @cached_property
    def about(self) -> frozenset[str]:
        is_sum = patterns.EXPRESSION.search(self.text) and not self.texts("id", "date")
        return concepts(self.text) | {
            concept(sign) for sign in ("+", "*", "×", "/", "÷", "x") if is_sum and sign in self.words
        }

    @cached_property
    def only_quoted(self) -> frozenset[str]:
        """The part of `about` that stands in quotes and nowhere else."""
        return concepts(" ".join(self.texts("quote"))) - concepts(" ".join(self.texts("word", "handle")))

    @property
    def is_demand(self) -> bool:
        return self.mood in ("order", "question") and "tone" not in self.words

    @property
    def refers_back(self) -> bool:
        return not LISTS["pronoun"].isdisjoint(self.words)

    @property
    def sentence(self) -> str:
        """Fit to be passed on to another agent."""
        return self.text[:1].upper() + self.text[1:] + "." * (self.text[-1] not in ".?!")

    def texts(self, *kinds: str) -> list[str]:
        return [token.text for token in self.tokens if token.kind in kinds]


def read_clause(written: str, verbs: Set[str]) -> Clause:
    found = tokens(written)
    words = [token.word for token in found]
    start = _past_lead_in(words, 0)
    text, addressee = written[found[start].start :] if start < len(found) else "", ""
    if (
        (asked := patterns.ASK_SOMEONE.match(text))
        and asked[1] not in ("me", "us")
        and asked[2].lower() in verbs | LISTS["question"]
    ):
        text, addressee = text[asked.end() :], asked[1]
    text = _reworded(text, patterns.PARAPHRASES)
    mood = _mood([token.word for token in tokens(text)] or [""], verbs, polite="you" in words[:start])
    if mood == "statement" and "please" in words[:start] and text[:1].islower() and words[start] not in _NEVER_VERBS:
        mood = "order"  # with a verb that the stub does not know
    return Clause(text, mood, not LISTS["later"].isdisjoint(words[:start]), addressee)


def _reworded(text: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
    """Quoted text is a value, so it is set aside while the rules run."""
    quotes: dict[str, str] = {}

    def set_aside(quote: re.Match[str]) -> str:
        mark = f"{quote[0][0]}{len(quotes)}{quote[0][-1]}"
        quotes[mark] = quote[0]
        return mark

    text = patterns.QUOTE.sub(set_aside, text)
    for pattern, plainer in rules:
        text = pattern.sub(plainer, text)
    return patterns.QUOTE.sub(lambda mark: quotes.get(mark[0], mark[0]), text)


def _mood(words: list[str], verbs: Set[str], polite: bool) -> str:
    head = words[0]
    if phrase_at(words, 0, "supposing"):
        return "condition"
    stops_a_thing = head == "stop" and head in verbs and not "".join(words[1:2]).endswith("ing")  # "stop the timer"
    if phrase_at(words, 0, "forbidding") and not stops_a_thing:
        return "prohibition"
    if LISTS["finite"].intersection(words[1:2]) and head in verbs:
        return "statement"  # "refund is not necessary"
    if (head in verbs or _has_object(*[*words, ""][:2])) and (words[-1] != "?" or polite):
        return "order"
    return "question" if head in LISTS["question"] or words[-1] == "?" or stem(head) in LOOK_UP_STEMS else "statement"


def _has_object(word: str, following: str) -> bool:
    """An unknown verb shows itself by what follows: "scale it", "water the plants"."""
    could_be_verb = word.isalpha() and word not in _NEVER_VERBS and not word.endswith(("ed", "ing"))
    return could_be_verb and following in ("it", "them", "the", "my", "our")


def split_clauses(text: str, verbs: Set[str]) -> list[Clause]:
    """In the order in which they are to be done."""
    if text.startswith("1. "):
        text = patterns.INLINE_NUMBER.sub("\n", text)
    text = patterns.FILLER.sub("", patterns.LINE_NUMBER.sub("", text))
    text = _reworded(text, patterns.REWORDINGS)
    clauses = (read_clause(piece, verbs) for piece in _pieces(text, verbs))
    return [clause for clause in clauses if any(token.kind != "mark" for token in clause.tokens)]


def _past_lead_in(words: list[str], index: int) -> int:
    while length := phrase_at(words, index, "lead_in"):
        index += length
    return index


def _pieces(text: str, verbs: Set[str]) -> Iterator[str]:
    found = tokens(text)
    words = [token.word for token in found]
    start, in_message = 0, False  # the text of a message runs to the end of its sentence
    for index, token in enumerate(found):
        if token.word in (".", "!", "?", ";", "\n") and words[index - 1] not in ("mr", "ms", "mrs", "dr"):
            yield text[start : token.end].strip()
            start, in_message = token.end, False
        elif (
            token.word == "then"
            or words[index : index + 2] == ["after", "that"]
            or (not in_message and _opens(words, index, verbs))
        ):
            yield text[start : token.start].strip(" ,").removesuffix(" and").strip(" ,")
            start, in_message = token.start, False
        elif token.word == ":" and verbs & {*words[index + 1 : index + 2]} and verbs.isdisjoint(words[:index]):
            yield text[start : token.start].strip()  # "ORD-1: refund it"
            start = token.end
        elif token.word in LISTS["saying"] and index:
            points = token.word == "that" and (words[index - 1] in verbs | LISTS["small"] - {"them", "him", "her"})
            in_message = in_message or not points  # "refund that", "for that one"
    yield text[start:].strip()


def _opens(words: list[str], index: int, verbs: Set[str]) -> bool:
    """Whether a new clause starts at this word, rather than the next item of a list."""
    word, before = words[index], words[max(0, index - 2) : index]
    if word in ("without", "because") or words[index : index + 2] in _REASONS:
        return True
    if phrase_at(words, index, "supposing"):
        return not {"only", "check", "see", "me", "out"}.intersection(before[-1:])
    if word not in (",", "and", "but", "so", "-", "—") or before == ["go", "ahead"]:
        return False
    after = _past_lead_in(words, index + 1)
    first, second, *rest = [*words[after : after + 4], "", ""]
    if second in ("=", ":", "?") or (first == "email" and "@" in second):
        return False  # "name John, email john@example.com"
    has_own_verb = any(each in LISTS["finite"] or each.endswith("ed") for each in [second, *rest])
    has_own_verb = has_own_verb and (first in LISTS["determiner"] or second in LISTS["finite"])
    if first == "order" and second not in LISTS["determiner"]:
        return has_own_verb  # "and order ORD-2" is a noun
    forbids = phrase_at(words, after, "forbidding") > (first == "no")  # "no need", but not "no onions"
    return (
        first in verbs
        or first in LISTS["question"] | LISTS["subject"]
        or has_own_verb
        or forbids
        or _has_object(first, second)
    )
