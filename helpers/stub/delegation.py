"""What to tell an agent that is called as a tool. It sees nothing else of the conversation."""

from functools import lru_cache

from helpers.stub import described, patterns
from helpers.stub.clauses import Clause
from helpers.stub.effects import effect_of
from helpers.stub.instructions import read_rules
from helpers.stub.memory import Memory
from helpers.stub.notices import STUCK, notices
from helpers.stub.objections import against_instructions
from helpers.stub.prohibitions import rules_out
from helpers.stub.request import Result
from helpers.stub.rules import Rule
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, LISTS, concept, concepts, first_phrase, meanings, split_words

KNOWN = "\n\nKnown so far:\n"
RULES = "\n\nKeep to these rules:\n"


def only_asks(result: Result) -> bool:
    """The agent did nothing but ask for a value, so it is safe to call it again."""
    return result.ok and all(notices(line, "missing") for line in result.text.splitlines() or [""])


def left_undone(clause: Clause, agent: Tool, answer: str) -> bool:
    """An agent that "looks up orders" was given "cancel the webcam", for want of a better one."""
    is_a_deed = clause.mood == "order" and clause.head in LISTS["action"] - LISTS["light_verb"]
    says_either = concept(clause.head) in concepts(answer) or notices(answer, *STUCK)  # that it did, or could not
    return is_a_deed and _only_reads(agent) and not says_either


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


def brief(to: Tool, clause: Clause, other_steps: list[Clause], memory: Memory, instructions: str) -> str:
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
        if each.ok and not (only_asks(each) and (each is not latest[each.name] or each.name == to.name))
    ]
    found = [*request.inputs, *(result.text for result in results)]
    ids = [one for each in memory.clauses for one in each.texts("id")]
    previous = next(iter(request.earlier_turns), None)
    if previous and not found and not ids and not (previous.results and notices(previous.answer, *STUCK)):
        found = [previous.task if clause.refers_back and not previous.results else previous.answer]
    known = "\n".join(found) or ", ".join(one for one in ids if one not in text)
    rules = "\n".join(_rules_to_pass_on(to, clause, instructions))
    return text + (KNOWN + known if known else "") + (RULES + rules if rules else "")


def _rules_to_pass_on(to: Tool, order: Clause, instructions: str) -> list[str]:
    """Only the agent that acts has the amount and the id. The desk knows its action by the verb and the description."""
    verbs = [word for word in order.words if word in LISTS["action"] - LISTS["light_verb"] - {"order"}]
    names = verbs[:1] + ([] if _only_reads(to) else [to.name])
    rules = [
        rule for name in names for rule in read_rules(instructions, _stand_in(name, to.summary)) if effect_of(rule)
    ]
    rules = [each for each in rules if not _is_about_who_does_it(each, to.offered)]
    weighable = dict.fromkeys(each.quotation for each in rules if _is_about_the_call(each))
    return [*patterns.TODAY.findall(instructions), *weighable] if weighable else []


@lru_cache(maxsize=32)
def _stand_in(name: str, description: str) -> Tool:
    """For the tool behind an agent. It is the same object each time, so that its rules are read only once."""
    return Tool(name, description, {"properties": {"amount": {"type": "number"}}})


def _is_about_the_call(rule: Rule) -> bool:
    """Not "only delegate refund requests"."""
    bans_a_sort = rule.sort and rule.ban is not None
    return bool(rule.limit or rule.clause.texts("id") or bans_a_sort or LISTS["status"].intersection(rule.sort))


def _is_about_who_does_it(rule: Rule, agents: list[Tool]) -> bool:
    """ "Pass large refunds to the refund specialist" must not stop that very specialist."""
    jobs = [word for each in agents for word in split_words(each.name)[:1]]
    titles = [f"{job}{link}{title}" for job in jobs for link in " _" for title in ("agent", "specialist")]
    names = [each.name.lower() for each in agents if "_" in each.name]
    return any(each in rule.text.lower() for each in ["yourself", *names, *titles])


def _only_reads(agent: Tool) -> bool:
    return described.starts_with_a_look_up(agent.summary) and not agent.about & meanings("action") - BROAD
