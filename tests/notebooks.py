"""Read the course's notebooks, cut them into parts and sections, and run cells in a fresh kernel."""

import os
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent
PATHS = sorted(ROOT.glob("notebooks/*.ipynb"))
NAMES = [path.stem for path in PATHS]
SLIDES = re.compile(r"\bslides? ([\d, -]*\d)")


def read(name):
    return nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", as_version=4)


def code(cells):
    return [cell for cell in cells if cell.cell_type == "code"]


def split(cells, heading):
    """Runs of cells, starting anew at each cell that has a line which begins with `heading`."""
    groups = [[]]
    for cell in cells:
        if cell.cell_type == "markdown" and re.search(f"^{heading}", cell.source, re.MULTILINE):
            groups.append([])
        groups[-1].append(cell)
    return groups


def slide_numbers(text):
    spans = [span.split("-") for listed in SLIDES.findall(text) for span in listed.split(", ")]
    return [number for span in spans for number in range(int(span[0]), int(span[-1]) + 1)]


def execute(notebook, folder=ROOT / "notebooks", env=None, timeout=30, **options):
    """With no person present, so approvals are scripted and, on the stub, a difference from a slide raises."""
    client = NotebookClient(
        notebook,
        timeout=timeout,
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        **options,
    )
    return client.execute(env=os.environ | (env or {}))


def run(sources, **options):
    """Run these pieces of code as the cells of a new notebook, and return the cells."""
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return execute(nbformat.v4.new_notebook(cells=cells), **options).cells


def texts(cell):
    """What a code cell showed, one string for each output."""
    return [
        "\n".join(output.traceback) if "traceback" in output else output.get("text") or output["data"]["text/plain"]
        for output in cell["outputs"]
    ]
