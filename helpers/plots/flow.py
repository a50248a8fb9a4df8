"""The flow plot: who could lead to whom, and what was really taken."""

from dataclasses import replace

from helpers.plots.layers import Layout, Pair, depths, lay_out
from helpers.plots.render import Picture
from helpers.plots.scene import (
    BLUE,
    FAINT,
    INK,
    LOOKS,
    MARGIN,
    MUTED,
    SMALL,
    Box,
    Label,
    Line,
    Point,
    Scene,
    checked,
    require,
)
from helpers.plots.text import wrap
from helpers.trace import Edge, Run, Trace

PAGE_WIDTH, NAME_WIDTH, PADDING = 1000, 170, 12


def plot_flow(trace: Trace, title: str = "", *, upto: int | None = None) -> Picture:
    """Each node with the steps at which it ran. `upto` hides what happened after that step."""
    require(nodes=(len(checked(trace).nodes), 80), edges=(len(trace.edges), 160))
    outer_runs = trace.outer_runs
    last = max((run.step for run in outer_runs), default=0)
    upto = last if upto is None else min(upto, last)
    runs = {node: [run for run in outer_runs if run.node == node] for node in [*trace.path, *trace.nodes]}
    so_far = {node: [run for run in its if run.step <= upto] for node, its in runs.items()}
    edges = {(edge.source, edge.target): edge for edge in trace.edges if {edge.source, edge.target} <= runs.keys()}
    if not runs:
        return Picture(Scene(title or "Nothing was recorded", 0, description="The trace is empty."), 0)

    # Sized for the whole run, so that nothing moves as a slider steps through it.
    names = {node: Label(0, 0, wrap(node, NAME_WIDTH, 16, lines=2, bold=True), bold=True) for node in runs}
    full = {node: _caption(trace, its, edges.get((node, node))) for node, its in runs.items()}
    sizes = {
        node: (max(names[node].width, full[node].width, 76) + 2 * PADDING, names[node].height + full[node].height + 16)
        for node in runs
    }
    tags = {pair: _tag(edge) for pair, edge in edges.items() if pair[0] != pair[1]}
    layout = _best_layout(sizes, {pair: (tag.width, tag.height) if tag else (0, 0) for pair, tag in tags.items()})

    scene = Scene(
        title or f"What ran in this {'run' if trace.kind == 'agents' else trace.kind}", layout.size[0] + 2 * MARGIN
    )
    left, top = (scene.width - layout.size[0]) / 2, scene.height + 4
    untaken = False
    for pair, tag in tags.items():
        taken = any(run.step in edges[pair].steps for run in so_far[pair[1]])
        if taken or trace.kind != "swarm":  # a swarm has no edge until a handoff makes one
            untaken = untaken or not taken
            points = [(left + x, top + y) for x, y in layout.routes[pair]]
            scene.lines.append(Line(points, BLUE if taken else FAINT, 2.4 if taken else 1.8, not taken, arrow=True))
        if tag:
            x, y = layout.label_centres[pair]
            scene.labels.append(replace(tag, x=left + x, y=top + y, colour=INK if taken else MUTED))
    for node, (wide, tall) in sizes.items():
        x, y = left + layout.centres[node][0], top + layout.centres[node][1]
        its, name = so_far[node], names[node]
        caption = _caption(trace, its, edges.get((node, node)), idle="not run" if upto == last else "not yet")
        scene.boxes.append(
            Box(x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2, LOOKS[its[-1].status if its else "idle"])
        )
        scene.labels.append(replace(name, x=x, y=y - caption.height / 2, colour=INK if its else MUTED))
        scene.labels.append(replace(caption, x=x, y=y + name.height / 2))
    scene.height = top + layout.size[1] + 16
    ending = f"Ended {trace.status}. " if trace.status else ""
    key = "Solid arrow: taken. Dashed arrow: not taken." if untaken else ""
    scene.write(f"{ending if upto == last else f'After step {upto}. '}{key}")
    steps = "; ".join(f"step {run.step}: {run.node}, {run.status}" for run in outer_runs if run.step <= upto)
    scene.description = f"A flow chart. {steps or 'Nothing ran'}. {ending}"
    return Picture(scene, last)


def _caption(trace: Trace, runs: list[Run], loop: Edge | None, idle: str = "not run") -> Label:
    steps = [str(run.step) for run in runs]
    listed = ", ".join(steps if len(steps) <= 4 else [*steps[:2], "…", steps[-1]])
    lines = [f"step{'s' * (len(steps) > 1)} {listed}" if runs else idle]
    if runs and (sign := LOOKS[runs[-1].status].sign):
        lines.append(f"{sign} {runs[-1].status}")
    if inner := [run.node.rsplit("/", 1)[-1] for run in trace.runs if runs and run.inside is runs[-1]]:
        lines += wrap(f"inside: {', '.join(inner)}", NAME_WIDTH, SMALL, lines=3)
    if loop:
        lines += wrap(f"↺ {loop.condition or 'itself'}", NAME_WIDTH, SMALL)
    return Label(0, 0, tuple(lines), SMALL, INK if runs else MUTED)


def _tag(edge: Edge) -> Label | None:
    return Label(0, 0, wrap(edge.condition, 120, SMALL, lines=2), SMALL, backed=True) if edge.condition else None


def _best_layout(sizes: dict[str, Point], tags: dict[Pair, Point]) -> Layout:
    """Left to right if that fits the page, else whichever way is narrower."""
    depth = depths(list(sizes), list(tags))
    sideways = lay_out(depth, sizes, tags)
    if sideways.size[0] <= PAGE_WIDTH:
        return sideways

    def turned(point: Point) -> Point:
        return point[1], point[0]

    down = lay_out(
        depth, {key: turned(size) for key, size in sizes.items()}, {key: turned(size) for key, size in tags.items()}
    )
    if down.size[1] >= sideways.size[0]:
        return sideways
    return Layout(
        {node: turned(point) for node, point in down.centres.items()},
        {pair: list(map(turned, route)) for pair, route in down.routes.items()},
        {pair: turned(point) for pair, point in down.label_centres.items()},
        turned(down.size),
    )
