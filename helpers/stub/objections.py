"""What to say in place of a step that must not run."""

from re import Match
from typing import Any

from helpers.stub.dates import today_in
from helpers.stub.doubts import doubt
from helpers.stub.effects import bans_outright, bans_reading, effect_of
from helpers.stub.ifs import unmet
from helpers.stub.instructions import read_rules
from helpers.stub.limits import DAY
from helpers.stub.memory import Memory, ids_in
from helpers.stub.notices import NOT_CALLED, notices, past_notice
from helpers.stub.prohibitions import is_ruled_out
from helpers.stub.rules import Rule
from helpers.stub.steps import Step
from helpers.stub.surroundings import unweighed
from helpers.stub.tools import Tool
from helpers.stub.verdicts import Call, allows
from helpers.stub.words import SAY, concept, concepts, words_of

_AFTER_A_FAILURE = "the step before it did not go through"
_NOT_FOUND = "an earlier agent did not find that the rule “{rule}” is met"


def objection(step: Step, steps: list[Step], memory: Memory) -> str | None:
    tool = step.tool
    if is_ruled_out(step.clause, step.filled, memory.clauses):
        return SAY["ruled_out"].format(tool=tool.name)
    if not tool.looks_up and _follows_a_failure(step, memory):
        return _because(step, _AFTER_A_FAILURE)
    if tool.acts and not step.plain and (reason := _against_findings(step, memory)):
        return reason
    if not step.plain and (why := doubt(step.clause, step.filled, memory.clauses)):
        return _because(step, why)
    if tool.looks_up:
        return None
    borrowed = [each for each in step.filled.guessed if each.is_plain and each.clause is not step.clause]
    if borrowed and step.clause.refers_back and memory.request.earlier_turns:  # "it" may be from one of those
        return _because(step, f"I could not tell whether you mean {borrowed[0].text}")
    definite = [each.clause for each in steps if each.is_definite]
    if other := unweighed(step.clause, step.filled, memory.clauses, definite):
        return SAY["unweighed"].format(tool=tool.name, clause=other.quotation)
    return unmet(step, memory)


def out_of_turn(step: Step, steps: list[Step], stopped: list[Step], memory: Memory) -> str | None:
    """ "Back it up, then delete it" must not delete if nobody, here or in an earlier node, has done the first half."""
    wanted = [each.tool for each in stopped if not is_ruled_out(each.clause, each.filled, memory.clauses)]
    if step.tool.acts and any(each.acts and each is not step.tool for each in wanted):
        return _because(step, _AFTER_A_FAILURE)  # it may be an email that says it did
    if not step.clause.follows or memory.request.inputs:
        return None
    earlier = memory.clauses[: memory.clauses.index(step.clause)]
    first = [each for each in earlier if each.is_demand and not step.tool.looks_up]
    first += [each for each in earlier[-1:] if each.head.endswith(("ed", "ing", "en"))]  # "after you've saved it"
    done = [each.clause for each in steps if each not in stopped]
    skipped = [each for each in first if each not in done]
    return _because(step, f"“{skipped[0].quotation}” was to come first") if skipped else None


def banned(tool: Tool, arguments: dict[str, Any], instructions: str) -> str | None:
    """Outright, or as a look-up of this very thing. No other rule stops a look-up."""
    values = arguments.values() if tool.only_reads else ()
    rules = read_rules(instructions, tool)
    rule = next((each for each in rules if bans_outright(each) or (values and bans_reading(each, values))), None)
    return SAY["forbidden"].format(tool=tool.name, rule=rule.quotation) if rule else None


def against_instructions(tool: Tool, arguments: dict[str, Any], instructions: str, memory: Memory) -> str | None:
    if tool.acts and (rule_text := _met_only_by_others(tool, arguments, memory)):
        return SAY["doubt"].format(why=_NOT_FOUND.format(rule=rule_text), **tool.plain_form)
    if tool.only_reads:
        return banned(tool, arguments, instructions)
    rules = [*filter(effect_of, read_rules(instructions, tool))]
    if not rules:
        return None
    call = Call(arguments, memory.facts, today_in(instructions), not memory.has_used(tool))
    for rule in rules:
        is_allowed = allows(rule, call)
        is_left_to_it = tool.takes_request and (call.is_first or not rule.has("in_total"))  # it forgets earlier calls
        if is_allowed is False or (is_allowed is None and not is_left_to_it):
            lacks_the_date = rule.limit and rule.limit.unit == DAY and not call.today
            why = "forbidden" if is_allowed is False else "no_date" if lacks_the_date else "unweighed_rule"
            return SAY[why].format(tool=tool.name, rule=rule.quotation)
    return None


def _against_findings(step: Step, memory: Memory) -> str | None:
    """An earlier node was to say whether "refund late items" applies, and did not find that it does."""
    verdicts = _rulings_on(step.tool, memory, "rule_unmet", "rule_claimed", "rule_unweighed")
    return _because(step, _NOT_FOUND.format(rule=verdicts[0]["rule"])) if verdicts else None


def _met_only_by_others(tool: Tool, arguments: dict[str, Any], memory: Memory) -> str | None:
    """That the charger is late does not make the webcam so."""
    for verdict in _rulings_on(tool, memory, "rule_met"):
        own = ids_in(" ".join(str(arguments.get(each.name, "")) for each in tool.parameters if each.kind == "id"))
        met_by = ids_in(verdict[0])
        if own and met_by and own.isdisjoint(met_by):
            return verdict["rule"]
    return None


def _rulings_on(tool: Tool, memory: Memory, *names: str) -> list[Match[str]]:
    """What earlier nodes said of the rules that call for this action. One that restricts it is weighed afresh."""
    verdicts = notices("\n".join(memory.request.inputs), *names)
    return [each for each in verdicts if (rule := Rule(each["rule"], tool)).mentions and not effect_of(rule)]


def already_done(step: Step, arguments: dict[str, Any], memory: Memory) -> str | None:
    """Every node of a Graph gets the whole task. "Refunded ¥500 for ORD-1" from an earlier one settles that part."""
    tool = step.tool
    values = [str(arguments[each.name]).lower() for each in tool.required if each.kind != "message"]
    lines = "\n".join(memory.findings).splitlines() if values and not memory.request.peers else []
    for line in (past_notice(each, "already", "line") for each in lines):  # in a loop, that is all that comes round
        words = [word.lstrip("¥$€£").replace(",", "") for word in words_of(line)]
        is_past = words[:1] == ["sent"] or any(
            each.endswith("ed") and concept(each) in tool.deeds for each in words[:1]
        )
        says_no_more = concepts(line) <= tool.own_words | concepts(" ".join([*values, *words[:1]]))
        if is_past and says_no_more and all(f" {each} " in f" {' '.join(words)} " for each in values):
            return SAY["already"].format(tool=tool.name, line=line)
    return None


def _follows_a_failure(step: Step, memory: Memory) -> bool:
    """Of another tool, here or in an earlier node."""
    may_quote_an_amount = any(sign in quote for quote in step.clause.texts("quote") for sign in ("¥", "yen", "$"))
    results = memory.seen if may_quote_an_amount else memory.seen[-1:]  # a handler may have had the amount lowered
    failed = [result.name for result in results if not result.ok]
    failed += [each["tool"] for text in memory.request.inputs for each in notices(text, *NOT_CALLED)]
    return any(name != step.tool.name for name in failed)


def _because(step: Step, why: str) -> str:
    return SAY["doubt"].format(why=why, **step.tool.plain_form)
