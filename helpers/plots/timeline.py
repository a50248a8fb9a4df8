"""The timeline plot: a lane for each node, by step or by the clock."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from matplotlib.ticker import MaxNLocator

from helpers.plots.render import Picture
from helpers.plots.scene import BAND, LOOKS, MARGIN, MUTED, SMALL, Box, Label, Line, Look, Scene, checked, require
from helpers.plots.text import width, wrap
from helpers.settings import one_of
from helpers.trace import Run, Trace, Wait

PERSON = "a person"
ANSWERS = {"y": "✓ approved", "n": "✗ denied", "t": "✓ trusted", None: "? waiting"}
ROOM = 800  # for the bars


@dataclass(frozen=True)
class Bar:
    lane: str
    step: int
    start: float
    end: float
    status: str
    text: str


def plot_timeline(
    trace: Trace, title: str = "", *, by: str = "step", seconds: float = 0, upto: int | None = None
) -> Picture:
    """`by="clock"` shows real durations, which differ on every run, on an axis of at least `seconds`.

    `upto` hides the later steps.
    """
    clock = one_of(by, ("step", "clock"), "by") == "clock"
    last = max((run.step for run in checked(trace).outer_runs), default=0)
    require(steps=(last, 80), runs=(len(trace.runs), 400))
    bars, columns = _by_clock(trace) if clock else _by_step(trace)
    lanes = list(dict.fromkeys([*_lanes(trace), *(bar.lane for bar in bars)]))
    require(lanes=(len(lanes), 80))
    names = [wrap(lane, 220, 16) for lane in lanes]
    left = MARGIN + max((width(name[0], 16) for name in names), default=0) + 14
    end = max([seconds * clock, *(bar.end for bar in bars)]) or 1
    unit = ROOM * 0.8 / end if clock else max(min(ROOM / end, 124), 22)
    scene = Scene(title or "When each node ran", left + unit * end + MARGIN + 12)
    row = 38 if len(lanes) <= 12 else 24
    top = scene.height + 28
    bottom = top + row * len(lanes)

    if clock:
        for tick in MaxNLocator(6, steps=[1, 2, 5, 10]).tick_values(0, end):
            if 0 <= tick <= end:
                scene.lines.append(Line([(left + unit * tick, top), (left + unit * tick, bottom)], "#d8dce2", 1))
                scene.labels.append(Label(left + unit * tick, top - 13, (_duration(tick),), SMALL, MUTED))
    for index, heading in enumerate(columns):
        if index % 2 == 0:
            scene.boxes.append(
                Box(left + unit * index, top, left + unit * (index + 1), bottom, Look(BAND, BAND), layer=0)
            )
        shown = heading if unit > 70 else heading.split()[-1].replace("wait", "?")
        scene.labels.append(Label(left + unit * (index + 0.5), top - 13, (shown,), SMALL, MUTED))
    for index, name in enumerate(names):
        scene.labels.append(Label(left - 14, top + row * (index + 0.5), name, align=1))
    shown_bars = [bar for bar in bars if upto is None or bar.step <= upto]
    for bar in shown_bars:
        look, y, inset = LOOKS[bar.status], top + row * (lanes.index(bar.lane) + 0.5), 0 if clock else min(4, unit / 10)
        start = left + unit * bar.start + inset
        stop = max(left + unit * bar.end - inset, start + 3)
        scene.boxes.append(Box(start, y - row * 0.37, stop, y + row * 0.37, look))
        wordings = (bar.text, bar.text[:1] if look.sign else "")
        if text := next((each for each in wordings if width(each, SMALL) < stop - start - 4), ""):
            scene.labels.append(Label((start + stop) / 2, y, (text,), SMALL))
    scene.height = bottom + 12
    whole = upto is None or upto >= last
    ending = f"Ended {trace.status}. " if trace.status and whole else ""
    batched = not clock and whole and any(len(batch) > 1 for batch in trace.batches)
    scene.write(ending + "The nodes of one batch run at the same time." * batched if bars else "Nothing ran.")
    told = "; ".join(f"step {bar.step}: {bar.lane}, {bar.status}" for bar in shown_bars)
    scene.description = f"A timeline. {told or 'Nothing ran'}. {ending}"
    return Picture(scene, last)


def _duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{round(seconds * 1000, 1 if seconds < 0.003 else 0):g} ms"


def _lanes(trace: Trace) -> list[str]:
    ordered = sorted(
        trace.runs, key=lambda run: (run.outermost.step, run.outermost.node, bool(run.inside), run.step, run.node)
    )
    return [*(run.node for run in ordered), *trace.nodes]


def _bar(run: Run, start: float, end: float, text: str) -> Bar:
    sign = LOOKS[run.status].sign
    return Bar(run.node, run.outermost.step, start, end, run.status, f"{sign} {run.status}" if sign else text)


def _wait_bar(wait: Wait, start: float, end: float) -> Bar:
    return Bar(PERSON, wait.step, start, end, "waiting", ANSWERS.get(wait.answer, "✓ answered"))


def _by_clock(trace: Trace) -> tuple[list[Bar], list[str]]:
    zero = min((each.start for each in [*trace.runs, *trace.waits]), default=0)  # type: ignore[attr-defined]
    bars = []
    for run in trace.runs:
        end = run.end or run.start
        bars.append(_bar(run, run.start - zero, end - zero, _duration(end - run.start)))
    for wait in trace.waits:
        bars.append(_wait_bar(wait, wait.start - zero, (wait.end or wait.start) - zero))
    return bars, []


def _by_step(trace: Trace) -> tuple[list[Bar], list[str]]:
    """A column for each step, after one for each question that held it up."""
    bars: list[Bar] = []
    columns: list[str] = []

    def place(run: Run, start: float, end: float, text: str) -> None:
        bars.append(_bar(run, start, end, text))
        inner = [each for each in trace.runs if each.inside is run]
        share = (end - start) / max((each.step for each in inner), default=1)
        for each in inner:
            place(each, start + share * (each.step - 1), start + share * each.step, "ran")

    in_all = Counter(trace.path)
    visits = dict.fromkeys(in_all, 0)
    for step, batch in groupby(trace.outer_runs, lambda run: run.step):
        for wait in trace.waits:
            if wait.step == step:
                bars.append(_wait_bar(wait, len(columns), len(columns) + 1))
                columns.append("wait")
        for run in batch:
            visits[run.node] += 1
            place(run, len(columns), len(columns) + 1, f"run {visits[run.node]}" if in_all[run.node] > 1 else "ran")
        columns.append(f"{'batch' if trace.kind == 'graph' else 'step'} {step}")
    return bars, columns
