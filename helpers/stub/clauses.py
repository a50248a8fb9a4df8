"""Cut a request into clauses, and tell orders from questions, prohibitions and plain statements."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property

from helpers.stub.words import LISTS, Token, concepts, phrase_at, tokens


@dataclass(frozen=True, eq=False)
class Clause:
    text: str
    body: list[Token]  # without the polite words in front
    mood: str  # order, question, prohibition or statement
    follows: bool  # it says "then", so it must wait for the clause before it

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.body]

    @cached_property
    def about(self) -> frozenset[str]:
        return concepts(self.text)


def read_clause(text: str, verbs: Set[str]) -> Clause:
    found = tokens(text)
    words, start = [token.word for token in found], 0
    while length := phrase_at(words, start, "lead_in"):
        start += length
    head = words[start] if start < len(words) else ""
    if phrase_at(words, start, "forbidding") and head not in verbs - LISTS["action"]:
        mood = "prohibition"
    elif head in verbs and (words[-1] != "?" or "you" in words[:start]):
        mood = "order"
    else:
        mood = "question" if head in LISTS["question"] or "?" in words[-1:] else "statement"
    return Clause(text, found[start:], mood, not {"then", "after", "next", "afterwards"}.isdisjoint(words[:start]))


def split_clauses(text: str, verbs: Set[str]) -> list[Clause]:
    """In the order in which they are to be done."""
    clauses: list[Clause] = []
    for piece in _pieces(text, verbs):
        clause = read_clause(piece, verbs)
        if clauses and "first" in [token.word for token in tokens(piece)[:2]] and piece.lower().startswith("but"):
            clauses.insert(-1, clause)
        elif any(token.kind != "mark" for token in clause.body):
            clauses.append(clause)
    return clauses


def _pieces(text: str, verbs: Set[str]) -> Iterator[str]:
    found = tokens(text)
    words = [token.word for token in found]
    start, in_message = 0, False
    for index, token in enumerate(found):
        if token.word in (".", "!", "?", ";", "\n") and words[index - 1] not in ("mr", "ms", "mrs", "dr"):
            yield text[start : token.end].strip()
            start, in_message = token.end, False
        elif token.word in ("then", "without", "because") or (not in_message and _opens(words, index, verbs)):
            if words[index - 1] != "but":
                yield text[start : token.start].strip(" ,").removesuffix(" and").strip(" ,")
                start, in_message = token.end if token.word == "," else token.start, False
        elif token.word in LISTS["saying"] and (token.word != "that" or words[index + 1 : index + 2] != ["one"]):
            in_message = token.word != "that" or words[index - 1] not in verbs
    yield text[start:].strip()


def _opens(words: list[str], index: int, verbs: Set[str]) -> bool:
    """Whether a comma or a conjunction starts a new clause, rather than the next item of a list."""
    if words[index] not in (",", "and", "but", "so") or words[index - 2 : index] == ["go", "ahead"]:
        return False
    after = index + 1
    while length := phrase_at(words, after, "lead_in"):
        after += length
    following = [*words[after : after + 2], "", ""]
    if following[1] in ("=", ":") or (following[0] in ("order", "email", "text", "message") and words[index] != "but"):
        return following[0] != "order" and "@" not in following[1] and following[1] not in ("=", ":", "is")
    opens = following[0] in verbs or following[0] in LISTS["question"] | LISTS["subject"]
    return opens or bool(phrase_at(words, after, "forbidding") and following[0] != "no")
