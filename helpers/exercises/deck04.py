"""The checks for the exercises of 04_interventions_and_plugins."""

import inspect
import re
from collections.abc import Callable, Iterator
from typing import Any

from strands import AgentSkills, Skill, tool

from helpers.exercises import Case, exercise, expect
from helpers.exercises.running import scripted_agent, stub_agent
from helpers.messages import tool_calls

_LENGTH = re.compile("24[ -]month", re.I)


class _Till:
    """The shop's tools over no data, so that a check holds whatever a learner has done to orders.toml."""

    def __init__(self) -> None:
        self.ran: list[int | str] = []
        self.tools = [self.process_refund, self.track_order, self.send_email]

    @tool
    def process_refund(self, order_id: str, yen: int) -> str:
        """Refund money for an order."""
        if yen <= 0:
            raise ValueError("The amount must be positive.")
        self.ran.append(yen)
        return "Refunded."

    @tool
    def track_order(self, order_id: str) -> str:
        """Track an order."""
        self.ran.append("track_order")
        return "On its way."

    @tool
    def send_email(self, customer_id: str, body: str) -> str:
        """Send an email to a customer."""
        self.ran.append("send_email")
        return "Sent."


def _refund(yen: int | str) -> tuple[str, dict[str, Any]]:
    return "process_refund", {"order_id": "ORD-5521", "yen": yen}


@exercise
def check_policies(policies: str) -> Iterator[Case]:
    from strands.vended_interventions.cedar import CedarAuthorization

    for user, request, allowed in [
        ("bob", "Track ORD-5521.", True),
        ("bob", "Refund ¥5,000 for ORD-5521.", True),
        ("bob", "Refund ¥5,001 for ORD-5521.", False),
        ("carol", "Refund ¥300 for ORD-5521.", True),
        ("alice", "Refund ¥9,800 for ORD-5521.", True),
        ("alice", 'Email C-1001 "Hello".', False),
    ]:
        till = _Till()
        try:
            cedar = CedarAuthorization(policies=expect(policies, str), principal={"type": "User", "id": user})
        except ValueError:
            raise ValueError(
                "Cedar cannot read the policies. Check the quotes, and the ; that ends each one. "
                "Its operators are ||, && and !, not Python's words, and its numbers have no commas."
            ) from None
        stub_agent(*till.tools, interventions=[cedar])(request)
        yield Case(f"{user}: {request}", "allowed" if till.ran else "denied", "allowed" if allowed else "denied")


@exercise
def check_large_refunds(hook: Any) -> Iterator[Case | str]:
    for call, answer, asked, ran in [
        (_refund(5000), "n", False, True),
        (_refund(5001), "y", True, True),
        (_refund(9800), "n", True, False),
        (_refund("9800"), "yikes", True, False),
        (_refund(9800), "", True, False),
        (("track_order", {"order_id": "ORD-5521"}), "n", False, True),
    ]:
        yield (tried := f"{call[0]} with {call[1]}, and a person who says {answer!r}")
        till = _Till()
        agent = scripted_agent(call, "Done.", tools=till.tools)
        agent.add_hook(hook)
        if interrupts := agent("Go ahead.").interrupts:
            responses: Any = [
                {"interruptResponse": {"interruptId": each.id, "response": answer}} for each in interrupts
            ]
            agent(responses)
        seen = {"asked": bool(interrupts), "ran": bool(till.ran)}
        yield Case(tried, seen, {"asked": asked, "ran": ran})


@exercise
def check_skill(text: str) -> Iterator[Case]:
    skill = Skill.from_content(inspect.cleandoc(expect(text, str)), strict=True)
    yield Case("The name", skill.name, "warranty")
    yield Case("The instructions say '24 months'", bool(_LENGTH.search(skill.instructions)), True)
    for request, loads in [
        ("How long is the warranty?", True),
        ("Can you repair my monitor?", True),
        ("Is a refund possible?", False),
        ("Can you wrap a gift?", False),
    ]:
        agent = stub_agent(plugins=[plugin := AgentSkills(skills=[skill])])
        agent(request)
        yield Case(
            request, "loaded" if plugin.get_activated_skills(agent) else "closed", "loaded" if loads else "closed"
        )
    yield Case("Mentions of '24 months' in the system prompt", len(_LENGTH.findall(str(agent.system_prompt))), 0)


@exercise
def check_daily_limit(handler_class: Callable[..., Any]) -> Iterator[Case | str]:
    cases: list[tuple[str, int, list[Any], list[int | str]]] = [
        ("¥4,900 twice, the second time as text", 5000, [_refund(4900), _refund("4900")], [4900]),
        ("¥6,000, ¥7,000 and ¥4,000", 10000, [_refund(6000), _refund(7000), _refund(4000)], [6000, 4000]),
        ("¥3,000 twice in one turn", 5000, [[_refund(3000), _refund(3000)]], [3000]),
        ("minus ¥9,000 and then ¥9,000", 5000, [_refund(-9000), _refund(9000)], []),
        ("a look-up", 0, [("track_order", {"order_id": "ORD-5521"})], ["track_order"]),
    ]
    for tried, limit, turns, expected in cases:
        yield tried
        till = _Till()
        scripted_agent(*turns, "Done.", tools=till.tools, interventions=[handler_class(limit, lambda: "Monday")])(
            "Go ahead."
        )
        yield Case(f"What ran of {tried}, under a limit of ¥{limit:,}", till.ran, expected)
    till, calendar = _Till(), ["Monday"]
    turns = [_refund(4900), _refund(4900), "Done."] * 2
    agent = scripted_agent(*turns, tools=till.tools, interventions=[handler_class(5000, lambda: calendar[-1])])
    agent("Go ahead.")
    calendar.append("Tuesday")
    agent("Go ahead.")
    yield Case("What ran of ¥4,900 twice on each of two days, under a limit of ¥5,000", till.ran, [4900, 4900])
    agent = scripted_agent(_refund(1), "Done.", tools=till.tools, interventions=[handler_class(0, lambda: "Monday")])
    agent("Go ahead.")
    yield Case("What the model is told over the limit", tool_calls(agent)[0].text.partition(":")[0], "DENIED")
