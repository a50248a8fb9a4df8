import os

import pytest

from tests.browser import lab


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    if not lab.CHROMIUM:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The browser tests need Chromium: put it on PATH, or set CHROMIUM to its executable.")
    with lab.server(tmp_path_factory.mktemp("lab")) as info, lab.browser() as chromium:
        yield chromium, info


@pytest.fixture
def open_notebook(running):
    opened = []

    def open_it(name=None):
        opened.append(lab.Lab(*running, name))
        return opened[-1]

    yield open_it
    for each in opened:
        each.close()
