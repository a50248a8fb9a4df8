"""Show a question with buttons, and wait for the first click."""

import logging
import queue
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from helpers.kernel import AMBER, boxed
from helpers.kernel_clicks import Clicks

BUTTONS = {"y": ("Approve", "success"), "n": ("Deny", "danger"), "t": ("Trust", "warning")}
# The second half of a double click must not land on the next question's button.
DEAF_SECONDS = 0.5
# Seconds after the buttons are drawn. More than once, as the cells above may still be growing.
SCROLL_AFTER = (0.6, 1.4, 3.0)
DRAWN = "drawn"
_last_click = 0.0

# The kernel gets each click again once the cell has ended. By then the button is closed, and JupyterLab would
# count a warning in its status bar for every answer.
_closed: set[str] = set()
logging.getLogger("Comm").addFilter(lambda warning: warning.getMessage().removeprefix("No such comm: ") not in _closed)


def wait_for_click(
    clicks: Clicks, question: str, choices: str, timeout: float, record: Callable[[str | None], dict[str, str]]
) -> str | None:
    """The answer clicked, or None. However it ends, `record(answer)` replaces the buttons."""
    heard: queue.SimpleQueue[str] = queue.SimpleQueue()
    buttons = {key: widgets.Button(description=BUTTONS[key][0], button_style=BUTTONS[key][1]) for key in choices}
    text = widgets.HTML(boxed(question, AMBER)["text/html"])
    row = widgets.HBox(list(buttons.values()))
    box = widgets.VBox([text, row])
    buttons["n"]._view_count = 0  # asks the browser to tell us when it has drawn the button
    ours = {button.model_id: partial(_hear, heard, key) for key, button in buttons.items()}
    clicks.listeners.update(ours)
    bundle = box._repr_mimebundle_() | boxed(f"{question}\n→ Waiting for an answer", AMBER)
    handle = display(bundle, raw=True, display_id=True)
    answer = None
    try:
        answer = _first_click(clicks, heard, timeout, buttons["n"])
        return answer
    finally:
        for comm_id in ours:
            del clicks.listeners[comm_id]
        _closed.update(ours)
        handle.update(record(answer), raw=True)
        for widget in (box, row, text, *buttons.values()):
            widget.close()


def _hear(heard: "queue.SimpleQueue[str]", answer: str, message: dict[str, Any]) -> None:
    global _last_click
    if message.get("state", {}).get("_view_count"):
        heard.put(DRAWN)
    elif message.get("content") == {"event": "click"} and time.monotonic() - _last_click > DEAF_SECONDS:
        _last_click = time.monotonic()
        heard.put(answer)


def _first_click(clicks: Clicks, heard: "queue.SimpleQueue[str]", timeout: float, button: Any) -> str | None:
    """Run All jumps to the last cell, and focus scrolls back. It goes to Deny, so a stray Enter approves nothing."""
    deadline, scrolls = time.monotonic() + timeout, _from_now(SCROLL_AFTER[-1:])
    while not clicks.abandoned and time.monotonic() < deadline:
        if scrolls and time.monotonic() > scrolls[0]:
            del scrolls[0]
            button.blur()
            button.focus()
        with suppress(queue.Empty):
            if (news := heard.get(timeout=0.05)) != DRAWN:
                return None if clicks.abandoned else news
            scrolls = _from_now(SCROLL_AFTER)
    return None


def _from_now(delays: tuple[float, ...]) -> list[float]:
    return [time.monotonic() + delay for delay in delays]
