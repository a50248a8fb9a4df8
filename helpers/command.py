"""strands-course: give a learner a copy of the course, and open it in JupyterLab."""

import argparse
import json
import os
import sys
from pathlib import Path

from helpers.files import COURSE

FIRST_PAGE = "notebooks/00_start_here.ipynb"
LAB_SETTINGS = {
    "ServerApp.ip": "127.0.0.1",
    "ServerApp.allow_root": "True",
    "LabApp.default_url": f"/lab/tree/{FIRST_PAGE}",
    "LabApp.app_settings_dir": str(Path(__file__).with_name("lab_settings")),
    "LabApp.news_url": "None",
    "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "LabApp.extension_manager": "readonly",  # the default one asks a package index for its list
}


def without_outputs(notebook: bytes) -> bytes:
    content = json.loads(notebook)
    for cell in content["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()


def copy_course(folder: Path, with_outputs: bool) -> tuple[list[Path], list[Path]]:
    """The files that were copied, and those that were already there and were kept."""
    copied, kept = [], []
    for source in sorted([*COURSE.glob("notebooks/**/*"), *COURSE.glob("data/**/*")]):
        name = source.relative_to(COURSE)
        if source.is_dir() or any(part.startswith(".") for part in name.parts):
            continue
        target = folder / name
        if os.path.lexists(target):
            kept.append(name)
            continue
        content = source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(without_outputs(content) if source.suffix == ".ipynb" and not with_outputs else content)
        copied.append(name)
    return copied, kept


def launch(folder: Path, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    # Jupyter refuses a setting that is given twice, so the learner's own options replace ours.
    given = {option.split("=")[0].split(".")[-1].lstrip("-").replace("-", "_") for option in options}
    ours = [f"--{name}={value}" for name, value in LAB_SETTINGS.items() if name.split(".")[1] not in given]
    os.chdir(folder)
    LabApp.launch_instance(argv=[*ours, *options])


def main(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    split = argv.index("--") if "--" in argv else len(argv)
    parser = argparse.ArgumentParser(
        prog="strands-course",
        usage="%(prog)s [FOLDER] [--no-launch] [--with-outputs] [-- JUPYTERLAB OPTIONS]",
        description="Copy the notebooks and their data into FOLDER, and open JupyterLab there. No file is overwritten.",
    )
    parser.add_argument("folder", nargs="?", default="my-course", metavar="FOLDER", help="default: my-course")
    parser.add_argument("--no-launch", action="store_true", help="only make the copy")
    parser.add_argument("--with-outputs", action="store_true", help="keep the saved outputs, which give answers away")
    arguments = parser.parse_args(argv[:split])
    folder = Path(arguments.folder).expanduser()
    try:
        copied, kept = copy_course(folder, arguments.with_outputs)
    except OSError as error:
        sys.exit(f"Cannot copy the course into {folder}: {error.strerror} ({error.filename})")
    print(f"Copied {len(copied)} file{'s' * (len(copied) != 1)} into {folder}.")
    if kept:
        print("Kept your own copy of each of these. Delete one to get a fresh copy:", *kept, sep="\n  ")
    if not arguments.no_launch:
        sys.stdout.flush()
        launch(folder, argv[split + 1 :])
