"""Turn a request into steps: which tool for which clause, in the order asked."""

from dataclasses import dataclass, replace
from itertools import islice

from helpers.stub import patterns
from helpers.stub.arguments import Filled, fill
from helpers.stub.choose import choose, look_up_meant
from helpers.stub.clauses import Clause, split_clauses
from helpers.stub.corrections import corrected
from helpers.stub.orders import verbs_of
from helpers.stub.plain_form import read_plain_form
from helpers.stub.recall import borrow, borrow_flags
from helpers.stub.request import Request
from helpers.stub.tools import NUMERIC, REFERENCES, Tool
from helpers.stub.values import WORDY
from helpers.stub.words import ANY_LOOK_UP, LISTS


@dataclass
class Step:
    tool: Tool
    clause: Clause
    filled: Filled
    plain: bool = False  # written in the plain form, so nothing in it is in doubt


def read_steps(request: Request, task: str) -> tuple[list[Clause], list[Step]]:
    tools = request.tools
    if plain := read_plain_form(task, tools):
        clause = Clause(task, "order")
        return [clause], [Step(plain[0], clause, Filled(plain[1]), plain=True)]
    task = corrected(task, tools) if tools else task
    clauses = split_clauses(task, verbs_of(tools))
    statements = [clause for clause in clauses if clause.mood == "statement"]
    previous = [turn.task for turn in islice(request.earlier_turns(), 1)]
    around = (
        task if any(each.texts(*REFERENCES) for each in clauses) else " ".join([*previous, *request.standing_facts])
    )
    steps = [step for each in clauses if each.mood in ("order", "question") for step in _steps_for(each, tools, around)]
    wants_a_deed = any(each.mood == "order" and each.head not in {*LISTS["look_up"], "want"} for each in clauses)
    if not steps and not request.peers and not wants_a_deed:  # "ORD-5521 status", "My parcel ORD-5521 has not come"
        steps = next(filter(None, (_steps_for(clause, tools) for clause in statements)), [])
    unserved = [each for each in clauses if all(each is not step.clause for step in steps)]
    remarks = [each for each in unserved if each.mood == "statement" or each.head == "want"]
    for step in steps:
        if not step.plain:
            borrow(step.tool, step.filled, remarks, tools)
            borrow_flags(step.tool, step.filled, unserved, tools)
    return clauses, steps


def _steps_for(clause: Clause, tools: list[Tool], around: str = "") -> list[Step]:
    if plain := read_plain_form(clause.text, tools):
        return [Step(plain[0], clause, Filled(plain[1]), plain=True)]
    tool = choose(clause, tools) or look_up_meant(clause, around, tools)
    if (tool is None or tool.looks_up) and (both := _two_look_ups(clause, tools)):
        return both
    if tool is None:
        return []
    if tool.takes_request:
        return [Step(tool, clause, Filled())]
    whole = fill(tool, clause, tools)
    return [Step(tool, clause, each) for each in (whole.spare and _one_for_each_item(tool, clause, tools)) or [whole]]


def _two_look_ups(clause: Clause, tools: list[Tool]) -> list[Step]:
    """ "Get the weather in Osaka and the time." """
    first, *rest = patterns.AND_THE.split(clause.text, maxsplit=1)
    halves = [replace(clause, text=first), *(Clause(text, "question") for text in rest)] if rest else []
    chosen = [tool for half in halves if (tool := choose(half, tools)) and tool.looks_up and not tool.takes_request]
    if len(set(chosen)) < 2:
        return []
    return [Step(tool, clause, fill(tool, half, tools)) for tool, half in zip(chosen, halves, strict=True)]


def _one_for_each_item(tool: Tool, clause: Clause, tools: list[Tool]) -> list[Filled]:
    """ "Track ORD-1 and ORD-2". What only one item gives is shared, unless it is an action's amount."""
    first, *rest = patterns.LIST_SEPARATOR.split(clause.text)
    takes_commas = any(each.kind in ("array", "message", "title", "address") for each in tool.parameters)
    has_only_ids = "or" in clause.words or clause.about <= tool.own_words | ANY_LOOK_UP
    lists_ids = tool.looks_up and len(clause.texts("id")) > 1 and has_only_ids
    is_list = lists_ids or ("and" in clause.words and clause.mood != "statement")  # "Paris, France" is one
    if (
        not is_list
        or takes_commas
        or ("or" in clause.words and not tool.looks_up)
        or any(text.count('"') % 2 for text in [first, *rest])
    ):
        return []
    if len(clause.texts("quote", "handle")) == 1:
        return []  # 'health and logs for "web"' is about one thing
    pieces = [replace(clause, text=first), *(Clause(text, "statement") for text in rest)]
    items = [
        fill(tool, piece, tools)
        for piece in pieces
        if piece.about or piece.texts(*REFERENCES, "number", "date", "handle")
    ]
    items = [item for item in items if item.arguments or not tool.looks_up]
    if len(items) < 2 or any(value.kind not in WORDY for item in items for value in item.spare):
        return []
    in_all = set.intersection(*(set(item.arguments) for item in items))
    shared = [(name, value) for item in items for name, value in item.arguments.items() if name not in in_all]
    amounts = {each.name for each in tool.parameters if each.kind in NUMERIC and not tool.looks_up}
    if not in_all - amounts or len(dict(shared)) < len(shared) or amounts & dict(shared).keys():
        return []
    return [replace(item, arguments=dict(shared) | item.arguments) for item in items]
