"""A picture as plain shapes, in pixels from the top left. Tests check the geometry here."""

from dataclasses import dataclass, field

from helpers.errors import CourseError
from helpers.plots.text import LINE_HEIGHT, width, wrap
from helpers.trace import Trace

Point = tuple[float, float]
INK, MUTED, FAINT, BAND, BLUE, RED = "#1c2330", "#566070", "#b4bac4", "#f1f3f6", "#1f5fae", "#b3261e"
MARGIN, SIZE, SMALL, TITLE = 20, 16, 14, 19


@dataclass(frozen=True)
class Look:
    fill: str
    edge: str
    sign: str = ""  # so that nothing rests on colour alone


LOOKS = {
    "completed": Look("#dcebfc", BLUE),
    "running": Look("#dcebfc", BLUE),
    "failed": Look("#fde0dd", RED, "✗"),
    "cancelled": Look("#fde0dd", RED, "⊘"),
    "interrupted": Look("#fff0c7", "#996a00", "‖"),
    "waiting": Look("#fff0c7", "#996a00", "?"),
    "idle": Look("white", FAINT),
}


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    look: Look
    layer: int = 2  # 0 for a background band


@dataclass(frozen=True)
class Label:
    x: float
    y: float  # of its middle
    lines: tuple[str, ...]
    size: float = SIZE
    colour: str = INK
    bold: bool = False
    align: float = 0.5  # 0 if x is its left edge, 1 if its right edge
    backed: bool = False  # hides the lines that pass behind it

    @property
    def width(self) -> float:
        return max(width(line, self.size, self.bold) for line in self.lines)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        left = self.x - self.width * self.align
        return left, self.y - self.height / 2, left + self.width, self.y + self.height / 2


@dataclass(frozen=True)
class Line:
    points: list[Point]
    colour: str = INK
    weight: float = 2
    dashed: bool = False
    arrow: bool = False


@dataclass
class Scene:
    title: str
    width: float
    height: float = 0
    description: str = ""  # the alt text
    boxes: list[Box] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.width = max(self.width, min(width(self.title, TITLE, True) + 2 * MARGIN + 2, 760), 580)
        self.height = 14
        self.write(self.title, TITLE, INK, bold=True)
        self.height += 10

    def write(self, text: str, size: float = SMALL, colour: str = MUTED, *, bold: bool = False) -> None:
        """Add a paragraph at the bottom."""
        lines = wrap(text, self.width - 2 * MARGIN, size, lines=3, bold=bold)
        tall = len(lines) * size * LINE_HEIGHT
        self.labels.append(Label(MARGIN, self.height + tall / 2, lines, size, colour, bold, align=0))
        self.height += tall + 4


def require(**amounts: tuple[int, int]) -> None:
    """Refuse what could not be read anyway. Each amount is (how many, the limit)."""
    for what, (count, limit) in amounts.items():
        if count > limit:
            raise CourseError(f"This trace has {count} {what}, and the limit for this plot is {limit}.")


def checked(trace: object) -> Trace:
    if not isinstance(trace, Trace):
        raise CourseError(f"A plot takes the trace from `with record(...) as trace`, not a {type(trace).__name__}.")
    return trace
