"""Choose the model that a notebook runs on."""

from typing import TYPE_CHECKING

from helpers.settings import choice, one_of
from helpers.stub import StubModel

if TYPE_CHECKING:
    from helpers.bedrock import CourseBedrockModel

KINDS = ("stub", "bedrock")


def get_model(kind: str | None = None, *, delay: float = 0.0) -> "StubModel | CourseBedrockModel":
    """The offline stub, unless `kind` or COURSE_MODEL says "bedrock".

    `delay` is how many seconds the stub takes over each reply. Bedrock takes its own time.
    """
    chosen = one_of(kind, KINDS, "The model") if kind else choice("COURSE_MODEL", KINDS)
    if chosen == "stub":
        return StubModel(delay=delay)
    from helpers.bedrock import connect

    return connect()
