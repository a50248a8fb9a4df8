"""The offline model. Start reading at reply.py; docs/stub.md describes the rules."""

from helpers.stub.model import ScriptedModel, StubModel

__all__ = ["ScriptedModel", "StubModel"]
