"""Turn a request into steps: which tool for which clause, in the order asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from helpers.stub.arguments import fill
from helpers.stub.choose import choose
from helpers.stub.clauses import Clause
from helpers.stub.corrections import corrected
from helpers.stub.filled import Filled
from helpers.stub.items import one_for_each_item
from helpers.stub.orders import verbs_of
from helpers.stub.plain_form import read_plain_form
from helpers.stub.request import Request
from helpers.stub.splitting import split_clauses
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, LISTS

MOST_STEPS, MOST_CLAUSES = 25, 100  # each clause is read against the others


class TooLong(Exception):
    """The request is past this limit."""


@dataclass
class Step:
    clause: Clause
    filled: Filled
    plain: bool = False  # written in the plain form, so nothing in it is in doubt

    @property
    def tool(self) -> Tool:
        return self.filled.tool

    @property
    def is_definite(self) -> bool:
        """A look-up that was chosen only for an "it" may be a misreading, as of "read it back to me"."""
        return not self.tool.only_reads or bool(self.filled.arguments or self.clause.about & self.tool.about)

    @property
    def is_ready_look_up(self) -> bool:
        """It only reads, and needs nothing from another step."""
        return self.tool.only_reads and not self.filled.missing


def read_steps(request: Request, task: str) -> tuple[list[Clause], list[Step]]:
    tools = request.tools
    if plain := read_plain_form(task, tools):
        clause = Clause(task, "order")
        return [clause], [Step(clause, Filled(*plain), plain=True)]
    clauses = split_clauses(corrected(task, tools) if tools else task, verbs_of(tools))
    if not tools:
        return clauses, []
    if sum(each.is_demand for each in clauses) > MOST_STEPS or len(clauses) > MOST_CLAUSES:
        raise TooLong(f"{MOST_STEPS} steps and {MOST_CLAUSES} clauses")
    said_before = [*(turn.task for turn in request.earlier_turns), *request.standing_facts]
    earlier = [Clause(text, "statement") for text in said_before]
    chosen = _demanded(clauses, tools, earlier) or ({} if request.peers else _hinted(clauses, tools, earlier))
    merged = _merged(chosen)
    remarks = [each for each in clauses if each in merged or (each not in chosen and each.is_remark)]
    kept = {clause: tool for clause, tool in chosen.items() if clause not in merged}
    steps = [
        step
        for clause, tool in kept.items()
        for step in _steps_for(clause, tool, tools, _beside(clause, clauses, kept, remarks))
    ]
    if len(steps) > MOST_STEPS:
        raise TooLong(f"{MOST_STEPS} steps")
    return clauses, _without_repeats(steps)


def _beside(clause: Clause, clauses: list[Clause], steps: dict[Clause, Tool], remarks: list[Clause]) -> list[Clause]:
    """A remark is about the step next to it, and not about one further on."""
    at = clauses.index(clause)
    before, after = (
        [*takewhile(lambda each: each not in steps, side)] for side in (clauses[:at][::-1], clauses[at + 1 :])
    )
    if at and clause.refers_back:  # "it" is nothing that comes later
        after = [
            each
            for each in after
            if each.about & steps[clause].weights.keys() or len(each.texts("word", "mark")) < len(each.words)
        ]
    return [each for each in remarks if each in before + after]


def _without_repeats(steps: list[Step]) -> list[Step]:
    """Two clauses may come to the same look-up. It is made twice only after a "then"."""
    calls = [(step.tool, step.filled.arguments) for step in steps]
    return [
        step
        for place, step in enumerate(steps)
        if step.clause.follows or not step.is_ready_look_up or calls[place] not in calls[:place]
    ]


def _tool_for(clause: Clause, clauses: list[Clause], tools: list[Tool], earlier: list[Clause]) -> Tool | None:
    if plain := read_plain_form(clause.text, tools):
        return plain[0]
    remarks = [each for each in clauses if each is not clause and each.mood in ("statement", "condition")]
    others = [each for each in clauses if each is not clause and each not in remarks]
    return choose(clause, tools, remarks, [*others, *earlier])


def _demanded(clauses: list[Clause], tools: list[Tool], earlier: list[Clause]) -> dict[Clause, Tool]:
    """Orders and questions. A fragment such as "weather in Osaka" counts if it names a tool that they do not."""
    asked = [each for each in clauses if each.mood in ("order", "question") or each.is_fragment]
    asked = [each for each in asked if not each.is_about_style or each.sets_a_tone]
    chosen = {each: tool for each in asked if (tool := _tool_for(each, clauses, tools, earlier))}
    demanded = [tool for each, tool in chosen.items() if not each.is_fragment]

    def stands_alone(fragment: Clause, tool: Tool) -> bool:
        is_a_heading = (fragment.words[1:] in ([], [":"]) and len(clauses) > 1) or fragment.head in ("as", "due", "in")
        names_it = bool(fragment.about & tool.marks) and not is_a_heading
        filled = fill(tool, fragment)
        may_be_a_remark = demanded and (tool in demanded or filled.worded or not tool.parameters)  # "Too warm."
        is_a_next_step = fragment.follows and not filled.described
        return names_it and not filled.missing and (is_a_next_step or not may_be_a_remark)

    return {each: tool for each, tool in chosen.items() if not each.is_fragment or stands_alone(each, tool)}


def _hinted(clauses: list[Clause], tools: list[Tool], earlier: list[Clause]) -> dict[Clause, Tool]:
    """ "My parcel ORD-5521 has not come" gets a look-up, unless the request wants something else done."""
    deeds = {word for tool in tools if not tool.looks_up for word in tool.deeds} - BROAD
    asks = any(each.mood == "question" for each in clauses)
    for each in clauses:
        orders_a_deed = each.mood in ("order", "prohibition") and each.head not in {*LISTS["look_up"], "want"}
        if orders_a_deed or (each.mood == "statement" and each.about & deeds and not asks and not each.refers_back):
            return {}
    found = ((each, _tool_for(each, clauses, tools, earlier)) for each in clauses if each.mood == "statement")
    return next(({each: tool} for each, tool in found if tool), {})


def _merged(chosen: dict[Clause, Tool]) -> list[Clause]:
    """ "I need room 305 for an hour, book it" is one step. These are the clauses that become mere remarks."""
    merged = []
    for one, other in pairwise(chosen):
        tool = chosen[other]
        if chosen[one] is tool and not tool.takes_request and (not other.follows or not tool.parameters):
            first, second = fill(tool, one), fill(tool, other)
            if not (first.arguments | first.disputed).keys() & (second.arguments | second.disputed):
                merged.append(other if first.disputed or (tool.looks_up and not second.arguments) else one)
    return merged


def _steps_for(clause: Clause, tool: Tool, tools: list[Tool], remarks: Sequence[Clause]) -> list[Step]:
    if plain := read_plain_form(clause.text, tools):
        return [Step(clause, Filled(*plain), plain=True)]
    if tool.takes_request:
        return [Step(clause, Filled(tool))]
    whole = fill(tool, clause, remarks)
    speaks_of_amount = any(LISTS["partial"].union(LISTS["sum"]).intersection(each.words) for each in remarks)
    if speaks_of_amount or LISTS["partial"].intersection(clause.words):  # so the price is not the amount
        whole.disputed |= {each.name: 0 for each in whole.missing if each.kind == "money"}
    return [Step(clause, each) for each in one_for_each_item(clause, whole, tools) or [whole]]
