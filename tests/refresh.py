"""Run the notebooks on the stub and save their outputs: python -m tests.refresh [START OF A NAME ...]"""

import sys

import nbformat

from tests.notebooks import NAMES, ROOT, execute, read

if __name__ == "__main__":
    for name in [name for name in NAMES if name.startswith(tuple(sys.argv[1:]) or "")]:
        notebook = execute(read(name), env={"COURSE_MODEL": "stub"})  # a failing cell raises, and nothing is saved
        notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
        nbformat.write(notebook, ROOT / "notebooks" / f"{name}.ipynb")
        print("Refreshed", name)
