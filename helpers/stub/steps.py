"""Turn a request into steps: which tool for which clause, in the order asked."""

from dataclasses import dataclass

from helpers.stub import patterns
from helpers.stub.arguments import Filled, fill, fits, is_cued
from helpers.stub.choose import choose, verbs_of
from helpers.stub.clauses import Clause, read_clause, split_clauses
from helpers.stub.plain_form import read_plain_form
from helpers.stub.request import Request
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, concepts


@dataclass
class Step:
    tool: Tool
    clause: Clause
    filled: Filled
    plain: bool = False  # written in the plain form, so nothing in it is in doubt


def read_steps(request: Request, task: str) -> tuple[list[Clause], list[Step]]:
    tools, verbs = request.tools, verbs_of(request.tools)
    whole = read_plain_form(task, tools)
    clauses = [read_clause(task, verbs)] if whole else split_clauses(task, verbs)
    steps: list[Step] = []
    for clause in clauses:
        if plain := whole or read_plain_form(clause.text[clause.body[0].start :], tools):
            steps.append(Step(plain[0], clause, Filled(plain[1]), plain=True))
        elif clause.mood in ("order", "question") and (tool := choose(clause, tools)):
            steps += _steps_for(tool, clause, tools, verbs)
    if not steps:  # "ORD-5521 status", "My parcel ORD-5521 has not come"
        for clause in clauses:
            if clause.mood == "statement" and not request.peers and (tool := choose(clause, tools)):
                return clauses, _steps_for(tool, clause, tools, verbs)
    for step in steps:
        _borrow(step, [each for each in clauses if each.mood == "statement"], tools)
    return clauses, steps


def _steps_for(tool: Tool, clause: Clause, tools: list[Tool], verbs: set[str]) -> list[Step]:
    """One step, or one for each item of a list: "track ORD-1 and ORD-2"."""
    whole = Step(tool, clause, fill(tool, clause, tools))
    first, *rest = patterns.LIST_SEPARATOR.split(clause.text[clause.body[0].start :])
    if tool.takes_request or not rest or not whole.filled.spare or "or" in clause.words:
        return [whole]
    lead = first[: min((value.start for value in whole.filled.spare), default=0) - clause.body[0].start]
    lead = " ".join(word for word in lead.split() if word.isalpha() and (word.islower() or word == lead.split()[0]))
    parts = [read_clause(text, verbs) for text in (first, *(f"{lead} {item}" for item in rest if item))]
    each = [fill(tool, part, tools) for part in parts]
    alike = all(filled.arguments and filled.arguments.keys() == each[0].arguments.keys() for filled in each)
    return [Step(tool, part, filled) for part, filled in zip(parts, each, strict=True)] if alike else [whole]


def _borrow(step: Step, statements: list[Clause], tools: list[Tool]) -> None:
    """A labelled name or place from a statement: "I am in Osaka. What is the weather?" """
    for parameter in step.filled.missing(step.tool):
        if parameter.kind == "proper" and not step.plain and not step.filled.spare:
            bare = Tool(step.tool.name, step.tool.description, {})
            values = [value for clause in statements for value in fill(bare, clause, tools).spare]
            found = [v.text for v in values if v.kind == "name" and fits(parameter, v, tools) and is_cued(parameter, v)]
            if len(found) == 1:
                step.filled.arguments[parameter.name] = found[0]


def continued(request: Request) -> str | None:
    """A fragment that answers the stub's question, or asks the last look-up about something else."""
    task, previous = request.turn.task, next(request.earlier_turns(), None)
    if previous is None:
        return None
    fragment = read_clause(task, verbs_of(request.tools))
    words = [word for word in fragment.words if word not in ("what", "how", "about", "it's", "it", "is")]
    text = task[fragment.body[fragment.words.index(words[0])].start :].rstrip("?.") if words else ""
    if not text or fragment.mood in ("order", "prohibition") or len(words) > 6 or LISTS["negation"] & set(words):
        return None
    if previous.answer.split("\n")[-1].startswith("Which "):
        return f"{previous.task.rstrip('.?')} {'in ' if fragment.body[0].kind == 'word' and not concepts(text) & concepts(previous.answer) else 'for '}{text}"
    tool = request.tool(previous.results[-1].name) if previous.results else None
    asks_again = fragment.mood == "question" and (task.lower().startswith("and") or "about" in fragment.words)
    return f"Look up {tool.name.replace('_', ' ')} for {text}" if tool and tool.looks_up and asks_again else None
