import os
import subprocess
import sys

import pytest
from strands import Agent, Skill
from strands.interventions import Deny, InterventionHandler, Proceed
from strands.vended_tools import read as read_tool

from helpers import get_model, skills_folder
from helpers.errors import CourseError
from tests.notebooks import NAMES, code, read

JAPANESE = "---\nname: gift-wrap\ndescription: ギフト包装 for presents\n---\n包装は三百円です。\n"
ASK_FOR_A_PRESENT = """
from strands import Agent, AgentSkills
from helpers import get_model, skills_folder
agent = Agent(model=get_model(), plugins=[AgentSkills(skills=skills_folder())], callback_handler=None)
print(ascii(str(agent("Can you wrap a present?"))))
"""


def test_saved_on_windows_gives_the_same_files(data):
    def contents():
        folder = skills_folder()
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.md")}

    clean = contents()
    for path in data.glob("skills/**/*.md"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert contents() == clean
    assert [skill.name for skill in Skill.from_directory(skills_folder())] == ["gift-wrap", "refund-policy"]


def test_japanese_loads_under_a_locale_that_is_not_utf8(data):
    (data / "skills/gift-wrap/SKILL.md").write_text(JAPANESE, "utf-8-sig", newline="\r\n")
    env = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run([sys.executable, "-c", ASK_FOR_A_PRESENT], env=env, capture_output=True, text=True)
    assert ascii("包装は三百円です。")[1:-1] in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: gift-wrap", "must start with ---"),
        ("---\nname: gift-wrap\n---\n", "'description'"),
        ("---\nname: Gift_Wrap\ndescription: x\n---\n", "lowercase"),
        ("---\nname: wrap\ndescription: x\n---\n", "does not match"),
        ("---\nname: gift-wrap\ndescription: [x\n---\n", "YAML"),
    ],
)
def test_a_mistake_is_one_line_with_the_learners_file_and_the_cause(data, text, cause):
    (path := data / "skills/gift-wrap/SKILL.md").write_text(text)
    with pytest.raises(CourseError) as error:
        skills_folder()
    (line,) = error.value._render_traceback_()
    assert line.startswith(f"{path}, skill gift-wrap") and cause in line


def test_jupyters_checkpoints_are_left_out_and_a_link_is_refused(data, tmp_path):
    (data / "skills/.ipynb_checkpoints").mkdir()
    (data / "skills/.ipynb_checkpoints/SKILL-checkpoint.md").write_text("stale")
    assert len(list(skills_folder().iterdir())) == 2
    (data / "skills/gift-wrap/notes.md").symlink_to(data / "orders.toml")
    with pytest.raises(CourseError, match="this is a link"):
        skills_folder()


def test_the_notebooks_guard_confines_read(tmp_path):
    cells = [cell.source for name in NAMES for cell in code(read(name).cells)]
    assert all("ReadOnlyInside(root)" in source for source in cells if "read]" in source and "allowed" not in source)
    names = {"Deny": Deny, "InterventionHandler": InterventionHandler, "Proceed": Proceed}
    exec(next(source for source in cells if "class ReadOnlyInside" in source), names)
    root = tmp_path / "skills"
    for path in (root / "inside.md", tmp_path / "skills-private" / "outside.md"):
        path.parent.mkdir()
        path.write_text("text")
    (root / "link.md").symlink_to(path)
    agent = Agent(model=get_model(), tools=[read_tool], interventions=[names["ReadOnlyInside"](root)])
    tried = [root / "inside.md", path, root / "link.md", root / ".." / "skills-private" / "outside.md"]
    results = [agent.tool.read(path=str(each))["content"][0]["text"] for each in tried]
    assert [text.startswith("DENIED") for text in results] == [False, True, True, True]
