"""Watch the other parties to a run: handlers, the person who approves, and an HTTP client."""

import inspect
import json
from typing import Any

from helpers.recorder.recording import PERSON, Recording
from helpers.trace import Wait


def watch_handler(recording: Recording, handler: Any, name: str) -> None:
    """An arrow to the handler for each tool call that it judges, and one back with its action."""
    name = recording.name(handler, name or handler.name.removeprefix("strands:"), "handler")
    method = "steer_before_tool" if hasattr(handler, "steer_before_tool") else "before_tool_call"
    original = getattr(handler, method)

    async def judge(*args: Any, **kwargs: Any) -> Any:
        agent, use = (args[0].agent, args[0].tool_use) if args else (kwargs["agent"], kwargs["tool_use"])
        asker = recording.names.get(id(agent), "agent")
        recording.call(asker, name, f"{use['name']}?")
        recording.deciding = name
        try:
            action = original(*args, **kwargs)
            action = await action if inspect.isawaitable(action) else action
        finally:
            recording.deciding = ""
        verdict = type(action).__name__
        why = "" if verdict == "Proceed" else getattr(action, "feedback", "") or getattr(action, "reason", "")
        kind = "refusal" if verdict in ("Deny", "Guide") else "reply"
        recording.call(name, asker, f"{verdict}: {why}" if why else verdict, kind)
        return action

    recording.replace(handler, method, judge)


def watch_approver(recording: Recording, approver: Any) -> None:
    """Questions asked in the middle of a run. An interrupt's question is already in the trace."""

    def answered(question: str, answer: str) -> None:
        run = next((run for run in reversed(recording.trace.runs) if run.status == "running"), None)
        if run:
            asker = recording.deciding or run.node
            wait = Wait(run.node, run.step, question, recording.last_call, recording.now(), answer)
            recording.trace.waits.append(wait)
            recording.call(asker, PERSON, question.split("\n")[0])
            recording.call(PERSON, asker, repr(answer), "refusal" if answer == "n" else "reply")

    recording.replace(approver, "answered", answered)


def watch_http(recording: Recording, client: Any, name: str) -> None:
    recording.name(client, name, "person")

    async def sent(request: Any) -> None:
        is_json = "json" in request.headers.get("content-type", "")
        body = json.loads(request.content) if is_json and request.content else None
        rpc = f" {body['method']}" if isinstance(body, dict) and "jsonrpc" in body else ""
        recording.call(name, "server", f"{request.method} {request.url.path}{rpc}")

    async def received(response: Any) -> None:
        label = f"{response.status_code} {response.headers.get('content-type', '').split(';')[0]}"
        recording.call("server", name, label, "reply" if response.is_success else "refusal")

    for moment, hook in (("request", sent), ("response", received)):
        client.event_hooks[moment].append(hook)
        recording.undo.callback(client.event_hooks[moment].remove, hook)
