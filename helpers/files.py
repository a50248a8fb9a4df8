"""Where the course's notebooks and data are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries notebooks/ and data/ inside the package; a checkout has them beside it.
COURSE = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent


def data_folder() -> Path:
    """The nearest data/ with an orders.toml at or above the working directory, else the course's own."""
    here = Path.cwd()
    folders = (folder / "data" for folder in (here, *here.parents))
    return next((data for data in folders if (data / "orders.toml").is_file()), COURSE / "data")
