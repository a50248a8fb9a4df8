"""The checks for the exercises of lesson_agent_basics."""

import asyncio
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel
from strands import tool
from strands.types.tools import AgentTool

from helpers.exercises import Case, exercise
from helpers.exercises.running import scripted_agent, stub_agent
from helpers.messages import tool_calls


@exercise
def check_shipping_fee(shipping_fee: Any) -> Iterator[Case]:
    shipping_fee(1)  # an untouched starter says so here, where no agent can swallow it
    yield Case("It has the @tool decorator", isinstance(shipping_fee, AgentTool), True)
    if not isinstance(shipping_fee, AgentTool):
        return
    yield Case("It returns a number", isinstance(shipping_fee(1), int | float), True)  # type: ignore[operator]
    yield Case("It has a docstring, to tell the model what it is for", bool(shipping_fee.__doc__), True)
    arguments = shipping_fee.tool_spec["inputSchema"]["json"]["properties"]
    types = {name: each.get("type") for name, each in arguments.items()}
    yield Case("The types that the model sees", types, {"kilograms": "integer", "express": "boolean"})
    for request, fee in [
        ("What is the shipping fee for 3 kilograms?", 800),
        ("Get the express fee for 1 kilogram.", 1200),
    ]:
        agent = stub_agent(shipping_fee)
        answer = str(agent(request)).strip()
        results = [
            float(call.text) if call.text.replace(".", "", 1).isdigit() else call.text for call in tool_calls(agent)
        ]
        yield Case(request, results[0] if results else answer, fee)


@exercise
def check_tool_budget(provider_class: Callable[[int], Any]) -> Iterator[Case]:
    @tool
    async def knock() -> str:
        """Knock on the door."""
        await asyncio.sleep(0.01)  # so that the calls of one turn overlap, as real ones do
        return "Knocked."

    for most, wanted in [(2, 2), (2, 4), (0, 1)]:
        turns: list[Any] = [*[("knock", {})] * wanted, "Done."]
        agent = scripted_agent(*turns * 2, tools=[knock], hooks=[provider_class(most)])
        ran = []
        for _ in range(2):
            agent.messages.clear()
            agent("Knock.")
            ran.append([call.status for call in tool_calls(agent)].count("success"))
        yield Case(
            f"Calls that ran in two requests for {wanted} each, with a budget of {most}", ran, [min(most, wanted)] * 2
        )
    agent = scripted_agent([("knock", {})] * 3, "Done.", tools=[knock], hooks=[provider_class(1)])
    agent("Knock.")
    at_once = [call.status for call in tool_calls(agent)].count("success")
    yield Case("Calls that ran of three in one turn, which run side by side, with a budget of 1", at_once, 1)


@exercise
def check_ticket(ticket_class: type[BaseModel]) -> Iterator[Case]:
    good = {"order_id": "ORD-5521", "priority": "high", "yen": 9800}
    request = "The priority is high. ¥9,800 is owed for ORD-5521."
    result = stub_agent()(request, structured_output_model=ticket_class, limits={"structured_output_attempts": 2})
    yield Case(request, result.structured_output and result.structured_output.model_dump(mode="json"), good)
    required = {name for name, field in ticket_class.model_fields.items() if field.is_required()}
    yield Case("Fields that a model may not leave out", required, set(good))
    changes: list[tuple[dict[str, Any], str]] = [
        ({"priority": "low", "yen": 1}, "accepted"),
        ({"priority": "normal"}, "accepted"),
        ({"priority": "whenever"}, "sent back"),
        ({"priority": "medium"}, "sent back"),
        ({"priority": "highest"}, "sent back"),
        ({"order_id": 5521}, "sent back"),
        ({"order_id": None}, "sent back"),
        ({"yen": 0}, "sent back"),
        ({"yen": 9.5}, "sent back"),
    ]
    for change, expected in changes:
        agent = scripted_agent((ticket_class.__name__, good | change), structured_output_model=ticket_class)
        accepted = agent(request, limits={"structured_output_attempts": 1}).structured_output
        yield Case(f"A model writes {change}", "accepted" if accepted else "sent back", expected)
