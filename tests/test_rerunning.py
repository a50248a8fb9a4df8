"""Learners run cells twice, and teachers start in the middle."""

import pytest

from tests.notebooks import NAMES, code, read, run, split, texts


def sources(cells):
    return [cell.source for cell in code(cells)]


def saved(cells):
    return [texts(cell) for cell in code(cells)]


@pytest.mark.parametrize("name", NAMES)
class TestTwice:
    def test_each_cell(self, name):
        cells = [cell for cell in code(read(name).cells) for _ in range(2)]
        assert saved(run(sources(cells))) == saved(cells)

    def test_each_section(self, name):
        cells = [cell for section in split(read(name).cells, "##") for cell in section * 2]
        assert saved(run(sources(cells))) == saved(cells)


class TestAlone:
    @pytest.mark.parametrize(
        ("name", "part"), [(name, part) for name in NAMES for part in range(1, len(split(read(name).cells, "## Part")))]
    )
    def test_each_part_after_the_set_up_cell(self, name, part):
        cells = [code(read(name).cells)[0], *split(read(name).cells, "## Part")[part]]
        assert saved(run(sources(cells))) == saved(cells)
