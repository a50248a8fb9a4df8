"""Put quotes around the text of a message, so that no other rule reads it as part of the order."""

from collections.abc import Sequence, Set

from helpers.stub.words import LISTS, OPENERS, Token, phrase_at, tokens

SENTENCE_ENDS = (".", "!", "?", ";", "\n")
_STARTS_SENTENCE = LISTS["subject"] | LISTS["determiner"] - {"a", "an", "that"}
_REACH = 12  # the text starts within so many tokens of the verb


def quote_messages(text: str, verbs: Set[str]) -> str:
    """ "Email C-1001 that we are closed" becomes "Email C-1001 “we are closed”"."""
    found = tokens(text)
    words = [token.word for token in found]
    pieces, done = [], 0
    for verb, token in enumerate(found):
        opening = _opening(found, words, verb) if token.start >= done and token.word in LISTS["speaking"] else None
        if opening is None:
            continue
        opener, first, template = opening
        last = _last_word(words, first, verbs)
        message = text[found[first].start : found[last].end]
        has_condition = not {"if", "unless"}.isdisjoint(words[first : last + 1])  # which may be the order's own
        if any(map(str.isalnum, message)) and "”" not in message and not has_condition:
            pieces += [text[done : found[opener - 1].end], f" “{template.format(message)}”"]
            done = found[last].end
    return "".join([*pieces, text[done:]])


def _opening(found: Sequence[Token], words: list[str], verb: int) -> tuple[int, int, str] | None:
    """Where the opening phrase and the text start, and the template for the text."""
    following = "".join(words[verb + 1 : verb + 2])
    if (
        following == ":"
        or words[verb - 1 : verb] == ["this"]
        or (words[verb] in ("tell", "let") and following in ("me", "us", "you"))
    ):
        return None
    for index in range(verb + 1, min(verb + _REACH, len(words) - 1)):
        if words[index] in SENTENCE_ENDS or words[index] == "then" or found[index].kind == "quote":
            return None
        length, template = max((phrase_at(words, index, phrases), each) for each, phrases in OPENERS.items())
        first = index + length + (words[index + length : index + length + 1] == [":"])
        if length and (first == len(words) or found[first].kind in ("quote", "email")):
            return None
        points = words[index] == "that" and (index == verb + 1 or words[index - 1] in LISTS["preposition"])
        if length and not (points and length == 1 and words[first] not in _STARTS_SENTENCE):  # "email that customer"
            return index, first, template
        told = words[verb] in ("tell", "inform") or words[index - 1] == "know"  # "tell Hana I am late"
        is_a_topic = words[index] == "the" and "".join(words[index + 2 : index + 3]) in ("", ".", "by")  # "the price"
        if (
            told
            and index > verb + 1
            and words[index] in _STARTS_SENTENCE
            and words[index - 1] != "to"
            and not is_a_topic
        ):
            return index, index, "{}"
    return None


def _last_word(words: list[str], first: int, verbs: Set[str]) -> int:
    """The text runs to the next step or the end of its sentence. It may go on: "It arrives on Friday." """
    for index in range(first, len(words)):
        following = next((word for word in words[index + 1 : index + 4] if word not in LISTS["lead_in"]), "")
        is_no_step = following and following not in verbs | LISTS["question"]
        is_no_step = is_no_step and not any(
            phrase_at(words, index + 1, LISTS[name]) for name in ("forbidding", "about_a_request", "retraction")
        )
        goes_on = is_no_step and (words[first - 1] == ":" or following in ("it", "we", "your"))
        turns_to_a_step = words[index : index + 2] == [",", "but"] and following in verbs
        if (
            turns_to_a_step
            or phrase_at(words, index, LISTS["next_step"])
            or (words[index] in SENTENCE_ENDS and not goes_on)
        ):
            return index - 1 + (words[index] in ("!", "?"))
    return len(words) - 1
