"""Cut a request into clauses, in the order in which they are to be done."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise, takewhile

from helpers.stub import patterns
from helpers.stub.clauses import Clause, has_object, past_lead_in, plain_verb, read_clause
from helpers.stub.messages import SENTENCE_ENDS, quote_messages
from helpers.stub.words import LISTS, Token, phrase_at, tokens

_JOINS = (",", "and", "but", "so", "-", "—")


def split_clauses(text: str, verbs: Set[str]) -> list[Clause]:
    if text.startswith("1. "):
        text = patterns.INLINE_NUMBER.sub("\n", text)
    text = quote_messages(patterns.FILLER.sub("", patterns.LIST_MARKER.sub(r"\1", text)), verbs)
    clauses: list[Clause] = []
    waiting: list[Clause] = []  # "before you refund it, ..."
    for sentence in _sentences(text):
        pieces = list(_pieces(sentence, verbs))
        has_an_order = len(pieces) > 1 and any(read_clause(each, verbs).mood == "order" for each in pieces)
        for place, written in enumerate(pieces):
            turn, piece = _turn(written, verbs) if has_an_order else ("", written)  # not "After refunding it, I left."
            clause = read_clause(piece, verbs)
            if all(token.kind == "mark" for token in clause.tokens):
                continue
            if (
                place
                and written.startswith("and ")
                and clause.mood == "order"
                and not clause.polite
                and _reports(clauses, verbs)
            ):
                clause = replace(clause, mood="statement")
            says_first = "first" in clause.words[-2:] or written.lower().startswith("but first")
            comes_sooner = (turn == "sooner" and place) or (says_first and clause.mood == "order")
            if turn == "postponed" and not place:
                waiting = [replace(clause, follows=True)]
            elif comes_sooner and (at := _last_order(clauses)) is not None:
                clauses[at : at + 1] = [clause, replace(clauses[at], follows=True)]
            else:
                clauses += [replace(clause, follows=clause.follows or turn == "postponed"), *waiting]
                waiting = []
    return clauses


def _last_order(clauses: list[Clause]) -> int | None:
    return next((at for at in reversed(range(len(clauses))) if clauses[at].mood == "order"), None)


def _reports(clauses: list[Clause], verbs: Set[str]) -> bool:
    """After "I will track it" or "how would you track it", "and refund it" is no order either."""
    last = [each.words for each in clauses[-1:] if each.mood != "order" or "how" in each.words]
    return any(word in LISTS["before_verb"] and verb in verbs for words in last for word, verb in pairwise(words))


def _turn(piece: str, verbs: Set[str]) -> tuple[str, str]:
    """ "After checking it" is the order "check it", to be done sooner."""
    found = tokens(piece)
    words = [token.word for token in found]
    start = 0
    while start < len(words):
        if timed := _timed_verb(words, start, verbs):
            turn, index, verb = timed
            return turn, verb + piece[found[index].end :]
        start += 1 if words[start] in LISTS["lead_in"] else len(words)
    return "", piece


def _timed_verb(words: list[str], index: int, verbs: Set[str]) -> tuple[str, int, str] | None:
    for turn in ("sooner", "postponed"):
        if (length := phrase_at(words, index, LISTS[turn])) and index + length < len(words):
            word = words[index + length]
            is_asked_for = word.endswith("ing") if length == 1 else words[index + length - 1] != "you" or word in verbs
            if is_asked_for and (verb := plain_verb(word, verbs)):
                return turn, index + length, verb
    return None


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for token in tokens(text):
        if token.word in SENTENCE_ENDS:
            yield text[start : token.end].strip()
            start = token.end
    yield text[start:].strip()


def _pieces(sentence: str, verbs: Set[str]) -> Iterator[str]:
    found = tokens(sentence)
    words = ["" if token.word == "-" and sentence[token.start - 1] != " " else token.word for token in found]  # "5-day"
    start, first, in_text = 0, 0, False  # what follows "add a task:" is one text
    for index, token in enumerate(found):
        is_next = token.word == "then" or words[index : index + 2] == ["after", "that"]
        goes_on = (
            in_text
            or _names_an_argument(words, first, index)
            or (token.word == "if" and index < past_lead_in(words, first))
        )
        if is_next or (not goes_on and index > first and _opens(words, index, verbs)):
            yield sentence[start : token.start].strip(" ,").removesuffix(" and").strip(" ,")
            start, first, in_text = token.start, index, False
        elif token.word in verbs and index > first and _is_a_preface(found[first:index], verbs):
            yield sentence[start : token.start].strip(" ->")
            start, first = token.start, index
        in_text = in_text or (token.word == ":" and not verbs.isdisjoint(words[first : min(index, first + 8)]))
    yield sentence[start:].strip()


def _names_an_argument(words: list[str], first: int, index: int) -> bool:
    """In the plain form, "and urgent true" starts no clause."""
    start = past_lead_in(words, first)
    is_plain_form = words[start : start + 3 : 2] == ["call", "with"]
    return is_plain_form and index + 2 < len(words) and words[index + 2][:1] in (*'"[{-0123456789', "t", "f")


def _is_a_preface(found: Sequence[Token], verbs: Set[str]) -> bool:
    """What may stand before an order with no comma: "ORD-1:", "for ORD-1", "if it's late"."""
    words = [token.word for token in found[:8]]
    is_an_id = found[-1].kind == "id" and len(found) == 1 + (words[0] in LISTS["preposition"])
    is_a_heading = found[-1].word in (":", ">") and words[0] not in verbs
    return is_an_id or is_a_heading or bool(patterns.SIMPLE_CONDITION.fullmatch(" ".join(words).removeprefix("and ")))


def _opens(words: list[str], index: int, verbs: Set[str]) -> bool:
    """Whether a new clause starts at this word, rather than the next item of a list."""
    word, before = words[index], words[max(0, index - 2) : index]
    is_an_order = words[0] not in LISTS["question"] - {"can", "could", "would", "will"} and before[-1] != "only"
    if phrase_at(words, index, LISTS["reason"]) or (is_an_order and _timed_verb(words, index, verbs)):
        return True
    if phrase_at(words, index, LISTS["supposing"]):
        return not {"only", "check", "see", "me", "out", "what"}.intersection(before[-1:])
    joins_values = word == "and" and before[-1][-1:].isdigit() and "".join(words[index + 1 : index + 2])[-1:].isdigit()
    if word not in _JOINS or joins_values:
        return False
    after = past_lead_in(words, index + 1)
    first, second, *rest = [*takewhile(lambda each: each not in _JOINS, words[after : after + 5]), "", ""]
    if second in ("=", ":", "?") or (first == "email" and "@" in second):
        return False  # "name John, email john@example.com"
    is_inflected = any(each.endswith(("ed", "s") if word == "," else "ed") for each in rest)  # "the screen flickers"
    has_own_verb = not LISTS["finite"].isdisjoint([second, *rest]) and first not in LISTS["preposition"]
    has_own_verb = has_own_verb or (is_inflected and first in LISTS["determiner"] - {"a", "an"})
    if first == "order" and second not in LISTS["determiner"] and not second.isdigit():
        return has_own_verb  # "and order ORD-2" is a noun
    forbids = phrase_at(words, after, LISTS["forbidding"]) > (first in ("no", "not"))  # "no need", but not "no onions"
    starts_anew = first in verbs or first in LISTS["question"] | LISTS["subject"] or has_object(first, second)
    return starts_anew or has_own_verb or forbids
