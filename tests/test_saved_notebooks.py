"""The notebooks as files: what a reader with no kernel sees, and what nbval does not look at."""

import ast
import json
import re

import nbformat
import pytest

from tests.notebooks import NAMES, ROOT, code, read, slide_numbers, split, texts

SLIDES = {
    "04_interventions_and_plugins": "slides 6-11, 13-16, 18-25, 27-34, 37-42",
    "07_multi_agent": "slides 6-13, 15-23, 25-30, 32-34, 38-42",
}
every_notebook = pytest.mark.parametrize("name", NAMES)
every_deck = pytest.mark.parametrize("name", SLIDES)


def prose(name):
    return "\n\n".join(cell.source for cell in read(name).cells if cell.cell_type == "markdown")


def outputs(name):
    return [output for cell in code(read(name).cells) for output in cell.outputs]


@every_notebook
def test_was_run_once_from_top_to_bottom(name):
    nbformat.validate(read(name))
    counts = [cell.execution_count for cell in code(read(name).cells)]
    assert counts == list(range(1, len(counts) + 1))


@every_notebook
def test_switches_no_check_off(name):
    for cell in read(name).cells:
        assert set(cell.metadata.get("tags", [])) <= {"exercise"}
        assert not re.search("NBVAL_|PYTEST_VALIDATE", cell.source)


@every_notebook
def test_holds_nothing_of_the_machine_that_ran_it(name):
    assert set(read(name).metadata) == {"kernelspec", "language_info"}
    assert "offline stub" in texts(code(read(name).cells)[0])[0]
    for output in outputs(name):
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert set(output.get("data", {})) <= {"text/plain", "text/html", "image/png"}
        output.get("data", {}).pop("image/png", None)
        shown = json.dumps(output).replace("127.0.0.1:9000", "")  # the SDK's default address, on an agent card
        assert not re.search(r"/tmp|/home|/root|/Users|/var/|strands-course-|(?:localhost|127\.0\.0\.1):\d", shown)
        assert str(ROOT) not in shown


@every_notebook
def test_every_figure_has_alt_text(name):
    figures = [output for output in outputs(name) if "image/png" in output.get("data", {})]
    assert figures
    assert all(len(figure.metadata["image/png"]["alt"]) > 40 for figure in figures)


@every_notebook
def test_links_lead_somewhere_and_recall_questions_are_folded(name):
    assert all((ROOT / "notebooks" / link).exists() for link in re.findall(r"\]\(([^):]+)\)", prose(name)))
    assert prose(name).split("**From memory:**")[1].count("<details>") >= 2


@every_notebook
def test_every_swarm_graph_and_structured_output_in_a_cell_has_a_limit(name):
    """A graph with no limit warns on stderr, which another test forbids. A Swarm has defaults, but they are high."""
    for cell in code(read(name).cells):
        calls = [node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Call)]
        for swarm in [call for call in calls if getattr(call.func, "id", "") == "Swarm"]:
            is_never_run = "Works alone" in ast.unparse(swarm)
            assert is_never_run or {keyword.arg for keyword in swarm.keywords} & {"max_handoffs", None}, cell.source
    for section in split(read(name).cells, "##"):
        source = "\n".join(cell.source for cell in code(section))
        assert "structured_output_model" not in source or "limits=" in source


@every_deck
def test_every_slide_is_named_in_a_heading(name):
    headings = "\n".join(re.findall(r"^### .*", prose(name), re.MULTILINE))
    assert set(slide_numbers(headings)) == set(slide_numbers(SLIDES[name]))


@every_deck
def test_has_four_parts_with_an_exercise_at_the_end_of_each(name):
    parts = split(read(name).cells, "## Part")[1:]
    assert [code(part)[-1].metadata.get("tags") for part in parts] == [["exercise"]] * 4


@every_deck
def test_shows_the_buttons_once_and_a_record_of_each_question(name):
    assert [list(cell.attachments) for cell in read(name).cells if cell.get("attachments")] == [["buttons.png"]]
    records = [text for cell in code(read(name).cells) for text in texts(cell) if "(scripted answer)" in text]
    assert 4 <= len(records) <= 13
    assert {"Approved", "Denied"} <= {text.split("→ ")[1].split()[0] for text in records}
