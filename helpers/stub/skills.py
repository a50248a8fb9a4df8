"""Activate the skill whose description fits, read its resources, and quote what bears on the request."""

from html import unescape

from helpers.stub import described, patterns
from helpers.stub.clauses import Clause
from helpers.stub.memory import ids_in
from helpers.stub.plan import Walk
from helpers.stub.request import Request, Result
from helpers.stub.steps import Step
from helpers.stub.words import BROAD, LISTS, SAY, concepts, meanings, words_of


def activate(walk: Walk, steps: list[Step]) -> Result | None:
    """One shared word is enough, unless a look-up already answers the request."""
    least = 2.5 if any(each.is_ready_look_up and each.tool.name != "skills" for each in steps) else 1
    request = walk.request
    if not (loader := request.tool("skills")):
        return None
    wanted = Clause(" ".join(each.text for each in walk.clauses if each.mood != "prohibition"), "statement")
    offered = {unescape(name): unescape(about) for name, about in patterns.SKILL.findall(request.system)}
    scores = {name: described.fit(wanted, name, about) for name, about in offered.items()}
    best = max(scores, key=scores.__getitem__, default="")
    return walk.call(loader, {"skill_name": best}) if scores.get(best, 0) >= least else None


def consult(walk: Walk, skill: Result) -> list[str]:
    """The skill, and the lines of its resources that bear on the request. Those become rules too."""
    if not skill.ok:
        return [SAY["failed"].format(tool=skill.name, text=skill.text)]
    instructions, _, footer = skill.text.rpartition("\n---\n") if "\n---\n" in skill.text else (skill.text, "", "")
    resources = [name.strip() for name in footer.partition("Available resources:")[2].splitlines() if name.strip()]
    reader, folder = walk.request.tool("read"), patterns.SKILL_LOCATION.search(footer)
    said = [f"The {skill.arguments.get('skill_name')} skill says:", *_bullets(instructions)]
    for name in resources:
        if reader and folder and name in instructions:
            result = walk.call(reader, {"path": f"{folder[1]}/{name}"})
            lines = _most_telling(_bullets(result.text), walk.request) if result.ok else []
            walk.instructions += "".join(f"\n{line[2:]}" for line in lines if len(lines) == 1)
            said += (
                [f"{name} says:", *lines] if result.ok else [SAY["failed"].format(tool=result.name, text=result.text)]
            )
    return said


def _most_telling(lines: list[str], request: Request) -> list[str]:
    """A tie goes by what was said of the same thing before: "I opened the earbuds", and then "Refund it"."""
    task = request.turn.task
    points_back = ids_in(task) or LISTS["pronoun"].intersection(words_of(task))
    earlier = [turn for turn in request.earlier_turns[:1] if points_back and ids_in(task) <= ids_in(turn.task)]
    before = concepts(" ".join(turn.task for turn in earlier)) - meanings("look_up", "light_verb") - BROAD
    shared = [[len(words & concepts(line)) for words in (concepts(task), before)] for line in lines]
    return [line for line, counts in zip(lines, shared, strict=True) if counts == max(shared)]


def _bullets(text: str) -> list[str]:
    lines = patterns.LINE_NUMBER.sub("", patterns.LINE_NUMBER.sub("", text)).splitlines()
    forbids = {line for line in lines if not LISTS["negation"].isdisjoint(words_of(line))}  # the heading "Don't"
    kept = (line.strip() for line in lines if line in forbids or not line.lstrip().startswith("#"))
    return [f"{line.strip('# :')}:" if line[0] == "#" else f"- {line}" for line in kept if line]
