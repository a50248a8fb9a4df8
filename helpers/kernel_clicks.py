"""Hear a button while its cell is still running. The course's only use of ipykernel internals.

A click is a shell message, so it queues behind the cell that is waiting for it. ipykernel 7 reads
the shell socket on a thread of its own; we look at each message there and pass it on unchanged.
pyproject.toml holds ipykernel to the versions that tests/browser has seen this work on.
"""

import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class Clicks:
    """`abandoned` says why this run of the cell must ask nothing more: "stopped" or "run again"."""

    def __init__(self, shell: Any) -> None:
        self.listeners: dict[str, Callable[[dict[str, Any]], None]] = {}  # by the button's comm id
        self.abandoned: str | None = None
        self._kernel = kernel = shell.kernel
        self._cell_id: str | None = None
        kernel.shell_channel_thread.io_loop.add_callback(kernel.shell_stream.on_recv, self._peek, copy=False)
        shell.events.register("pre_run_cell", self._start_cell)
        self._start_cell()

    @staticmethod
    def work_in(shell: Any) -> bool:
        return getattr(getattr(shell, "kernel", None), "shell_channel_thread", None) is not None

    def _start_cell(self, _info: object = None) -> None:
        self.abandoned = None
        self._cell_id = self._kernel.get_parent().get("metadata", {}).get("cellId")
        previous = signal.getsignal(signal.SIGINT)
        if not callable(previous) or threading.current_thread() is not threading.main_thread():
            return

        # Stop reaches only the main thread, and the question may be waiting in the SDK's worker.
        def stop(number: int, frame: Any) -> None:
            self.abandoned = "stopped"
            previous(number, frame)

        signal.signal(signal.SIGINT, stop)

    async def _peek(self, frames: list[Any]) -> None:
        if self.listeners:
            with suppress(Exception):  # the kernel must get every message, even one that we cannot read
                self._read(frames)
        await self._kernel.shell_channel_thread_main(frames)

    def _read(self, frames: list[Any]) -> None:
        session = self._kernel.session
        _, parts = session.feed_identities(frames, copy=False)
        message = session.deserialize(parts, content=False, copy=False)  # checks the signature
        if message["msg_type"] == "comm_msg":
            content = session.unpack(message["content"])
            self.listeners[content["comm_id"]](content["data"])
        elif message["msg_type"] == "execute_request" and message["metadata"]["cellId"] == self._cell_id:
            self.abandoned = "run again"  # which has wiped the buttons off the page
