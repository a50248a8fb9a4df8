"""The sequence plot: a lane for each party, and the calls between them from top to bottom."""

from collections.abc import Iterable
from dataclasses import replace

from helpers.plots.render import Picture
from helpers.plots.scene import (
    BAND,
    BLUE,
    FAINT,
    INK,
    LOOKS,
    MARGIN,
    MUTED,
    RED,
    SMALL,
    Box,
    Label,
    Line,
    Look,
    Scene,
    checked,
    require,
)
from helpers.plots.text import LINE_HEIGHT, wrap
from helpers.trace import Call, Trace

ROLES = ["person", "other", "server", "graph", "swarm", "agent", "handler", "sub-agent", "node", "model", "tool"]
MOST_LANES, ROOM = 8, 900
COLOURS = {"call": BLUE, "reply": MUTED, "refusal": RED, "note": INK}
NOTE = Look("#fffbe8", "#c9b458")


def plot_sequence(trace: Trace, title: str = "", *, hide: Iterable[str] = (), upto: int | None = None) -> Picture:
    """`hide` leaves out parties by name or by role, such as "model". `upto` shows only the first calls."""
    hidden = {hide} if isinstance(hide, str) else set(hide)
    roles = checked(trace).parties
    calls = [
        call
        for call in trace.calls
        if hidden.isdisjoint([call.source, call.target, roles[call.source], roles[call.target]])
    ]
    require(calls=(len(calls), 250))
    # A handler that was never asked keeps its lane, since that it was skipped is often the point.
    handlers = [party for party, role in roles.items() if role == "handler" and hidden.isdisjoint([party, role])]
    calls, lanes = _lanes(calls, roles, handlers[: MOST_LANES // 2])
    apart = min(ROOM / max(len(lanes), 1), 250)
    scene = Scene(title or "Who called whom", apart * len(lanes) + 2 * MARGIN)
    x = {lane: scene.width / 2 + apart * (index - (len(lanes) - 1) / 2) for index, lane in enumerate(lanes)}

    names = {lane: wrap(lane, apart - 22, 15, lines=2, bold=True) for lane in lanes}
    tall = max(map(len, names.values()), default=1) * 15 * LINE_HEIGHT + 14
    for lane, name in names.items():
        label = Label(x[lane], scene.height + tall / 2, name, 15, bold=True)
        look = {"person": LOOKS["waiting"], "model": Look(BAND, MUTED), "tool": Look(BAND, MUTED)}.get(
            lanes[lane], LOOKS["completed"]
        )
        half = max(label.width / 2 + 8, 40)
        scene.boxes.append(Box(x[lane] - half, scene.height, x[lane] + half, scene.height + tall, look))
        scene.labels.append(label)
    top = scene.height = scene.height + tall

    shown = calls[:upto]
    for number, call in enumerate(calls, 1):
        # Rows that are still hidden take their room too, so that the picture keeps its size.
        _add_row(scene, number, call, x, apart, visible=number <= len(shown))
    scene.height += 14
    scene.lines[:0] = [Line([(x[lane], top), (x[lane], scene.height)], FAINT, 1.2) for lane in lanes]
    scene.height += 6
    scene.write(
        "Solid arrow: a call. Dashed arrow: its answer. ✗: refused or failed." if calls else "Nothing was called."
    )
    told = "; ".join(f"{call.source} to {call.target}: {wrap(call.label, 300, SMALL)[0]}" for call in shown[:40])
    scene.description = f"A sequence diagram. {told or 'Nothing was called'}."
    return Picture(scene, len(calls))


def _lanes(calls: list[Call], roles: dict[str, str], always: list[str]) -> tuple[list[Call], dict[str, str]]:
    """The lanes with their roles. When there are too many, the commonest role shares one lane."""
    while True:
        parties = sorted(
            dict.fromkeys([*always, *(party for call in calls for party in (call.source, call.target))]),
            key=lambda party: ROLES.index(roles[party]),
        )
        crowded = max(ROLES, key=[roles[party] for party in parties].count)
        sharing = [party for party in parties if roles[party] == crowded]
        if len(parties) <= MOST_LANES or len(sharing) == 1:
            return calls, {party: roles[party] for party in parties}
        lane = f"{len(sharing)} {crowded}s"
        roles, always = roles | {lane: crowded}, [party for party in always if party not in sharing]
        calls = [_moved(call, set(sharing), lane) for call in calls]


def _moved(call: Call, sharing: set[str], lane: str) -> Call:
    ends = [end for end in dict.fromkeys([call.source, call.target]) if end in sharing]
    source, target = (lane if end in sharing else end for end in (call.source, call.target))
    return replace(call, source=source, target=target, label=f"{' to '.join(ends)}: {call.label}") if ends else call


def _add_row(scene: Scene, number: int, call: Call, x: dict[str, float], apart: float, visible: bool) -> None:
    start, end, is_note = x[call.source], x[call.target], call.source == call.target
    text = f"({number}) {'✗ ' * (call.kind == 'refusal')}{call.label}"
    room = min(max(abs(end - start) - 20, 1.7 * apart if is_note else 300), scene.width - 2 * MARGIN - 16)
    label = Label(
        0, 0, wrap(text, room, SMALL, lines=3), SMALL, RED if call.kind == "refusal" else INK, backed=not is_note
    )
    edge = MARGIN + label.width / 2
    scene.height += 4 * is_note
    label = replace(
        label, x=min(max((start + end) / 2, edge), scene.width - edge), y=scene.height + 9 + label.height / 2
    )
    scene.height += label.height + (12 if is_note else 16)
    if not visible:
        return
    scene.labels.append(label)
    if is_note:
        left, top, right, bottom = label.bounds
        scene.boxes.append(
            Box(left - 7, top - 2, right + 7, bottom + 2, LOOKS["failed"] if call.kind == "refusal" else NOTE)
        )
    else:
        points = [(start, scene.height), (end, scene.height)]
        scene.lines.append(Line(points, COLOURS[call.kind], 1.8, dashed=call.kind != "call", arrow=True))
