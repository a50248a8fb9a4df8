"""Walk through the steps against the results so far, and stop at the first call that has none."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from helpers.stub.arguments import Filled
from helpers.stub.choose import choose, rules_out, verbs_of
from helpers.stub.clauses import Clause, split_clauses
from helpers.stub.doubts import doubt
from helpers.stub.guidance import feedback_in, revised, with_tone
from helpers.stub.recall import described, recall
from helpers.stub.request import Request, Result, Use
from helpers.stub.steps import Step
from helpers.stub.tools import REFERENCES, Tool
from helpers.stub.words import LISTS, SAY, concepts, first_phrase


class Pending(Exception):
    """The walk has reached calls that have no result yet. They are the model's reply."""

    def __init__(self, *uses: Use) -> None:
        self.uses = list(uses)


@dataclass
class Walk:
    request: Request
    clauses: list[Clause]
    seen: list[Result] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    lacking: list[Step] = field(default_factory=list)  # steps that stopped for want of a value

    def call(self, tool: Tool, arguments: dict[str, Any]) -> Result:
        """The recorded result of this call. Hooks may have changed its arguments, so only the order counts."""
        results = self.request.turn.results
        if len(self.seen) == len(results):
            raise Pending(Use(tool.name, arguments))
        self.seen.append(results[len(self.seen)])
        return self.seen[-1]

    def run(self, steps: list[Step]) -> None:
        for index, step in enumerate(steps):
            try:
                self._do(step, steps)
            except Pending as pending:
                if self._is_independent(step):
                    for later in steps[index + 1 :]:
                        if later.clause.follows or not self._is_independent(later):
                            break
                        pending.uses.append(Use(later.tool.name, later.filled.arguments))
                raise

    def _is_independent(self, step: Step) -> bool:
        """Look-ups that need nothing from each other go out in one turn."""
        simple = step.tool.looks_up and not step.tool.takes_request and not step.filled.missing(step.tool)
        return simple and not self._objection(step)

    def _objection(self, step: Step) -> str | None:
        tool = step.tool
        if tool.takes_request and not step.plain:
            return None
        mine = {token.word for token in step.clause.body if token.kind in REFERENCES}
        for clause in self.clauses:
            theirs = {token.word for token in clause.body if token.kind in REFERENCES}
            about_another = mine and theirs and mine.isdisjoint(theirs)
            if (
                not (clause is step.clause and step.plain)
                and clause.mood != "order"
                and not about_another
                and rules_out(clause, tool)
            ):
                return SAY["ruled_out"].format(tool=tool.name)
        why = doubt(tool, step.clause, step.filled, self.clauses)
        if not tool.looks_up and any(not result.ok and result.name != tool.name for result in self.seen[-1:]):
            why = "the step before it did not go through"
        return SAY["doubt"].format(why=why, **tool.plain_form) if why else None

    def _do(self, step: Step, steps: list[Step]) -> None:
        tool = step.tool
        if objection := self._objection(step):
            self.said.append(objection)
            return
        arguments = self._for_agent(step, steps) if tool.takes_request and not step.plain else self._complete(step)
        if missing := [each.name for each in tool.required if each.name not in arguments]:
            self.lacking.append(step)
            self.said.append(SAY["missing"].format(names=" and ".join(missing), **tool.plain_form))
            return
        tone = " ".join(clause.text for clause in self.clauses if "tone" in clause.words or clause.words[0] == "be")
        result = self.call(tool, with_tone(tool, arguments, tone))
        if (feedback := feedback_in(result)) is not None:
            better = revised(tool, arguments, feedback)
            if better != arguments or self._look_up_as_told(feedback, arguments):
                result = self.call(tool, better)
        self.report(result, described(step.filled) if tool.looks_up else frozenset())

    def report(self, result: Result, wanted: frozenset[str] = frozenset()) -> None:
        lines = result.text.splitlines()
        text = "\n".join([line for line in lines if wanted and wanted <= concepts(line)] or lines)
        if not result.ok:
            text = SAY["failed"].format(tool=result.name, text=text)
        self.said.append(text if " " in text and text[0] not in "[{" else f"{result.name} returned {text or 'nothing'}")

    def _for_agent(self, step: Step, steps: list[Step]) -> dict[str, Any]:
        """An agent gets the request less the other agents' clauses, and what has been found so far."""
        theirs = [other.clause for other in steps if other is not step]
        mine = [clause.text for clause in self.clauses if clause is step.clause or clause not in theirs]
        ids = [token.text for clause in theirs for token in clause.body if token.kind == "id"]
        if first_phrase((word for clause in theirs for word in clause.words), "condition"):
            mine = [self.request.turn.task]
        earlier = (
            []
            if ids or any(token.kind == "id" for c in self.clauses for token in c.body)
            else next(self.request.earlier_turns(), None)
        )
        found = [*self.request.inputs, *(result.text for result in self.seen if result.ok)] or (
            [earlier.answer] if earlier else []
        )
        text = " ".join(mine) if theirs else self.request.turn.task
        known = "\n".join(found) or ", ".join(one for one in ids if one not in text)
        return {step.tool.required[0].name: f"{text}\n\nKnown so far:\n{known}" if known else text}

    def _complete(self, step: Step) -> dict[str, Any]:
        """Recall what is missing, and if that is not enough, look it up once with each tool that could help."""
        arguments = self._recall(step.tool, step.filled, step.clause)
        for helper in self.request.tools:
            needed = [each for each in step.tool.required if each.name not in arguments]
            if step.plain or not needed or any(each.kind not in (*REFERENCES, "money") for each in needed):
                break
            if helper is not step.tool and self.look_up(helper, arguments, step.clause):
                arguments = self._recall(step.tool, step.filled, step.clause)
        return arguments

    def look_up(self, tool: Tool, known: dict[str, Any], clause: Clause | None = None) -> Result | None:
        """Call a look-up that needs only ids which we have, unless it is ruled out or already done."""
        if not tool.looks_up or not tool.required or any(each.kind not in REFERENCES for each in tool.required):
            return None
        given = {each.name: known[each.name] for each in tool.required if each.name in known}
        arguments = recall(tool, Filled(given), self._mentions(results=False), [], self.request.tools)
        done = any(result.name == tool.name and result.arguments == arguments for result in self.seen)
        if done or len(arguments) < len(tool.required) or any(rules_out(each, tool) for each in self.clauses):
            return None
        result = self.call(tool, arguments)
        if not result.ok:
            self.report(result)
        return result

    def _look_up_as_told(self, feedback: str, arguments: dict[str, Any]) -> bool:
        look_ups = [tool for tool in self.request.tools if tool.looks_up]
        told = (
            choose(clause, look_ups) for clause in split_clauses(feedback, verbs_of(look_ups)) if clause.mood == "order"
        )
        results = [self.look_up(tool, arguments) for tool in told if tool]
        return any(result and result.ok for result in results)

    def _recall(self, tool: Tool, filled: Filled, clause: Clause) -> dict[str, Any]:
        if not filled.missing(tool):
            return filled.arguments
        turns = [self.seen, *(turn.results for turn, _ in zip(self.request.earlier_turns(), range(5), strict=False))]
        readers = {each.name for each in self.request.tools if each.looks_up or each.takes_request}
        facts = [
            *self.request.inputs,
            *(each.text for results in turns for each in results if each.ok and each.name in readers),
        ]
        arguments = recall(tool, filled, self._mentions(clause), "\n".join(facts).splitlines(), self.request.tools)
        if not LISTS["pronoun"].isdisjoint(clause.words) and not filled.spare:  # "the time there"
            last = next((results[-1].arguments for results in turns if results), {})
            arguments |= {
                each.name: last[each.name]
                for each in filled.missing(tool)
                if each.kind == "proper" and each.name in last
            }
        return arguments

    def _mentions(self, clause: Clause | None = None, results: bool = True) -> Iterator[list[str]]:
        """Where an id may be found, nearest first."""
        before = self.clauses[: self.clauses.index(clause)] if clause in self.clauses else []
        yield [each.text for each in before[-1:] if each.mood != "prohibition"]
        yield [each.text for each in self.clauses if each.mood != "prohibition" or len(self.clauses) == 2]
        if results:
            yield "\n".join(result.text for result in self.seen if result.ok).splitlines()
        yield "\n".join(self.request.inputs).splitlines()
        for turn, _ in zip(self.request.earlier_turns(), range(5), strict=False):
            yield [turn.task]
            if results:
                yield turn.answer.splitlines()
                yield "\n".join(result.text for result in turn.results if result.ok).splitlines()
