"""Traces and the geometry of their plots, which nbval does not look at."""

import random
from contextlib import suppress
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image
from strands import Agent
from strands.hooks import BeforeNodeCallEvent
from strands.multiagent import GraphBuilder, Swarm

from helpers import ScriptedModel, get_model, plot_flow, plot_sequence, plot_timeline, record, shop
from helpers.errors import CourseError
from helpers.plots.text import wrap
from helpers.trace import Run, Trace
from tests.geometry import faults
from tests.notebooks import NAMES, code, read, run, texts

PLOTS = [plot_flow, plot_timeline, plot_sequence, lambda trace: plot_timeline(trace, by="clock")]
AWKWARD = ["<b>bold</b>", "$x^2$ and $\\oops", "返金担当エージェント", "a_very_long_name_" * 12, "two\nlines 🙂"]


def agent(*turns, **options):
    return Agent(model=ScriptedModel(*turns or ["Done."]), callback_handler=None, **options)


def graph_of(edges, conditions=(), limit=200, **special):
    builder = GraphBuilder().set_max_node_executions(limit)
    for name in dict.fromkeys(name for edge in edges for name in edge):
        builder.add_node(special.get(name) or agent(), name)
    for edge in edges:
        builder.add_edge(*edge, condition=dict(conditions).get(edge))
    return builder.set_entry_point(edges[0][0]).build()


def traced(subject, task="Go"):
    with record(subject) as trace, suppress(RuntimeError):
        subject(task)
    return trace


def never(state):
    return False


