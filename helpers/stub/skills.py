"""Activate the skill whose description fits, read its resources, and quote what bears on the request."""

from html import unescape

from helpers.stub import described, patterns
from helpers.stub.clauses import Clause
from helpers.stub.plan import Walk
from helpers.stub.request import Result
from helpers.stub.words import concepts


def activate(walk: Walk) -> Result | None:
    request = walk.request
    if not (loader := request.tool("skills")):
        return None
    wanted = Clause(" ".join(each.text for each in walk.clauses if each.mood != "prohibition"), "statement")
    offered = {unescape(name): unescape(about) for name, about in patterns.SKILL.findall(request.system)}
    scores = {name: described.fit(wanted, name, about) for name, about in offered.items()}
    best = max(scores, key=scores.__getitem__, default="")
    return walk.call(loader, {"skill_name": best}) if scores.get(best, 0) >= 1 else None


def consult(walk: Walk, skill: Result) -> None:
    """The stub quotes a skill. It does not reason from one."""
    if not skill.ok:
        walk.report(skill)
        return
    instructions, _, footer = skill.text.rpartition("\n---\n") if "\n---\n" in skill.text else (skill.text, "", "")
    resources = [name.strip() for name in footer.partition("Available resources:")[2].splitlines() if name.strip()]
    reader, folder = walk.request.tool("read"), patterns.SKILL_LOCATION.search(footer)
    walk.said += [f"The {skill.arguments.get('skill_name')} skill says:", *_bullets(instructions)]
    for name in resources:
        if reader and folder and name in instructions:
            result = walk.call(reader, {"path": f"{folder[1]}/{name}"})
            if result.ok:
                asked, lines = concepts(walk.request.turn.task), _bullets(result.text)
                best = max((len(asked & concepts(line)) for line in lines), default=0)
                walk.said += [f"{name} says:", *(line for line in lines if len(asked & concepts(line)) == best)]
            else:
                walk.report(result)


def _bullets(text: str) -> list[str]:
    lines = patterns.LINE_NUMBER.sub("", patterns.LINE_NUMBER.sub("", text)).splitlines()
    return [f"- {line.strip()}" for line in lines if line.strip() and not line.lstrip().startswith("#")]
