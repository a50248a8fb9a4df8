"""What the watchers of one recording share: the trace, a clock, and ways to listen that can be undone."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, aclosing
from typing import Any

from strands.hooks import HookOrder

from helpers.trace import Call, Edge, Run, Trace, Wait

PERSON = "person"
# Outside every other hook, so that we see what the others decided and their notes fall in order.
FIRST, LAST = HookOrder.SDK_FIRST - 1, HookOrder.SDK_LAST + 1


def text_of(content: Any) -> str:
    """The words in a prompt, a message's content or a tool result's content."""
    if isinstance(content, list):
        return " ".join(str(block.get("text") or block.get("json") or "") for block in content).strip()
    return str(content or "").strip()


class Recording:
    def __init__(self) -> None:
        self.trace = Trace()
        self.step = 0
        self.names: dict[int, str] = {}  # of the watched objects, by id
        self.answers: dict[str, str] = {}  # each node's last answer, to see whose prompt it turns up in
        self.deciding = ""  # the handler at work, which is the one that asks the person
        self.last_call = 0.0  # when the latest arrow was drawn
        self.undo = ExitStack()
        self._started = time.perf_counter()
        self._closed = False
        self._interrupts: dict[str, Wait] = {}

    def now(self) -> float:
        return time.perf_counter() - self._started

    def close(self) -> None:
        self._closed = True
        self.undo.close()
        for run in self.trace.runs:
            if run.status == "running":
                self.finish(run, "cancelled")

    def name(self, subject: object, wanted: str, role: str) -> str:
        self.names[id(subject)] = wanted
        self.trace.parties.setdefault(wanted, role)
        return wanted

    def add_node(self, name: str) -> None:
        if name not in self.trace.nodes:
            self.trace.nodes.append(name)

    def edge(self, source: str, target: str) -> Edge:
        edges = self.trace.edges
        found = next((edge for edge in edges if (edge.source, edge.target) == (source, target)), None)
        if found is None:
            edges.append(found := Edge(source, target))
        return found

    def link_inputs(self, node: str, prompt: Any) -> None:
        """Plain Python declares no edges, so draw one wherever an answer was passed on in a prompt."""
        text = text_of(prompt)
        # If two nodes gave the same answer, the later one passed it on.
        quoted = {answer: source for source, answer in self.answers.items() if answer and answer in text}
        for answer, source in quoted.items():
            second_hand = any(answer in other and answer != other for other in quoted)
            if source != node and not second_hand:
                self.edge(source, node).steps.add(self.step)

    def start(self, node: str, step: int, inside: Run | None = None) -> Run:
        self.trace.runs.append(run := Run(node, step, self.now(), inside=inside))
        return run

    def last_run(self, node: str) -> Run | None:
        return next((run for run in reversed(self.trace.runs) if run.node == node), None)

    def finish(self, run: Run, status: str) -> None:
        run.status, run.end = status, self.now()

    def call(self, source: str, target: str, label: str, kind: str = "call") -> Call:
        for party in (source, target):
            self.trace.parties.setdefault(party, party if party in (PERSON, "model", "server") else "other")
        self.last_call = self.now()
        self.trace.calls.append(call := Call(source, target, label, kind))
        return call

    def wait_on(self, interrupts: list[Any], run: Run) -> None:
        run = run.outermost
        for interrupt in interrupts:
            if interrupt.id not in self._interrupts:
                self._interrupts[interrupt.id] = Wait(run.node, run.step, interrupt.name, self.now())
                self.trace.waits.append(self._interrupts[interrupt.id])

    def resume(self, prompt: Any) -> str | None:
        """If the prompt answers interrupts, end their waits and return a label for its arrow."""
        blocks = prompt if isinstance(prompt, list) else []
        responses = [block["interruptResponse"] for block in blocks if "interruptResponse" in block]
        for response in responses:
            if wait := self._interrupts.pop(response["interruptId"], None):
                wait.end, wait.answer = self.now(), str(response["response"])
        return f"resume with {', '.join(repr(each['response']) for each in responses)}" if responses else None

    def hook(self, subject: Any, event_type: type, callback: Callable[[Any], None], order: float) -> None:
        """The SDK cannot remove a hook, so ours fall silent when the recording ends."""
        subject.add_hook(lambda event: None if self._closed else callback(event), event_type, order=order)

    def replace(self, subject: Any, method: str, replacement: Callable[..., Any]) -> None:
        """Shadow a method on this one instance until the recording ends."""
        if method in vars(subject):
            self.undo.callback(setattr, subject, method, getattr(subject, method))
        else:
            self.undo.callback(delattr, subject, method)
        setattr(subject, method, replacement)

    def tee(
        self,
        subject: Any,
        started: Callable[[Any], None],
        saw: Callable[[dict[str, Any]], None],
        raised: Callable[[Exception], None],
    ) -> None:
        """Listen to `stream_async`, which every way of calling an agent, a graph or a swarm goes through."""
        original = subject.stream_async

        async def stream_async(*args: Any, **kwargs: Any) -> AsyncIterator[Any]:
            started(args[0] if args else kwargs.get("prompt", kwargs.get("task")))
            try:
                async with aclosing(original(*args, **kwargs)) as events:
                    async for event in events:
                        saw(event)
                        yield event
            except Exception as error:
                raised(error)
                raise

        self.replace(subject, "stream_async", stream_async)
