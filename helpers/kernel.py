"""What the running notebook kernel, if there is one, says about the current cell."""

import sys
from html import escape
from typing import Any


def shell() -> Any:
    """The IPython shell or None. A plain script never pays for importing IPython."""
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _request() -> dict[str, Any]:
    kernel = getattr(shell(), "kernel", None)
    return kernel.get_parent() if kernel else {}


def person_present() -> bool:
    """JupyterLab accepts typed input; nbval and nbconvert say that they do not."""
    return bool(_request().get("content", {}).get("allow_stdin"))


def cell_run() -> str | None:
    """An id that changes each time a cell is run."""
    return _request().get("header", {}).get("msg_id")


def boxed(text: str, colour: str) -> dict[str, str]:
    """A display bundle: the text, never read as markup or TeX, beside a coloured bar."""
    wrapping = "white-space:pre-wrap;word-break:normal;overflow-wrap:anywhere"
    style = f"border-left:4px solid {colour};margin:2px 0;padding:4px 10px;{wrapping}"
    return {"text/plain": text, "text/html": f'<pre style="{style}">{escape(text)}</pre>'}


def show(text: str, colour: str) -> None:
    if getattr(shell(), "kernel", None) is None:
        print(text)
        return
    from IPython.display import display

    display(boxed(text, colour), raw=True)


GREEN, AMBER, RED, GREY = "#2e9e5b", "#d99100", "#d1453b", "#8a8f98"
