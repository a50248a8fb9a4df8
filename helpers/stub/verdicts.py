"""Does a rule allow a call? The stub can weigh a ban, an id, a highest amount, a state and "check it first"."""

from collections.abc import Collection
from typing import Any

from helpers.stub.conditions import meets
from helpers.stub.memory import lines_about
from helpers.stub.parameters import NUMERIC
from helpers.stub.rules import Rule
from helpers.stub.words import BROAD, LISTS, concepts, stem, to_number


def allows(rule: Rule, arguments: dict[str, Any], facts: list[str]) -> bool | None:
    """None if the stub cannot tell."""
    ids = [text.lower() for text in rule.clause.texts("id")]
    bans, only = rule.bans, "only" in rule.clause.words
    if rule.bans_every_action or (bans and ids):
        return bool(ids) and {str(each).lower() for each in arguments.values()}.isdisjoint(ids)
    if rule.clause.texts("number") and not ((is_within := _is_within(rule, arguments)) and only):
        return is_within
    lines = [line for each in arguments.values() for line in lines_about(str(each), facts)]
    if _asks_for_a_look_up(rule):
        return bool(lines) or None
    if bans == only or rule.has("excepting_rule"):
        return None
    if bans:
        return _escapes_the_ban(rule, " ".join([*map(str, arguments.values()), *lines]), bool(lines))
    terms = rule.terms.values()
    return not terms or (meets(" ".join(terms), lines[0]) if _is_a_state(terms) and len(lines) == 1 else None)


def needs_a_fact(rule: Rule) -> bool:
    is_about_goods = bool(rule.banned) and "money" in rule.tool.kinds
    return rule.restricts and (_is_a_state(rule.terms.values()) or _asks_for_a_look_up(rule) or is_about_goods)


def _escapes_the_ban(rule: Rule, known: str, has_a_fact: bool) -> bool | None:
    """A ban on a sort of thing, such as "gift cards" or "delivered orders", holds if the call has one of its words."""
    if not rule.banned:
        return None if rule.terms and rule.has("circumstance") else False
    if rule.has("circumstance") or (_is_a_state(rule.banned) and not has_a_fact):
        return None  # "do not refund on Sundays"
    sort = " ".join(rule.banned)
    return concepts(known).isdisjoint(concepts(sort) - BROAD) and not meets(sort, known)


def _is_within(rule: Rule, arguments: dict[str, Any]) -> bool | None:
    numeric = [each.name for each in rule.tool.parameters if each.kind in NUMERIC and each.name in arguments]
    limit, is_strict = rule.limit, rule.has("below")
    if not limit or not numeric or (is_strict and rule.bans):
        return None
    if limit.unit not in ("", *rule.tool.own_words) or rule.has("period"):  # "under 50 words", "per day"
        return None
    amount = max(abs(arguments[name]) for name in numeric)
    return amount < to_number(limit.text) if is_strict else amount <= to_number(limit.text)


def _is_a_state(terms: Collection[str]) -> bool:
    """Such as a look-up could show: "late", "delivered"."""
    return bool(terms) and all(word.endswith("ed") or word in LISTS["quality"] for word in terms)


def _asks_for_a_look_up(rule: Rule) -> bool:
    """ "Check the order first", but not "check with me first"."""
    words = rule.clause.words
    looks = not {"track", "check", "look"}.isdisjoint(map(stem, words))
    return looks and ("before" in words or "first" in words) and "with" not in words
