"""Which tool does a clause ask for?"""

from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.tools import REFERENCES, Tool
from helpers.stub.words import LISTS, concept, concepts, split_words, stem

_GENERAL = frozenset(map(concept, LISTS["look_up"] - {"track", "multiply", "divide", "subtract", "sum"})) | {"agent"}


def verbs_of(tools: list[Tool]) -> set[str]:
    own = (
        verb for tool in tools for verb in ({tool.name.lower()} if tool.looks_up else tool.verbs | {tool.name.lower()})
    )
    return {*LISTS["look_up"], *LISTS["action"], *LISTS["light_verb"] - {"do"}, "ask", *own}


def choose(clause: Clause, tools: list[Tool]) -> Tool | None:
    """The one tool that fits best. A tie is doubt, and chooses none."""
    scores = sorted(
        ((score, index) for index, tool in enumerate(tools) if (score := _score(clause, tool, tools))), reverse=True
    )
    return tools[scores[0][1]] if scores and (len(scores) == 1 or scores[0][0] > scores[1][0]) else None


def _score(clause: Clause, tool: Tool, tools: list[Tool]) -> float:
    shared = (clause.about & tool.about) - (_GENERAL - tool.named)
    by_name = tool.name.lower() in clause.words and "_" in tool.name
    if tool.takes_request:
        return (
            100 * by_name
            + 2 * len(shared & tool.named)
            + len(shared)
            + 2 * (concept("".join(clause.words[:1])) in shared)
        )
    orders_action = clause.mood == "order" and clause.words[0] not in LISTS["look_up"] | LISTS["light_verb"] | {"ask"}
    if tool.looks_up:
        has_reference = any(token.kind in REFERENCES for token in clause.body)
        if not (by_name or shared or has_reference) or (
            orders_action and concept(clause.words[0]) not in tool.named - {"order"} and not by_name
        ):
            return 0
    elif not _is_ordered(clause, tool):
        return 0
    filled = fill(tool, clause, tools)
    references = sum(each.kind in REFERENCES and each.name in filled.arguments for each in tool.required)
    objects = shared - {concept(verb) for verb in tool.verbs}
    if not tool.looks_up and not (by_name or objects or references or _is_whole_verb(clause, tool, filled.spare)):
        return 0
    if not (by_name or shared or references):
        return 0
    exact = len({stem(word) for word in clause.words} & {stem(word) for word in split_words(tool.name)})
    fit = 6 * references + (not filled.missing(tool)) + 0.1 * len(filled.arguments)
    return 100 * by_name + 20 * (not tool.looks_up) + 2 * len(shared & tool.named) + len(shared) + exact / 2 + fit


def _is_ordered(clause: Clause, tool: Tool) -> bool:
    """An action needs its own verb at the head of an order, or a light verb and then its name."""
    if clause.mood != "order":
        return False
    head, *rest = (word for word in clause.words if word not in LISTS["small"] or word == clause.words[0])
    named = split_words(tool.name)
    verbs = {concept(verb) for verb in tool.verbs - {"track"}}
    if not LISTS["particle"].intersection(named) <= set(clause.words) and tool.name.lower() not in clause.words:
        return False
    if head in LISTS["light_verb"]:
        deed = tool.verbs - LISTS["light_verb"] or set(named[1:])
        named_next = any(word == tool.name.lower() or concept(word) in map(concept, deed) for word in rest[:3])
        return named_next if concept(head) not in verbs or head != "send" else True
    return head == tool.name.lower() or head in tool.verbs or (concept(head) in verbs and concept(head) != "order")


def _is_whole_verb(clause: Clause, tool: Tool, spare: list[object]) -> bool:
    """The verb says it all: the tool has no object in its name, or the order names no other."""
    return not spare or tool.named <= {concept(verb) for verb in tool.verbs}


def rules_out(clause: Clause, tool: Tool) -> bool:
    """A prohibition, or a statement with a negation in front of the tool's own words."""
    if clause.mood == "prohibition":
        head = [word for word in clause.words if word not in LISTS["small"] | LISTS["forbidding"] | {"need"}][:1]
        if head and stem(head[0]) in map(stem, LISTS["look_up"]):
            return tool.looks_up and (
                bool(clause.about & tool.about - _GENERAL)
                or not concepts(clause.text) - _GENERAL - concepts("don't not without")
            )
        return (
            not head
            or concept(head[0]) in map(concept, tool.verbs)
            or bool(clause.about & tool.named - {"order"})
            or head[0] == "anything"
        )
    negated = next((index for index, word in enumerate(clause.words) if word in LISTS["negation"]), None)
    own = {stem(word) for word in [*split_words(tool.name), tool.name]} - {"order"}
    return negated is not None and not own.isdisjoint(map(stem, clause.words[negated:]))
