"""What a system prompt or a skill says against an action. Neither ever makes the stub call one."""

from typing import Any

from helpers.stub import patterns
from helpers.stub.conditions import meets
from helpers.stub.memory import lines_about
from helpers.stub.parameters import NUMERIC
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, LISTS, concept, concepts, meanings, sentences, stem, to_number, tokens


def forbidding_rule(instructions: str, tool: Tool, arguments: dict[str, Any], facts: list[str]) -> str | None:
    """A sentence such as "Never issue refunds", "Only refund late orders" or "You can only track orders"."""
    amounts = [arguments[each.name] for each in tool.parameters if each.kind in NUMERIC and each.name in arguments]
    about = [
        line for each in tool.required if each.kind == "id" for line in lines_about(str(arguments[each.name]), facts)
    ]
    for sentence in sentences(patterns.LINE_NUMBER.sub("", instructions)):
        limits = [to_number(token.text) for token in tokens(sentence) if token.kind == "number"]
        is_within = bool(limits and amounts) and all(each <= limits[0] for each in amounts)
        if _verb_after(sentence, LISTS["negation"]) in _deeds(tool):
            is_allowed = is_within and bool(patterns.LIMIT.search(sentence))
        elif (condition := _condition(sentence, tool)) is not None:
            is_allowed = (is_within or not limits) and (
                not concepts(condition) or any(meets(condition, line) for line in about)
            )
        else:
            is_allowed = not _is_confined_elsewhere(sentence, tool)
        if not is_allowed:
            return sentence
    return None


def needs_a_fact(instructions: str, tool: Tool) -> bool:
    return any(concepts(_condition(sentence, tool) or "") for sentence in sentences(instructions))


def _deeds(tool: Tool) -> frozenset[str]:
    return tool.deeds - meanings("light_verb")


def _verb_after(sentence: str, markers: frozenset[str]) -> str:
    """As a concept: "refund" in "you are not allowed to issue a refund"."""
    words = [token.word for token in tokens(sentence)]
    marked = next((index for index, word in enumerate(words) if word in markers), len(words))
    rest = [word for word in words[marked + 1 :] if word not in LISTS["small"] | LISTS["permitting"]]
    return concept("".join(rest[rest[0] in LISTS["light_verb"] :][:1])) if rest else ""


def _condition(sentence: str, tool: Tool) -> str | None:
    """ "Late" in "only refund orders that are late". A limit on the amount is no part of it."""
    words = [token.word for token in tokens(patterns.LIMIT.sub("", sentence)) if token.kind == "word"]
    if "only" not in words or _deeds(tool).isdisjoint(map(concept, words)):
        return None
    idle = (
        tool.deeds | meanings("light_verb", "permitting", "unspecific", "general") | {concept("only"), concept("yen")}
    )
    return " ".join(word for word in words if concept(word) not in idle - BROAD and stem(word) not in BROAD)


def _is_confined_elsewhere(sentence: str, tool: Tool) -> bool:
    look_ups = [each for each in tool.offered if each.looks_up]
    is_a_look_up = _verb_after(sentence, frozenset({"only"})) in meanings("look_up")
    return is_a_look_up and any(each.named & concepts(sentence) for each in look_ups)
