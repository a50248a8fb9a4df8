"""Does a rule allow a call? The stub can weigh a ban, an id, a limit, a state and "check it first"."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from helpers.stub.conditions import meets
from helpers.stub.dates import age_in_days
from helpers.stub.effects import Effect, effect_of
from helpers.stub.limits import DAY, Limit
from helpers.stub.memory import ids_in, lines_about
from helpers.stub.parameters import NUMERIC, prefix
from helpers.stub.rules import Rule, is_a_state
from helpers.stub.words import BROAD, concept, concepts, stem

Verdict = bool | None  # None if the stub cannot tell


@dataclass
class Call:
    arguments: dict[str, Any]
    facts: list[str]  # all that look-ups have shown
    today: date | None = None
    is_first: bool = False  # of this tool in the conversation, so that its amount is also the total

    @cached_property
    def lines(self) -> list[str]:
        """The facts about its own arguments."""
        found = (line for each in self.arguments.values() for line in lines_about(str(each), self.facts))
        return list(dict.fromkeys(found))

    @property
    def known(self) -> str:
        return " ".join([*map(str, self.arguments.values()), *self.lines])


def allows(rule: Rule, call: Call) -> Verdict:
    if effect_of(rule) is None or (rule.exception and effect_of(rule.exception) and allows(rule.exception, call)):
        return True
    if _asks_for_a_look_up(rule):
        return bool(call.lines) or None
    if effect_of(rule) is Effect.UNCLEAR or rule.has_unread_number:
        return None
    tests = [_has_its_id(rule, call), _is_within(rule, call), _is_of_its_sort(rule, call)]
    applies = False if False in tests else None if None in tests else True
    return applies if applies is None or effect_of(rule) is Effect.REQUIRES else not applies


def needs_a_fact(rule: Rule) -> bool:
    counts_days = rule.limit and rule.limit.unit == DAY and DAY not in rule.tool.number_names
    is_about_goods = bool(rule.sort or rule.clause.texts("id")) and "money" in rule.tool.kinds and not rule.limit
    would_help = effect_of(rule) is not Effect.UNCLEAR and (counts_days or is_about_goods or is_a_state(rule.sort))
    for_its_exception = rule.exception and needs_a_fact(rule.exception)
    return bool(effect_of(rule) and (would_help or for_its_exception or _asks_for_a_look_up(rule)))


def _has_its_id(rule: Rule, call: Call) -> Verdict:
    """A customer's id shows only in a look-up of the order."""
    named, known = ids_in(rule.text), ids_in(call.known)
    if not named or named & known:
        return True
    return False if {*map(prefix, named)} <= {*map(prefix, known)} else None


def _is_within(rule: Rule, call: Call) -> Verdict:
    if not rule.limit:
        return True
    amount = None if rule.has("in_total") and not call.is_first else _measure(rule.limit, rule, call)
    return None if amount is None else rule.limit.holds(amount)


def _measure(limit: Limit, rule: Rule, call: Call) -> float | None:
    given = [each for each in rule.tool.parameters if each.name in call.arguments]
    numeric = [each for each in given if each.kind in NUMERIC and not each.names_a_thing]
    if limit.is_money:
        numeric = [each for each in numeric if each.kind == "money" and limit.is_in(each.currency)]
    elif len(numeric) > 1 or limit.unit not in ("", *rule.tool.number_names):
        named = {limit.unit} if limit.unit else rule.clause.about
        numeric = [each for each in numeric if named & (each.names | each.counts)]
    if len(numeric) == 1:
        amount = float(call.arguments[numeric[0].name])
        return abs(amount) if numeric[0].kind == "money" else amount
    if limit.unit == concept("word"):
        return max((len(str(call.arguments[each.name]).split()) for each in given), default=None)
    return age_in_days(call.lines, call.today) if limit.unit == DAY and not rule.has("buying") else None


def _is_of_its_sort(rule: Rule, call: Call) -> Verdict:
    """A ban holds if the call has one word of its sort ("gift cards"). "Only" needs them all, in a look-up."""
    sort = " ".join(rule.sort)
    if effect_of(rule) is Effect.REQUIRES:
        if not sort:
            return rule.ban is None or bool(rule.limit) or None
        if len(call.lines) != 1 or rule.has_inner_negation:
            return None
        options = rule.sort if "or" in rule.clause.words and is_a_state(rule.sort) else [sort]  # "late or delivered"
        verdicts = [meets(each, call.lines[0]) for each in options]
        is_met = any(verdicts) or verdicts[0]
        return is_met if is_met or is_a_state(rule.sort) else None
    if rule.limit or rule.ban is None or rule.clause.texts("id"):
        return True  # its other words say what to do instead
    if rule.has("excepting_rule") or rule.has_inner_negation or (rule.terms and rule.has("circumstance")):
        return None  # "do not refund on Sundays"
    if is_a_state(rule.sort) and not call.lines:
        return None
    return not sort or not concepts(call.known).isdisjoint(concepts(sort) - BROAD) or bool(meets(sort, call.known))


def _asks_for_a_look_up(rule: Rule) -> bool:
    """ "Check the order first", but not "check with me first"."""
    words = rule.clause.words
    looks = not {"track", "check", "look"}.isdisjoint(map(stem, words))
    is_only_that = "with" not in words and not rule.has_only and not rule.limit
    return looks and ("before" in words or "first" in words) and is_only_that
