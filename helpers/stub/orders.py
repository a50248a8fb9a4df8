"""Is an action ordered, or ruled out? It takes a clear order, since a blacklist of negations would leak."""

from itertools import pairwise
from typing import Any

from helpers.stub.clauses import Clause
from helpers.stub.tools import NUMERIC, Tool
from helpers.stub.words import (
    ANY_LOOK_UP,
    LISTS,
    LOOK_UP_STEMS,
    concept,
    meanings,
    sentences,
    single_words,
    split_words,
    stem,
    to_number,
    tokens,
)


def verbs_of(tools: list[Tool]) -> set[str]:
    """The words that can start an order."""
    own = {verb for tool in tools if not tool.looks_up and not tool.takes_request for verb in tool.verbs}
    flags = {flag for tool in tools for flag in tool.flags}  # "force restart"
    names = {tool.name.lower() for tool in tools if "_" in tool.name}
    stop = {"stop"} - own  # with no tool that stops things, it forbids
    return {*LISTS["look_up"], *LISTS["action"], *LISTS["light_verb"], "ask", *own, *flags, *names} - stop


def is_ordered(clause: Clause, tool: Tool) -> bool:
    """Its own verb stands at the head of an order, or a light verb and then its name."""
    if clause.mood != "order":
        return False
    if tool.name.lower() in clause.words[:3]:
        return True
    head, *rest = clause.words[clause.head in tool.flags - tool.verbs :] or [""]
    if not LISTS["particle"].intersection(split_words(tool.name)) <= set(rest):
        return False  # turn_on is not for "turn off"
    if head in LISTS["switch_on"] | LISTS["switch_off"] and any(each.name in tool.flags for each in tool.required):
        return bool(clause.about & tool.named)  # "enable the flag", for set_flag
    # "Track" is no way to say "order", though both are about orders.
    own_verb = head in tool.verbs or (concept(head) in tool.deeds - {"order"} and head not in LISTS["look_up"])
    if head not in LISTS["light_verb"] or (head == "send" and own_verb):
        return own_verb
    nouns = tool.named - meanings("light_verb") or tool.named
    if own_verb and head != "make" and nouns.isdisjoint(meanings("action")):
        return True
    may_stand_in = own_verb or not LISTS["making"].isdisjoint(tool.verbs)
    wants_a_new_one = (
        head != "want" or not {"a", "an", "another"}.isdisjoint(rest) or concept("".join(rest[:1])) in tool.deeds
    )
    if not own_verb and head == "give" and rest[:1] == ["the"]:
        return False  # "give the ticket to Sales" makes no ticket
    return may_stand_in and wants_a_new_one and _is_object(nouns, rest, tool)


def _is_object(nouns: frozenset[str], words: list[str], tool: Tool) -> bool:
    """ "Refund" is the object of "process a refund", and not of "process the refund policy"."""
    for word, following in pairwise([*words, ""]):
        ends_there = not following.isalpha() or following in LISTS["small"] or concept(following) in tool.own_words
        if concept(word) in nouns and ends_there:
            return True
    return False


def forbidding_rule(system: str, tool: Tool, arguments: dict[str, Any]) -> str | None:
    """A sentence of the system prompt such as "Never issue refunds" or "Do not refund more than ¥5,000"."""
    amounts = [arguments[each.name] for each in tool.parameters if each.kind in NUMERIC and each.name in arguments]
    for sentence in sentences(system):
        words = [token.word for token in tokens(sentence)]
        negated = next((index for index, word in enumerate(words) if word in LISTS["negation"]), len(words))
        rest = [word for word in words[negated + 1 :] if word not in LISTS["small"] | LISTS["permitting"]]
        deed = rest[rest[0] in LISTS["light_verb"] :][:1] if rest else []
        limits = [to_number(token.text) for token in tokens(sentence) if token.kind == "number"]
        within_limit = (
            limits and amounts and all(isinstance(each, int | float) and each <= limits[0] for each in amounts)
        )
        if deed and concept(deed[0]) in tool.deeds - meanings("light_verb") and not within_limit:
            return sentence
    return None


def rules_out(clause: Clause, tool: Tool) -> bool:
    """A prohibition, or any other clause with a negation in front of the tool's own words."""
    if clause.mood != "prohibition":
        negated = next((index for index, word in enumerate(clause.words) if word in LISTS["negation"]), None)
        own = {stem(word) for word in [*split_words(tool.name), tool.name]} - {"order", "get"}
        return negated is not None and not own.isdisjoint(map(stem, clause.words[negated:]))
    opening = LISTS["small"] | single_words("forbidding")
    deed = next((token.word for token in clause.tokens if token.kind != "mark" and token.word not in opening), "")
    if clause.about - meanings("negation", "light_verb") == {"tool"}:
        return True  # "without using any tools"
    if stem(deed) in LOOK_UP_STEMS:
        named = clause.about - ANY_LOOK_UP - meanings("negation")
        return tool.looks_up and (not named or bool(named & tool.about))
    if tool.looks_up and stem(deed) in map(stem, LISTS["action"]):
        return False  # "no need to close the ticket" leaves get_ticket alone
    return deed in ("", "anything") or concept(deed) in tool.deeds or bool(clause.about & tool.named - {"order"})
