"""Texts that a request does not spell out."""

from helpers.stub.clauses import Clause
from helpers.stub.drafts import set_phrase
from helpers.stub.filled import Filled
from helpers.stub.memory import Memory, ids_in, lines_about
from helpers.stub.parameters import Parameter, prefix
from helpers.stub.words import LISTS, concepts


def wording(parameter: Parameter, clause: Clause, filled: Filled, memory: Memory) -> str | None:
    """The text that "a confirmation", "an apology" or "the result" stands for."""
    latest, wanted = "\n".join(memory.latest_lines), filled.described
    if parameter.name in LISTS["report"] and not wanted:  # "The printer is jammed. Raise a ticket."
        told = [each.text for each in memory.clauses if each.mood == "statement" and len(each.words) > 3]
        return told[0].removeprefix("because ").removeprefix("of ").rstrip(".!") if len(told) == 1 else None
    if parameter.kind != "message":
        return None
    if parameter.tool.looks_up:
        is_meant = LISTS["output"].intersection(clause.words) or (
            clause.refers_back and not memory.last_used(parameter.name)
        )
        return latest.rpartition(" returned ")[2] if is_meant and not wanted else None
    is_about_that = "about" in clause.words and (wanted or clause.refers_back) and wanted <= concepts(latest)
    if is_about_that or LISTS["recap"].intersection(clause.words):
        text = "\n".join(memory.latest_texts)
        return None if _is_about_another(text, filled, memory) else text
    return set_phrase(clause.text) or set_phrase("".join(each.text for each in memory.before(clause)[:1]))


def _is_about_another(text: str, filled: Filled, memory: Memory) -> bool:
    """What was found about one customer must not be sent to another."""
    own_ids = ids_in(
        " ".join(str(filled.arguments.get(each.name)) for each in filled.tool.required if each.kind == "id")
    )
    tied_lines = [line for one in ids_in(text) for line in lines_about(one, memory.facts)]
    named = ids_in("\n".join([text, *tied_lines]))
    return any(prefix(one) == prefix(own) for one in named - own_ids for own in own_ids)
