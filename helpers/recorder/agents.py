"""Watch one agent: its prompts, model calls, tool calls and the agents among its tools."""

from typing import Any

from strands import Agent
from strands.hooks import AfterModelCallEvent, AfterToolCallEvent, BeforeModelCallEvent, BeforeToolCallEvent

from helpers.recorder.recording import FIRST, LAST, Recording, text_of
from helpers.trace import Call, Run

UNNAMED = "Strands Agents"


def watch_agent(recording: Recording, agent: Agent, name: str, caller: str, *, role: str = "agent") -> None:
    """`role` is "agent", "sub-agent" (called as a tool) or "node" (its graph or swarm records its runs)."""
    if id(agent) not in recording.names:
        name = name or ("agent" if agent.name == UNNAMED else agent.name)
        _AgentWatcher(recording, agent, recording.name(agent, name, role), caller, role)


class _AgentWatcher:
    def __init__(self, recording: Recording, agent: Agent, name: str, caller: str, role: str) -> None:
        self.recording, self.agent, self.name, self.caller, self.role = recording, agent, name, caller, role
        self.run: Run | None = None
        self.tool_calls: dict[str, Call] = {}
        self.sub_agents: set[str] = set()
        recording.hook(agent, BeforeModelCallEvent, self.before_model, LAST)
        recording.hook(agent, AfterModelCallEvent, self.after_model, FIRST)
        recording.hook(agent, BeforeToolCallEvent, self.before_tool, LAST)
        recording.hook(agent, AfterToolCallEvent, self.after_tool, FIRST)
        recording.tee(agent, self.started, self.saw, self.raised)
        if role != "node":
            recording.add_node(name)
        for tool_name, tool in agent.tool_registry.registry.items():
            if tool.tool_type == "agent" and role != "node":
                self.sub_agents.add(tool_name)
                specialist = tool.agent  # type: ignore[attr-defined]
                watch_agent(recording, specialist, tool_name, name, role="sub-agent")
                recording.edge(name, recording.names[id(specialist)])

    def started(self, prompt: Any) -> None:
        recording = self.recording
        resumed = recording.resume(prompt)
        if self.role == "node":
            return
        recording.call(self.caller, self.name, resumed or text_of(prompt))
        self.run = recording.last_run(self.name) if resumed else None
        if self.run:
            self.run.status = "running"
            return
        recording.step += 1
        self.run = recording.start(self.name, recording.step)
        if self.role == "sub-agent":
            recording.edge(self.caller, self.name).steps.add(recording.step)
        else:
            recording.link_inputs(self.name, prompt)

    def saw(self, event: dict[str, Any]) -> None:
        if (result := event.get("result")) is None:
            return
        interrupts = result.interrupts or []
        for use_id in list(self.tool_calls):  # a hook that interrupts does not stop the hooks after it
            if any(f"before_tool_call:{use_id}" in interrupt.id for interrupt in interrupts):
                self.recording.trace.calls.remove(self.tool_calls.pop(use_id))
        if self.run is None:
            return
        if interrupts:
            self.recording.wait_on(interrupts, self.run)
            self.end("interrupted", f"interrupt: {', '.join(each.name for each in interrupts)}", "reply")
        elif result.stop_reason == "cancelled":
            self.end("cancelled", "cancelled", "refusal")
        elif result.stop_reason.startswith("limit_"):
            self.end("failed", result.stop_reason, "refusal")
        else:
            if self.role == "agent":
                self.recording.answers[self.name] = str(result).strip()
            self.end("completed", str(result), "reply")

    def raised(self, error: Exception) -> None:
        self.end("failed", f"{type(error).__name__}: {error}", "refusal")

    def end(self, status: str, label: str, kind: str) -> None:
        if self.run:
            self.recording.finish(self.run, status)
            self.recording.call(self.name, self.caller, label, kind)

    def before_model(self, event: BeforeModelCallEvent) -> None:
        if not event.cancel:
            count = len(self.agent.messages)
            self.recording.call(self.name, "model", f"sends {count} message{'s' * (count != 1)}")

    def after_model(self, event: AfterModelCallEvent) -> None:
        if event.stop_response is None:
            self.recording.call("model", self.name, f"{type(event.exception).__name__}: {event.exception}", "refusal")
            return
        wanted = [block["toolUse"]["name"] for block in event.stop_response.message["content"] if "toolUse" in block]
        self.recording.call("model", self.name, f"use {', '.join(wanted)}" if wanted else "text", "reply")

    def before_tool(self, event: BeforeToolCallEvent) -> None:
        use = event.tool_use
        if event.cancel_tool or use["name"] in self.sub_agents:
            return
        self.recording.trace.parties.setdefault(use["name"], "tool")
        given = use["input"].items() if isinstance(use["input"], dict) else [("input", use["input"])]
        label = ", ".join(f"{key}={value!r}" for key, value in given) or "no arguments"
        self.tool_calls[use["toolUseId"]] = self.recording.call(self.name, use["name"], label)

    def after_tool(self, event: AfterToolCallEvent) -> None:
        name, text = event.tool_use["name"], text_of(event.result["content"])
        if self.tool_calls.pop(event.tool_use["toolUseId"], None):
            self.recording.call(name, self.name, text, "refusal" if event.result["status"] == "error" else "reply")
        elif event.cancel_message:
            self.recording.call(self.name, self.name, f"{name} not run. {text}", "refusal")
