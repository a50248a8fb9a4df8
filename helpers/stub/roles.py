"""A look-up that nobody asked for, because the system prompt or a skill makes it the agent's job."""

from helpers.stub.arguments import fill
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.plan import Walk
from helpers.stub.references import not_listed
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, concept, concepts


def look_up_for_role(walk: Walk, role: str, tools: list[Tool], by_id_alone: bool = False) -> None:
    """The first that has its values. With `by_id_alone`, an id in the request is reason enough."""
    clauses = sorted((each for each in walk.clauses if each.mood != "prohibition"), key=lambda each: not each.is_demand)
    for tool in tools:
        is_its_job = bool(concepts(role) & tool.named)
        if not tool.looks_up or not tool.required or not (is_its_job or by_id_alone):
            continue
        readings = [fill(tool, each) for each in clauses]
        sure = next((each for each in readings if is_its_job and not each.missing and _is_definite(each)), None)
        arguments = sure.arguments if sure else _subject_matter(tool, clauses) if is_its_job else {}
        if result := walk.look_up(tool, arguments):
            if result.ok:
                walk.report(result, _wanted(readings, role, result.text))
                walk.said += [line for each in readings[:1] for line in not_listed(each, result)]
            return


def _wanted(readings: list[Filled], role: str, found: str) -> frozenset[str]:
    """The words that pick lines of a result: the request's, or else the role's, such as "late"."""
    asked = readings[0].described & concepts(found) if readings else frozenset()
    return asked or concepts(role) & concepts(found) - BROAD


def _subject_matter(tool: Tool, clauses: list[Clause]) -> dict[str, str]:
    """An agent whose only look-up is a search takes a lone question, or a request to explain, as its topic."""
    is_its_only_means = tool.finds_topic and sum(each.looks_up for each in tool.offered) == 1
    if not is_its_only_means or len(clauses) != 1 or "you" in clauses[0].words:
        return {}
    values = find_values(clauses[0], tool)
    is_asked = clauses[0].mood == "question" or clauses[0].head in ("explain", "describe", "compare")
    return {tool.required[0].name: values[0].joined(values[-1]).text} if is_asked and values else {}


def _is_definite(filled: Filled) -> bool:
    """A bare word or number is too little here: it could be anything."""
    stands_out = all(each.kind not in ("text", "number") and not each.is_plain for each in filled.unsure)
    is_the_topic = all(each.kind != "number" and each.role in ("topic", "place") for each in filled.unsure)
    has_rival = any(not (each.is_plain or each.is_dismissed) for each in filled.spare)
    labels = {concept(word) for each in filled.unsure if each.kind == "id" for word in each.label[:1]}
    if labels - filled.tool.own_words:
        return False  # "flight JL44" is no train line
    return not filled.unsure or (not has_rival and (stands_out or (is_the_topic and not filled.described)))
