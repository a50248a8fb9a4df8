"""Controls that redraw a picture. With no person present they make no widget, and show the picture alone."""

import inspect
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from IPython.display import display

from helpers import kernel
from helpers.trace import Trace

if TYPE_CHECKING:
    from helpers.plots.render import Picture


def explore(draw: Callable[..., Any], **choices: Sequence[Any]) -> None:
    """Call `draw` at every change of a control. It returns a plot, a line of text, or a tuple of them.

    Each keyword lists the values for one argument of `draw`, and that argument's default is where it starts.
    A range makes a slider, [False, True] a tick box, and any other list a menu.
    """
    arguments = inspect.signature(draw).parameters
    start = {name: arguments[name].default for name in choices}
    start = {name: choices[name][0] if value is inspect.Parameter.empty else value for name, value in start.items()}
    if kernel.person_present():
        from helpers.controls import show_controls

        show_controls(lambda **values: _combine(draw(**values)), choices, start)
    else:
        display(_combine(draw(**start)))


def step_through(plot: Callable[..., "Picture"], trace: Trace, title: str = "", **options: Any) -> None:
    """A slider over any of the three plots. It starts at the first step; a saved notebook shows the whole run."""
    whole = plot(trace, title, **options)
    if kernel.person_present() and whole.steps > 1:
        explore(lambda step: plot(trace, title, upto=step, **options), step=range(1, whole.steps + 1))
    else:
        display(whole)


def _combine(view: Any) -> "Picture":
    from helpers.plots.stack import stack

    return stack(view if isinstance(view, tuple) else (view,))
