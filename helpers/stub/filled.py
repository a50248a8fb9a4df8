"""The arguments that have been found for one call, and what is left over."""

from dataclasses import dataclass, field
from typing import Any

from helpers.stub.clauses import Clause
from helpers.stub.fitting import SURE
from helpers.stub.parameters import Parameter
from helpers.stub.tools import Tool
from helpers.stub.values import WORDY, Value, said_by
from helpers.stub.words import SAY

Found = tuple[Any, Value | None, int] | None  # an argument, where it stood, and how sure that is


@dataclass
class Filled:
    tool: Tool
    arguments: dict[str, Any] = field(default_factory=dict)
    sources: dict[str, Value] = field(default_factory=dict)  # where each argument stood
    scores: dict[str, int] = field(default_factory=dict)  # and its affinity
    disputed: dict[str, int] = field(default_factory=dict)  # arguments that two values suit equally well
    spare: list[Value] = field(default_factory=list)  # values of the clause that no argument took
    aside: list[Value] = field(default_factory=list)  # the same, of the remarks around it

    @property
    def missing(self) -> list[Parameter]:
        return [each for each in self.tool.required if each.name not in self.arguments]

    @property
    def question(self) -> str:
        """For what is missing."""
        return SAY["missing"].format(names=" and ".join(each.name for each in self.missing), **self.tool.plain_form)

    @property
    def unsettled(self) -> list[Parameter]:
        return [
            each for each in self.tool.parameters if each.name not in self.arguments and each.name not in self.disputed
        ]

    @property
    def left(self) -> list[Value]:
        return self.spare + self.aside

    @property
    def unsure(self) -> list[Value]:
        """Values that were taken with nothing to speak for them."""
        return [self.sources[name] for name, score in self.scores.items() if score < SURE]

    @property
    def guessed(self) -> list[Value]:
        return [value for value in self.unsure if value.kind in WORDY]

    @property
    def worded(self) -> bool:
        """Some argument is mere words, which would suit many a tool."""
        return bool(self.guessed) or any(each.kind == "text" for each in self.sources.values())

    @property
    def described(self) -> frozenset[str]:
        """The words that say which thing is meant: "keyboard" and "late" in "refund my late keyboard"."""
        return said_by(self.spare)

    def left_in(self, clause: Clause) -> list[Value]:
        return [value for value in self.left if value.clause is clause]

    def has_taken(self, clause: Clause, place: int) -> bool:
        return any(source.covers(clause, place) for source in self.sources.values())

    def unread(self, clause: Clause) -> list[str]:
        """The words of a clause that no argument took."""
        return [word for place, word in enumerate(clause.words) if not self.has_taken(clause, place)]

    def give(self, parameter: Parameter, argument: Any, source: Value | None, score: int) -> None:
        self.arguments[parameter.name] = argument
        if source:
            self.sources[parameter.name], self.scores[parameter.name] = source, score
            self.spare = [each for each in self.spare if not source.covers(each.clause, each.first)]
            self.aside = [each for each in self.aside if not source.covers(each.clause, each.first)]
