import shutil

import pytest

from helpers import shop
from tests.notebooks import ROOT


@pytest.fixture(autouse=True)
def empty_record():
    shop.reset()


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A learner's own copy of data/, above the working directory."""
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    return shutil.copytree(ROOT / "data", tmp_path / "data")
