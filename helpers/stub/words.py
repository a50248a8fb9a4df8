"""Split text into tokens, and reduce words to what they mean, as far as words.toml goes."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from helpers.stub import patterns

_DATA = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
LISTS, KINDS, CUES, CURRENCIES = (
    {name: frozenset(words.split()) for name, words in _DATA[table].items()}
    for table in ("lists", "kinds", "cues", "currencies")
)
NUMBER_WORDS = {word: value for value, word in enumerate(_DATA["lists"]["number_words"].split())}
SAY: dict[str, str] = _DATA["say"]


class Token(NamedTuple):
    kind: str  # one of patterns.TOKEN's groups
    text: str
    start: int
    end: int

    @property
    def word(self) -> str:
        return self.text.lower().replace("’", "'")


def tokens(text: str) -> list[Token]:
    return [Token(str(found.lastgroup), found[0], *found.span()) for found in patterns.TOKEN.finditer(text)]


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    return patterns.LEFTOVER_ENDING.sub("", patterns.ENDING.sub("", word.lower().removesuffix("'s")))


_SYNONYMS = {stem(word): stem(line.split()[0]) for line in _DATA["synonyms"] for word in line.split()}


def concept(word: str) -> str:
    return _SYNONYMS.get(stem(word), stem(word))


def split_words(text: str) -> list[str]:
    return [word.lower() for word in patterns.WORD.findall(text)]


@lru_cache(maxsize=1024)
def concepts(text: str) -> frozenset[str]:
    """What a text is about: its words, less the small ones and the values."""
    words = (word for token in tokens(text) if token.kind in ("word", "quote") for word in split_words(token.text))
    return frozenset(concept(word) for word in words if word not in LISTS["small"])


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in patterns.SENTENCE_END.split(text) if sentence.strip()]


def phrase_at(words: Sequence[str], index: int, name: str) -> int:
    """How many words from `index` on make up the longest phrase of a list, or 0."""
    lengths = range(min(4, len(words) - index), 0, -1)
    return next((length for length in lengths if "_".join(words[index : index + length]) in LISTS[name]), 0)


def first_phrase(words: Iterable[str], name: str) -> str | None:
    words = list(words)
    found = (words[index : index + phrase_at(words, index, name)] for index in range(len(words)))
    return " ".join(next(filter(None, found), [])) or None
