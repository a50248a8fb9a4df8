"""Compare a result with what a slide or a lesson says."""

import sys
from enum import Enum

from helpers import kernel
from helpers.errors import CourseError


class Mismatch(CourseError, AssertionError):
    """The stub gave another result than the course expects, and nobody is there to read about it."""


def plain(value: object) -> str:
    """Like repr, but short for a Status and in a fixed order for a set."""
    match value:
        case Enum():
            return value.name
        case set() | frozenset():
            return "{" + ", ".join(sorted(map(plain, value))) + "}"
        case list():
            return f"[{', '.join(map(plain, value))}]"
        case tuple():
            return f"({', '.join(map(plain, value))}{',' * (len(value) == 1)})"
        case dict():
            return "{" + ", ".join(f"{plain(key)}: {plain(item)}" for key, item in value.items()) + "}"
    return repr(value)


def compare(what: str, got: object, expected: object, *, slide: int | None = None) -> None:
    """Show whether `got` is the slide's value, or with no slide, the value that the text expects.

    A difference is an error only on the stub with no person present, which is how the tests run.
    """
    source = f"slide {slide}" if slide else "the text"
    bedrock = sys.modules.get("helpers.bedrock")  # loaded only once Bedrock has been asked for
    if bedrock and (failure := bedrock.failure_to_report()):
        kernel.show(f"! Not compared with {source}. {what}: a model call failed.\n{failure}", kernel.RED)
    elif got == expected:
        kernel.show(f"✓ Matches {source}. {what}: {plain(got)}", kernel.GREEN)
    else:
        difference = f"≠ Differs from {source}. {what}:\n  this run: {plain(got)}\n  expected: {plain(expected)}"
        if not kernel.person_present() and not (bedrock and bedrock.in_use()):
            raise Mismatch(difference)
        kernel.show(difference, kernel.AMBER)
