"""What to tell an agent that is called as a tool. It sees nothing else of the conversation."""

from helpers.stub.clauses import Clause
from helpers.stub.memory import Memory
from helpers.stub.words import first_phrase

KNOWN = "\n\nKnown so far:\n"


def brief(clause: Clause, other_steps: list[Clause], memory: Memory) -> str:
    """The request, less the clauses that go elsewhere, and then what has been found so far."""
    request = memory.request
    # A condition in another clause may bear on this one, so it must not be cut away.
    hedged = first_phrase((word for each in other_steps for word in each.words), "condition")
    mine = [each for each in memory.clauses if each is clause or hedged or each not in other_steps]
    text = " ".join(each.sentence for each in mine)
    found = [*request.inputs, *(result.text for result in memory.seen if result.ok)]
    ids = [one for each in memory.clauses for one in each.texts("id")]
    if not found and not ids and (previous := next(iter(request.earlier_turns), None)):
        found = [previous.task if clause.refers_back and not previous.results else previous.answer]
    known = "\n".join(found) or ", ".join(one for one in ids if one not in text)
    return f"{text}{KNOWN}{known}" if known else text
