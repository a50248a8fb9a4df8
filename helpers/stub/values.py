"""Find the values in a clause, each with the words that stand beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from helpers.stub import patterns
from helpers.stub.tools import Tool
from helpers.stub.words import CURRENCIES, LISTS, Token, concept, concepts, meanings, split_words

WORDY = ("name", "phrase")
_NOT_VALUES = LISTS["small"] | LISTS["negation"]
_NOT_COUNTED = LISTS["small"] | LISTS["harmless"]


@dataclass(frozen=True, eq=False)
class Value:
    kind: str  # a token's kind, or: member (of an enum), month, letter, name (capitalised words) or phrase
    text: str
    start: int
    end: int
    before: str  # the word in front of it
    label: str  # the word in front of it, past any linking words
    after: str
    further: str  # the word after that
    labelled: bool  # the word in front is one that the tool does not know: "level" in "level 4"

    @cached_property
    def unit(self) -> str:
        """What a number counts, if it says."""
        if (self.after, self.further) == ("out", "of"):
            return "star"
        after = self.after.partition("-")[0]  # "two-year-old"
        counts = self.kind == "number" and after.isalpha() and after not in LISTS["small"]
        return "%" if self.text.endswith("%") or self.after == "percent" else concept(after) * counts

    @cached_property
    def beside(self) -> set[str]:
        counted = concept(self.further) if self.unit and self.unit not in meanings("unit") else ""  # "50 log lines"
        source = "from" if self.before[-1:].isdigit() else ""  # in "3 km", km is what to convert from
        return {self.label, concept(self.label), self.before, self.unit, counted, source} - {""}

    @cached_property
    def currency(self) -> str | None:
        marks = {self.text.lstrip("-")[:1], self.after, self.before}
        return next((name for name, signs in CURRENCIES.items() if signs & marks), None)

    @property
    def opens_sentence(self) -> bool:
        """If so, its capital does not show that it is a name."""
        return self.before in ("", ".", "!", "?") and self.text.istitle()

    @property
    def negated(self) -> bool:
        return self.label in LISTS["negation"] | {"instead"}


def find_values(text: str, found: Sequence[Token], tool: Tool) -> list[Value]:
    """Neighbouring words of a name or a phrase make one value."""
    kinds = [_kind(found, index, tool) for index in range(len(found))]
    values = []
    for _, run in groupby(range(len(found)), lambda index: kinds[index] if kinds[index] in WORDY else index):
        first, *others = run
        if kinds[first]:
            labelled = kinds[first - 1 : first] == ["phrase"] and found[first - 1].word not in LISTS["harmless"]
            values.append(_value(text, found, first, max([first, *others]), kinds[first], labelled))
    return values


def _word(found: Sequence[Token], index: int) -> str:
    return found[index].word if 0 <= index < len(found) else ""


def _value(text: str, found: Sequence[Token], first: int, last: int, kind: str, labelled: bool) -> Value:
    start, end = found[first].start, found[last].end
    written = text[start + 1 : end - 1] if found[first].kind == "quote" else text[start:end]
    in_front = [_word(found, first - back) for back in (1, 2, 3, 4)]
    label = next((word for word in in_front if word not in LISTS["linking"]), "")
    following = last + 1 + (_word(found, last + 1) == "-")  # "5-day"
    return Value(
        kind,
        written.removesuffix("'s") if kind in (*WORDY, "letter") else written,
        start,
        end,
        in_front[0],
        label,
        _word(found, following),
        _word(found, following + 1),
        labelled,
    )


def _kind(found: Sequence[Token], index: int, tool: Tool) -> str:
    """Empty for a token that is no value: a small word, a unit, or a word that speaks of the tool itself."""
    token, before, after = found[index], _word(found, index - 1), _word(found, index + 1)
    if kind := _kind_for_tool(token, before, tool):
        return kind
    counts = after.isalpha() and after not in _NOT_COUNTED and before not in LISTS["determiner"]
    if token.word == "one" and not counts:
        return ""  # "the late one"
    if token.word == tool.name.lower() or (before, token.word) == ("the", "word"):
        return ""
    if token.kind != "word":
        return {"spelled": "number", "mark": "vague" if token.word[0].isdigit() else ""}.get(token.kind, token.kind)
    if _is_unit(found, index, tool):
        return ""
    starts_sentence = not index or before in (".", "!", "?", "\n")
    if token.text[0].isupper() and not starts_sentence and token.word.split("'")[0] not in ("i", "id", "ok"):
        return "" if token.word in split_words(tool.name) else "name"
    if f"{before}_{token.word}" in LISTS["compound"]:
        return "phrase"
    if token.word.endswith(("ed", "due")) and found[index + 1 : index + 2] and found[index + 1].kind == "date":
        return ""  # "delivered 2026-11-02"
    if before in (":", "=") and after in ("", ",", ".") and token.word not in _NOT_VALUES:
        return "phrase"  # "service: search"
    is_verb = after in LISTS["small"] or token.word in LISTS["light_verb"]
    if starts_sentence and token.word in LISTS["action"] | LISTS["look_up"] and is_verb:
        return ""
    if token.word in _NOT_VALUES or concepts(token.word) <= tool.own_words:
        return ""
    return "name" if token.text[0].isupper() else "phrase"


def _kind_for_tool(token: Token, before: str, tool: Tool) -> str:
    """The kinds that a word has only if this tool takes them."""
    if _is_member(token, tool):
        return "member"
    if "month" in tool.kinds and patterns.MONTH.fullmatch(token.text):
        return "month"
    is_word = token.word in ("a", "i") and before != "letter"
    return "letter" if "letter" in tool.kinds and patterns.LETTER.fullmatch(token.text) and not is_word else ""


def _is_member(token: Token, tool: Tool) -> bool:
    schemas = (each.item.schema if each.kind == "array" else each.schema for each in tool.parameters)
    members = [str(member).lower() for schema in schemas for member in schema.get("enum", [])]
    word = token.word.strip("\"'“”")
    is_plural = len(word) > 3 and word.removesuffix("s") in members
    return is_plural or (word in members and token.text not in ("a", "i", "s", "m"))


def _is_unit(found: Sequence[Token], index: int, tool: Tool) -> bool:
    word = found[index].word
    if any(word in signs for signs in CURRENCIES.values()):
        return not any("currency" in each.words for each in tool.parameters)
    counted = index and found[index - 1 - (_word(found, index - 1) == "-")].kind in ("number", "spelled")
    return (
        bool(counted)
        and concept(word) in meanings("unit")
        and not any("unit" in each.words for each in tool.parameters)
    )
