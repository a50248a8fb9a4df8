"""The SDK's Model interface, around a function from a request to a reply."""

import asyncio
import json
import uuid
from collections.abc import AsyncIterator, Iterator
from typing import Any, NoReturn

from strands.models import Model
from strands.types.content import Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolSpec

from helpers.errors import CourseError
from helpers.stub.reply import reply_to
from helpers.stub.request import Reply, Use, read_request

CHUNK = 48  # characters in each streamed piece
CHARACTERS_PER_TOKEN = 4


class StubModel(Model):
    """Replies by rules, from the request alone."""

    kind = "stub"

    def __init__(self, delay: float = 0.0) -> None:
        if not isinstance(delay, int | float) or not 0 <= delay <= 600:
            raise CourseError(f"delay is {delay!r}, but it must be a number of seconds from 0 to 600.")
        self.delay = delay
        self._config: dict[str, Any] = {"model_id": self.kind, "context_window_limit": 200_000}

    def __repr__(self) -> str:
        return "Model: the offline stub. It follows rules, costs nothing, and sends nothing off this machine."

    def get_config(self) -> dict[str, Any]:
        return self._config

    def update_config(self, **model_config: Any) -> None:
        self._config.update(model_config)

    def structured_output(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise CourseError("agent.structured_output() is deprecated. Use agent(prompt, structured_output_model=...).")

    def reply(self, messages: Messages, tool_specs: list[ToolSpec], system_prompt: str) -> Reply:
        return reply_to(read_request(messages, tool_specs, system_prompt))

    async def stream(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncIterator[StreamEvent]:
        await asyncio.sleep(self.delay)  # even at 0, or the nodes of a batch would run one after another
        reply = self.reply(messages, tool_specs or [], system_prompt or "")
        read = await self.count_tokens(messages, tool_specs, system_prompt)
        for event in _events(reply, read):
            yield event


class ScriptedModel(StubModel):
    """Plays the given turns in order, for cells that need a model to misbehave. The last turn repeats.

    A turn is text, a `(tool name, arguments)` pair, a list of such pairs, or an exception to raise.
    """

    kind = "scripted"

    def __init__(self, *turns: str | tuple[str, dict[str, Any]] | list[Any] | Exception, delay: float = 0.0) -> None:
        if not turns:
            raise CourseError("A ScriptedModel needs at least one turn.")
        super().__init__(delay)
        self.turns, self.calls = turns, 0

    def __repr__(self) -> str:
        return f"Model: a script of {len(self.turns)} turns."

    def reply(self, messages: Messages, tool_specs: list[ToolSpec], system_prompt: str) -> Reply:
        turn = self.turns[min(self.calls, len(self.turns) - 1)]
        self.calls += 1
        if isinstance(turn, Exception):
            raise turn
        if isinstance(turn, str):
            return turn
        return [Use(*pair) for pair in (turn if isinstance(turn, list) else [turn])]


def _events(reply: Reply, input_tokens: int) -> Iterator[Any]:
    yield {"messageStart": {"role": "assistant"}}
    if isinstance(reply, str):
        for start in range(0, len(reply), CHUNK):
            yield {"contentBlockDelta": {"delta": {"text": reply[start : start + CHUNK]}}}
        yield {"contentBlockStop": {}}
    else:
        for use in reply:
            # Random, because HumanInTheLoop skips its classifier for an id that it has seen.
            yield {"contentBlockStart": {"start": {"toolUse": {"toolUseId": uuid.uuid4().hex, "name": use.name}}}}
            yield {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(use.arguments)}}}}
            yield {"contentBlockStop": {}}
    yield {"messageStop": {"stopReason": "end_turn" if isinstance(reply, str) else "tool_use"}}
    output_tokens = len(str(reply)) // CHARACTERS_PER_TOKEN + 1
    usage = {"inputTokens": input_tokens, "outputTokens": output_tokens, "totalTokens": input_tokens + output_tokens}
    yield {"metadata": {"usage": usage, "metrics": {"latencyMs": 0}}}
