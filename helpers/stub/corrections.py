"""A request that takes a value back: "Refund 3000 yen, sorry, I mean 2000." """

from collections import defaultdict
from collections.abc import Sequence

from helpers.stub.parameters import prefix
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, Token, first_phrase, phrase_at, single_words, tokens

_REACH = 12  # the new value stands within so many tokens
_OWN_WORDS = single_words("correction") | {"it's", "is", "then", "please"}


class Unclear(Exception):
    """These words take something back, and it is not certain what."""


def corrected(request: str, tools: list[Tool]) -> str:
    """With the new value in place of the old, if the request ends in a correction that says nothing else."""
    found = tokens(request)
    words = [token.word for token in found]
    labels = {parameter.name.lower() for tool in tools for parameter in tool.parameters}  # an argument named "wait"
    said: set[str] = set()
    by_family: dict[str, list[Token]] = defaultdict(list)
    for index in range(1, len(found)):
        said.add(words[index - 1])
        by_family[_family(found[index - 1])].append(found[index - 1])
        if words[index] in labels or not (length := phrase_at(words, index, LISTS["correction"])):
            continue
        new = [token for token in _values(found[index : index + _REACH]) if token.word not in said]
        old = [token for family in set(map(_family, new)) for token in by_family[family]]
        if not old:
            continue
        earlier, rest = found[:index], found[index:]
        is_aside = length > 1 or rest[1].kind == "mark"  # "wait, ORD-2" and not "wait for ORD-2"
        says_more = {token.word for token in rest if token.kind == "word"} - _OWN_WORDS - said
        negates = not (LISTS["negation"] - {"no"}).isdisjoint(words)
        takes_all_back = first_phrase(words[found.index(new[0]) :], "retraction")
        in_message = not {"saying", "says", "say", "that", ":"}.isdisjoint(said)
        if (
            len(old) > 1
            or len(_values(rest)) > 1
            or takes_all_back
            or says_more
            or negates
            or in_message
            or not is_aside
        ):
            raise Unclear(" ".join(words[index : index + length]).rstrip(" ,"))
        end = max(token.end for token in earlier if token.kind != "mark")
        return request[: old[0].start] + new[0].text + request[old[0].end : end]
    return request


def swapped(request: str, fragment: str) -> str | None:
    """The request, with the one value or name of the fragment in place of its own one of that sort."""
    new = _values(tokens(fragment)) or _names(fragment)
    old = [
        token for token in [*_values(tokens(request)), *_names(request)] if new and _family(token) == _family(new[0])
    ]
    return request[: old[0].start] + new[0].text + request[old[0].end :] if len(new) == len(old) == 1 else None


def _names(text: str) -> list[Token]:
    return [
        token for token in tokens(text)[1:] if token.kind == "word" and token.text[0].isupper() and len(token.text) > 1
    ]


def _values(found: Sequence[Token]) -> list[Token]:
    return [token for token in found if token.kind not in ("word", "mark")]


def _family(token: Token) -> str:
    return prefix(token.text) if token.kind == "id" else token.kind.replace("spelled", "number")
