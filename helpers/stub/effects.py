"""What a rule does to an action: it forbids a sort of call, requires one, or leaves the action alone."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.limits import DAY, Limit
from helpers.stub.rules import Rule
from helpers.stub.words import BROAD, LISTS, UNITS, concept, currency_among, first_phrase, is_content, meanings, stem

_DEFINITE_VERBS = meanings("action") - meanings("light_verb", "carrying_out", "every_action", "changing", "banning")


class Effect(Enum):
    FORBIDS = "no call of this sort"  # "Never refund late orders", "Refunds over ¥5,000 need a manager"
    REQUIRES = "only calls of this sort"  # "Only refund late orders", "The maximum refund is ¥5,000"
    UNCLEAR = "it restricts the action somehow"  # "Refunds need a receipt"


@lru_cache(maxsize=1024)
def effect_of(rule: Rule) -> Effect | None:
    """None for "You handle refunds" and "Do not use emojis in emails"."""
    if patterns.OVER_THE_PRICE.search(rule.text):
        return None  # which the tool knows best
    if _confines_to_other_work(rule):
        return Effect.FORBIDS
    if rule.ban is not None and not rule.is_waived and _bans_the_action(rule, rule.ban):
        return Effect.REQUIRES if {"unless", "except"} & {*rule.clause.words} else Effect.FORBIDS
    if rule.limit and _limits_the_action(rule, rule.limit):
        return _direction(rule, rule.limit)
    if rule.is_waived or not (rule.mentions or rule.has("any_action")):
        return None
    if rule.has_only and not _is_for_another(rule):
        return Effect.REQUIRES
    return Effect.UNCLEAR if rule.has_only or _has_a_condition(rule) else None


def bans_outright(rule: Rule) -> bool:
    """As in "Never use track_order" and "Use no tools"."""
    is_named = not {rule.tool.name.lower(), "tool", "tools"}.isdisjoint(rule.clause.words)
    has_a_condition = rule.terms or rule.limit or rule.clause.texts("id") or rule.has("others", "excepting_rule")
    return is_named and rule.ban is not None and not has_a_condition and effect_of(rule) is Effect.FORBIDS


def bans_reading(rule: Rule, values: Iterable[object]) -> bool:
    """ "Never look up ORD-1" and "Never give the weather for Osaka", but not "Never refund ORD-1"."""
    if rule.ban is None or rule.is_waived or rule.has("others", "excepting_rule"):
        return False
    banned = rule.clause.words[rule.ban + 1 : rule.clause.place_of((",", ".", "!", "but"), rule.ban)]
    verb = next(filter(is_content, banned), "")
    is_about_it = rule.clause.texts("id") or rule.clause.about & rule.tool.about
    has_a_value = any(" ".join(banned).endswith(f" {each}".lower()) for each in values)
    return verb in LISTS["look_up"] | LISTS["disclosing"] and bool(is_about_it) and has_a_value


def _confines_to_other_work(rule: Rule) -> bool:
    """ "You are read-only", "you can only track orders", "only answer questions about cooking"."""
    words, tool = rule.clause.words, rule.tool
    if rule.mentions or "only" not in words:
        return "read-only" in words
    if rule.after_only in LISTS["scope"] and "about" in words:
        topic = {stem(word) for word in words[words.index("about") :]}
        return topic.isdisjoint(map(stem, tool.terms | LISTS["any_business"]))
    if rule.after_only == "answer":
        return "questions" in words and not rule.terms
    names_another = any(each.named & rule.clause.about for each in tool.offered if each is not tool)
    lists_tools = "_" in rule.text and not rule.has("circumstance")  # not "only use track_order when..."
    return names_another and (rule.after_only in LISTS["look_up"] | {"handle", "tool", "tools"} or lists_tools)


def _bans_the_action(rule: Rule, ban: int) -> bool:
    """The ban's object is the action, or it has no object of its own: "Refunds are paused", "Do not do it"."""
    clause = rule.clause
    if rule.mentions and clause.texts("id"):
        return True
    end = clause.place_of(LISTS["circumstance"] | LISTS["excepting_rule"] | {","}, ban + 1)
    first_term = next((place for place in range(ban, end) if place in rule.terms), None)
    if first_term is None:
        names_another = any(concept(word) in _DEFINITE_VERBS or "_" in word for word in clause.words)
        stand_ins = LISTS["every_action"] | LISTS["changing"] | rule.tool.verbs | rule.tool.loose_verbs
        bans_anything = not stand_ins.isdisjoint(clause.words[ban:end]) and not (
            names_another or rule.has_inner_negation
        )
        return bool(rule.mentions or rule.has("any_action") or bans_anything)
    if first_phrase(clause.words[ban:first_term], "changing"):  # "do not touch production"
        return True
    is_a_sort = clause.word_at(first_term - 1) in LISTS["light_verb"]  # "do not send marketing emails"
    is_in_a_list = clause.word_at(first_term + 1) in ("or", "and")  # "no exchanges or refunds"
    return any(ban < place <= first_term + is_a_sort + 2 * is_in_a_list for place in rule.mentions)


