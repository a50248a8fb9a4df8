"""Watch a Graph or a Swarm: its batches, handoffs, edges and interrupts."""

from typing import Any

from strands import Agent
from strands.hooks import AfterNodeCallEvent, BeforeNodeCallEvent
from strands.multiagent import Status, Swarm
from strands.multiagent.graph import Graph, GraphEdge

from helpers.recorder.agents import watch_agent
from helpers.recorder.recording import FIRST, LAST, Recording, text_of
from helpers.trace import Call, Run


def watch_team(recording: Recording, team: Graph | Swarm, name: str, caller: str, *, nested: bool = False) -> None:
    if id(team) not in recording.names:
        _TeamWatcher(recording, team, name, caller, nested)


def _describe(condition: Any) -> str:
    if condition is None:
        return ""
    name = getattr(condition, "__name__", "<lambda>")
    return "condition" if name == "<lambda>" else name


class _TeamWatcher:
    def __init__(self, recording: Recording, team: Graph | Swarm, name: str, caller: str, nested: bool) -> None:
        kind = "graph" if isinstance(team, Graph) else "swarm"
        self.recording, self.team, self.caller, self.nested = recording, team, caller, nested
        self.name = recording.name(team, name or kind, "node" if nested else kind)
        self.prefix = f"{self.name}/" if nested else ""
        self.step = 0
        self.runs: dict[str, Run] = {}
        self.arrows: dict[str, Call] = {}
        recording.hook(team, BeforeNodeCallEvent, self.before_node, LAST)
        recording.hook(team, AfterNodeCallEvent, self.after_node, FIRST)
        recording.tee(team, self.started, self.saw, self.raised)
        for node_id, node in team.nodes.items():
            recording.trace.parties.setdefault(self.prefix + node_id, "node")
            if isinstance(node.executor, Agent):
                watch_agent(recording, node.executor, self.prefix + node_id, self.name, role="node")
            elif isinstance(node.executor, Graph | Swarm):
                watch_team(recording, node.executor, self.prefix + node_id, self.name, nested=True)
        if nested:
            return
        recording.trace.kind = kind
        for node_id in team.nodes:
            recording.add_node(node_id)
        if isinstance(team, Graph):
            for edge in sorted(team.edges, key=lambda edge: (edge.from_node.node_id, edge.to_node.node_id)):
                self.watch_edge(edge)

    def watch_edge(self, edge: GraphEdge) -> None:
        """Note the SDK's own verdicts. Calling a condition ourselves could change the run."""
        drawn = self.recording.edge(edge.from_node.node_id, edge.to_node.node_id)
        drawn.condition = _describe(edge.condition)
        original = edge.should_traverse

        def should_traverse(*args: Any, **kwargs: Any) -> bool:
            if taken := original(*args, **kwargs):
                # The SDK asks once to choose the next batch, and again to gather a running node's inputs.
                drawn.steps.add(self.step + (edge.to_node.execution_status != Status.EXECUTING))
            return taken

        self.recording.replace(edge, "should_traverse", should_traverse)

    def next_step(self) -> None:
        if self.nested:
            self.step += 1
        else:
            self.step = self.recording.step = self.recording.step + 1

    def started(self, task: Any) -> None:
        resumed = self.recording.resume(task)
        if not resumed and not any(run.status == "interrupted" for run in self.runs.values()):
            self.step = 0
        if not resumed or not self.step:
            self.next_step()
        if not self.nested:
            self.recording.call(self.caller, self.name, resumed or text_of(task))

    def before_node(self, event: BeforeNodeCallEvent) -> None:
        node, run = self.prefix + event.node_id, self.runs.get(event.node_id)
        if run and run.status == "interrupted":
            run.status, run.start = "running", self.recording.now()
        else:
            outer = self.recording.last_run(self.name) if self.nested else None
            run = self.runs[event.node_id] = self.recording.start(node, self.step, outer)
        if event.cancel_node:
            self.recording.finish(run, "cancelled")
            self.recording.call(self.name, self.name, f"{node} cancelled: {event.cancel_node}", "refusal")
        else:
            self.arrows[event.node_id] = self.recording.call(self.name, node, f"step {self.step}")

    def after_node(self, event: AfterNodeCallEvent) -> None:
        run = self.runs.get(event.node_id)
        if run is None or run.status != "running":
            return
        outcome = self.team.state.results.get(event.node_id)
        completed = outcome is not None and outcome.status == Status.COMPLETED
        self.recording.finish(run, "completed" if completed else "failed")
        answer = str(outcome.result).strip() if outcome else "timed out"
        self.recording.answers[run.node] = answer
        self.recording.call(run.node, self.name, answer, "reply" if completed else "refusal")

    def saw(self, event: dict[str, Any]) -> None:
        match event.get("type"):
            case "multiagent_handoff":
                self.next_step()
                if isinstance(self.team, Swarm) and not self.nested:
                    self.recording.edge(event["from_node_ids"][0], event["to_node_ids"][0]).steps.add(self.step)
            case "multiagent_node_interrupt":
                run = self.runs[event["node_id"]]
                self.recording.finish(run, "interrupted")
                self.recording.wait_on(event["interrupts"], run)
                arrow = self.arrows.pop(event["node_id"], None)
                calls = self.recording.trace.calls
                if arrow and not any(call.source == run.node for call in calls[calls.index(arrow) :]):
                    calls.remove(arrow)  # a hook stopped the node before it began
            case "multiagent_result":
                result = event["result"]
                asked = "".join(f": {interrupt.name}" for interrupt in result.interrupts)
                self.end(result.status.name, result.status.name + asked)

    def raised(self, error: Exception) -> None:
        self.end("FAILED", f"{type(error).__name__}: {error}")

    def end(self, status: str, label: str) -> None:
        if not self.nested:
            self.recording.trace.status = status
            self.recording.call(self.name, self.caller, label, "refusal" if status == "FAILED" else "reply")
