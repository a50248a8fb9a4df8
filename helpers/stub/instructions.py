"""Cut a system prompt, a skill or a steering prompt into rules."""

from collections.abc import Iterator
from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.effects import Effect, effect_of
from helpers.stub.limits import read_limit
from helpers.stub.rules import Rule, is_a_state
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, sentences

_EXCLUDING = ("not", "except", "unless", "or", "so")
# What follows a limit after one of these words, as a rule of its own.
_PROVISOS = {
    **dict.fromkeys(["if", "when", "once", "after", "provided", "with"], "only {action} {word} {rest}"),
    **dict.fromkeys(_EXCLUDING, "never {action} {rest}"),
    "only": "only {action} {rest}",
    "before": "before {action}, {rest}",  # so that the stub stops: "but ask me first", "unless it is not late"
}


@lru_cache(maxsize=32)
def read_rules(instructions: str, tool: Tool) -> tuple[Rule, ...]:
    """ "Decline everything else" bears on an action only if the agent is told to do another tool's work instead."""
    rules = [rule for line in _lines(instructions, tool) for rule in _parts(line, tool)]
    jobs = [each for each in rules if each.ban is None]
    named = frozenset().union(*(each.clause.about for each in jobs))
    is_its_job = any(each.mentions for each in jobs) or named & tool.marks
    has_another_job = not is_its_job and any(named & each.named for each in tool.offered)
    rules = [each for each in rules if has_another_job or not each.has("others") or each.limit]
    return tuple(each for each in rules if not (tool.takes_request and "yourself" in each.clause.words))


def _lines(instructions: str, tool: Tool) -> Iterator[str]:
    """A heading that bans something, or names the action, holds for the list under it."""
    heading = ""
    for line in filter(str.strip, patterns.MARKUP.sub("\n", instructions).splitlines()):
        item = patterns.LINE_NUMBER.sub("", line)
        if item != line:
            yield f"{heading} {item}"
        elif line.rstrip().endswith(".") or not (heading := _as_a_heading(line, tool)):
            heading = ""
            yield line
        elif not line.rstrip(" *").endswith(":"):  # it may also be a rule with no full stop
            yield line


def _as_a_heading(line: str, tool: Tool) -> str:
    rule = Rule(sentences(line)[-1].strip(" *#:"), tool)
    is_marked = line.rstrip()[-1] in ":*" or line.lstrip()[0] == "#"
    is_numbered = rule.has_unread_number and rule.ban is None  # "Refund policy 2026"
    text = " ".join(rule.clause.texts("word")) if is_numbered else rule.text
    return f"{text}:" if rule.ban is not None or (rule.mentions and is_marked) else ""


def _parts(line: str, tool: Tool) -> Iterator[Rule]:
    """In "Pay refunds, but never guess", the ban is not on refunds. In "Cannot: track, refund", it is on both."""
    for sentence in sentences(line):
        label, colon, items = sentence.partition(": ")
        heading = Rule(label, tool)
        if colon and ", " in items and heading.ban is not None and not heading.limit:
            yield from (Rule(f"{label}: {item}", tool) for item in items.split(", "))
        else:
            yield from (each for part in patterns.NEXT_RULE.split(sentence) for each in _limit_and_proviso(part, tool))


def _limit_and_proviso(sentence: str, tool: Tool) -> list[Rule]:
    """ "Refund up to ¥500, but not gift cards" is two rules, and the second is "never refund gift cards"."""
    for joint in patterns.JOINT.finditer(sentence) if read_limit(sentence) else ():
        first, rest = Rule(sentence[: joint.start()], tool), Rule(sentence[joint.end() :], tool)
        word = (joint["proviso"] or joint["plain"] or "").lower()
        if not rest.limit and _stands_alone(first, rest, word):
            return _as_rules(first, word, rest, sentence)
    return [Rule(sentence, tool)]


def _as_rules(first: Rule, joint: str, rest: Rule, sentence: str) -> list[Rule]:
    tool = first.tool
    says_it_again = rest.has("larger", "smaller") and not rest.has_only  # "... and reject larger ones"
    if says_it_again or rest.clause.is_about_style:
        return [first]
    action = first.clause.words[first.mentions[0]] if first.mentions else tool.name
    if first.ban is not None and joint in ("unless", "except"):
        exception = Rule(f"only {action} {rest.text}", tool)
        is_clear = rest.ban is None and is_a_state(exception.sort)  # else the limit always holds
        return [Rule(first.text, tool, sentence, exception if is_clear else None)]
    must_wait = joint == "but" and rest.has("deciders", "approving", "coming_first")
    is_negated_twice = joint in _EXCLUDING and rest.ban is not None
    word = "before" if must_wait or is_negated_twice else joint
    template = _PROVISOS.get(word, "{rest}") if effect_of(first) and not rest.mentions else "{word} {rest}"
    return [first, Rule(template.format(action=action, word=word, rest=rest.text).strip(), tool, sentence)]


def _stands_alone(first: Rule, rest: Rule, joint: str) -> bool:
    """ "Refunds over ¥500" does not say yet whether they are allowed, and nor does "If it is under ¥500"."""
    if not first.limit or first.clause.head in LISTS["circumstance"]:
        return False
    if joint == "so":  # "... need a manager, and so do gift cards"
        return effect_of(first) is Effect.FORBIDS
    if first.ban is not None:
        return joint in ("or", "and", "only", "unless", "except")
    is_a_subject = joint == "and" and len(first.clause.words) == 1 and first.clause.head.endswith("s")
    return joint != "or" and not is_a_subject and (not first.limit.is_a_floor or rest.has("smaller"))
