"""Give a clause's values to a tool's arguments, the surest first. A value in doubt is given to none."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.fitting import CUED, affinity, convert
from helpers.stub.tools import Parameter, Tool
from helpers.stub.values import WORDY, Value, find_values
from helpers.stub.words import LISTS, concept, concepts, meanings, split_words


@dataclass
class Filled:
    arguments: dict[str, Any] = field(default_factory=dict)
    spare: list[Value] = field(default_factory=list)  # values that no argument took
    words: list[str] = field(default_factory=list)  # the clause's words outside the arguments
    cued: set[str] = field(default_factory=set)  # the arguments whose values were labelled
    guessed: list[Value] = field(default_factory=list)  # values that were taken with nothing to speak for them

    def missing(self, tool: Tool) -> list[Parameter]:
        return [each for each in tool.required if each.name not in self.arguments]

    @property
    def described(self) -> frozenset[str]:
        """The words that say which thing is meant: "keyboard" and "late" in "refund my late keyboard"."""
        words = " ".join(value.text for value in self.spare if value.kind in WORDY)
        return concepts(words) - meanings("harmless", "look_up", "recap") - {"customer"}


def fill(tool: Tool, clause: Clause, tools: list[Tool]) -> Filled:
    return _Filler(tool, clause, tools).fill()


def _tie_break(parameter: Parameter, value: Value) -> float:
    """Between equals: a required argument, then a value that stands out, then the more particular argument."""
    opens_sentence = value.opens_sentence and parameter.kind == "phrase"
    has_own_place = value.kind == "id" and value.text.isupper()
    stands_out = 0 if value.kind == "phrase" or opens_sentence or has_own_place else 1 + (value.kind != "name") / 2
    after_preposition = parameter.kind == "phrase" and not has_own_place and value.before in LISTS["preposition"]
    return parameter.required / 2 + stands_out / 5 + (parameter.kind != "phrase") / 16 + after_preposition / 32


class _Filler:
    def __init__(self, tool: Tool, clause: Clause, tools: list[Tool]) -> None:
        self.tool, self.clause, self.tools = tool, clause, tools
        self.filled = Filled(spare=find_values(clause.text, clause.tokens[clause.mood == "order" :], tool))
        self.taken: list[tuple[int, int]] = []

    def fill(self) -> Filled:
        self._message()
        for parameter in self._open("expression"):
            if found := patterns.EXPRESSION.search(self.clause.text):
                self._give(parameter, found[0].rstrip("."), *found.span())
        for parameter in self._open("address"):
            if found := patterns.ADDRESS.search(self.clause.text):
                self._give(parameter, found[1], *found.span(1))
        for parameter in self._open("boolean"):
            self._flag(parameter)
        self._by_affinity()
        for parameter in self._open("array"):
            if parameter.required or parameter.cues & self.clause.about:
                self._list(parameter)
        self._free_words()
        self._last_word()
        outside = (
            token for token in self.clause.tokens if not any(start <= token.start < end for start, end in self.taken)
        )
        self.filled.words = [token.word for token in outside]
        return self.filled

    def _open(self, *kinds: str) -> list[Parameter]:
        unfilled = (each for each in self.tool.parameters if each.name not in self.filled.arguments)
        return [each for each in unfilled if each.kind in kinds or not kinds]

    def _give(self, parameter: Parameter, argument: Any, start: int, end: int) -> None:
        self.filled.arguments[parameter.name] = argument
        self.filled.spare = [value for value in self.filled.spare if not start <= value.start < end]
        self.taken.append((start, end))

    def _message(self) -> None:
        """Everything after "saying", "that" or a colon is the text, for a tool that takes one."""
        clause = self.clause
        texts = [each for each in self._open("message") or self._open("title") if each.required]
        index = next((index for index, word in enumerate(clause.words) if word in LISTS["saying"]), None)
        if len(texts) != 1 or index is None or clause.mood == "statement" or {"if", "unless"} & {*clause.words[index:]}:
            return
        rest = [token for token in clause.tokens[index:] if token.word not in LISTS["saying"]]
        points = clause.words[index] == "that" and sum(token.kind != "mark" for token in rest) < 2  # "that student"
        if rest and rest[0].kind not in ("quote", "mark") and not points:
            self._give(texts[0], clause.text[rest[0].start :].rstrip("."), clause.tokens[index].start, len(clause.text))

    def _flag(self, parameter: Parameter) -> None:
        words = self.clause.words
        switches = {word in LISTS["switch_on"] for word in words if word in LISTS["switch_on"] | LISTS["switch_off"]}
        if parameter.required and len(self.tool.flags) == 1 and parameter.name in ("on", "enabled", "active", "state"):
            if len(switches) == 1:
                self.filled.arguments[parameter.name] = switches.pop()
            return
        names = {concept(word) for word in parameter.words if word not in LISTS["small"]} or set(parameter.words)
        for index, token in enumerate(self.clause.tokens):
            root = token.word.removeprefix("un").removeprefix("non-")
            if names & {concept(root), *map(concept, split_words(token.word))}:
                opposite = root != token.word and concept(token.word) not in names
                in_front, behind = set(words[max(0, index - 3) : index]), set(words[index + 1 : index + 3])
                denied = in_front & (LISTS["negation"] | {"out"}) or behind & {"false", "off", "no"}
                self._give(parameter, not (opposite or denied), token.start, token.end)
                return

    def _by_affinity(self) -> None:
        scores = {
            (parameter, value): score + _tie_break(parameter, value)
            for parameter in self._open()
            for value in self.filled.spare
            if (score := affinity(parameter, value, self.tools))
        }
        while scores:
            highest = max(scores.values())
            best = [pair for pair, score in scores.items() if score == highest]
            parameters, values = (list(dict.fromkeys(side)) for side in zip(*best, strict=True))
            alone = [
                (one, its) for one, its in best if sum(one is other or its is theirs for other, theirs in best) == 1
            ]
            if not alone and self._may_go_in_order(parameters, values):
                alone = list(zip(parameters, values, strict=True))
            for parameter, value in alone:
                whole = self._with_its_noun(value) if parameter.kind == "phrase" else value
                self._give(parameter, convert(parameter, whole), whole.start, whole.end)
                if scores[parameter, value] >= CUED:
                    self.filled.cued.add(parameter.name)
                elif self._is_a_guess(parameter, value):
                    self.filled.guessed.append(whole)
            settled = {side for pair in alone for side in pair} or set(parameters)  # a tie leaves them empty
            scores = {pair: score for pair, score in scores.items() if settled.isdisjoint(pair)}

    def _is_a_guess(self, parameter: Parameter, value: Value) -> bool:
        """With no label, a plain word could be anything. So could a name or a count in a mere remark."""
        if self.clause.mood == "statement" and parameter.kind in ("phrase", "number"):
            return value.kind in (*WORDY, "number")
        leads = value.opens_sentence or (parameter.kind == "phrase" and value.before in {*LISTS["question"], "any"})
        return value.kind == "phrase" or (value.kind == "name" and leads)

    def _with_its_noun(self, value: Value) -> Value:
        """ "HDMI cable" and "wireless Sony" are one thing each, though only a part is capitalised."""
        in_prose = self.clause.mood == "statement" and not value.text.isupper()  # where the next word may be a verb
        for other in self.filled.spare if value.kind == "name" and not in_prose else ():
            if other.kind == "phrase" and (other.start == value.end + 1 or other.end == value.start - 1):
                start, end = min(value.start, other.start), max(value.end, other.end)
                return replace(value, text=self.clause.text[start:end], start=start, end=end)
        return value

    def _may_go_in_order(self, parameters: list[Parameter], values: list[Value]) -> bool:
        """ "Add 3 and 4". Never for an action, and "subtract 3 from 4" would be the wrong way round."""
        turned = any(value.before in ("from", "into") for value in values[1:])
        numbers = all(value.kind == "number" for value in values)
        return self.tool.looks_up and numbers and len(parameters) == len(values) and not turned

    def _list(self, parameter: Parameter) -> None:
        """Values with only commas or "and" between them."""
        items = [value for value in self.filled.spare if affinity(parameter.item, value, self.tools)]
        gaps = [self.clause.text[one.end : other.start] for one, other in pairwise(items)]
        breaks = [index for index, gap in enumerate(gaps, 1) if not patterns.LIST_SEPARATOR.fullmatch(gap)]
        longest = max((items[start:end] for start, end in pairwise([0, *breaks, len(items)])), key=len)
        if longest and (len(longest) > 1 or len(items) == 1):
            self._give(
                parameter, [convert(parameter.item, value) for value in longest], longest[0].start, longest[-1].end
            )

    def _free_words(self) -> None:
        """A title or a search topic is the run of words that nothing else wanted."""
        wanting = [each for each in self._open("title", "topic") if each.required]
        if len(wanting) != 1:
            return
        words = [value for value in self.filled.spare if not concepts(value.text) <= meanings("harmless", "look_up")]
        if self.clause.mood == "statement":  # nothing shows where a title ends, so only a single name will do
            names = [value for value in words if value.kind == "name"]
            words = [value for value in names if wanting[0].kind == "title" or not value.opens_sentence]
            words = words if len(words) == 1 and wanting[0].name in ("title", "topic", "query") else []
        if wanting[0].kind == "topic" and (subject := patterns.SUBJECT_OF.search(self.clause.text)):
            words = [value for value in words if value.start >= subject.start(1)] or words
        if words and not any(words[0].start < start < words[-1].end for start, _ in self.taken):
            self._give(wanting[0], self.clause.text[words[0].start : words[-1].end], words[0].start, words[-1].end)

    def _last_word(self) -> None:
        """ "Count the vowels in banana": one closing word is the text for a look-up. More need quotes."""
        texts = [each for each in self._open("message") if each.required and self.tool.looks_up]
        for value in self.filled.spare[-1:] if len(texts) == 1 else ():
            if value.kind in WORDY and value.before in ("in", "of", "word") and not value.after.isalnum():
                self._give(texts[0], value.text, value.start, value.end)
