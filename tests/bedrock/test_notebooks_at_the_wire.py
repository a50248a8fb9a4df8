"""Every notebook, through the SDK's real BedrockModel and the local endpoint."""

import os
import re
import subprocess
import sys

import pytest

from tests.bedrock import manners
from tests.bedrock.costs import cost_row
from tests.bedrock.endpoint import endpoint
from tests.notebooks import NAMES, ROOT
from tests.report import findings


@pytest.mark.parametrize("name", NAMES)
def test_passes_under_nbval_lax_and_costs_what_the_docs_say(name):
    with endpoint() as server:
        command = [
            sys.executable,
            "-m",
            "pytest",
            "--nbval-lax",
            "-n0",
            "-q",
            "-pno:cacheprovider",
            f"notebooks/{name}.ipynb",
        ]
        done = subprocess.run(command, cwd=ROOT, env=os.environ | server.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert not server.refused
    assert all(call["request"]["inferenceConfig"].keys() == {"maxTokens"} for call in server.calls)
    documented = re.search(
        rf"^\| `{name}` \| (\d+) \| ([\d,]+) \|", (ROOT / "docs/bedrock.md").read_text("utf-8"), re.M
    )
    calls, tokens_in, _ = cost_row(server.calls)
    assert int(documented[1]) == calls
    assert int(documented[2].replace(",", "")) == pytest.approx(tokens_in, rel=0.1, abs=500)


def run_all(manner):
    with endpoint(manner) as server:
        found = [(name, *finding) for name in NAMES for finding in findings(name, "bedrock", server.env)]
    assert not server.refused
    assert [text for _, outcome, _, text in found if outcome in ("Error", "Not compared")] == []
    return {(name[:2], slide) for name, outcome, slide, _ in found if outcome == "Differs"}


class TestTalkative:
    def test_other_wording_changes_no_route_and_no_comparison(self):
        assert run_all(manners.talkative) == set()


class TestEager:
    def test_two_calls_in_a_turn_and_one_approval_more(self):
        assert {("04", 6), ("04", 39)} <= run_all(manners.eager)


class TestReluctant:
    def test_one_approval_fewer(self):
        assert {("04", 8), ("04", 14), ("07", 32)} <= run_all(manners.reluctant)