def _limits_the_action(rule: Rule, limit: Limit) -> bool:
    """It need not name the action: "Keep the temperature under 25", "Anything over ¥8,000 needs a manager"."""
    if limit.unit in rule.tool.number_names:
        return True
    if limit.unit in UNITS and not limit.is_a_floor and not _is_a_window(rule):
        return False
    if rule.mentions or rule.tool.number_names & rule.clause.about:
        return True
    fits = (limit.unit == DAY or limit.is_money) and "money" in rule.tool.kinds
    return fits and (not rule.terms or rule.has("deciders", "approving", "banning"))


def _is_a_window(rule: Rule) -> bool:
    """Not "Refunds are paid within 5 days", nor "Bookings can be cancelled within 24 hours"."""
    is_for_another_verb = any(
        word.endswith("ed") and concept(word) in _DEFINITE_VERBS - BROAD for word in rule.terms.values()
    )
    return (_is_its_verb(rule.clause.head, rule) or rule.has("window")) and not is_for_another_verb


def _direction(rule: Rule, limit: Limit) -> Effect:
    """Does the limit say which amounts are allowed, or which are not? A wrong guess would pay just the wrong ones."""
    if rule.has_inner_negation:
        return Effect.UNCLEAR
    if rule.ban is not None and not rule.is_waived:
        return Effect.FORBIDS
    if not limit.is_a_floor:  # small amounts are named to be allowed, unless they go to someone else
        is_in_doubt = rule.ban is None and (_is_for_another(rule) or "instead" in rule.clause.words)
        return Effect.UNCLEAR if is_in_doubt else Effect.REQUIRES
    # Large ones are named to be stopped, unless the sentence says no more than "only refund over ¥1,000".
    plain = meanings("plainly_required", "light_verb", "unspecific", "status") | rule.tool.own_words
    rest = (word for place, word in enumerate(rule.clause.words) if is_content(word) and place not in rule.mentions)
    return Effect.REQUIRES if all(concept(word) in plain for word in rest) else Effect.FORBIDS


def _has_a_condition(rule: Rule) -> bool:
    """ "Refunds need a receipt" and "refunds must be checked", but not "refunds must be in yen"."""
    at = rule.clause.place_of(LISTS["needing"] | LISTS["binding"])
    is_needed = rule.mentions[:1] < [at] and (rule.has("needing") or rule.clause.word_at(at + 2).endswith("ed"))
    is_about_the_text = "message" in rule.tool.kinds  # "Emails need a greeting"
    compares = rule.has("under", "at_most", "over", "at_least", "at_most_anywhere")
    has_bounds = rule.has_unread_number and (compares or bool(currency_among(rule.clause.words)))
    return (is_needed and not is_about_the_text) or has_bounds or _is_for_another(rule) or rule.has("restricting")


def _is_its_verb(word: str, rule: Rule) -> bool:
    """ "Refund", but not "refunds"."""
    return word in rule.tool.verbs or (concept(word) in rule.tool.deeds and not word.endswith(("s", "ing")))


def _is_for_another(rule: Rule) -> bool:
    """ "Refunds go to a manager", but not "You work for the refunds team" or "Email the team"."""
    verb = next((word for word in rule.clause.words if word not in ("you", "can", "may", "always")), "")
    is_its_own_job = verb in LISTS["serving"] or _is_its_verb(verb, rule) or "as" in rule.clause.words
    return rule.has("approving") or (rule.has("deciders") and not is_its_own_job)
