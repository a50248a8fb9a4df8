"""Hand the SDK the learner's skills, however they were saved."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from strands import Skill

from helpers.errors import CourseError
from helpers.files import data_folder, read_text


@cache
def _scratch() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="strands-course-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def skills_folder() -> Path:
    """A fresh, checked copy of data/skills, at an absolute path.

    The SDK skips in silence a skill that has a mistake, or the byte-order mark that Windows editors add.
    """
    source, copy = data_folder() / "skills", _scratch() / "skills"
    if not source.is_dir():
        raise CourseError(f"{source}: there is no such folder. Run strands-course again to get it back.")
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for file in sorted(source.rglob("*")):
        target = copy / file.relative_to(source)
        # A link could bring any file on this machine into the folder that the model may read.
        if file.is_symlink():
            raise CourseError(f"{file}: this is a link. Put the file itself in the skill's folder.")
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(source).parts):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(read_text(file).encode() if file.suffix in (".md", ".txt") else file.read_bytes())
    for skill in sorted(filter(Path.is_dir, copy.iterdir())):
        try:
            Skill.from_file(skill, strict=True)
        except (ValueError, FileNotFoundError) as error:
            cause = " ".join(str(error).split("> | ")[-1].split())
            raise CourseError(f"{source / skill.name / 'SKILL.md'}, skill {skill.name}: {cause}") from None
    return copy
