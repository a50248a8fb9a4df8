"""A run as plain data. recorder/ fills it in, and plots/ draws it."""

from dataclasses import dataclass, field
from itertools import groupby


@dataclass
class Run:
    """One turn of one node. Nodes of one batch share a step. Times are seconds from the start."""

    node: str
    step: int
    start: float
    end: float | None = None
    status: str = "running"  # then completed, failed, cancelled or interrupted
    inside: "Run | None" = None  # the outer run, for a node of a nested graph or swarm

    @property
    def outermost(self) -> "Run":
        return self.inside.outermost if self.inside else self


@dataclass
class Edge:
    source: str
    target: str
    condition: str = ""
    steps: set[int] = field(default_factory=set)  # the target's steps that this edge led to


@dataclass
class Wait:
    """A question that stood before a person until it was answered."""

    node: str
    step: int
    question: str
    start: float
    end: float | None = None
    answer: str | None = None


@dataclass(eq=False)
class Call:
    """An arrow between two parties, or a note on one party when source and target are the same."""

    source: str
    target: str
    label: str
    kind: str = "call"  # or reply, refusal, note


@dataclass
class Trace:
    kind: str = "agents"  # or graph, swarm
    status: str = ""
    nodes: list[str] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    waits: list[Wait] = field(default_factory=list)
    parties: dict[str, str] = field(default_factory=dict)  # name to role: person, agent, model, tool...
    calls: list[Call] = field(default_factory=list)

    @property
    def outer_runs(self) -> list[Run]:
        """By step and then by name, since the order inside a batch is a race."""
        return sorted((run for run in self.runs if not run.inside), key=lambda run: (run.step, run.node))

    @property
    def batches(self) -> list[list[str]]:
        return [[run.node for run in batch] for _, batch in groupby(self.outer_runs, lambda run: run.step)]

    @property
    def path(self) -> list[str]:
        return [run.node for run in self.outer_runs]

    def __repr__(self) -> str:
        return f"<Trace {' → '.join(' + '.join(batch) for batch in self.batches) or 'with no runs'}>"
