"""Paint a Scene as a PNG."""

from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cache, cached_property
from html import escape
from io import BytesIO
from math import ceil, hypot
from typing import Any

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from helpers.kernel import person_present
from helpers.plots.scene import Label, Line, Point, Scene
from helpers.plots.text import LINE_HEIGHT, font_files, width

SHARP = 1.5  # image pixels to a screen pixel, for projectors and sharp screens
LARGE = 1_500_000  # screen pixels. Above this, encoding takes most of the time, so we draw one to one.
FITS_THE_PAGE = 1150  # a wider picture scrolls, as shrinking would make it unreadable
HEAD = 11


@dataclass
class Picture:
    """What a plot returns. A notebook shows it; `Path("x.png").write_bytes(picture.png)` saves it."""

    scene: Scene
    steps: int  # how many steps `upto` can show

    @cached_property
    def png(self) -> bytes:
        renderer = paint(self.scene)
        image = Image.frombuffer("RGBA", (int(renderer.width), int(renderer.height)), renderer.buffer_rgba())
        image.convert("RGB").save(buffer := BytesIO(), "PNG", compress_level=3)
        return buffer.getvalue()

    def __repr__(self) -> str:
        return f"<Figure: {self.scene.title}>"

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        wide, alt = ceil(self.scene.width), f"{self.scene.title}. {self.scene.description}"
        encoded, scrolls = b64encode(self.png).decode(), wide > FITS_THE_PAGE
        if person_present():  # JupyterLab takes alt text from HTML only, and exporters take it from metadata
            style = "max-width:none" if scrolls else "max-width:100%"
            image = f'<img src="data:image/png;base64,{encoded}" width="{wide}" alt="{escape(alt)}" style="{style}">'
            return {"text/html": image, "text/plain": repr(self)}, {}
        shown = {"width": wide, "alt": alt, "unconfined": scrolls}
        return {"image/png": encoded, "text/plain": repr(self)}, {"image/png": shown}


@cache
def font(size: float, bold: bool) -> FontProperties:
    return FontProperties(family=_families(), size=size, weight="bold" if bold else "normal")


@cache
def _families() -> list[str]:
    japanese = font_files(bold=False)[1]
    fontManager.addfont(japanese)
    # The font has one weight. Listing it as bold too stops matplotlib from logging that it has no other.
    fontManager.ttflist.append(replace(fontManager.ttflist[-1], weight=700))
    return ["DejaVu Sans", fontManager.ttflist[-1].name]


def paint(scene: Scene) -> RendererAgg:
    """Straight onto matplotlib's renderer: the layout is done, and no axes or pyplot state are needed."""
    scale = SHARP if scene.width * scene.height < LARGE else 1
    renderer = RendererAgg(ceil(scene.width * scale), ceil((scene.height + 10) * scale), 72 * scale)
    to_image = Affine2D().scale(scale, -scale).translate(0, renderer.height)

    def draw(path: Path, fill: str | None, edge: str = "white", weight: float = 0, dashed: bool = False) -> None:
        pen = renderer.new_gc()
        pen.set_foreground(edge)
        pen.set_linewidth(weight)
        pen.set_dashes(0, [5, 4] if dashed else None)
        renderer.draw_path(pen, path, to_image, to_rgba(fill) if fill else None)

    def draw_boxes(layer: int) -> None:
        for box in scene.boxes:
            if box.layer == layer:
                outline = _rounded(box.left, box.top, box.right, box.bottom, 3 * layer)
                draw(outline, box.look.fill, box.look.edge, 0.8 * layer)

    draw(_rounded(-2, -2, scene.width + 2, scene.height + 12, 0), "white")
    draw_boxes(0)
    for line in scene.lines:
        points = line.points
        if line.arrow:
            head, base = _head(line)
            draw(head, line.colour)
            points = [*(point for point in points[:-1] if hypot(*_minus(point, points[-1])) > HEAD), base]
        draw(Path(points), None, line.colour, line.weight, line.dashed)
    draw_boxes(2)
    for label in scene.labels:
        if label.backed:
            left, top, right, bottom = label.bounds
            draw(_rounded(left - 3, top, right + 3, bottom, 0), "white")
        _write(renderer, label, scale)
    return renderer


def _write(renderer: RendererAgg, label: Label, scale: float) -> None:
    pen = renderer.new_gc()
    pen.set_foreground(label.colour)
    for index, line in enumerate(label.lines):
        left = label.x - width(line, label.size, label.bold) * label.align
        baseline = label.bounds[1] + (index * LINE_HEIGHT + 1) * label.size
        if line:  # ismath=False: a name such as $x$ stays text
            renderer.draw_text(pen, left * scale, baseline * scale, line, font(label.size, label.bold), 0, ismath=False)


def _minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def _head(line: Line) -> tuple[Path, Point]:
    x, y = tip = line.points[-1]
    behind = next((point for point in reversed(line.points) if hypot(*_minus(tip, point)) >= HEAD), line.points[0])
    dx, dy = (part * HEAD / hypot(*_minus(tip, behind)) for part in _minus(tip, behind))
    corners = [tip, (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2), tip]
    return Path(corners, closed=True), (x - dx, y - dy)


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Path:
    r = min(radius, (right - left) / 2)
    corners = [
        *[(right - r, top), (right, top), (right, top + r)],
        *[(right, bottom - r), (right, bottom), (right - r, bottom)],
        *[(left + r, bottom), (left, bottom), (left, bottom - r)],
        *[(left, top + r), (left, top), (left + r, top)],
    ]
    codes = [Path.MOVETO, *[Path.LINETO, Path.CURVE3, Path.CURVE3] * 4, Path.CLOSEPOLY]
    return Path([corners[-1], *corners, corners[-1]], codes)
