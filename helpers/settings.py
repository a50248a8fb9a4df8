"""The COURSE_* environment variables."""

import os

from helpers.errors import CourseError


def setting(variable: str, default: str) -> str:
    """An empty variable counts as unset."""
    return os.environ.get(variable, "").strip() or default


def one_of(value: object, valid: tuple[str, ...], source: str) -> str:
    chosen = str(value).strip().lower()
    if chosen not in valid:
        raise CourseError(f"{source} is {value!r}, but the valid values are: {', '.join(valid)}.")
    return chosen


def choice(variable: str, valid: tuple[str, ...]) -> str:
    """The first valid value is the default."""
    return one_of(setting(variable, valid[0]), valid, variable)
