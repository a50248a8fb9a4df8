"""Act on a handler's feedback, and on a request for a tone."""

from typing import Any

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.limits import read_limit
from helpers.stub.request import Result
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, SAY, first_phrase, sentences, split_words


def feedback_in(result: Result) -> str | None:
    found = None if result.ok else patterns.GUIDANCE.fullmatch(result.text)
    return patterns.HANDLER_NAME.sub("", found[1]) if found else None


def with_tone(tool: Tool, arguments: dict[str, Any], instructions: str) -> dict[str, Any]:
    """Wrap a message's text in the firm or the gentle template, if the instructions ask for one."""
    words = split_words(instructions)
    tone = next((tone for tone in ("gentle", "firm") if not LISTS[tone].isdisjoint(words)), None)
    names = [each.name for each in tool.parameters if each.name in ("body", "message") and each.name in arguments]
    if tone is None or not names or (tone == "firm" and not LISTS["negation"].isdisjoint(words)):
        return arguments
    written = sentences(str(arguments[names[0]]))
    kept = [each for each in written if tone == "firm" or not first_phrase(split_words(each), "harsh")]
    if not kept:
        return arguments  # polite words around nothing are no message
    text = "".join(f"{Clause(each, 'statement').sentence} " for each in kept)
    return arguments | {names[0]: SAY[tone].format(text=text)}


def revised(tool: Tool, arguments: dict[str, Any], feedback: str) -> dict[str, Any]:
    """The arguments with a gentler tone, or with an amount lowered to the ceiling that the feedback names."""
    amounts = [each for each in tool.parameters if each.kind == "money" and each.name in arguments]
    limit = read_limit(feedback)
    if limit and [*limit.bounds] == ["at_most"] and len(amounts) == 1 and limit.is_in(amounts[0].currency):
        return arguments | {amounts[0].name: min(arguments[amounts[0].name], abs(limit.bounds["at_most"]))}
    return with_tone(tool, arguments, feedback)
