"""Split text into tokens, and reduce words to what they mean, as far as the files in data/ go."""

import tomllib
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from helpers.stub import patterns


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text(encoding="utf-8"))


_DATA = read_data("grammar") | read_data("meanings") | read_data("arguments") | read_data("replies")
_DATA["lists"] |= read_data("rules")
LISTS, KINDS, CUES, CURRENCIES, OPENERS, VERBS, _RELATED = (
    {name: frozenset(words.split()) for name, words in _DATA[table].items()}
    for table in ("lists", "kinds", "cues", "currencies", "openers", "verbs", "related")
)
FITS: dict[str, dict[str, int]] = _DATA["fits"]
SAY: dict[str, str] = _DATA["say"]


class Token(NamedTuple):
    kind: str  # one of patterns.TOKEN's groups
    text: str
    start: int
    end: int
    word: str  # the text in lower case


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[Token, ...]:
    found = patterns.TOKEN.finditer(text)
    return tuple(Token(str(each.lastgroup), each[0], *each.span(), each[0].lower().replace("’", "'")) for each in found)


def words_of(text: str) -> list[str]:
    """Its tokens, in lower case."""
    return [token.word for token in tokens(text)]


def is_one(kind: str, text: str) -> bool:
    """Whether the whole text is a single token of this kind."""
    return [token.kind for token in tokens(text)] == [kind]


def to_number(text: str) -> int | float:
    """The value of a token such as "¥9,800", "2.5" or "three thousand"."""
    if digits := patterns.NOT_NUMERIC.sub("", text).replace("--", "-").rstrip("-"):
        if text.endswith("k"):
            return round(float(digits) * 1000)
        return float(digits) if "." in digits else int(digits)
    total = 0
    for word in split_words(text):
        if word == "thousand":
            total = (total or 1) * 1000
        elif word == "hundred":
            total += (total % 1000 or 1) * 100 - total % 1000
        elif word == "dozen":
            total = (total or 1) * 12
        elif word in patterns.NUMBER_WORDS:
            place = patterns.NUMBER_WORDS.index(word)
            total += place if place <= 20 else (place - 18) * 10
    return total


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    return patterns.LEFTOVER_ENDING.sub("", patterns.ENDING.sub("", word.lower().removesuffix("'s")))


_SYNONYMS = {stem(word): stem(line.split()[0]) for line in _DATA["synonyms"] for word in line.split()}


def concept(word: str) -> str:
    return _SYNONYMS.get(stem(word), stem(word))


def implies(said: str, meant: str) -> bool:
    """ "Rain" implies "weather". It does not imply "sunny", though both have that concept."""
    return stem(said) == stem(meant) or (concept(said) == concept(meant) and stem(meant) not in _CONTRASTING)


_CONTRASTING = frozenset(map(stem, _DATA["contrasting"].split()))
_TOPICS = {concept(topic): frozenset(map(concept, words)) for topic, words in _RELATED.items()}
STAND_INS = {concept(verb): frozenset(map(concept, words.split())) for verb, words in _DATA["stand_ins"].items()}
UNITS = {concept(unit): (family, size) for family, sizes in _DATA["units"].items() for unit, size in sizes.items()}


def currency_among(words: Collection[str]) -> str | None:
    return next((code for code, signs in CURRENCIES.items() if not signs.isdisjoint(words)), None)


def related(topics: Iterable[str]) -> frozenset[str]:
    """The concepts that these bring to mind: "taxi" for "travel"."""
    return frozenset().union(*(_TOPICS.get(topic, ()) for topic in topics))


def hints_at(said: str, meant: str) -> bool:
    """ "Taxi" hints at "travel"."""
    return stem(meant) not in _CONTRASTING and concept(said) in related([concept(meant)])


def split_words(text: str) -> list[str]:
    return [word.lower() for word in patterns.WORD.findall(text)]


@lru_cache(maxsize=1024)
def concepts(text: str) -> frozenset[str]:
    """What a text is about: its words, less the small ones and the values."""
    words = (
        word for token in tokens(text) if token.kind in ("word", "quote", "handle") for word in split_words(token.text)
    )
    return frozenset(concept(word) for word in words if word not in LISTS["small"])


@cache
def meanings(*names: str) -> frozenset[str]:
    """The concepts of these word lists."""
    return frozenset(concept(word) for name in names for word in LISTS[name])


@cache
def single_words(name: str) -> frozenset[str]:
    """The words of a list, with its phrases taken apart."""
    return frozenset(word for phrase in LISTS[name] for word in phrase.split("_"))


_TELLING = frozenset(map(stem, LISTS["telling"]))
# "Order" also stands for "delivery" and "track", and is a verb too. So it is a hint, and never names a tool or a deed.
BROAD = frozenset({concept("order")})
LOOK_UP_STEMS = frozenset(map(stem, LISTS["look_up"]))
# Verbs that fit any look-up, and so do not tell one from another.
ANY_LOOK_UP = meanings("look_up") - meanings("specific")


def is_content(word: str) -> bool:
    return (word[:1].isalpha() or word == "°") and word not in LISTS["small"] and word not in LISTS["negation"]


def is_telling(word: str) -> bool:
    """A verb of a plain statement, in any form."""
    return stem(word) in _TELLING or word in LISTS["past"]


def is_among(text: str, *names: str) -> bool:
    """Whether every word of a text is in one of these lists."""
    return all(any(word in LISTS[name] for name in names) for word in split_words(text))


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in patterns.SENTENCE_END.split(text) if sentence.strip()]


@cache
def _longest_phrases(phrases: frozenset[str]) -> dict[str, int]:
    """By their first word."""
    return {words[0]: len(words) for words in sorted((each.split("_") for each in phrases), key=len)}


def phrase_at(words: Sequence[str], index: int, phrases: frozenset[str]) -> int:
    """How many words from `index` on make up the longest phrase of a list, or 0."""
    longest = _longest_phrases(phrases).get(words[index], 0) if index < len(words) else 0
    lengths = range(min(longest, len(words) - index), 0, -1)
    return next((length for length in lengths if "_".join(words[index : index + length]) in phrases), 0)


def first_phrase(words: Iterable[str], name: str) -> str | None:
    words = list(words)
    found = (words[index : index + phrase_at(words, index, LISTS[name])] for index in range(len(words)))
    return " ".join(next(filter(None, found), [])) or None
