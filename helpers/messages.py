"""Read an agent's conversation. lesson_agent_basics shows the same by hand."""

from typing import Any, NamedTuple

from strands import Agent


class ToolCall(NamedTuple):
    name: str
    input: Any
    status: str  # success or error
    text: str


def tool_calls(agent: Agent) -> list[ToolCall]:
    """Each tool call that has a result, in the order in which the model asked."""
    blocks = [block for message in agent.messages for block in message["content"]]
    results = {block["toolResult"]["toolUseId"]: block["toolResult"] for block in blocks if "toolResult" in block}
    calls = []
    for use in (block["toolUse"] for block in blocks if "toolUse" in block):
        if result := results.get(use["toolUseId"]):
            text = " ".join(str(part.get("text") or part.get("json", "")) for part in result["content"])
            calls.append(ToolCall(use["name"], use["input"], result["status"], text.strip()))
    return calls
