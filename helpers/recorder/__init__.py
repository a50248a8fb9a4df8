"""Record what the real SDK does, through its public hooks and event streams."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from strands import Agent
from strands.interventions import InterventionHandler
from strands.multiagent import Swarm
from strands.multiagent.graph import Graph

from helpers.errors import CourseError
from helpers.recorder.agents import watch_agent
from helpers.recorder.parties import watch_approver, watch_handler, watch_http
from helpers.recorder.recording import PERSON, Recording
from helpers.recorder.teams import watch_team
from helpers.trace import Trace

__all__ = ["note", "record", "watch"]

Subject = TypeVar("Subject")
_open: list[Recording] = []


@contextmanager
def record(*subjects: object, **named: object) -> Iterator[Trace]:
    """Record agents, graphs and swarms inside a `with` block. A keyword gives its subject a name.

    Intervention handlers, steering handlers, an Approver or an httpx.AsyncClient
    passed along with them get arrows of their own in the sequence plot.
    """
    recording = Recording()
    _open.append(recording)
    try:
        for subject in subjects:
            watch(subject)
        for name, subject in named.items():
            watch(subject, name)
        yield recording.trace
    finally:
        _open.remove(recording)
        recording.close()


def watch(subject: Subject, name: str = "", *, caller: str = PERSON) -> Subject:
    """Add something that is built during a recording, and return it. Outside one, this does nothing."""
    if _open:
        _attach(_open[-1], subject, name, caller)
    return subject


def note(party: str, label: str, *, to: str = "") -> None:
    """Add a note of your own to the sequence, or an arrow if it goes `to` another party."""
    if _open:
        _open[-1].call(party, to or party, label, "call" if to else "note")


def _attach(recording: Recording, subject: Any, name: str, caller: str) -> None:
    httpx = sys.modules.get("httpx")
    if isinstance(subject, Agent):
        watch_agent(recording, subject, name, caller)
    elif isinstance(subject, Graph | Swarm):
        watch_team(recording, subject, name, caller)
    elif isinstance(subject, InterventionHandler) or hasattr(subject, "steer_before_tool"):
        watch_handler(recording, subject, name)
    elif hasattr(subject, "answered"):
        watch_approver(recording, subject)
    elif httpx and isinstance(subject, httpx.AsyncClient):
        watch_http(recording, subject, name or "client")
    else:
        raise CourseError(f"Cannot record a {type(subject).__name__}. Pass an Agent, a built Graph or a Swarm.")
