"""The stub's reply to a request. Nothing is kept between calls: it plans afresh each time."""

from helpers.stub import skills
from helpers.stub.arguments import Filled, fill
from helpers.stub.choose import rules_out
from helpers.stub.clauses import Clause
from helpers.stub.judges import judge
from helpers.stub.plain_form import read_plain_form
from helpers.stub.plan import Pending, Walk
from helpers.stub.recall import described
from helpers.stub.request import Reply, Request, Use
from helpers.stub.steps import Step, continued, read_steps
from helpers.stub.structured import MARK, fill_form
from helpers.stub.swarm import HANDOFF, hand_off
from helpers.stub.text_jobs import text_job
from helpers.stub.tools import Tool
from helpers.stub.words import SAY, concepts, sentences

LONGEST_REQUEST = 20_000
KNOWN = "\n\nKnown so far:\n"


def reply_to(request: Request) -> Reply:
    turn = request.turn
    form = next((tool for tool in request.tools if tool.description.startswith(MARK)), None)
    if form and (verdict := judge(request, form)):
        return [verdict] if not turn.results else "I am the offline stub, and my verdict was refused."
    if len(turn.task) > LONGEST_REQUEST:
        return SAY["too_long"].format(limit=LONGEST_REQUEST)
    last = turn.results[-1] if turn.results else None
    if last and (last.name == HANDOFF or (form and last.name == form.name)):
        handed = SAY["handed_off"].format(peer=last.arguments.get("agent_name"))
        return handed if last.ok else SAY["failed"].format(tool=last.name, text=last.text)
    request.tools = [tool for tool in request.tools if tool is not form and tool.name != HANDOFF]
    turn.task, *known = turn.task.split(KNOWN)  # what a calling agent passed along: see Walk._for_agent
    request.inputs += known
    try:
        return _work(request, form)
    except Pending as pending:
        return pending.uses


def _work(request: Request, form: Tool | None) -> Reply:
    task = request.turn.task
    clauses, steps = read_steps(request, task)
    if all(step.clause.mood != "order" for step in steps) and (longer := continued(request)):
        longer_clauses, longer_steps = read_steps(request, longer)
        clauses, steps = (longer_clauses, longer_steps) if longer_steps else (clauses, steps)
    walk = Walk(request, clauses)
    skill = skills.activate(walk)
    steps = [step for step in steps if step.tool.name != "skills" or not skill] or _as_prompted(walk)
    walk.run(steps)
    if not steps:
        _look_up_for_role(walk, always=bool(skill or request.peers or form))
    if skill:
        skills.consult(walk, skill)
    if form:
        plain = read_plain_form(task, [form])
        return (
            [Use(form.name, plain[1])] if plain else fill_form(form, task, request.inputs + walk.said * bool(walk.seen))
        )

    said = walk.said or list(filter(None, [_quote_injected(request) or text_job(request.system, task, request.inputs)]))
    served = [step.clause.text for step in steps]
    undone = [each for each in clauses if not any(text in each.text or text[-8:] in each.text for text in served)]
    if request.peers and (handoff := hand_off(walk, undone, [] if walk.lacking else said)):
        return [handoff]
    if steps and not request.inputs and not any(step.tool.takes_request for step in steps):
        said += [SAY["no_tool_for"].format(clause=each.text.rstrip(".")) for each in undone if _is_demand(each)]
    return "\n".join(dict.fromkeys(said)) or _decline(walk)


def _is_demand(clause: Clause) -> bool:
    return clause.mood in ("order", "question") and "tone" not in clause.words


def _as_prompted(walk: Walk) -> list[Step]:
    """With no better match, the agent that the system prompt names gets the request."""
    named = [tool for tool in walk.request.tools if tool.takes_request and tool.name in walk.request.system]
    return [Step(named[0], walk.clauses[0], Filled())] if len(named) == 1 and walk.clauses else []


def _look_up_for_role(walk: Walk, always: bool) -> None:
    """An agent whose job is to look things up does so for any request with a fitting id."""
    request = walk.request
    for tool in request.tools:
        if (always or concepts(request.system) & tool.named) and (result := walk.look_up(tool, {})):
            asked = [each for each in walk.clauses if _is_demand(each)]
            if result.ok:
                walk.report(result, described(fill(tool, asked[0], request.tools)) if asked else frozenset())
            return


def _quote_injected(request: Request) -> str | None:
    """Context that a plugin added, if the request shares a word with its tag or with what the prompt says of it."""
    asked = concepts(request.turn.task)
    for tag, text in request.turn.injected.items():
        explained = " ".join(sentence for sentence in sentences(request.system) if f"<{tag}>" in sentence)
        if asked & concepts(f"{tag} {explained} {text}") or tag in request.turn.task.lower():
            return f"<{tag}> says {text}"
    return None


def _decline(walk: Walk) -> str:
    tools = walk.request.tools
    for tool in tools:
        if any(clause.mood == "prohibition" and rules_out(clause, tool) for clause in walk.clauses):
            return SAY["ruled_out"].format(tool=tool.name)
    nearest = max(tools, key=lambda tool: len(tool.named & concepts(walk.request.turn.task)), default=None)
    return SAY["lost"].format(**nearest.plain_form) if nearest else SAY["no_tools"]
