"""The checks for the exercises of lesson_orchestration."""

from collections.abc import Callable, Iterator
from typing import Any

from strands.multiagent import Status

from helpers.exercises import Case, exercise
from helpers.exercises.running import bounded, scripted_agent
from helpers.recorder import record


@exercise
def check_fan_in(fan_in: Callable[..., Any]) -> Iterator[Case]:
    for count in (2, 5):
        names = [f"researcher_{number}" for number in range(1, count + 1)]
        synthesis = scripted_agent("A summary.", name="synthesis")
        graph = bounded(fan_in([scripted_agent(f"A fact from {name}.", name=name) for name in names], synthesis))
        with record(graph) as trace:
            status = graph("Study the market.").status
        agent_in = {node_id: getattr(node.executor, "name", node_id) for node_id, node in graph.nodes.items()}
        batches = [sorted(agent_in[node_id] for node_id in batch) for batch in trace.batches]  # any node ids will do
        yield Case(f"{count} researchers", (status, batches), (Status.COMPLETED, [names, ["synthesis"]]))
        yield Case("Answers that reached the synthesis", str(synthesis.messages).count("A fact from"), count)


@exercise
def check_bypass(make_pipeline: Callable[..., Any]) -> Iterator[Case]:
    for length, between in [(50, []), (199, []), (200, ["reviewer"]), (900, ["reviewer"])]:
        others = [scripted_agent("Done.", name=name) for name in ("reviewer", "publisher")]
        graph = bounded(make_pipeline(scripted_agent("x" * length, name="writer"), *others))
        with record(graph) as trace:
            graph("Write something.")
        yield Case(
            f"A text of {length} characters" + " (str() of a result adds a newline)" * (length == 199),
            trace.path,
            ["writer", *between, "publisher"],
        )
