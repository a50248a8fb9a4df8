"""Write the notebooks, with their saved outputs, as HTML that needs no network: python -m helpers.handouts [FOLDER]"""

import argparse
import sys
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter

from helpers.files import COURSE


def handout(notebook: Path, exporter: HTMLExporter) -> str:
    html, _ = exporter.from_notebook_node(nbformat.read(notebook, 4), {"metadata": {"name": notebook.stem}})
    page = BeautifulSoup(html, "html.parser")
    for script in page.select("script"):  # they fetch libraries for formulas and diagrams, and we have neither
        script.decompose()
    for link in page.select("a[href$='.ipynb']"):
        link["href"] = str(link["href"]).removesuffix(".ipynb") + ".html"
    return str(page)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m helpers.handouts", description="Write the notebooks as HTML.")
    parser.add_argument("folder", nargs="?", default="handouts", type=Path, help="default: handouts")
    folder, exporter = parser.parse_args(argv).folder, HTMLExporter()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in sorted(COURSE.glob("notebooks/*.ipynb")):
            (target := folder / f"{notebook.stem}.html").write_text(handout(notebook, exporter), encoding="utf-8")
            print(target)
    except OSError as error:
        sys.exit(f"Cannot write the handouts into {folder}: {error.strerror} ({error.filename})")


if __name__ == "__main__":
    main()
