"""The stub's reply to a request. Nothing is kept between calls: it plans afresh each time."""

from helpers.stub import skills
from helpers.stub.conversation import outcome_of_an_action
from helpers.stub.corrections import Unclear
from helpers.stub.declining import decline, is_not_english
from helpers.stub.delegation import KNOWN, RULES
from helpers.stub.filled import Filled
from helpers.stub.follow_ups import whole_request
from helpers.stub.judges import judge
from helpers.stub.notices import notices
from helpers.stub.plan import Pending, Walk
from helpers.stub.recall import recall
from helpers.stub.repeats import repeated
from helpers.stub.request import Reply, Request
from helpers.stub.roles import look_up_for_role
from helpers.stub.steps import Step, TooLong, read_steps
from helpers.stub.structured import MARK, fill_form
from helpers.stub.swarm import HANDOFF, hand_off
from helpers.stub.text_jobs import text_job
from helpers.stub.tools import Tool
from helpers.stub.words import SAY, concepts, sentences, words_of

LONGEST_REQUEST = 20_000


def reply_to(request: Request) -> Reply:
    turn = request.turn
    form = next((tool for tool in request.tools if tool.description.startswith(MARK)), None)
    if form and (verdict := judge(request, form)):
        return SAY["verdict_refused"] if turn.results else [verdict]
    if len(turn.task) > LONGEST_REQUEST:
        return SAY["too_long"].format(limit=f"{LONGEST_REQUEST:,} characters")
    last = turn.results[-1] if turn.results else None
    if last and last.name in (HANDOFF, form and form.name):
        handed = SAY["handed_off"].format(peer=last.arguments.get("agent_name"))
        return handed if last.ok else SAY["failed"].format(tool=last.name, text=last.text)
    request.tools = [tool for tool in request.tools if tool is not form and tool.name != HANDOFF]
    turn.task, *rules = turn.task.split(RULES)
    turn.task, *known = turn.task.split(KNOWN)
    request.system, request.inputs = "\n".join([request.system, *rules]), request.inputs + known
    try:
        return _work(request, form)
    except Pending as pending:
        return pending.uses
    except TooLong as limit:
        return SAY["too_long"].format(limit=limit)
    except Unclear as words:
        return SAY["corrected"].format(word=words)


def _work(request: Request, form: Tool | None) -> Reply:
    task = whole_request(request.turn, request.earlier_turns, request.tools)
    if request.tools and not form and is_not_english(task, request):
        return SAY["not_english"].format(**request.tools[0].plain_form)
    clauses, steps = read_steps(request, task)
    if not form and (outcome := outcome_of_an_action(request, clauses)):
        return outcome
    steps = repeated(request, clauses, steps) or steps
    walk = Walk(request, clauses)
    skill = skills.activate(walk, steps)
    steps = [step for step in steps if step.tool.name != "skills" or (step.plain and not skill)] or _as_prompted(walk)
    if skill:
        walk.instructions += f"\n{skill.text}"
        steps = [step for step in steps if not _is_left_to_the_skill(step, walk)]
        unasked = [tool for tool in request.tools if all(tool is not step.tool for step in steps)]
        look_up_for_role(walk, skill.text, [tool for tool in unasked if tool.name in skill.text or not steps])
    quoted = skills.consult(walk, skill) if skill and any(step.tool.acts for step in steps) else []  # before it acts
    walk.run(steps)
    if not steps and not skill:
        look_up_for_role(walk, request.system, request.tools, by_id_alone=bool(request.peers or form))
    if skill:
        walk.said += quoted or skills.consult(walk, skill)
    if form and not notices("\n".join(walk.said), "not_found"):
        return fill_form(form, request.turn.task, request.inputs + walk.found, request.system)

    said = walk.said or _without_tools(request)
    undone = [each for each in clauses if all(each is not step.clause for step in steps)]
    if request.peers and (handoff := hand_off(walk, undone, [] if walk.lacking else said)):
        return [handoff]
    if request.peers and said == [request.turn.task] and "pass" in words_of(request.system):
        said = []  # nobody was found to pass it to
    if steps and not request.inputs and not any(step.tool.takes_request or step.tool.finds_topic for step in steps):
        answered = concepts(" ".join(walk.found))
        unanswered = [
            each
            for each in undone
            if each.is_demand and not (each.mood == "question" and each.about and each.about <= answered)
        ]
        said += [SAY["no_tool_for"].format(clause=each.quotation) for each in unanswered]
    return "\n".join(said) or decline(request, clauses)


def _is_left_to_the_skill(step: Step, walk: Walk) -> bool:
    """ "How much is shipping?" has a word of track_order, but nothing to track."""
    is_bare = not step.plain and not step.filled.arguments and not any(each.texts("id") for each in walk.clauses)
    return step.tool.looks_up and is_bare and bool(recall(step.filled, step.clause, walk.memory).missing)


def _as_prompted(walk: Walk) -> list[Step]:
    """With no better match, the agent that the system prompt names gets the request."""
    named = [tool for tool in walk.request.tools if tool.takes_request and tool.name in walk.request.system]
    return [Step(walk.clauses[0], Filled(named[0]))] if len(named) == 1 and walk.clauses else []


def _without_tools(request: Request) -> list[str]:
    """Context that a plugin added, if the request is about it, or else a text job."""
    asked = concepts(request.turn.task)
    for tag, text in request.turn.injected.items():
        explained = " ".join(sentence for sentence in sentences(request.system) if f"<{tag}>" in sentence)
        if asked & concepts(f"{tag} {explained} {text}") or tag in request.turn.task.lower():
            return [SAY["injected"].format(tag=tag, text=text)]
    done = text_job(request.system, request.turn.task, request.inputs) if request.inputs or not request.tools else None
    return [done] if done else []
