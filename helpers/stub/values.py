"""Find the values in a clause, each with the words that stand beside it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from helpers.stub import patterns
from helpers.stub.tools import Tool
from helpers.stub.words import CURRENCIES, LISTS, NUMBER_WORDS, Token, concept, split_words

_LINKS = {"=", ":", "is", "of", "the", "a", "an", "#", "id", "number", "named", "called"}  # between label and value


@dataclass(frozen=True, eq=False)
class Value:
    kind: str  # a token's kind, or: member (of an enum), name (capitalised words), phrase (other words)
    text: str
    start: int
    end: int
    before: str  # the word in front of it, as written
    label: str  # the word in front of it, past any linking words
    after: str

    @property
    def beside(self) -> set[str]:
        """A number may be labelled from either side ("3 nights"), anything else only from the front."""
        unit = {concept(self.after), "%" if self.text.endswith("%") else ""} if self.kind == "number" else set()
        return {self.label, concept(self.label), self.before} | unit

    @property
    def number(self) -> int | float:
        digits = str(NUMBER_WORDS.get(self.text.lower(), patterns.NOT_NUMERIC.sub("", self.text))).replace("--", "-")
        return float(digits) if "." in digits else int(digits)

    @property
    def currency(self) -> str | None:
        marks = {self.text.lstrip("-")[:1], self.after, self.before}
        return next((name for name, signs in CURRENCIES.items() if signs & marks), None)


def find_values(text: str, found: list[Token], tool: Tool) -> list[Value]:
    """Words that describe the tool itself are not values."""
    own = tool.about.union(*(each.cues for each in tool.parameters))
    members = {str(member).lower() for each in tool.parameters for member in each.schema.get("enum", [])}
    words = ["", *(token.word for token in found), ""]

    def kind_of(index: int) -> str:
        token, word, before, after = found[index], words[index + 1], words[index], words[index + 2]
        if word.strip("\"'“”") in members and (len(word) > 1 or token.text.isupper() or token.kind == "number"):
            return "member"
        if word in LISTS["big_numbers"] or after in LISTS["big_numbers"] or word.split("-")[0] in LISTS["big_numbers"]:
            return "vague"
        if word in NUMBER_WORDS and (word != "one" or before not in LISTS["determiner"] | {"other", "which"}):
            return "number"
        if token.kind != "word":
            return "vague" if token.kind == "mark" and word[0].isdigit() else token.kind
        if index and token.text[0].isupper() and word not in ("i", "i'm", "i'd", "id") and before not in ".!?\n":
            return "name" if word not in tool.name.lower() and not _is_currency(word, tool) else "mark"
        if (
            word in LISTS["small"]
            or all(concept(part) in own for part in split_words(word))
            or _is_currency(word, tool)
        ):
            return "mark"
        if found[index - 1].kind == "number" and index and after in ("", ".", ",", "?", "and", *LISTS["small"]):
            return "unit"
        return "name" if token.text[0].isupper() else "phrase"

    return list(_merge(text, found, words, [kind_of(index) for index in range(len(found))]))


def _is_currency(word: str, tool: Tool) -> bool:
    wanted = any("currency" in each.words for each in tool.parameters)
    return not wanted and any(word in signs for signs in CURRENCIES.values())


def _merge(text: str, found: list[Token], words: list[str], kinds: list[str]) -> Iterator[Value]:
    """Neighbouring words of a name or a phrase make one value."""
    runs = groupby(range(len(found)), lambda index: kinds[index] if kinds[index] in ("name", "phrase") else index)
    for _, run in runs:
        indexes = list(run)
        first, last = indexes[0], indexes[-1]
        if kinds[first] != "mark":
            start, end = found[first].start, found[last].end
            label = next((word for word in reversed(words[max(0, first - 3) : first + 1]) if word not in _LINKS), "")
            quoted = found[first].kind == "quote"
            written = text[start + 1 : end - 1] if quoted else text[start:end].removesuffix("'s").removesuffix("’s")
            yield Value(kinds[first], written, start, end, words[first], label, words[last + 2])
