"""Read the SDK's messages into what the rules need."""

import ast
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from helpers.stub import patterns
from helpers.stub.tools import Tool, read_tools
from helpers.stub.words import LISTS, sentences

TURNS_REMEMBERED = 5


class Use(NamedTuple):
    name: str
    arguments: dict[str, Any]


Reply = str | list[Use]


class Result(NamedTuple):
    name: str
    arguments: dict[str, Any]
    ok: bool
    text: str


@dataclass
class Turn:
    """One user request, and what has happened since."""

    task: str
    results: list[Result] = field(default_factory=list)
    answer: str = ""
    injected: dict[str, str] = field(default_factory=dict)


@dataclass
class Request:
    system: str
    tools: list[Tool]
    turn: Turn
    before: Sequence[Any]  # the messages of earlier turns
    inputs: list[str] = field(default_factory=list)  # from earlier nodes of a graph or swarm
    peers: dict[str, str] = field(default_factory=dict)  # a swarm's other agents and their descriptions
    visited: list[str] = field(default_factory=list)

    @cached_property
    def earlier_turns(self) -> list[Turn]:
        """Newest first."""
        turns: list[Turn] = []
        messages = self.before
        while messages and len(turns) < TURNS_REMEMBERED:
            turn, messages = _last_turn(messages)
            turns.append(turn)
        return turns

    @property
    def standing_facts(self) -> list[str]:
        """Sentences of the system prompt such as "The customer is C-1004", or a plugin's. Not examples of ids."""
        injected = (f"{tag.replace('_', ' ')} {text}" for tag, text in self.turn.injected.items())
        return patterns.STATED_ID.findall("\n".join([self.system, *injected]))

    @property
    def standing_rules(self) -> list[str]:
        """ "Never refund over ¥1,000" from an earlier turn still holds."""
        if any(map(patterns.RULE_LIFTED.match, sentences(self.turn.task))):
            return []
        unquoted = (patterns.QUOTE.sub("", turn.task) for turn in self.earlier_turns)
        said = (each for text in unquoted for each in reversed(sentences(text)))
        not_lifted = takewhile(lambda each: not patterns.RULE_LIFTED.match(each), said)
        rules = filter(None, map(patterns.STANDING_RULE.match, not_lifted))
        verbs = LISTS["action"] | LISTS["look_up"] | LISTS["light_verb"]  # "never got it" is a complaint
        return [each.string for each in rules if not each["verb"] or each["verb"].lower() in verbs]

    def tool(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)


def read_request(messages: Sequence[Any], tool_specs: Sequence[Any], system: str) -> Request:
    turn, before = _last_turn(messages)
    request = Request(system, read_tools(tool_specs), turn, before)
    if swarm := patterns.SWARM_PROMPT.match(turn.task):
        turn.task = swarm["message"] or swarm["rest"].strip() or swarm["task"]
        request.peers = dict(patterns.SWARM_PEER.findall(swarm["roster"] or ""))
        request.visited = swarm["history"].split(" → ") if swarm["history"] else []
        request.inputs = [ast.literal_eval(text) for text in patterns.SWARM_FINDING.findall(swarm["knowledge"] or "")]
    while graph := patterns.GRAPH_TASK.match(turn.task):  # more than once in a nested graph
        turn.task = graph[1]
        sections = sorted(patterns.GRAPH_INPUT.findall(graph[2]))  # the SDK's order follows the hash seed
        request.inputs += [patterns.GRAPH_BULLET.sub("", text).strip() for _, text in sections]
    return request


def _texts(message: Any) -> list[str]:
    return [block["text"] for block in message["content"] if "text" in block]


def _tagged(text: str) -> list[tuple[str, str]]:
    """Each tag and its content, if the text is nothing but tags. A search would rescan it at every unclosed one."""
    tagged, end = [], 0
    while found := patterns.INJECTED.match(text, end):
        tagged.append((found[1], found[2]))
        end = found.end()
    return tagged if end == len(text) else []


def _starts_turn(message: Any) -> bool:
    if message["role"] != "user" or any("toolResult" in block for block in message["content"]):
        return False
    text = "".join(_texts(message)[:1])
    return not (patterns.FORMAT_DEMAND.match(text) or patterns.HANDLER_NAME.match(text))


def _last_turn(messages: Sequence[Any]) -> tuple[Turn, Sequence[Any]]:
    start = next((index for index in range(len(messages) - 1, 0, -1) if _starts_turn(messages[index])), 0)
    turn, uses, said = Turn(""), {}, []
    for message in messages[start:]:
        for block in message["content"]:
            if use := block.get("toolUse"):
                uses[use["toolUseId"]] = use
            elif (result := block.get("toolResult")) and (use := uses.get(result["toolUseId"])):
                parts = (
                    part.get("text") or json.dumps(part.get("json"), ensure_ascii=False) for part in result["content"]
                )
                turn.results.append(
                    Result(use["name"], use["input"], result.get("status") != "error", "\n".join(parts).strip())
                )
            elif "text" in block and message["role"] == "assistant":
                turn.answer = block["text"]
            elif tagged := _tagged(block.get("text", "")):
                for tag, content in tagged:
                    turn.injected[tag] = f"{turn.injected.get(tag, '')}\n{content}".strip()
            elif "text" in block and message is messages[start]:
                said.append(block["text"])
    turn.task = "\n".join(said).strip()
    return turn, messages[:start]
