"""Where the course's notebooks and data are, and how a learner's file is read."""

from pathlib import Path

from helpers.errors import CourseError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries notebooks/ and data/ inside the package; a checkout has them beside it.
COURSE = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent


def data_folder() -> Path:
    """The nearest data/ with an orders.toml at or above the working directory, else the course's own."""
    here = Path.cwd()
    folders = (folder / "data" for folder in (here, *here.parents))
    return next((data for data in folders if (data / "orders.toml").is_file()), COURSE / "data")


def read_text(path: Path) -> str:
    """The same text whether or not the file has a byte-order mark and Windows line endings."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CourseError(f"{path}: the file is not UTF-8 text. Save it again as UTF-8.") from None
