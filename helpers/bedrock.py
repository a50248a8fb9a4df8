"""The one place that builds a Bedrock model."""

import os
import threading
from collections.abc import AsyncGenerator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from botocore.config import Config
from strands.models import BedrockModel
from strands.types.exceptions import ContextWindowOverflowException, EventLoopException, ModelThrottledException
from strands.types.streaming import StreamEvent

from helpers import kernel
from helpers.bedrock_failures import BedrockFailure, explain
from helpers.errors import CourseError, causes
from helpers.settings import setting

# Bedrock reserves max_tokens against the account's quota for each call, and the SDK's default is 128,000.
MAX_TOKENS = 4096
CLIENT = Config(connect_timeout=5, read_timeout=60, retries={"total_max_attempts": 2, "mode": "standard"})
PREFLIGHT_SECONDS = 15
THROTTLED_TRIES = 3  # the SDK's own six take over two minutes, in silence
CALLS_PER_CELL = 60  # behind each example's own limits, for the loop that a learner writes


@dataclass
class _Cell:
    """The model calls of the latest cell that made any."""

    run: str | None = None
    calls: int = 0
    throttled: int = 0
    failure: BedrockFailure | None = None
    shown: bool = False


_cell = _Cell()
_models: dict[str, "CourseBedrockModel"] = {}


class CourseBedrockModel(BedrockModel):
    """The SDK's model, with failures made visible: swarms, sub-agents and classifiers swallow them."""

    kind = "bedrock"
    place = ""

    def __repr__(self) -> str:
        return f"{self.place} Every call costs money."

    async def stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[StreamEvent, None]:
        cell = _count_call()
        try:
            if cell.run and cell.calls > CALLS_PER_CELL:
                happened = f"This cell reached the course's limit of {CALLS_PER_CELL} model calls."
                raise BedrockFailure(happened, self.place, "Give the loop an exit, or a lower limit of its own.")
            async for event in super().stream(*args, **kwargs):
                if (reason := event.get("messageStop", {}).get("stopReason")) in ("max_tokens", "content_filtered"):
                    raise BedrockFailure(f"The reply was cut off ({reason}).", self.place, "Ask for a shorter one.")
                yield event
            cell.throttled = 0
        except ContextWindowOverflowException:
            raise  # the SDK mends this one by trimming the conversation
        except Exception as error:
            if isinstance(error, ModelThrottledException):
                cell.throttled += 1
                if cell.throttled < THROTTLED_TRIES:
                    kernel.show("Bedrock is throttling this account. Trying again in a few seconds.", kernel.AMBER)
                    raise
            cell.failure = error if isinstance(error, BedrockFailure) else explain(error, self.place)
            raise cell.failure from None


def connect() -> CourseBedrockModel:
    """The model, after one tiny call has shown that it answers. That call is made once in a kernel."""
    model_id = setting("COURSE_MODEL_ID", "global.anthropic.claude-sonnet-5")
    region = setting("COURSE_REGION", "ap-northeast-1")
    place = f"Model: {model_id} on Amazon Bedrock, region {region}."
    if place in _models:
        return _models[place]
    if not os.environ.get("AWS_BEARER_TOKEN_BEDROCK", "unset").strip():
        happened = "AWS_BEARER_TOKEN_BEDROCK is set but empty, which hides your other credentials."
        raise BedrockFailure(happened, place, "Unset it or put a key in it, and start JupyterLab again.")
    outcome: Future[CourseBedrockModel] = Future()
    # On a thread, so that one deadline covers name look-ups, sign-in and the call itself.
    threading.Thread(target=_preflight, args=(model_id, region, outcome), daemon=True).start()
    try:
        model = outcome.result(PREFLIGHT_SECONDS)
    except Exception as error:
        raise explain(error, place) from None
    if not _models and (shell := kernel.shell()):
        shell.set_custom_exc((EventLoopException,), _show_cause)
        shell.events.register("post_run_cell", _show_swallowed_failure)
    model.place = place
    return _models.setdefault(place, model)


def in_use() -> bool:
    return bool(_models)


def failure_to_report() -> BedrockFailure | None:
    """The failure, if any, in the latest cell that called the model."""
    _cell.shown = True
    return _cell.failure


def _preflight(model_id: str, region: str, outcome: "Future[CourseBedrockModel]") -> None:
    try:
        model = CourseBedrockModel(
            model_id=model_id, region_name=region, max_tokens=MAX_TOKENS, boto_client_config=CLIENT
        )
        hello = [{"role": "user", "content": [{"text": "Hi"}]}]
        list(
            model.client.converse_stream(modelId=model_id, messages=hello, inferenceConfig={"maxTokens": 16})["stream"]
        )
        outcome.set_result(model)
    except Exception as error:
        outcome.set_exception(error)


def _count_call() -> _Cell:
    global _cell
    if _cell.run != kernel.cell_run() or (_cell.run is None and _cell.shown):
        _cell = _Cell(kernel.cell_run())
    _cell.calls += 1
    return _cell


def _show_cause(shell: Any, kind: type, error: BaseException, traceback: Any, tb_offset: int | None = None) -> None:
    """After a tool call the SDK wraps an error, which would bury our three lines under hundreds."""
    ours = next((cause for cause in causes(error) if isinstance(cause, CourseError)), error)
    shell.showtraceback((type(ours), ours, traceback), tb_offset=tb_offset)


def _show_swallowed_failure(result: Any) -> None:
    if _cell.failure and not _cell.shown and result.success:
        kernel.show(str(_cell.failure), kernel.RED)
    _cell.shown = True
