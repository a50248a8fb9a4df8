"""Run a learner's answer and say what it did. Each notebook's checks are in a module of this package."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from typing import Any

from helpers import kernel
from helpers.checks import plain
from helpers.errors import causes


@dataclass(frozen=True)
class Case:
    """One thing that was tried with the learner's code."""

    tried: str
    saw: object
    expected: object

    @property
    def passed(self) -> bool:
        return self.saw == self.expected

    def __str__(self) -> str:
        if self.passed:
            return f"✓ {self.tried}: {plain(self.saw)}"
        return f"✗ {self.tried}\n    saw:      {plain(self.saw)}\n    expected: {plain(self.expected)}"


def expect(returned: Any, kind: Any) -> Any:
    """A forgotten `return` or `.build()` is named, instead of failing somewhere in the check."""
    if not isinstance(returned, kind):
        hint = " Call its .build()." if hasattr(returned, "build") else ""
        raise TypeError(f"it returned {type(returned).__name__}, and the check needs {kind.__name__}.{hint}")
    return returned


def _own_line(error: BaseException) -> str:
    """The line that failed, if it is the learner's. A notebook's cells all run in __main__."""
    frames = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_globals["__name__"] == "__main__"]
    return "".join(
        f"\n    at your line: {each.line}" for each in traceback.StackSummary.extract(frames[-1:]) if each.line
    )


def exercise(cases: Callable[[Any], Iterator[Case | str]]) -> Callable[[Any], None]:
    """Turn a generator of cases into a check that reports and never raises, so that Run All goes on.

    A string among them says what is tried next, for the case that the learner's code raises.
    A starter raises NotImplementedError, or is `...` where the answer is a value.
    """

    @wraps(cases)
    def check(answer: Any) -> None:
        lines, passed, trying = [], True, ""
        try:
            if answer is ...:
                raise NotImplementedError
            for case in cases(answer):
                trying = f"\n    in this case: {case}" if isinstance(case, str) else ""
                if isinstance(case, Case):
                    lines.append(str(case))
                    passed = passed and case.passed
        except Exception as error:
            *_, cause = causes(error)
            if isinstance(cause, NotImplementedError):
                kernel.show("Exercise not done yet. Write your answer in this cell and run it again.", kernel.GREY)
                return
            lines.append(f"✗ Running your code gave {type(cause).__name__}: {cause}{_own_line(cause)}{trying}")
            passed = False
        verdict, colour = ("Exercise passed.", kernel.GREEN) if passed else ("Not right yet.", kernel.AMBER)
        kernel.show("\n".join([verdict, *lines]), colour)

    return check
