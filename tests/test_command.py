import nbformat
import pytest

from helpers.command import main
from tests.notebooks import NAMES, ROOT, code, read


def test_copies_the_course_with_outputs_cleared(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["--no-launch"])
    assert (tmp_path / "my-course/data/skills/refund-policy/references/conditions.md").is_file()
    for name in NAMES:
        copy = nbformat.read(tmp_path / f"my-course/notebooks/{name}.ipynb", 4)
        nbformat.validate(copy)
        assert [cell.source for cell in copy.cells] == [cell.source for cell in read(name).cells]
        assert not any(cell.outputs or cell.execution_count for cell in code(copy.cells))


def test_with_outputs_is_an_exact_copy(tmp_path):
    main([str(tmp_path / "講座 1"), "--no-launch", "--with-outputs"])
    name = f"notebooks/{NAMES[0]}.ipynb"
    assert (tmp_path / "講座 1" / name).read_bytes() == (ROOT / name).read_bytes()


def test_never_overwrites_and_says_what_it_kept(tmp_path, capsys):
    main([str(tmp_path), "--no-launch"])
    (tmp_path / "data/orders.toml").write_text("mine")
    (tmp_path / f"notebooks/{NAMES[0]}.ipynb").unlink()
    capsys.readouterr()
    main([str(tmp_path), "--no-launch", "--with-outputs"])
    said = capsys.readouterr().out
    assert (tmp_path / "data/orders.toml").read_text() == "mine"
    assert "orders.toml" in said and "Copied 1 file " in said and NAMES[0] not in said


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(SystemExit, match="Cannot copy the course into .*file"):
        main([str(tmp_path / "file"), "--no-launch"])
