"""The checks for the exercises of 07_multi_agent."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any
from unittest.mock import patch

from strands import Agent, ToolContext, tool
from strands.hooks import BeforeInvocationEvent, BeforeNodeCallEvent, HookProvider, HookRegistry
from strands.multiagent import Status, Swarm

from helpers import shop
from helpers.exercises import Case, exercise, expect
from helpers.exercises.running import bounded, limited_builder, scripted_agent, stub_agent
from helpers.messages import tool_calls
from helpers.orders import load_orders
from helpers.stub import StubModel
from helpers.stub.words import concepts

_QUESTION = "Where is my hub?"


@exercise
def check_tracking_desk(make_desk: Callable[..., Any]) -> Iterator[Case]:
    desk = expect(make_desk(StubModel()), Agent)
    tools = desk.tool_registry.registry
    offered = {name: tool.tool_type for name, tool in tools.items()}
    yield Case("The desk's tools, and their kinds", offered, {"tracking": "agent"})
    if offered != {"tracking": "agent"}:
        return
    specialist: Any = tools["tracking"]
    about = specialist.tool_spec["description"].replace("tracking agent as a tool", "").split(" Calling this tool")[0]
    yield Case(f"Its description ({about.strip()!r}) speaks of orders or of tracking", "order" in concepts(about), True)
    orders = list(load_orders().values())[:2]
    for order in orders:
        before = desk.event_loop_metrics.cycle_count
        answer = desk(f"Track {order.id}.", limits={"turns": 8})
        yield Case(f"The answer about {order.id}", str(answer).strip(), str(order))
        yield Case(f"Model calls by the desk about {order.id}", desk.event_loop_metrics.cycle_count - before, 1)
    yield Case("Questions that the specialist remembers", len(tool_calls(specialist.agent)), len(orders))


@exercise
def check_wait_for(wait_for: Callable[..., Any]) -> Iterator[Case | str]:
    for lengths in [(1, 1), (1, 3), (3, 1, 2), (1, 2, 3)]:
        branches = [
            [f"{letter}{step}" for step in range(length)] for letter, length in zip("abc", lengths, strict=False)
        ]
        names = ["join", *(name for branch in branches for name in branch)]
        builder = limited_builder(**{name: scripted_agent("Done.") for name in names})
        for branch in branches:
            for source, target in pairwise(branch):
                builder.add_edge(source, target)
            builder.add_edge(branch[-1], "join", condition=expect(wait_for(*(each[-1] for each in branches)), Callable))
        drawn = ", ".join(" → ".join([*branch, "join"]) for branch in branches)
        yield f"the branches {drawn}. A condition is also called while some nodes have no result yet."
        ran = [node.node_id for node in builder.build()("Go").execution_order]
        seen = {"runs of the join": ran.count("join"), "it ran last": ran[-1] == "join"}
        yield Case(f"Branches of lengths {lengths}", seen, {"runs of the join": 1, "it ran last": True})


@exercise
def check_loop(make_loop: Callable[..., Any]) -> Iterator[Case]:
    def run(*verdicts: str) -> tuple[Status, list[str]]:
        graph = bounded(make_loop(scripted_agent("A draft."), scripted_agent(*verdicts), scripted_agent("Sent.")))
        result = graph("Write a reply.")
        return result.status, [node.node_id for node in result.execution_order]

    fix = "FIX: it is not OK yet."
    for fixes in (0, 2):
        expected = Status.COMPLETED, ["draft", "review"] * (fixes + 1) + ["send"]
        yield Case(f"The reviewer says {fix!r} {fixes} times, and then 'OK'", run(*[fix] * fixes, "OK"), expected)
    status, ran = run("FIX")
    seen = {"status": status, "drafts beyond four": max(0, ran.count("draft") - 4), "sent": "send" in ran}
    yield Case("FIX for ever", seen, {"status": Status.FAILED, "drafts beyond four": 0, "sent": False})


@exercise
def check_remote_tool(make_tool: Callable[..., Any]) -> Iterator[Case]:
    import httpx
    from a2a.client import ClientConfig
    from strands.agent.a2a_agent import A2AAgent
    from strands.multiagent.a2a import A2AServer

    @tool(context=True)
    def ask_manager(tool_context: ToolContext) -> str:
        """Ask the manager."""
        return str(tool_context.interrupt("manager", reason="May I tell them?"))

    heard: list[str] = []

    def listen(event: BeforeInvocationEvent) -> None:
        heard.extend(block.get("text", "") for message in event.messages or [] for block in message["content"])

    def ask(remote_turn: Any) -> tuple[str, str]:
        heard.clear()
        options: dict[str, Any] = {"name": "orders", "description": "Orders", "tools": [ask_manager], "hooks": [listen]}
        server = A2AServer(agent_factory=lambda _: scripted_agent(remote_turn, **options))
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app=server.to_starlette_app()))
        desk = stub_agent(make_tool(A2AAgent("http://in-process", client_config=ClientConfig(httpx_client=http))))
        if not desk.tool_names:
            raise TypeError("make_tool must return a function that has the @tool decorator.")
        # The server logs a harmless warning when a task waits for a person, and it would show in the cell.
        with patch.object(logging.getLogger("a2a.server.events.event_queue"), "disabled", True):
            desk(f'Call {desk.tool_names[0]} with question "{_QUESTION}"')
        return next((call[2:] for call in tool_calls(desk)), ("not called", "Its one argument must be named question."))

    for answer in ("It ships today.", "It failed its inspection, so we are sending another."):
        yield Case(f"The remote agent says {answer!r}", ask(answer), ("success", answer))
    yield Case("Requests to the remote agent that have the question", [_QUESTION in each for each in heard], [True])
    yield Case("The remote agent crashes", ask(ConnectionError("down"))[0], "error")
    yield Case("The remote agent stops to ask a person", ask(("ask_manager", {}))[0], "error")


class _Refuse(HookProvider):
    def register_hooks(self, registry: HookRegistry, **kwargs: Any) -> None:
        registry.add_callback(BeforeNodeCallEvent, self.before_node)

    def before_node(self, event: BeforeNodeCallEvent) -> None:
        if event.node_id == "refund":
            event.cancel_node = "not approved"


def _idle_team() -> Any:
    return limited_builder(idle=scripted_agent("Done.")).build()


@exercise
def check_guard(guard: Callable[..., Any]) -> Iterator[Case]:
    order = next(iter(load_orders().values()))
    for levels in (["Graph"], ["Graph", "Graph"], ["Graph", "Swarm"], ["Graph", "Graph", "Graph"]):
        pay = ("process_refund", {"order_id": order.id, "yen": 1})
        team: Any = scripted_agent(pay, "Paid.", tools=[shop.process_refund], name="refund")
        for depth, level in enumerate(reversed(levels)):
            name = f"level_{depth}" if depth else "refund"
            # A team on each side, for an answer that stops at the first or the last.
            nodes = {"before": _idle_team(), name: team, "after": _idle_team()} if depth else {name: team}
            team = Swarm([team]) if level == "Swarm" else limited_builder(**nodes).build()
        guard(team, _Refuse())
        shop.reset()
        with suppress(RuntimeError):
            team("Pay the refund.")
        beside = ", between two other teams" * (len(levels) > 1)
        yield Case(f"Refunds paid after a no, in {' > '.join(levels)}" + beside, len(shop.refunds), 0)
