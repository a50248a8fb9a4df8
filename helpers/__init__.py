"""What the notebooks need besides the SDK. Each name loads its module on first use, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from helpers.approvals import Approver as Approver
    from helpers.checks import compare as compare
    from helpers.explorers import explore as explore
    from helpers.explorers import step_through as step_through
    from helpers.files import data_folder as data_folder
    from helpers.loopback import serve as serve
    from helpers.messages import tool_calls as tool_calls
    from helpers.model import get_model as get_model
    from helpers.plots import plot_flow as plot_flow
    from helpers.plots import plot_sequence as plot_sequence
    from helpers.plots import plot_timeline as plot_timeline
    from helpers.recorder import note as note
    from helpers.recorder import record as record
    from helpers.recorder import watch as watch
    from helpers.skills import skills_folder as skills_folder
    from helpers.stub import ScriptedModel as ScriptedModel

_MODULES = {
    "Approver": "approvals",
    "ScriptedModel": "stub",
    "compare": "checks",
    "data_folder": "files",
    "explore": "explorers",
    "get_model": "model",
    "note": "recorder",
    "plot_flow": "plots",
    "plot_sequence": "plots",
    "plot_timeline": "plots",
    "record": "recorder",
    "serve": "loopback",
    "skills_folder": "skills",
    "step_through": "explorers",
    "tool_calls": "messages",
    "watch": "recorder",
}
__all__ = [*_MODULES, "shop"]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'helpers' has no attribute {name!r}")
    return getattr(import_module(f"helpers.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
