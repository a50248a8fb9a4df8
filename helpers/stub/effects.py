"""What a rule does to an action: it forbids a sort of call, requires one, or leaves the action alone."""

from enum import Enum
from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.limits import DAY, Limit
from helpers.stub.rules import Rule
from helpers.stub.words import LISTS, concept, first_phrase, is_content, meanings, stem

_DEFINITE_VERBS = meanings("action") - meanings("light_verb", "carrying_out", "every_action", "banning")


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
        return Effect.REQUIRES if "unless" in rule.clause.words else Effect.FORBIDS
    if rule.limit and _limits_the_action(rule, rule.limit):
        return Effect.FORBIDS if _sets_apart(rule, rule.limit) else Effect.REQUIRES
    if rule.is_waived or not (rule.mentions or rule.has("any_action")):
        return None
    return Effect.REQUIRES if rule.has_only else Effect.UNCLEAR if _has_a_condition(rule) else None


def bans_outright(rule: Rule) -> bool:
    """As in "Never use track_order" and "Use no tools". No other rule stops a look-up."""
    is_named = not {rule.tool.name.lower(), "tool", "tools"}.isdisjoint(rule.clause.words)
    has_a_condition = rule.terms or rule.limit or rule.clause.texts("id") or rule.has("others", "excepting_rule")
    return is_named and rule.ban is not None and not has_a_condition and effect_of(rule) is Effect.FORBIDS


def _confines_to_other_work(rule: Rule) -> bool:
    """ "You are read-only", "you can only track orders", "only answer questions about cooking"."""
    words, tool = rule.clause.words, rule.tool
    if rule.mentions or "only" not in words:
        return "read-only" in words
    if rule.after_only in LISTS["scope"] and "about" in words:
        topic = {stem(word) for word in words[words.index("about") :]}
        return topic.isdisjoint(map(stem, tool.terms | LISTS["any_business"]))
    names_another = any(each.named & rule.clause.about for each in tool.offered if each is not tool)
    return names_another and rule.after_only in LISTS["look_up"] - {"answer"} | {"handle", "tool", "tools"}


def _bans_the_action(rule: Rule, ban: int) -> bool:
    """The ban's object is the action, or it has no object of its own: "Refunds are paused", "Do not do it"."""
    clause = rule.clause
    if rule.mentions and clause.texts("id"):
        return True
    end = clause.place_of(LISTS["circumstance"] | LISTS["excepting_rule"] | {","}, ban + 1)
    first_term = next((place for place in range(ban, end) if place in rule.terms), None)
    if first_term is None:
        names_another = any(concept(word) in _DEFINITE_VERBS or "_" in word for word in clause.words)
        bans_anything = first_phrase(clause.words[ban:end], "every_action") and not names_another
        return bool(rule.mentions or rule.has("any_action") or bans_anything)
    is_a_sort = clause.word_at(first_term - 1) in LISTS["light_verb"]  # "do not send marketing emails"
    is_in_a_list = clause.word_at(first_term + 1) in ("or", "and")  # "no exchanges or refunds"
    return any(ban < place <= first_term + is_a_sort + 2 * is_in_a_list for place in rule.mentions)


def _limits_the_action(rule: Rule, limit: Limit) -> bool:
    """It need not name the action: "Keep the temperature under 25", "Anything over ¥8,000 needs a manager"."""
    if rule.mentions or rule.tool.number_names & {limit.unit, *rule.clause.about}:
        return True
    fits = (limit.unit == DAY or limit.is_money) and "money" in rule.tool.kinds
    return fits and (not rule.terms or rule.has("deciders", "approving", "banning"))


def _sets_apart(rule: Rule, limit: Limit) -> bool:
    """Large amounts are named to be stopped, unless the sentence says no more than "only refund over ¥1,000"."""
    if rule.ban is not None and not rule.is_waived:
        return True
    if not limit.is_a_floor:
        return rule.ban is None and _is_for_another(rule)
    plain = meanings("plainly_required", "light_verb", "unspecific", "quality") | rule.tool.own_words
    rest = (word for place, word in enumerate(rule.clause.words) if is_content(word) and place not in rule.mentions)
    return any(concept(word) not in plain for word in rest)


def _has_a_condition(rule: Rule) -> bool:
    is_needed = rule.has("binding") and rule.mentions[:1] < [rule.clause.place_of(LISTS["binding"])]
    is_about_the_text = "message" in rule.tool.kinds  # "Emails must be short"
    has_bounds = rule.has_unread_number and rule.has("under", "at_most", "over", "at_least", "at_most_anywhere")
    return (is_needed and not is_about_the_text) or has_bounds or _is_for_another(rule) or rule.has("restricting")


def _is_for_another(rule: Rule) -> bool:
    """ "Refunds go to a manager", but not "You work for the refunds team" or "Email the team"."""
    verb = next((word for word in rule.clause.words if word not in ("you", "can", "may", "always")), "")
    is_its_own_job = verb in LISTS["serving"] or concept(verb) in rule.tool.deeds
    return rule.has("approving") or (rule.has("deciders") and not is_its_own_job)
