"""Walk through the steps against the results so far, and stop at the first call that has none."""

from dataclasses import replace
from typing import Any

from helpers.stub import patterns
from helpers.stub.arguments import Filled, fill
from helpers.stub.choose import choose
from helpers.stub.clauses import Clause, split_clauses
from helpers.stub.delegation import brief
from helpers.stub.guidance import feedback_in, revised, with_tone
from helpers.stub.objections import objection, out_of_turn
from helpers.stub.orders import forbidding_rule, rules_out, verbs_of
from helpers.stub.recall import Memory
from helpers.stub.request import Request, Result, Use
from helpers.stub.steps import Step
from helpers.stub.tools import NUMERIC, REFERENCES, Tool
from helpers.stub.words import SAY, concepts, tokens


class Pending(Exception):
    """The walk has reached calls that have no result yet. They are the model's reply."""

    def __init__(self, *uses: Use) -> None:
        self.uses = list(uses)


class Walk:
    def __init__(self, request: Request, clauses: list[Clause]) -> None:
        self.request, self.clauses = request, clauses
        self.seen: list[Result] = []
        self.said: list[str] = []
        self.found: list[str] = []  # the part of what was said that tools returned
        self.lacking: list[Step] = []  # steps that stopped for want of a value
        self.refused: list[Step] = []  # steps that were in doubt or ruled out
        self.memory = Memory(request, clauses, self.seen)

    def call(self, tool: Tool, arguments: dict[str, Any]) -> Result:
        """The recorded result of this call. Hooks may have changed its arguments, so only the order counts."""
        results = self.request.turn.results
        if len(self.seen) == len(results):
            raise Pending(_use(tool, arguments))
        self.seen.append(results[len(self.seen)])
        return self.seen[-1]

    def run(self, steps: list[Step]) -> None:
        for index, step in enumerate(steps):
            try:
                self._do(self._with_earlier_result(step), steps)
            except Pending as pending:
                for later in steps[index + 1 :] if self._is_independent(step) else ():
                    if later.clause.follows or not self._is_independent(later):
                        break
                    pending.uses.append(_use(later.tool, later.filled.arguments))
                raise

    def report(self, result: Result, wanted: frozenset[str] = frozenset()) -> None:
        """Say what a call returned: only the lines with the wanted words, if there are such."""
        lines = result.text.splitlines()
        text = "\n".join([line for line in lines if wanted and wanted <= concepts(line)] or lines)
        if result.ok:
            self.found.append(text)
        else:
            text = SAY["failed"].format(tool=result.name, text=text)
        self.said.append(text if " " in text and text[0] not in "[{" else f"{result.name} returned {text or 'nothing'}")

    def look_up(self, tool: Tool, known: dict[str, Any]) -> Result | None:
        """Call a look-up for which the request has all that it needs, unless it is ruled out or already done."""
        if not tool.looks_up or tool.takes_request or any(rules_out(each, tool) for each in self.clauses):
            return None
        given = {each.name: known[each.name] for each in tool.required if each.name in known}
        arguments = self.memory.recall(tool, Filled(given), said_only=True)
        if self._has_called(tool, arguments) or Filled(arguments).missing(tool):
            return None
        result = self.call(tool, arguments)
        if not result.ok:
            self.report(result)
        return result

    def _do(self, step: Step, steps: list[Step]) -> None:
        tool = step.tool
        if tool.takes_request and not step.plain:
            others = [each.clause for each in steps if each is not step]
            self.report(self.call(tool, {tool.required[0].name: brief(step.clause, others, self.memory)}))
            return
        if not tool.looks_up:
            self._look_up_for_condition()
        done = [each.clause for each in steps if each not in [*self.lacking, *self.refused]]
        if reason := objection(step, self.memory) or out_of_turn(step, done, self.memory):
            self.refused.append(step)
            self.said.append(reason)
            return
        arguments = step.filled.arguments if step.plain else self._complete(step)
        if missing := " and ".join(each.name for each in Filled(arguments).missing(tool)):
            self.lacking.append(step)
            self.said.append(SAY["missing"].format(names=missing, **tool.plain_form))
        elif not tool.looks_up and not step.plain and (rule := forbidding_rule(self.request.system, tool, arguments)):
            self.said.append(SAY["forbidden"].format(tool=tool.name, rule=rule))
        elif not tool.looks_up:
            self.report(self._call_as_guided(step, arguments))
        elif step.clause.follows or arguments == step.filled.arguments or not self._has_called(tool, arguments):
            self.report(self._call_as_guided(step, arguments), step.filled.described)

    def _has_called(self, tool: Tool, arguments: dict[str, Any]) -> bool:
        return any(result.name == tool.name and result.arguments == arguments for result in self.seen)

    def _call_as_guided(self, step: Step, arguments: dict[str, Any]) -> Result:
        """In the tone that was asked for, and once more if a handler gives feedback that can be acted on."""
        tone = " ".join(each.text for each in self.clauses if "tone" in each.words or each.head == "be")
        result = self.call(step.tool, arguments if step.plain else with_tone(step.tool, arguments, tone))
        if (feedback := feedback_in(result)) is not None:
            better = revised(step.tool, arguments, feedback)
            if better != arguments or self._look_up_as_told(feedback, arguments):
                return self.call(step.tool, better)
        return result

    def _look_up_for_condition(self) -> None:
        if not self.seen and any(each.mood == "condition" for each in self.clauses):
            results = (self.look_up(tool, {}) for tool in self.request.tools if tool.required)
            if (result := next(filter(None, results), None)) and result.ok:
                self.report(result)

    def _is_independent(self, step: Step) -> bool:
        """Look-ups that need nothing from each other go out in one turn."""
        simple = step.tool.looks_up and not step.tool.takes_request and not step.filled.missing(step.tool)
        return simple and not objection(step, self.memory)

    def _with_earlier_result(self, step: Step) -> Step:
        """ "Multiply the result by 10", where the latest result is a bare number."""
        if not step.tool.looks_up or all(
            each.kind not in (*NUMERIC, "expression") for each in step.filled.missing(step.tool)
        ):
            return step
        latest = "".join(result.text for result in self.memory.latest_results()[-1:])
        if [token.kind for token in tokens(latest)] != ["number"]:
            return step
        text = patterns.EARLIER_RESULT.sub(latest, step.clause.text, count=1)
        return replace(step, filled=fill(step.tool, replace(step.clause, text=text), self.request.tools))

    def _complete(self, step: Step) -> dict[str, Any]:
        """Recall what is missing, and if that is not enough, look it up once with each tool that could help."""
        tool, tools = step.tool, self.request.tools
        arguments = self.memory.recall(tool, step.filled, step.clause)
        for helper in tools:
            needed = Filled(arguments).missing(tool)
            if not needed or any(each.kind not in (*REFERENCES, "money") for each in needed):
                break
            by_id = helper.required and all(each.kind in REFERENCES for each in helper.required)
            by_name = step.filled.described and any(each.cues & helper.about for each in needed if each.kind == "id")
            if helper is tool or not (by_id or by_name):
                continue
            if self.look_up(helper, arguments if by_id else fill(helper, step.clause, tools).arguments):
                arguments = self.memory.recall(tool, step.filled, step.clause)
        return arguments

    def _look_up_as_told(self, feedback: str, arguments: dict[str, Any]) -> bool:
        look_ups = [tool for tool in self.request.tools if tool.looks_up]
        orders = [clause for clause in split_clauses(feedback, verbs_of(look_ups)) if clause.mood == "order"]
        results = [self.look_up(tool, arguments) for clause in orders if (tool := choose(clause, look_ups))]
        return any(result and result.ok for result in results)


def _use(tool: Tool, arguments: dict[str, Any]) -> Use:
    """With the arguments in the order of the schema."""
    return Use(tool.name, {each.name: arguments[each.name] for each in tool.parameters if each.name in arguments})
