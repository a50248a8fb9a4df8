"""Walk through the steps against the results so far, and stop at the first call that has none."""

from typing import Any

from helpers.stub.choose import choose
from helpers.stub.clauses import Clause
from helpers.stub.delegation import brief, left_undone, who_could_tell
from helpers.stub.filled import Filled
from helpers.stub.guidance import feedback_in, revised, with_tone
from helpers.stub.ifs import unmet_by_the_call
from helpers.stub.instructions import read_rules
from helpers.stub.memory import Memory, lines_of
from helpers.stub.notices import ABOUT_A_RULE, LOST, STUCK, notices
from helpers.stub.objections import against_instructions, already_done, banned, objection, out_of_turn
from helpers.stub.orders import verbs_of
from helpers.stub.parameters import REFERENCES
from helpers.stub.prohibitions import rules_out
from helpers.stub.recall import recall, with_latest_number
from helpers.stub.references import not_asked, not_found, not_listed
from helpers.stub.request import Request, Result, Use
from helpers.stub.splitting import split_clauses
from helpers.stub.steps import Step
from helpers.stub.tools import Tool
from helpers.stub.verdicts import needs_a_fact
from helpers.stub.words import LISTS, SAY, concepts


class Pending(Exception):
    """The walk has reached calls that have no result yet. They are the model's reply."""

    def __init__(self, *uses: Use) -> None:
        self.uses = list(uses)


