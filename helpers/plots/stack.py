"""Put plots and lines of text one under another, as one picture."""

from collections.abc import Sequence
from dataclasses import replace

from helpers.plots.render import Picture
from helpers.plots.scene import INK, SIZE, Scene


def stack(parts: Sequence[Picture | str]) -> Picture:
    """The first part gives the title."""
    scenes = [part.scene for part in parts if isinstance(part, Picture)]
    first = parts[0]
    whole = Scene(first if isinstance(first, str) else first.scene.title, max((s.width for s in scenes), default=760))
    if isinstance(first, Picture):
        whole.labels, whole.height = [], 0
    for part in parts[isinstance(first, str) :]:
        if isinstance(part, str):
            for line in part.splitlines():
                whole.write(line, SIZE, INK)
            whole.description += f"{part} "
            continue
        scene, down = part.scene, whole.height
        whole.boxes += [replace(box, top=box.top + down, bottom=box.bottom + down) for box in scene.boxes]
        whole.lines += [replace(line, points=[(x, y + down) for x, y in line.points]) for line in scene.lines]
        whole.labels += [replace(label, y=label.y + down) for label in scene.labels]
        whole.height += scene.height
        whole.description += f"{scene.description} "
    return Picture(whole, 0)
