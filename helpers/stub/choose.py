"""Which tool does a clause ask for, and which does it rule out?"""

from dataclasses import replace
from itertools import pairwise

from helpers.stub import described
from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.tools import REFERENCES, Tool
from helpers.stub.words import LISTS, concept, meanings, split_words, stem, tokens

# Verbs that fit any look-up, and so do not tell one from another.
_GENERAL = meanings("look_up") - {concept(verb) for verb in LISTS["specific"]}


def verbs_of(tools: list[Tool]) -> set[str]:
    """The words that can start an order."""
    own = {verb for tool in tools if not tool.looks_up and not tool.takes_request for verb in tool.verbs}
    flags = {each.name for tool in tools for each in tool.parameters if each.kind == "boolean"}  # "force restart"
    names = {tool.name.lower() for tool in tools if "_" in tool.name}
    can_stop = {"stop_"} if "stop" in own else set()
    return {*LISTS["look_up"], *LISTS["action"], *LISTS["light_verb"] - {"do"}, "ask", *own, *flags, *names, *can_stop}


def choose(clause: Clause, tools: list[Tool]) -> Tool | None:
    """The one tool that fits best. A tie is doubt, and chooses none."""
    by_name = [tool for tool in tools if "_" in tool.name and tool.name.lower() in [*clause.words, clause.addressee]]
    agents = {tool.name: tool for tool in by_name or tools if tool.takes_request}
    others = [tool for tool in by_name or tools if not tool.takes_request]
    scores = {tool: score for tool in others if (score := _score(clause, tool, tools))}
    best = [tool for tool, score in scores.items() if score == max(scores.values())]
    if best and not (clause.addressee and agents):
        return best[0] if len(best) == 1 else None
    return agents.get(described.best_for(clause, {name: tool.summary for name, tool in agents.items()}) or "")


def _score(clause: Clause, tool: Tool, tools: list[Tool]) -> float:
    shared = (clause.about & tool.about) - (_GENERAL - tool.named)
    has_id = any(each.owns(text) for text in clause.texts("id") for each in tool.parameters if each.kind != "phrase")
    has_reference = has_id or any(clause.texts(each.kind) for each in tool.required if each.kind in ("url", "path"))
    has_sum = any(each.kind == "expression" for each in tool.required) and len(clause.texts("number")) > 1
    if not (
        _may_look_up(clause, tool) and (shared or has_reference or has_sum)
        if tool.looks_up
        else _is_ordered(clause, tool)
    ):
        return 0
    filled = fill(tool, clause, tools)
    objects = tool.named - {concept(verb) for verb in tool.verbs}
    names_another_thing = objects and filled.described and not (has_reference or shared & tool.about - _deeds(tool))
    if not tool.looks_up and names_another_thing and tool.name.lower() not in clause.words:
        return 0  # "book a table" is not for book_hotel
    exact = len(set(map(stem, clause.words)) & set(map(stem, split_words(tool.name))))
    in_words = 2 * len(shared & tool.named) + len(shared) + exact / 2
    in_values = (
        6 * has_reference + 2 * (not filled.missing(tool)) + len(filled.arguments) / 2 - len(tool.parameters) / 100
    )
    return 20 * (not tool.looks_up) + 1 + in_words + in_values


def _deeds(tool: Tool) -> set[str]:
    """The tool's verbs and their synonyms. "Track" is no way to say "order", though both are about orders."""
    return {concept(verb) for verb in tool.verbs}


def _may_look_up(clause: Clause, tool: Tool) -> bool:
    """An order to act is not answered with a look-up, unless the verb is the look-up's own ("add")."""
    acts = clause.mood == "order" and clause.head in LISTS["action"] - {"run"}
    return not acts or concept(clause.head) in tool.named - {"order"}


def look_up_meant(clause: Clause, around: str, tools: list[Tool]) -> Tool | None:
    """For "where is it?" and "check its status": the look-up for the thing that is named around the clause."""
    if not clause.refers_back or clause.about - meanings("look_up", "harmless", "reading", "pronoun"):
        return None
    things = " ".join(token.text for token in tokens(around) if token.kind in REFERENCES)
    return choose(replace(clause, text=f"{clause.text} {things}"), [tool for tool in tools if tool.looks_up])


def _is_ordered(clause: Clause, tool: Tool) -> bool:
    """An action needs its own verb at the head of an order, or a light verb and then its name."""
    if clause.mood != "order":
        return False
    flags = {each.name for each in tool.parameters if each.kind == "boolean"} - tool.verbs
    head, *rest = clause.words[clause.head in flags :] or [""]
    named = split_words(tool.name) or [""]
    if tool.name.lower() in clause.words[:3]:
        return True
    if not LISTS["particle"].intersection(named) <= set(rest):
        return False  # turn_on is not for "turn off"
    if head in tool.verbs - LISTS["light_verb"] or head == named[0] == "send":
        return True
    if concept(head) in _deeds(tool) - {"order"} and head not in LISTS["light_verb"] | LISTS["look_up"]:
        return True
    own_verb = head in tool.verbs or concept(head) in _deeds(tool)
    may_stand_in = head in LISTS["light_verb"] and not LISTS["making"].isdisjoint(tool.verbs)
    return (own_verb or may_stand_in) and _names_object(clause, tool, loosely=own_verb and head != "make")


def _names_object(clause: Clause, tool: Tool, loosely: bool) -> bool:
    """ "Process a refund" does, and "process the refund policy" does not."""
    nouns = tool.named - meanings("light_verb") or tool.named
    if loosely and nouns.isdisjoint(meanings("action")):
        return True
    for word, following in pairwise([*clause.words[1:], ""]):
        if concept(word) in nouns and (
            not following.isalpha() or following in LISTS["small"] or concept(following) in tool.own_words
        ):
            return clause.head != "want" or not {"a", "an", "another"}.isdisjoint(clause.words)
    return False


def rules_out(clause: Clause, tool: Tool) -> bool:
    """A prohibition, or a statement with a negation in front of the tool's own words."""
    if clause.mood != "prohibition":
        negated = next((index for index, word in enumerate(clause.words) if word in LISTS["negation"]), None)
        own = {stem(word) for word in [*split_words(tool.name), tool.name]} - {"order", "get"}
        return negated is not None and not own.isdisjoint(map(stem, clause.words[negated:]))
    deed = next(
        (word for word in clause.words if word not in LISTS["small"] | LISTS["forbidding"] | {"definitely"}), ""
    )
    if stem(deed) in map(stem, LISTS["look_up"]):
        named = clause.about - _GENERAL - meanings("negation")
        return tool.looks_up and (not named or bool(named & tool.about))
    if tool.looks_up and stem(deed) in map(stem, LISTS["action"]):
        return False  # "no need to close the ticket" leaves get_ticket alone
    return (
        not deed.isalnum()
        and not clause.texts("id")
        or deed == "anything"
        or concept(deed) in _deeds(tool)
        or bool(clause.about & tool.named - {"order"})
    )