class Walk:
    def __init__(self, request: Request, clauses: list[Clause]) -> None:
        self.request, self.clauses = request, clauses
        passed_on = [each["rule"] for each in notices("\n".join(request.inputs), *ABOUT_A_RULE)]
        self.instructions = "\n".join([request.system, *request.standing_rules, *passed_on])  # and an open skill's
        self.seen: list[Result] = []
        self.said: list[str] = []
        self.found: list[str] = []  # the part of what was said that tools returned
        self.lacking: list[Step] = []  # steps that stopped for want of a value
        self.refused: list[Step] = []  # steps that were in doubt or ruled out
        self.memory = Memory(request, clauses, self.seen)

    @property
    def stopped(self) -> list[Step]:
        return [*self.lacking, *self.refused]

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
                self._do(step, steps)
            except Pending as pending:
                for later in steps[index + 1 :] if self._is_independent(step) else ():
                    if later.clause.follows or not self._is_independent(later):
                        break
                    pending.uses.append(_use(later.tool, later.filled.arguments))
                raise

    def report(self, result: Result, wanted: frozenset[str] = frozenset()) -> None:
        """Say what a call returned: only the lines with the wanted words, if there are such."""
        lines = result.text.splitlines()
        if not any(LISTS["excepting"].intersection(each.words) for each in self.clauses):
            wanted &= concepts(result.text)
        text = "\n".join([line for line in lines if wanted and wanted <= concepts(line)] or lines)
        if result.ok:
            self.found.append(text)
        else:
            text = SAY["failed"].format(tool=result.name, text=text)
        self.said.append(text if " " in text and text[0] not in "[{" else f"{result.name} returned {text or 'nothing'}")

    def look_up(self, tool: Tool, known: dict[str, Any]) -> Result | None:
        """Call a look-up for which the request has all that it needs, unless it is ruled out or already done."""
        if not tool.only_reads or any(rules_out(each, tool) for each in self.clauses):
            return None
        given = {each.name: known[each.name] for each in tool.required if each.name in known}
        whole = recall(Filled(tool, given), None, self.memory)
        if whole.missing or self._has_called(tool, whole.arguments) or banned(tool, whole.arguments, self.instructions):
            return None
        result = self.call(tool, whole.arguments)
        if not result.ok:
            self.report(result)
        return result

    def _do(self, step: Step, steps: list[Step]) -> None:
        tool = step.tool
        if tool.takes_request and not step.plain:
            self._delegate(step, steps)
            return
        if not tool.looks_up and not any(each.tool.looks_up for each in steps):
            self._look_up_for_condition(step)
        if not step.plain:
            step.filled = with_latest_number(step.filled, step.clause, self.memory)
        reason = None if step.plain else banned(tool, {}, self.instructions)
        if (
            reason := reason
            or objection(step, steps, self.memory)
            or out_of_turn(step, steps, self.stopped, self.memory)
        ):
            self._refuse(step, reason)
            return
        whole = step.filled if step.plain else self._complete(step)
        arguments = whole.arguments
        if whole.missing:
            self._ask_for(whole, step)
        elif reason := unmet_by_the_call(step, arguments, self.memory) or self._against_instructions(step, arguments):
            self._refuse(step, reason)
        elif not tool.looks_up:
            if not step.plain and (reason := already_done(step, arguments, self.memory)):
                self.said.append(reason)
            elif (step.filled.arguments and not step.filled.described) or not self._has_called(tool, arguments):
                self.report(self._call_as_guided(step, arguments))
            elif not step.filled.described:  # else it is one thing, described twice
                self.said.append(SAY["no_tool_for"].format(clause=step.clause.quotation))
        elif step.clause.follows or arguments == step.filled.arguments or not self._has_called(tool, arguments):
            self.report(result := self._call_as_guided(step, arguments), step.filled.described)
            self.said += not_listed(step.filled, result) + not_asked(step.filled, result)

    def _against_instructions(self, step: Step, arguments: dict[str, Any]) -> str | None:
        return None if step.plain else against_instructions(step.tool, arguments, self.instructions, self.memory)

    def _refuse(self, step: Step, reason: str) -> None:
        self.refused.append(step)
        self.said.append(reason)

    def _ask_for(self, whole: Filled, step: Step) -> None:
        self.lacking.append(step)
        if any(each.names_a_thing for each in whole.missing):
            self.said += not_found(whole.spare, lines_of(self.seen) or self.memory.findings)
        self.said.append(whole.question)

    def _delegate(self, step: Step, steps: list[Step]) -> None:
        """If the agent only asks for a value, another that looks such things up is asked, and then it once more."""
        reason = self._against_instructions(step, {})
        if reason := reason or out_of_turn(step, steps, self.stopped, self.memory):
            self._refuse(step, reason)
            return
        others = [each.clause for each in steps if each is not step]

        def ask() -> Result:
            return self._ask(step.tool, brief(step.tool, step.clause, others, self.memory, self.instructions))

        result = ask()
        question = who_could_tell(result, self.memory, self.instructions)
        if question and not notices(self._ask(*question).text, *STUCK):
            result = ask()
        self.report(result)
        if left_undone(step.clause, step.tool, result.text):
            self.said.append(SAY["no_tool_for"].format(clause=step.clause.quotation))
        self.refused += [step] * bool(notices(result.text, *LOST))

    def _ask(self, agent: Tool, text: str) -> Result:
        return self.call(agent, {agent.required[0].name: text})

    def _has_called(self, tool: Tool, arguments: dict[str, Any]) -> bool:
        return any(result.name == tool.name and result.arguments == arguments for result in self.seen)

    def _call_as_guided(self, step: Step, arguments: dict[str, Any]) -> Result:
        """In the tone that was asked for, and once more if a handler gives feedback that can be acted on."""
        tone = " ".join(each.text for each in self.clauses if each.sets_a_tone)
        result = self.call(step.tool, arguments if step.plain else with_tone(step.tool, arguments, tone))
        if (feedback := feedback_in(result)) is not None:
            better = revised(step.tool, arguments, feedback)
            if better != arguments or self._look_up_as_told(feedback, arguments):
                return self.call(step.tool, better)
        return result

    def _look_up_for_condition(self, step: Step) -> None:
        rules = () if step.plain else read_rules(self.instructions, step.tool)
        has_looked = any(each.name not in ("skills", "read") for each in self.seen)
        if not has_looked and (self.memory.conditions or any(map(needs_a_fact, rules))):
            results = (self.look_up(tool, {}) for tool in self.request.tools if tool.required)
            if (result := next(filter(None, results), None)) and result.ok:
                self.report(result)

    def _is_independent(self, step: Step) -> bool:
        """Look-ups that need nothing from each other go out in one turn."""
        return step.is_ready_look_up and not (
            objection(step, [step], self.memory) or banned(step.tool, step.filled.arguments, self.instructions)
        )

    def _complete(self, step: Step) -> Filled:
        """Recall what is missing, and if that is not enough, look it up once with each tool that could help."""
        whole = recall(step.filled, step.clause, self.memory)
        for helper in self.request.tools:
            needed = [each for each in whole.missing if each.name not in whole.disputed]
            if not needed or any(each.kind not in (*REFERENCES, "money") for each in needed):
                break
            by_id = helper.required and all(each.kind in REFERENCES for each in helper.required)
            could_know = any(each.kind == "money" or each.names & helper.about for each in needed)
            needs_the_same = {each.name for each in needed} <= {each.name for each in helper.required}
            if by_id and could_know and not needs_the_same and self.look_up(helper, whole.arguments):
                whole = recall(step.filled, step.clause, self.memory)
        return whole

    def _look_up_as_told(self, feedback: str, arguments: dict[str, Any]) -> bool:
        look_ups = [tool for tool in self.request.tools if tool.looks_up]
        orders = [clause for clause in split_clauses(feedback, verbs_of(look_ups)) if clause.mood == "order"]
        results = [self.look_up(tool, arguments) for clause in orders if (tool := choose(clause, look_ups))]
        return any(result and result.ok for result in results)


def _use(tool: Tool, arguments: dict[str, Any]) -> Use:
    """With the arguments in the order of the schema."""
    return Use(tool.name, {each.name: arguments[each.name] for each in tool.parameters if each.name in arguments})
