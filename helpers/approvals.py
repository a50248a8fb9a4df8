"""Ask a person, or take the cell's scripted answer when nobody is there."""

from collections.abc import Callable, Sequence
from functools import partial

from helpers import kernel
from helpers.errors import CourseError
from helpers.kernel_clicks import Clicks
from helpers.settings import choice, one_of

OUTCOMES = {
    "y": ("Approved", kernel.GREEN),
    "n": ("Denied", kernel.RED),
    "t": ("Trusted", kernel.GREEN),
    None: ("No answer, so denied", kernel.RED),
}
# Made on import, as Stop can only be hooked from the main thread and questions come from the SDK's.
_clicks = Clicks(kernel.shell()) if Clicks.work_in(kernel.shell()) else None


def _record(question: str, answer: str | None, label: str = "") -> tuple[str, str]:
    outcome, colour = OUTCOMES[answer]
    return f"{question}\n→ {outcome}{label}", colour


def _bundle(question: str, answer: str | None) -> dict[str, str]:
    return kernel.boxed(*_record(question, answer))


class Approver:
    """Its `ask` suits `HumanInTheLoop(ask=...)` and any resume loop.

    Args:
        scripted: "y", "n" or "t", or a list of them, for runs with no person. The last one repeats.
        trust: Offer the Trust button. Only do so where the handler honours "t".
        timeout: Seconds to wait for a click before denying.
    """

    def __init__(self, scripted: str | Sequence[str] = "n", *, trust: bool = False, timeout: float = 1800) -> None:
        script = [scripted] if isinstance(scripted, str) else list(scripted)
        if not script:
            raise CourseError('An Approver needs at least one scripted answer, such as scripted="n".')
        self._script = [one_of(answer, ("y", "n", "t"), "A scripted answer") for answer in script]
        self._choices = "ynt" if trust or "t" in self._script else "yn"
        self._timeout = timeout
        self.questions: list[str] = []
        self.answers: list[str] = []

    def ask(self, prompt: object, **_: object) -> str:
        """Block until there is an answer: "y", "n" or "t"."""
        answer = self._way_to_ask()(str(prompt)) or "n"
        self.questions.append(str(prompt))
        self.answers.append(answer)
        self.answered(str(prompt), answer)
        return answer

    def approved(self, about: str = "") -> bool:
        """Whether any question with these words in it got Approve or Trust."""
        return any(about in each and answer != "n" for each, answer in zip(self.questions, self.answers, strict=True))

    def answered(self, question: str, answer: str) -> None:
        """Does nothing itself: `record` listens here, as `ask` has been handed out before it starts."""

    def _way_to_ask(self) -> Callable[[str], str | None]:
        if choice("COURSE_APPROVALS", ("ask", "scripted")) == "scripted" or not kernel.person_present():
            return self._from_script
        return partial(self._with_buttons, _clicks) if _clicks else self._with_keyboard

    def _from_script(self, question: str) -> str:
        answer = self._script[min(len(self.answers), len(self._script) - 1)]
        kernel.show(*_record(question, answer, " (scripted answer)"))
        return answer

    def _with_keyboard(self, question: str) -> str | None:
        typed = input(f"{question} ({'/'.join(self._choices)}): ").strip().lower()
        word = {"yes": "y", "trust": "t"}.get(typed, typed)
        answer = word if word in set(self._choices) else "n" if word else None
        kernel.show(*_record(question, answer))
        return answer

    def _with_buttons(self, clicks: Clicks, question: str) -> str | None:
        from helpers.buttons import wait_for_click

        answer = None
        if not clicks.abandoned:
            answer = wait_for_click(clicks, question, self._choices, self._timeout, partial(_bundle, question))
        if clicks.abandoned == "stopped":
            raise CourseError("Stopped while waiting for an answer. Nothing was approved.")
        return answer
