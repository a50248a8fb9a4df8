"""Show a question with buttons, and wait for the first click."""

import contextvars
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import ipywidgets as widgets
from IPython.display import display

from helpers.kernel import AMBER, boxed
from helpers.kernel_clicks import Clicks

BUTTONS = {"y": ("Approve", "success"), "n": ("Deny", "danger"), "t": ("Trust", "warning")}
# The second half of a double click must not land on the next question's button.
DEAF_SECONDS = 0.5
_last_click = 0.0


def wait_for_click(
    clicks: Clicks, question: str, choices: str, timeout: float, record: Callable[[str | None], dict[str, str]]
) -> str | None:
    """The answer clicked, or None. However it ends, `record(answer)` replaces the buttons."""
    clicked: queue.SimpleQueue[str] = queue.SimpleQueue()

    def click(answer: str) -> None:
        global _last_click
        if time.monotonic() - _last_click > DEAF_SECONDS:
            _last_click = time.monotonic()
            clicked.put(answer)

    buttons = {key: widgets.Button(description=BUTTONS[key][0], button_style=BUTTONS[key][1]) for key in choices}
    text = widgets.HTML(boxed(question, AMBER)["text/html"])
    row = widgets.HBox(list(buttons.values()))
    box = widgets.VBox([text, row])
    ours = {button.model_id: partial(click, key) for key, button in buttons.items()}
    clicks.on_click.update(ours)
    bundle = box._repr_mimebundle_() | boxed(f"{question}\n→ Waiting for an answer", AMBER)
    handle = display(bundle, raw=True, display_id=True)
    # Run All jumps to the last cell, and focus scrolls back. It goes to Deny, so a stray Enter approves nothing.
    scroll = threading.Timer(0.7, contextvars.copy_context().run, [buttons["n"].focus])
    scroll.start()
    answer, deadline = None, time.monotonic() + timeout
    try:
        while answer is None and not clicks.abandoned and time.monotonic() < deadline:
            with suppress(queue.Empty):
                answer = clicked.get(timeout=0.05)
        if clicks.abandoned:
            answer = None
        return answer
    finally:
        scroll.cancel()
        for comm_id in ours:
            del clicks.on_click[comm_id]
        handle.update(record(answer), raw=True)
        for widget in (box, row, text, *buttons.values()):
            widget.close()