def random_graph(size, seed):
    """Each node follows one or two recent ones. The second edges, and a few that lead back, are never taken."""
    chance = random.Random(seed)
    tree = [(f"node{chance.randrange(max(0, index - 4), index)}", f"node{index}") for index in range(1, size)]
    others = {tuple(chance.sample(pair, 2)) for pair in chance.sample(list(pairwise(b for _, b in tree)), size // 4)}
    others = sorted(others - set(tree))
    return graph_of(tree + others, dict.fromkeys(others, never))


def test_a_join_is_recorded_in_batches_with_the_edges_that_led_to_each_run():
    trace = traced(
        graph_of([("a", "b"), ("a", "c"), ("c", "d"), ("b", "e"), ("d", "e"), ("a", "x")], {("a", "x"): never})
    )
    assert trace.batches == [["a"], ["b", "c"], ["d", "e"], ["e"]]
    steps = {edge.source + edge.target: edge.steps for edge in trace.edges}
    assert steps["ax"] == set() and min(steps["be"]) == 3 and 4 in steps["de"]
    captions = {label.lines for label in plot_flow(trace).scene.labels}
    assert {("steps 3, 4",), ("not run",), ("never",)} <= captions
    assert sum(line.dashed for line in plot_flow(trace).scene.lines) == 1


def test_the_timeline_runs_left_to_right_and_the_sequence_top_to_bottom():
    trace = traced(graph_of([("z", "y"), ("y", "x")]))
    bars = [box for box in plot_timeline(trace).scene.boxes if box.layer]
    assert all(one.right < other.left and one.bottom < other.top for one, other in pairwise(bars)) and len(bars) == 3
    rows = sorted(plot_sequence(trace, hide="model").scene.labels, key=lambda label: label.y)
    assert [row.lines[0] for row in rows if "step" in row.lines[0]] == ["(2) step 1", "(4) step 2", "(6) step 3"]


@pytest.mark.parametrize("room", range(130, 330, 20))
def test_a_label_breaks_between_words_so_that_ids_and_dates_stay_whole(room):
    text = "The order ORD-5521 of john@example.com came on 2026-11-02 at noon"
    assert " ".join(wrap(text, room, 12, lines=6)) == text


def test_plain_python_gets_an_edge_from_the_agent_whose_answer_was_passed_on():
    agents = {name: agent("The same words.") for name in "abc"}
    with record(**agents) as trace:
        agents["c"](str(agents["b"](str(agents["a"]("Go")))))
    assert [edge.source + edge.target for edge in trace.edges] == ["ab", "bc"]


def test_recording_changes_nothing_and_ends_with_its_block():
    desk = Agent(model=get_model(), tools=[shop.track_order], callback_handler=None)
    trace = traced(desk, "Track ORD-5521")
    assert [call.target for call in trace.calls] == [
        "agent",
        "model",
        "agent",
        "track_order",
        "agent",
        "model",
        "agent",
        "person",
    ]
    desk("Track ORD-5530")
    assert len(trace.calls) == 8 and "stream_async" not in vars(desk)


@pytest.mark.parametrize("plot", PLOTS[:3])
def test_stepping_reveals_more_and_keeps_the_size(plot):
    trace = traced(graph_of([("a", "b"), ("b", "c")]))
    pictures = [plot(trace, upto=step) for step in range(1, plot(trace).steps + 1)]
    assert len({picture.png for picture in pictures}) == len(pictures) >= 3
    assert len({(picture.scene.width, picture.scene.height) for picture in pictures}) == 1
    assert pictures[-1].png == plot(trace).png


@pytest.mark.parametrize(("size", "seed"), [(size, seed) for size in (5, 12, 50) for seed in range(3)])
def test_nothing_overlaps_or_is_clipped(size, seed):
    trace = traced(random_graph(size, seed))
    assert [faults(plot(trace).scene) for plot in PLOTS] == [[]] * 4


def test_the_geometry_check_can_fail():
    scene = plot_flow(traced(graph_of([("a", "b"), ("b", "c")]))).scene
    scene.labels.append(scene.labels[1])
    scene.lines[0].points.append((scene.boxes[2].right + 5, scene.lines[0].points[-1][1]))
    scene.height -= 30
    assert {fault.split(":")[0] for fault in faults(scene)} == {"overlap", "through a box", "clipped"}


def test_awkward_names_stay_text():
    trace = traced(graph_of(list(pairwise(AWKWARD))), " ".join(AWKWARD))
    for plot in PLOTS:
        picture = plot(trace)
        assert faults(picture.scene) == []
        assert Image.open(BytesIO(picture.png)).mode == "RGB"  # opaque, for a dark theme
    drawn = {"".join(label.lines) for label in plot_flow(trace).scene.labels}
    assert {"<b>bold</b>", "返金担当エージェント"} <= drawn and any("$x^2$" in each for each in drawn)


def cancel(event: BeforeNodeCallEvent):
    event.cancel_node = event.node_id == "b"


def interrupt(event: BeforeNodeCallEvent):
    if event.node_id == "b":
        event.interrupt("approval")


@pytest.mark.parametrize("kind", ["graph", "swarm"])
@pytest.mark.parametrize(("hook", "status"), [(None, "failed"), (cancel, "cancelled"), (interrupt, "interrupted")])
def test_a_run_that_went_wrong_can_be_plotted(kind, hook, status):
    first = agent(("handoff_to_agent", {"agent_name": "b", "message": "Yours"}), "Done.", name="a")
    second = agent("Done." if hook else RuntimeError("down"), name="b")
    team = Swarm([first, second]) if kind == "swarm" else graph_of([("a", "b")], b=second)
    if hook:
        team.add_hook(hook)
    trace = traced(team)
    assert [run.status for run in trace.runs] == ["completed", status]
    assert all(plot(trace).png and not faults(plot(trace).scene) for plot in PLOTS)
    assert status in plot_flow(trace).scene.description


@pytest.mark.parametrize("plot", PLOTS)
def test_an_empty_trace_says_so(plot):
    assert "Nothing" in str(plot(Trace()).scene.labels) and plot(Trace()).png


def test_too_large_a_trace_is_refused_with_the_limit():
    trace = Trace(
        nodes=[str(index) for index in range(5000)], runs=[Run(str(index), index, 0) for index in range(5000)]
    )
    for plot in PLOTS[:2]:
        with pytest.raises(CourseError, match="the limit for this plot is 80"):
            plot(trace)


WATCH_FIGURES = """
from helpers.plots import render
from tests.geometry import faults as _faults
_paint, _found = render.paint, []
render.paint = lambda scene: (_found.append(_faults(scene)), _paint(scene))[1]
"""


@pytest.mark.parametrize("name", NAMES)
def test_every_figure_in_the_notebooks_is_clean(name):
    sources = [cell.source for cell in code(read(name).cells)]
    last = run(["import sys; sys.path.append('..')", WATCH_FIGURES, *sources, "print(bool(_found), sum(_found, []))"])[
        -1
    ]
    assert texts(last) == ["True []\n"]
