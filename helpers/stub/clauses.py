"""A clause, and its mood: an order, a question, a prohibition, a condition or a plain statement."""

from collections.abc import Container, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from helpers.stub import patterns
from helpers.stub.words import (
    LISTS,
    Token,
    concept,
    concepts,
    first_phrase,
    meanings,
    phrase_at,
    related,
    stem,
    tokens,
    words_of,
)

_NEVER_VERBS = (
    LISTS["small"] | LISTS["question"] | LISTS["hedge"] | LISTS["condition"] | LISTS["subject"] | LISTS["past"]
)
_MANNER = (
    meanings("style", "manner", "quality", "gentle") - meanings("doubting") | related(["language"]) | {concept("done")}
)


@dataclass(frozen=True, eq=False)
class Clause:
    text: str  # without the polite words in front
    mood: str  # order, question, prohibition, condition or statement
    follows: bool = False  # it says "then", so it must wait for the clause before it
    addressee: str = ""  # "billing" in "ask billing to refund it"
    polite: bool = False  # it says "please"
    written: str = ""  # before it was paraphrased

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
    def unquoted(self) -> frozenset[str]:
        """`about`, less what stands in quotes and nowhere else."""
        return self.about - (concepts(" ".join(self.texts("quote"))) - concepts(" ".join(self.texts("word", "handle"))))

    @property
    def is_remark(self) -> bool:
        """If it is no step itself, it may hold values for one."""
        is_an_aside = self.head in ("want", "without", "no", "look") or len(self.words) == 1
        return (self.mood not in ("order", "prohibition") or is_an_aside) and not self.is_about_style

    @property
    def sets_a_tone(self) -> bool:
        """ "Use a firm tone", "be polite"."""
        return "tone" in self.words or (
            self.head == "be" and not (LISTS["firm"] | LISTS["gentle"]).isdisjoint(self.words)
        )

    @cached_property
    def is_about_style(self) -> bool:
        """ "Answer in one sentence", "let me know when it is done". But not "I need their reply first"."""
        is_only_manner = (
            self.about <= _MANNER and not self.texts("id", "quote") and {"first", "i"}.isdisjoint(self.words)
        )
        return self.sets_a_tone or (is_only_manner and bool(first_phrase(self.words, "style")))

    @property
    def is_demand(self) -> bool:
        return self.mood in ("order", "question") and not self.is_about_style

    @property
    def is_fragment(self) -> bool:
        """It has no verb: "weather in Osaka"."""
        return self.mood == "statement" and not has_own_verb(self.words)

    @property
    def refers_back(self) -> bool:
        return not LISTS["pronoun"].isdisjoint(self.words)

    @property
    def sentence(self) -> str:
        """Fit to be passed on to another agent."""
        text = self.text.removesuffix("?") if self.mood == "order" else self.text  # its "could you" is gone
        return text[:1].upper() + text[1:] + "." * (text[-1] not in ".?!")

    @property
    def quotation(self) -> str:
        return (self.written or self.text).rstrip(".:")

    def comes_after_its_subject(self, place: int) -> bool:
        """The verb in "did the backup of db-1 succeed?", where a name or a code shows that the subject is over."""
        at = next((at for at in (0, 1) if self.word_at(at) in ("do", "does", "did")), None)
        if self.mood != "question" or at is None or place < at + 2 or self.word_at(at + 1) in LISTS["doer"]:
            return False
        return self.tokens[place - 1].kind != "word" or self.tokens[place - 1].text[0].isupper()

    def word_at(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def place_of(self, words: Container[str], start: int = 0) -> int:
        """The place of the next of these words, or the end."""
        return next((place for place in range(start, len(self.words)) if self.words[place] in words), len(self.words))

    def texts(self, *kinds: str) -> list[str]:
        return [token.text for token in self.tokens if token.kind in kinds]


def read_clause(written: str, verbs: Set[str]) -> Clause:
    found = tokens(written)
    words = [token.word for token in found]
    start = past_lead_in(words, 0)
    text, addressee = written[found[start].start :] if start < len(found) else "", ""
    verb = next((each for each in found[start + 2 : start + 5] if each.word in verbs), None)
    if (asked := patterns.ASK_SOMEONE.match(text)) and asked[2].lower() in verbs | LISTS["question"]:
        text, addressee = text[asked.end() :], asked[1]
    elif words[start : start + 1] == ["have"] and verb and words[start + 1] not in LISTS["doer"]:
        text, addressee = written[verb.start :], written[found[start].end : verb.start].strip()  # "have billing do it"
    is_a_gerund = words[start - 1 : start] in (["mind"], ["with"]) and "".join(words[start : start + 1]).endswith("ing")
    if is_a_gerund and (plain := plain_verb(words[start], verbs)):
        text = plain + written[found[start].end :]  # "would you mind refunding it"
    original, text = text, _paraphrased(text)
    asks_you = not {"you", "someone"}.isdisjoint(words[:start])
    mood = _mood(words_of(text) or [""], verbs, asks_you)
    return Clause(text, mood, not LISTS["later"].isdisjoint(words[:start]), addressee, "please" in words, original)


def _paraphrased(text: str) -> str:
    """Only up to the first quote, which is a value."""
    quote = patterns.QUOTE.search(text)
    head, tail = (text[: quote.start() + 1], text[quote.start() + 1 :]) if quote else (text, "")
    for pattern, plainer in patterns.PARAPHRASES:
        head = pattern.sub(plainer, head)
    return head + tail


def _mood(words: list[str], verbs: Set[str], asks_you: bool) -> str:
    head = words[0]
    if phrase_at(words, 0, LISTS["supposing"]):
        return "condition"
    stops_a_thing = head == "stop" and head in verbs and not "".join(words[1:2]).endswith("ing")  # "stop the timer"
    if phrase_at(words, 0, LISTS["forbidding"]) and not stops_a_thing:
        return "prohibition"
    if head in verbs and (
        LISTS["finite"].intersection(words[1:2]) or (head in LISTS["speaking"] and words[1:2] == [":"])
    ):
        return "statement"  # "refund is not necessary", "Message: ..."
    if (head in verbs or has_object(*[*words, ""][:2])) and (words[-1] != "?" or asks_you):
        return "order"
    return "question" if head in LISTS["question"] or words[-1] == "?" else "statement"


def plain_verb(word: str, verbs: Set[str]) -> str:
    """ "Refund" for "refunding". Empty if it is a form of none of them."""
    return min((each for each in verbs if stem(each) == stem(word)), default="")


def has_object(word: str, following: str) -> bool:
    """An unknown verb shows itself by what follows: "scale it", "water the plants"."""
    could_be_verb = word.isalpha() and word not in _NEVER_VERBS and not word.endswith(("ed", "ing"))
    return could_be_verb and following in ("it", "them", "the", "my", "our", "me")


def has_own_verb(words: list[str]) -> bool:
    return not LISTS["finite"].isdisjoint(words) or not LISTS["subject"].isdisjoint(words[:1])


def past_lead_in(words: list[str], index: int) -> int:
    while length := phrase_at(words, index, LISTS["lead_in"]):
        index += length
    return index
