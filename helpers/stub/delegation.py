"""What to tell an agent that is called as a tool. It sees nothing else of the conversation."""

from helpers.stub import described, patterns
from helpers.stub.clauses import Clause
from helpers.stub.effects import effect_of
from helpers.stub.instructions import read_rules
from helpers.stub.memory import Memory
from helpers.stub.notices import notices
from helpers.stub.objections import against_instructions
from helpers.stub.prohibitions import rules_out
from helpers.stub.request import Result
from helpers.stub.rules import Rule
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, LISTS, LOOK_UP_STEMS, first_phrase, meanings, stem

KNOWN = "\n\nKnown so far:\n"
RULES = "\n\nKeep to these rules:\n"
_AN_AMOUNT = {"properties": {"amount": {"type": "number"}}}


def only_asks(result: Result) -> bool:
    """The agent did nothing but ask for a value, so it is safe to call it again."""
    return result.ok and all(notices(line, "missing") for line in result.text.splitlines() or [""])


def cannot_act_on(clause: Clause, agent: Tool) -> bool:
    """An agent that "looks up orders" was given "cancel the webcam", for want of a better one."""
    is_a_deed = clause.mood == "order" and clause.head in LISTS["action"] - LISTS["light_verb"]
    only_reads = stem(agent.summary.partition(" ")[0]) in LOOK_UP_STEMS and not agent.about & meanings("action") - BROAD
    return is_a_deed and only_reads


def who_could_tell(result: Result, memory: Memory, instructions: str) -> tuple[Tool, str] | None:
    """An agent that has not been asked yet and may know what this one lacks, and what to ask it."""
    ids = [one for each in memory.clauses if each.mood != "prohibition" for one in each.texts("id")]
    asked = {each.name for each in memory.seen}
    fresh = {tool.name: tool for tool in memory.request.tools if tool.takes_request and tool.name not in asked}
    if len(ids) != 1 or not only_asks(result):
        return None
    needed = notices(result.text, "missing")[0]["names"]
    name = described.reader_for(needed, {name: tool.summary for name, tool in fresh.items()})
    if not name or any(rules_out(each, fresh[name]) for each in memory.clauses):
        return None
    return None if against_instructions(fresh[name], {}, instructions, memory) else (fresh[name], f"Look up {ids[0]}.")


def brief(to: str, clause: Clause, other_steps: list[Clause], memory: Memory, instructions: str) -> str:
    """The request, less the clauses that go elsewhere, then what has been found so far, and then the rules."""
    request = memory.request
    # A condition in another clause may bear on this one, so it must not be cut away.
    hedged = first_phrase((word for each in other_steps for word in each.words), "condition")
    mine = [each for each in memory.clauses if each is clause or hedged or each not in other_steps]
    text = " ".join(each.sentence for each in mine)
    latest = {result.name: result for result in memory.seen}  # a question that has since been answered is no news
    results = [
        each
        for each in memory.seen
        if each.ok and not (only_asks(each) and (each is not latest[each.name] or each.name == to))
    ]
    found = [*request.inputs, *(result.text for result in results)]
    ids = [one for each in memory.clauses for one in each.texts("id")]
    if not found and not ids and (previous := next(iter(request.earlier_turns), None)):
        found = [previous.task if clause.refers_back and not previous.results else previous.answer]
    known = "\n".join(found) or ", ".join(one for one in ids if one not in text)
    rules = "\n".join(_rules_to_pass_on(clause, instructions, request.tools))
    return text + (KNOWN + known if known else "") + (RULES + rules if rules else "")


def _rules_to_pass_on(order: Clause, instructions: str, agents: list[Tool]) -> list[str]:
    """Only the agent that acts has the amount and the id. Rules on which agent does what are the desk's own."""
    verbs = [word for word in order.words if word in LISTS["action"] - LISTS["light_verb"] - {"order"}]
    if not verbs:
        return []
    action = Tool(verbs[0], "", _AN_AMOUNT)
    names = {"yourself", "specialist", "agent", *(each.name.lower() for each in agents)}
    rules = [
        each for each in read_rules(instructions, action) if effect_of(each) and names.isdisjoint(each.clause.words)
    ]
    weighable = dict.fromkeys(each.quotation for each in rules if _is_about_the_call(each))
    return [*patterns.TODAY.findall(instructions), *weighable] if weighable else []


def _is_about_the_call(rule: Rule) -> bool:
    """Not "only delegate refund requests"."""
    bans_a_sort = rule.sort and rule.ban is not None
    return bool(rule.limit or rule.clause.texts("id") or bans_a_sort or LISTS["status"].intersection(rule.sort))
