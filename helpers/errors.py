"""The error for mistakes that a learner can mend."""

from collections.abc import Iterator


class CourseError(Exception):
    """Its message is the whole story, so a notebook shows it without a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error, then what it was raised from, and so on. The SDK wraps what models, hooks and handlers raise."""
    while error:
        yield error
        error = error.__cause__
