"""What takes a new process or a new kernel."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from tests.benchmarks.timing import at_most, duration, medians, row
from tests.notebooks import NAMES, ROOT, code, read, run, texts
from tests.test_exercises import exercises, solution_in

FIRST_ANSWER = """
from strands import Agent
from helpers import get_model, shop
Agent(model=get_model(), tools=[shop.track_order])("Where is ORD-5530?")
"""
MEGABYTES = "__import__('psutil').Process().memory_info().rss // 10**6"


def call(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


def start():
    with TemporaryDirectory() as folder:
        versions = Path(folder, "versions.txt")
        versions.write_text(call("uv", "pip", "freeze", "--exclude-editable", "--python", sys.executable))
        call("uv", "venv", "--no-config", "--python", sys.executable, "plain", cwd=folder)
        plain = shutil.which("python", path=Path(folder, "plain", "Scripts" if os.name == "nt" else "bin"))
        call("uv", "pip", "install", "--no-config", "--compile-bytecode", "-p", plain, "-c", versions, ROOT, cwd=folder)
        ours, theirs = medians(
            partial(call, sys.executable, "-c", FIRST_ANSWER),
            partial(call, plain, "-c", "import strands, ipywidgets, matplotlib.pyplot"),
            runs=9,
        )
    measured = f"{duration(ours)}, {theirs / ours:.1f}x faster"
    yield row("New process to the first answer", measured, duration(theirs), "2.5x faster", theirs >= 2.5 * ours)


def notebooks():
    def nbval(path):
        only_nbval = ["-c", os.devnull, "--noconftest", "-p", "nbval.plugin", "-p", "no:cacheprovider"]
        env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return partial(
            call, sys.executable, "-m", "pytest", *only_nbval, "--nbval", "--nbval-current-env", path, env=env
        )

    with TemporaryDirectory() as folder:
        one_cell = Path(folder, "one_cell.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=run(["import strands"])), one_cell)
        theirs, *ours = medians(nbval(one_cell), *(nbval(ROOT / f"notebooks/{name}.ipynb") for name in NAMES), runs=3)
    for name, its in zip(NAMES, ours, strict=True):
        yield at_most(f"`{name}` under nbval", its, theirs, 5)


def memory():
    for name in NAMES:
        (used,) = texts(run([*(cell.source for cell in code(read(name).cells)), MEGABYTES])[-1])
        yield row(f"Kernel memory after `{name}`", f"{used} MB", "", "under 350 MB", int(used) < 350)


def other_features():
    times = []
    for name in NAMES[1:]:
        solved = {starter.id: solution_in(folded) for _, starter, _, folded in exercises(name)}
        sources = []
        for cell in code(read(name).cells):
            sources.append(cell.source)
            if cell.id in solved:
                sources.append(f"{solved[cell.id]}\n%time {cell.source.splitlines()[-1]}")
        shown = "".join(text for cell in run(sources) for text in texts(cell))
        times += [
            float(number) / (1000 if unit else 1) for number, unit in re.findall(r"Wall time: (\S+) (m?)s", shown)
        ]
    yield row(f"An exercise check ({len(times)} solutions)", f"{duration(min(times))} to {duration(max(times))}")

    def copy():
        with TemporaryDirectory() as folder:
            call(shutil.which("strands-course", path=Path(sys.executable).parent), folder, "--no-launch")

    def handouts():
        with TemporaryDirectory() as folder:
            call(sys.executable, "-m", "helpers.handouts", folder)

    yield row("`strands-course --no-launch`", duration(*medians(copy, runs=5)))
    yield row("Writing the handouts", duration(*medians(handouts, runs=1)))
