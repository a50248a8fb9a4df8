"""The text job of an agent whose prompt says "Rule: refund late items in full"."""

from datetime import date
from itertools import pairwise

from helpers.stub import patterns
from helpers.stub.conditions import can_weigh, meets
from helpers.stub.words import LISTS, SAY, split_words


def ruling(rule: str, facts: list[str], today: date | None) -> str:
    """A rule applies to the lines that have its condition."""
    condition = _condition_of(rule.split(", ")[0])
    pairs = pairwise(split_words(condition)[1:])  # in "a voucher for late orders", no order has to be a voucher
    names_a_remedy = any(link in ("of", "for") and word in LISTS["status"] for link, word in pairs)
    if names_a_remedy or not can_weigh(condition, today) or not LISTS["negation"].isdisjoint(split_words(rule)):
        return SAY["rule_unweighed"].format(rule=rule)
    met = [fact for fact in facts if meets(condition, fact, today)]
    is_a_claim = {fact: fact[-1] == "?" or not LISTS["speaker"].isdisjoint(split_words(fact)) for fact in met}
    found = [fact for fact in met if not is_a_claim[fact]]
    verdict = "rule_met" if found else "rule_claimed" if met else "rule_unmet"
    return SAY[verdict].format(rule=rule, facts=" ".join(found or met))


def _condition_of(rule: str) -> str:
    """What follows "if", the subject of "late orders get a coupon", or the object of "refund late orders"."""
    if " if " in rule:
        return rule.split(" if ")[1]
    subject = patterns.RULE_SUBJECT.match(rule)
    words = subject[1].split() if subject else rule.removeprefix("only ").removesuffix(" in full").split()[1:]
    return " ".join(word for word in words if word != "only" and word.lower().removesuffix("s") not in LISTS["action"])
