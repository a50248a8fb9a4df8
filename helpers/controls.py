"""The widgets of an explorer: a row of controls above one Image."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from helpers.kernel import RED, boxed
from helpers.plots.render import Picture


def show_controls(draw: Callable[..., Picture], choices: Mapping[str, Sequence[Any]], start: Mapping[str, Any]) -> None:
    controls = {name: _control(name, values, start[name]) for name, values in choices.items()}
    first = draw(**start)
    image = widgets.Image(value=first.png, width=ceil(first.scene.width))
    image.layout.align_self = "flex-start"
    problem = widgets.HTML()

    def redraw(_change: object) -> None:
        try:
            picture = draw(**{name: control.value for name, control in controls.items()})
            with image.hold_sync():
                image.value, image.width = picture.png, ceil(picture.scene.width)
            problem.value, image.layout.display = "", None
        except Exception as error:  # or it would go to a log that nobody has open, under a stale picture
            problem.value, image.layout.display = boxed(f"{type(error).__name__}: {error}", RED)["text/html"], "none"

    for control in controls.values():
        control.observe(redraw, "value")
    box = widgets.VBox([widgets.HBox(list(controls.values()), layout={"flex_flow": "row wrap"}), problem, image])
    data, metadata = first._repr_mimebundle_()
    display(box._repr_mimebundle_() | data, metadata=metadata, raw=True)  # the picture is for readers with no kernel


def _control(name: str, values: Sequence[Any], start: Any) -> Any:
    shared = {"value": start, "description": name.replace("_", " "), "style": {"description_width": "initial"}}
    layout = {"width": "auto", "margin": "2px 24px 2px 0"}
    if isinstance(values, range):
        span = {"min": values[0], "max": values[-1], "step": values.step}
        slider = widgets.IntSlider(**span, **shared, continuous_update=False, layout=layout | {"width": "360px"})
        slider.style.handle_color = "var(--jp-brand-color1)"  # the default is white, even on a white page
        return slider
    if all(isinstance(value, bool) for value in values):
        return widgets.Checkbox(**shared, indent=False, layout=layout)
    return widgets.Dropdown(options=[(str(value), value) for value in values], **shared, layout=layout)
