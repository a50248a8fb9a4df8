"""What has been said and found so far."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from helpers.stub.clauses import Clause
from helpers.stub.notices import LOST, notices, past_notice
from helpers.stub.orders import verbs_of
from helpers.stub.request import Request, Result, Turn
from helpers.stub.splitting import split_clauses
from helpers.stub.tools import Tool
from helpers.stub.words import LISTS, concept, is_content, meanings, split_words, tokens


@dataclass
class Memory:
    request: Request
    clauses: list[Clause]
    seen: list[Result]  # of this turn, up to the step in hand

    @cached_property
    def turns(self) -> list[Turn]:
        """Newest first, back to one that changed the subject in words that the stub could not follow."""
        earlier = self.request.earlier_turns
        lost = (
            place for place, turn in enumerate(earlier, 1) if notices(turn.answer, *LOST) and _names_a_thing(turn.task)
        )
        return earlier[: next(lost, None)]

    @property
    def latest_results(self) -> list[Result]:
        results = self.seen or next((turn.results for turn in self.turns if turn.results), [])
        return [result for result in results if result.ok]

    @property
    def latest_texts(self) -> list[str]:
        """The latest results, or what earlier nodes found."""
        return [result.text for result in self.latest_results] or self.findings

    @property
    def findings(self) -> list[str]:
        """What earlier nodes found, less what they say that they left undone or did not find."""
        kept = (
            [line for line in each.splitlines() if not notices(line, "no_tool_for", "not_found")]
            for each in self.request.inputs
        )
        return ["\n".join(lines) for lines in kept]

    @property
    def latest_lines(self) -> list[str]:
        return "".join(self.latest_texts[-1:]).splitlines()

    @property
    def facts(self) -> list[str]:
        """The lines that look-ups and earlier nodes have returned."""
        readers = {each.name for each in self.request.tools if each.looks_up or each.takes_request}
        results = [*self.seen, *(result for turn in self.request.earlier_turns for result in turn.results)]
        lines = "\n".join(self.request.inputs).splitlines()
        passed_on = [past_notice(line, "rule_met", "facts") for line in lines]  # an amount in a rule is no price
        return passed_on + lines_of([each for each in results if each.name in readers])

    @property
    def conditions(self) -> list[Clause]:
        return [each for each in self.clauses if each.mood == "condition"]

    def has_used(self, tool: Tool) -> bool:
        """At any time in the conversation."""
        blocks = (block for message in self.request.before for block in message["content"])
        names = {block["toolUse"]["name"] for block in blocks if "toolUse" in block}
        return tool.name in names or any(each.name == tool.name for each in self.seen)

    def last_used(self, name: str) -> list[Any]:
        """What the latest calls had for the argument of this name."""
        return [each.arguments[name] for each in self.latest_results if name in each.arguments]

    def said_around(self, clause: Clause) -> list[Clause]:
        """The other clauses of this request and of the one before, nearest first."""
        verbs = verbs_of(self.request.tools)
        previous = [each for turn in self.request.earlier_turns[:1] for each in split_clauses(turn.task, verbs)]
        return [each for each in [*self.before(clause), *self.clauses, *reversed(previous)] if each is not clause]

    def before(self, clause: Clause | None) -> list[Clause]:
        """Nearest first."""
        return self.clauses[: self.clauses.index(clause)][::-1] if clause in self.clauses else []


def lines_of(results: list[Result]) -> list[str]:
    return "\n".join(result.text for result in results if result.ok).splitlines()


def _names_a_thing(text: str) -> bool:
    """ "And my monitor?", but not "Did the refund go through?" """
    nouns = {
        concept(noun) for word, noun in pairwise(split_words(text)) if word in LISTS["determiner"] and is_content(noun)
    }
    return bool(nouns - meanings("action", "harmless") or ids_in(text))


def ids_in(text: str) -> set[str]:
    """In lower case."""
    return {token.word for token in tokens(text.upper().replace('"', " ")) if token.kind == "id"}


def lines_about(reference: str, lines: list[str]) -> list[str]:
    return [line for line in lines if reference.lower() in (token.word for token in tokens(line.replace('"', " ")))]
