"""Supply the values that a clause leaves out, from the rest of the request, from results and from earlier turns."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from helpers.stub.arguments import Filled, fill
from helpers.stub.clauses import Clause
from helpers.stub.fitting import CUED, affinity, convert
from helpers.stub.request import Request, Result, Turn
from helpers.stub.text_jobs import set_phrase
from helpers.stub.tools import NUMERIC, REFERENCES, Parameter, Tool
from helpers.stub.values import Value, find_values
from helpers.stub.words import LISTS, concepts, meanings, tokens

TURNS_REMEMBERED = 5


@dataclass
class Memory:
    request: Request
    clauses: list[Clause]
    seen: list[Result]  # of this turn, up to the step in hand

    def turns(self) -> Iterator[Turn]:
        return islice(self.request.earlier_turns(), TURNS_REMEMBERED)

    def latest_results(self) -> list[Result]:
        results = self.seen or next((turn.results for turn in self.turns() if turn.results), [])
        return [result for result in results if result.ok]

    def recall(
        self, tool: Tool, filled: Filled, clause: Clause | None = None, *, said_only: bool = False
    ) -> dict[str, Any]:
        """The arguments, with what can be added. `said_only` takes ids from the user's words and not from results."""
        arguments, wanted = dict(filled.arguments), filled.described - {"half"}
        for parameter in sorted(filled.missing(tool), key=lambda each: each.kind == "money"):  # which needs the id
            found: Any = None
            if parameter.names_a_thing:
                found = self._reference(tool, parameter, wanted, clause, said_only)
            elif parameter.kind == "money":
                found = self._amount(tool, parameter, arguments, wanted)
                if found and "half" in filled.words:
                    found = None if found % 2 else found // 2
            elif clause and parameter.kind in ("proper", "phrase", "version") and not wanted:
                found = self._name(tool, parameter, clause)
            elif clause and parameter.kind == "topic":  # "Research and write about edge computing"
                readings = (fill(tool, each, self.request.tools).arguments for each in self.clauses if each.is_demand)
                found = next((each[parameter.name] for each in readings if parameter.name in each), None)
            elif clause and parameter.kind == "message" and self._asks_for_recap(clause, wanted):
                found = "\n".join([result.text for result in self.latest_results()] or self.request.inputs) or None
            elif clause and parameter.kind == "message" and not tool.looks_up:
                found = set_phrase(clause.text)
            if found is not None:
                arguments[parameter.name] = found
        return arguments

    def _asks_for_recap(self, clause: Clause, wanted: frozenset[str]) -> bool:
        """ "Email them a confirmation", or "email them about the refund" after one."""
        done = concepts(" ".join(result.text for result in self.latest_results()[-1:]))
        is_about_that = "about" in clause.words and bool(wanted) and wanted <= done
        return is_about_that or not LISTS["recap"].isdisjoint(clause.words)

    def _reference(
        self, tool: Tool, parameter: Parameter, wanted: frozenset[str], clause: Clause | None, said_only: bool
    ) -> Any:
        """The nearest mention whose lines have all the wanted words. If two fit, neither is taken."""
        if tool.looks_up and "customer" in parameter.cues:
            wanted = frozenset()  # in "where is my hub?", the hub is among the answers, and says nothing of who asks
        has_nearer_id = parameter.example and clause and clause.texts("id")
        for lines, is_result in self._mentions(clause):
            values = [value for line in lines for value in self._values(tool, parameter, line)]
            owned = [value for value in values if value.kind == "id" and parameter.owns(value.text)]
            any_id_will_do = not (is_result or said_only) or parameter.kind != "id" or "id" in parameter.words
            unlike = values if any_id_will_do and not has_nearer_id else []
            named = {convert(parameter, value) for value in owned or unlike}
            if not named or (is_result and said_only):
                continue
            words = wanted or (self._spoken_of(clause) if is_result else frozenset())
            fitting = [one for one in named if words <= concepts(" ".join(_about(str(one), lines + self._facts())))]
            if fitting or not words:
                return fitting[0] if len(fitting) == 1 else None
        return None

    def _spoken_of(self, clause: Clause | None) -> frozenset[str]:
        """ "Mouse" in "The mouse is broken. Refund it." """
        words = [word for each in self._before(clause)[-1:] if each.mood == "statement" for word in each.words]
        noun = next((noun for word, noun in pairwise(words) if word in LISTS["determiner"]), "")
        noun = noun or "".join(words[:1] if LISTS["finite"].intersection(words[1:2]) else [])
        return concepts(noun) - meanings("harmless") - {"order", "customer"}

    def _amount(self, tool: Tool, parameter: Parameter, arguments: dict[str, Any], wanted: frozenset[str]) -> Any:
        """Only from a look-up's line about that very id, and only if there is one amount."""
        ids = [str(arguments[each.name]) for each in tool.required if each.kind == "id" and each.name in arguments]
        lines = _about(ids[0], self._facts()) if len(ids) == 1 else []
        values = [value for line in lines for value in self._values(tool, parameter, line) if value.currency]
        amounts = {convert(parameter, value) for value in values}
        return amounts.pop() if len(amounts) == 1 and wanted <= concepts(" ".join(lines)) else None

    def _name(self, tool: Tool, parameter: Parameter, clause: Clause) -> Any:
        """ "It" or "there": what the latest calls had for such an argument, or a name from the clause before."""
        used = {
            str(result.arguments[parameter.name])
            for result in self.latest_results()
            if parameter.name in result.arguments
        }
        if not used and clause.refers_back:
            earlier = [each.text for each in self._before(clause)[-1:] or self.clauses if each is not clause]
            earlier = earlier or [turn.task for turn in islice(self.turns(), 1)]
            values = [value for text in earlier for value in find_values(text, tokens(text)[1:], tool)]
            names = [
                value for value in values if value.kind != "phrase" and affinity(parameter, value, self.request.tools)
            ]
            used = {value.text for value in [each for each in names if each.before == "to"] or names}
        return used.pop() if len(used) == 1 else None

    def _before(self, clause: Clause | None) -> list[Clause]:
        return self.clauses[: self.clauses.index(clause)] if clause in self.clauses else []

    def _mentions(self, clause: Clause | None) -> Iterator[tuple[list[str], bool]]:
        """Groups of lines that may name an id, nearest first, and whether they are results."""
        yield [each.text for each in self._before(clause)[-1:] if each.mood != "prohibition"], False
        may_use_ruled_out = len(self.clauses) == 2 and clause is not None and clause.refers_back
        yield [each.text for each in self.clauses if each.mood != "prohibition" or may_use_ruled_out], False
        yield _lines(self.seen), True
        yield "\n".join(self.request.inputs).splitlines(), False
        for turn in self.turns():
            yield [turn.task], False
            yield turn.answer.splitlines(), True
            yield _lines(turn.results), True
        yield self.request.standing_facts, False

    def _facts(self) -> list[str]:
        readers = {each.name for each in self.request.tools if each.looks_up or each.takes_request}
        results = [*self.seen, *(result for turn in self.turns() for result in turn.results)]
        return [
            *"\n".join(self.request.inputs).splitlines(),
            *_lines([each for each in results if each.name in readers]),
        ]

    def _values(self, tool: Tool, parameter: Parameter, line: str) -> list[Value]:
        line = line.replace('"', " ")  # ids count inside JSON and quotations too
        values = (value for value in find_values(line, tokens(line), tool) if value.kind in (*REFERENCES, "number"))
        least = CUED if parameter.kind == "number" else 1  # any number could be an id, so it needs its label
        return [value for value in values if affinity(parameter, value, self.request.tools) >= least]


