"""Measure text and fit it into a width, with the fonts that render.py paints in."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font, LoadFlags

_MATPLOTLIB_FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
_JAPANESE = Path(str(distribution("matplotlib-fontja").locate_file("matplotlib_fontja/fonts/ipaexg.ttf")))
LINE_HEIGHT = 1.3


def font_files(bold: bool) -> list[Path]:
    """Fonts that are installed with the course, so that a figure is the same on every machine."""
    return [_MATPLOTLIB_FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), _JAPANESE]


@cache
def _font(path: Path) -> FT2Font:
    font = FT2Font(str(path))
    font.set_size(100, 72)
    return font


@cache
def _advance(character: str, bold: bool) -> float | None:
    """Its width at size 1, or None if no font has it."""
    for font in map(_font, font_files(bold)):
        if font.get_char_index(ord(character)):
            return font.load_char(ord(character), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / 100
    return None


def printable(text: str) -> str:
    """One line, with a box for each character that cannot be drawn."""
    line = unicodedata.normalize("NFC", " ".join(text[:1000].split()))
    return "".join(character if _advance(character, True) is not None else "□" for character in line)


def width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(character, bold) or 0 for character in text)


def wrap(text: str, room: float, size: float, *, lines: int = 1, bold: bool = False) -> tuple[str, ...]:
    """At most `lines` lines, each no wider than `room`. What does not fit ends in an ellipsis."""
    rest = printable(text)
    done: list[str] = []
    while width(rest, size, bold) > room:
        if len(done) == lines - 1:
            cut = _longest_start(rest, lambda start: width(start + "…", size, bold) <= room)
            return (*done, rest[:cut].rstrip() + "…")
        cut = _longest_start(rest, lambda start: width(start, size, bold) <= room)
        word = rest.rfind(" ", 0, cut + 1) + 1
        if word and width(rest[word:].partition(" ")[0], size, bold) <= room:
            cut = word  # it fits on the next line, so an id or a date stays whole
        else:
            cut = max(rest.rfind(mark, cut // 2, cut) + 1 for mark in " _-/,") or cut
        done.append(rest[:cut].rstrip())
        rest = rest[cut:]
    return (*done, rest)


def _longest_start(text: str, fits: Callable[[str], bool]) -> int:
    return max(1, bisect_left(range(len(text)), True, key=lambda end: not fits(text[: end + 1])))
