"""The SDK's own inner calls: the risk classifier and the steering judge. Each is known by its schema."""

import json
from typing import Any

from helpers.stub import patterns
from helpers.stub.effects import effect_of
from helpers.stub.instructions import read_rules
from helpers.stub.request import Request, Use
from helpers.stub.rules import Rule
from helpers.stub.tools import Tool, is_look_up
from helpers.stub.verdicts import Call, allows
from helpers.stub.words import LISTS, SAY, first_phrase, meanings, split_words


def judge(request: Request, form: Tool) -> Use | None:
    fields = {each.name for each in form.parameters}
    # A steering prompt lists earlier calls before the one to judge.
    call = patterns.JUDGED_CALL.search(request.turn.task.split("## Event to Evaluate")[-1])
    if call and fields == {"requires_approval", "reason"}:
        safe = is_look_up(call[1])
        return Use(form.name, {"requires_approval": not safe, "reason": SAY["safe" if safe else "risky"]})
    if call and fields == {"decision", "reason"}:
        decision, reason = _steer(request.system, call[1], _arguments(call[2]))
        return Use(form.name, {"decision": decision, "reason": reason})
    return None


def _arguments(written: str) -> dict[str, Any]:
    try:
        return dict(json.JSONDecoder().raw_decode(written)[0])
    except (ValueError, TypeError):  # a prompt mapper of the learner's own; the SDK would let the call through
        return {"text": written}


def _steer(rules: str, name: str, arguments: dict[str, Any]) -> tuple[str, str]:
    harsh = first_phrase(split_words(str(arguments)), "harsh")
    if harsh and not (LISTS["gentle"] | LISTS["firm"]).isdisjoint(split_words(rules)):
        return "guide", SAY["harsh"].format(word=harsh)
    numbers = {key: {"type": "number"} for key, value in arguments.items() if isinstance(value, int | float)}
    tool = Tool(name, "", {"properties": dict.fromkeys(arguments, {}) | numbers})
    for rule in read_rules(rules, tool):
        is_allowed = _allows(rule, arguments)
        if not is_allowed and rule.has("deciders", "approving"):
            return "interrupt", rule.quotation
        if not is_allowed:  # to pass a rule that it cannot read would be an approval that nobody gave
            return "guide", SAY["cannot_judge"].format(rule=rule.quotation) if is_allowed is None else rule.quotation
    return "proceed", SAY["no_rule_broken"]


def _allows(rule: Rule, arguments: dict[str, Any]) -> bool | None:
    if rule.ban is not None and (quotes := rule.clause.texts("quote")):
        return not any(each[1:-1].lower() in str(arguments).lower() for each in quotes)
    if rule.tool.looks_up or rule.has("gentle", "firm"):
        return True
    if effect_of(rule):
        return allows(rule, Call(arguments, []))
    other_verbs = rule.clause.about & meanings("action") - meanings("light_verb", "banning", "unspecific")
    is_for_another = not rule.mentions and (other_verbs or "_" in rule.text)
    is_a_rule = rule.ban is not None or rule.limit or rule.has("needing", "binding", "restricting", "always")
    return None if is_a_rule and not is_for_another else True
