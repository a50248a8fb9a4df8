"""Small pieces that several exercise checks use to run a learner's code."""

from typing import Any

from strands import Agent
from strands.multiagent import GraphBuilder
from strands.multiagent.graph import Graph

from helpers.exercises import expect
from helpers.stub import ScriptedModel, StubModel

MOST_RUNS = 30


def stub_agent(*tools: Any, **options: Any) -> Agent:
    return Agent(model=StubModel(), tools=list(tools), callback_handler=None, **options)


def scripted_agent(*turns: Any, **options: Any) -> Agent:
    return Agent(model=ScriptedModel(*turns), callback_handler=None, **options)


def limited_builder(**nodes: Any) -> GraphBuilder:
    builder = GraphBuilder().set_max_node_executions(MOST_RUNS)
    for name, node in nodes.items():
        builder.add_node(node, name)
    return builder


def bounded(returned: Any) -> Graph:
    """The learner's graph, which cannot hang the check even if it loops and has no limit."""
    graph: Graph = expect(returned, Graph)
    graph.max_node_executions = min(graph.max_node_executions or MOST_RUNS, MOST_RUNS)
    return graph
