"""Small pieces that several exercise checks use to run a learner's code."""

from typing import Any

from strands import Agent
from strands.multiagent import GraphBuilder

from helpers.stub import ScriptedModel, StubModel


def stub_agent(*tools: Any, **options: Any) -> Agent:
    return Agent(model=StubModel(), tools=list(tools), callback_handler=None, **options)


def scripted_agent(*turns: Any, **options: Any) -> Agent:
    return Agent(model=ScriptedModel(*turns), callback_handler=None, **options)


def limited_builder(**nodes: Any) -> GraphBuilder:
    builder = GraphBuilder().set_max_node_executions(30)
    for name, node in nodes.items():
        builder.add_node(node, name)
    return builder


def tool_results(agent: Agent) -> list[tuple[str, str]]:
    """The status and the text of each tool result in the agent's conversation."""
    results = [block["toolResult"] for message in agent.messages for block in message["content"] if "toolResult" in block]
    return [(each["status"], " ".join(part.get("text", "") for part in each["content"]).strip()) for each in results]