def borrow(tool: Tool, filled: Filled, remarks: list[Clause], tools: list[Tool]) -> None:
    """Values from the rest of the request: "I am in Osaka. What is the weather?" and "Book it. 3 nights." """
    readings = [(remark, fill(tool, remark, tools)) for remark in remarks]
    for parameter in tool.parameters:
        offers = []
        for remark, other in readings:
            labelled = parameter.name in other.cued and (tool.looks_up or parameter.kind not in NUMERIC)
            stands_out = parameter.kind in ("enum", "date", "time", "version", "address", *NUMERIC)
            # If the remark says nothing else, it can only be meant for this call.
            bare = (
                (parameter.required or parameter.kind == "enum")
                and not other.described
                and (stands_out or len(remark.words) < 3)
            )
            if parameter.name in other.arguments and (labelled or bare) and LISTS["negation"].isdisjoint(remark.words):
                offers.append(other.arguments[parameter.name])
        wanted = not parameter.names_a_thing and (parameter.required or parameter.kind == "enum" or tool.looks_up)
        in_dispute = any(affinity(parameter, value, tools) for value in filled.spare if value.kind != "phrase")
        if wanted and not in_dispute and offers and offers.count(offers[0]) == len(offers):
            filled.arguments.setdefault(parameter.name, offers[0])


def borrow_flags(tool: Tool, filled: Filled, others: list[Clause], tools: list[Tool]) -> None:
    """A flag that another clause turns off, or names alone: "...without notifying them", "Squash and merge"."""
    for clause in others if tool.flags else ():
        offered = fill(tool, clause, tools).arguments
        told = [flag for flag in tool.flags & offered.keys() if not offered[flag] or len(clause.words) == 1]
        filled.arguments |= {flag: offered[flag] for flag in told}


def _lines(results: list[Result]) -> list[str]:
    return "\n".join(result.text for result in results if result.ok).splitlines()


def _about(reference: str, lines: list[str]) -> list[str]:
    return [line for line in lines if reference.lower() in (token.word for token in tokens(line.replace('"', " ")))]
