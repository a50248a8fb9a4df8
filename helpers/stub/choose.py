"""Which tool does a clause ask for?"""

from dataclasses import replace

from helpers.stub import described
from helpers.stub.arguments import Filled, fill
from helpers.stub.clauses import Clause
from helpers.stub.orders import is_ordered
from helpers.stub.tools import REFERENCES, Tool
from helpers.stub.words import (
    ANY_LOOK_UP,
    CURRENCIES,
    LISTS,
    concept,
    first_phrase,
    meanings,
    split_words,
    stem,
    tokens,
)


def choose(clause: Clause, tools: list[Tool]) -> Tool | None:
    """The one tool that fits best, or failing that an agent. A tie is doubt, and chooses none."""
    by_name = [tool for tool in tools if "_" in tool.name and tool.name.lower() in [*clause.words, clause.addressee]]
    agents = {tool.name: tool for tool in by_name or tools if tool.takes_request}
    others = [tool for tool in by_name or tools if not tool.takes_request]
    scores = {tool: score for tool in others if (score := _score(clause, tool, tools))}
    highest = max(scores.values(), default=0)
    best = [tool for tool, score in scores.items() if score == highest]
    if best and not (clause.addressee and agents):
        return best[0] if len(best) == 1 else None
    return agents.get(described.best_for(clause, {name: tool.summary for name, tool in agents.items()}) or "")


def look_up_meant(clause: Clause, around: str, tools: list[Tool]) -> Tool | None:
    """For "where is it?" and "what have I ordered?": the look-up for the thing that is named around the clause."""
    look_ups = [tool for tool in tools if tool.looks_up]
    known = meanings("look_up", "harmless", "reading", "pronoun").union(*(tool.about for tool in look_ups))
    if clause.texts(*REFERENCES) or not clause.about <= known or not (clause.refers_back or clause.about - ANY_LOOK_UP):
        return None
    things = " ".join(token.text for token in tokens(around) if token.kind in REFERENCES)
    # As a statement, since a question that names an id gets a look-up whatever it asks, and this one named none.
    mood = "statement" if clause.mood == "question" else clause.mood
    return choose(replace(clause, text=f"{clause.text} {things}", mood=mood), look_ups)


def _score(clause: Clause, tool: Tool, tools: list[Tool]) -> float:
    if not (_may_look_up(clause, tool) if tool.looks_up else is_ordered(clause, tool)):
        return 0
    shared = (clause.about & tool.about) - (ANY_LOOK_UP - tool.named) - clause.only_quoted
    has_reference = _has_reference(clause, tool)
    if tool.looks_up and not (shared or has_reference or _has_telling_value(clause, tool)):
        return 0
    filled = fill(tool, clause, tools)
    foreign_verb = clause.mood == "order" and concept(clause.head) not in tool.about | meanings("look_up", "light_verb")
    wants_more = foreign_verb or (clause.mood != "question" and any(each.currency for each in filled.spare))
    if tool.looks_up and wants_more and not shared:
        return 0  # "Credit ¥500 to ORD-1" names an order, and does not ask where it is
    if tool.looks_up and not has_reference:
        # Without its own words it needs all its values, and "how do I..." asks for advice, not for a call.
        about_another = any(each.kind == "id" for each in filled.missing(tool)) and clause.texts("id")
        if (
            about_another
            or (not shared and filled.missing(tool))
            or foreign_verb
            or first_phrase(clause.words[:3], "advice")
        ):
            return 0
    elif not has_reference and _is_about_something_else(clause, tool, filled):
        return 0
    exact = set(map(stem, clause.words)) & set(map(stem, split_words(tool.name)))
    by_verb = concept(clause.head) in shared - {"order"}
    in_words = 3 * by_verb + 2 * len(shared & tool.named) + len(shared) + len(exact) / 2
    in_values = 6 * has_reference + 2 * (not filled.missing(tool)) + len(filled.arguments) / 2
    return 20 * (not tool.looks_up) + in_words + in_values + 1 / (1 + len(tool.parameters)) / 10


def _may_look_up(clause: Clause, tool: Tool) -> bool:
    """An order to act is not answered with a look-up, unless the word is the look-up's own: "order history"."""
    acts = clause.mood == "order" and clause.head in LISTS["action"] - {"run"}
    opening = {concept(word) for word in clause.words[:2]}
    return not acts or concept(clause.head) in tool.named - {"order"} or (len(opening) == 2 and opening <= tool.about)


def _has_reference(clause: Clause, tool: Tool) -> bool:
    has_id = any(each.owns(text) for text in clause.texts("id") for each in tool.parameters if each.kind == "id")
    return has_id or any(clause.texts(each.kind) for each in tool.required if each.kind in ("url", "path"))


def _has_telling_value(clause: Clause, tool: Tool) -> bool:
    """A member of one of its enums, a currency, the name of an id that it takes, a host, or a sum to work out."""
    members = {str(member).lower() for each in tool.required for member in each.schema.get("enum", [])}
    has_sum = any(each.kind == "expression" for each in tool.required) and len(clause.texts("number")) > 1
    names = {each.name for each in tool.required if each.kind == "id"}
    technical = [text for text in clause.texts("handle", "id") if text.islower()]
    if technical and (clause.head in LISTS["look_up"] or len(clause.words) == 1):
        return True  # "check web-02"
    if tool.finds_topic and clause.head in ("find", "search"):
        return True
    if clause.mood == "question" and clause.texts("id") and any(each.kind == "id" for each in tool.required):
        return True  # "Any progress on IT-512?"
    if any("currency" in each.words for each in tool.required):
        names = names.union(*CURRENCIES.values())
    return has_sum or not (members | names).isdisjoint(clause.words)


def _is_about_something_else(clause: Clause, tool: Tool, filled: Filled) -> bool:
    """ "Book a table" is not for book_hotel."""
    has_object = tool.named - tool.deeds
    names_it = tool.name.lower() in clause.words or clause.about & tool.own_words - tool.deeds
    return bool(has_object and filled.described and not names_it)
