"""Every test, notebook kernel and subprocess runs under tests/guard, and a test fails if the guard was tripped."""

import os
import runpy
import shutil
import tempfile
import uuid
from pathlib import Path

import pytest
from jupyter_client import KernelManager

GUARD = Path(__file__).parent / "tests" / "guard"
SCRATCH = Path(tempfile.mkdtemp(prefix="strands-course-tests-"))
LOG = SCRATCH / "guard.log"

for name in [name for name in os.environ if name.startswith("AWS_") and "GUARD_LOG" not in os.environ]:
    del os.environ[name]  # the developer's own account plays no part, unless a test of ours started this run
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    GUARD_LOG=str(LOG),
    PYTHONPATH=str(GUARD),
    IPYTHONDIR=str(SCRATCH / "ipython"),
    JUPYTER_RUNTIME_DIR=str(SCRATCH / "runtime"),
)
runpy.run_path(str(GUARD / "sitecustomize.py"))


def pytest_configure(config):
    # Saved outputs are the stub's, and a setting left in the shell must not make the tests spend money.
    if not config.getoption("nbval_lax"):
        for name in [name for name in os.environ if name.startswith("COURSE_")]:
            del os.environ[name]


def pytest_unconfigure():
    shutil.rmtree(SCRATCH, ignore_errors=True)


def pytest_sessionstart():
    """A kernel's TCP ports are chosen before it binds them, so another worker may take one. Files cannot clash."""
    create = KernelManager.__init__

    def create_on_files(self, *args, **options):
        create(self, *args, **{"transport": "ipc", "ip": str(SCRATCH / uuid.uuid4().hex[:8])} | options)

    if os.name == "posix":
        KernelManager.__init__ = create_on_files


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """The guard also raises, but swarms and tools swallow exceptions, so the log is what counts."""
    LOG.write_text("")
    try:
        return (yield)
    finally:
        assert not LOG.read_text(), "The guard was tripped"
