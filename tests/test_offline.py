"""On the stub, the learner's AWS settings and working directory do not matter, and nothing is left behind."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.notebooks import NAMES, ROOT, code, execute, read, texts


def course_files():
    return {path: path.stat().st_mtime for folder in ("notebooks", "data") for path in (ROOT / folder).rglob("*")}


@pytest.mark.parametrize("name", NAMES)
def test_runs_anywhere_under_hostile_settings_and_leaves_nothing(name, tmp_path):
    folders = {each: tmp_path / each for each in ("home", "temp", "elsewhere")}
    for folder in folders.values():
        folder.mkdir()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and never listening
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        env = dict.fromkeys(["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"], proxy) | {
            "NO_PROXY": "",
            "no_proxy": "",
            "AWS_PROFILE": "no-such-profile",
            "AWS_BEARER_TOKEN_BEDROCK": "not-a-key",
            "HOME": str(folders["home"]),
            "TMPDIR": str(folders["temp"]),
            "LC_ALL": "C",
            "PYTHONCOERCECLOCALE": "0",
            "PYTHONUTF8": "0",
        }
        before = course_files()
        notebook = execute(read(name), folder=folders["elsewhere"], env=env)
    assert [texts(cell) for cell in code(notebook.cells)] == [texts(cell) for cell in code(read(name).cells)]
    assert course_files() == before
    assert [path for folder in folders.values() for path in folder.rglob("*")] == []


def python(program, **env):
    return subprocess.run([sys.executable, "-c", program], env=os.environ | env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("program", "logged"),
    [
        ("import strands; strands.Agent()", "An Agent without a model"),
        # The audit event that a connection raises, without making one.
        ("import sys; sys.audit('socket.connect', None, ('192.0.2.1', 443))", "beyond loopback: 192.0.2.1"),
        ("import sys; sys.audit('socket.getaddrinfo', 'example.invalid', 443, 0, 0, 0)", "beyond loopback: example"),
    ],
)
def test_the_guard_trips(program, logged, tmp_path):
    assert python(program, GUARD_LOG=str(tmp_path / "log")).returncode
    assert logged in Path(tmp_path / "log").read_text()


def test_a_first_answer_loads_none_of_the_heavy_packages():
    done = python(
        "import sys, strands; from helpers import get_model, shop, Approver, compare, record\n"
        "strands.Agent(model=get_model(), tools=[shop.track_order], callback_handler=None)('Track ORD-5521')\n"
        "print({'matplotlib', 'ipywidgets', 'networkx', 'a2a', 'IPython', 'strands.vended_tools'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n", done.stderr
