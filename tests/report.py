"""Run the notebooks and list the slides that matched or differed: python -m tests.report stub|bedrock

Approvals are scripted, and no notebook is changed.
"""

import argparse
import re
import sys
from collections import defaultdict
from contextlib import suppress

from nbclient.exceptions import CellExecutionError

from tests.notebooks import NAMES, code, execute, read, texts

COMPARISON = re.compile(r"(?:≠ |✓ |! )(Matches|Differs|Not compared)(?: from| with)? (?:slide (\d+)|the text)\.")


def findings(name, model, env=None):
    """(outcome, slide or None, text) for each comparison and each error, in the order of the notebook."""
    notebook = read(name)
    env = {"COURSE_MODEL": model} | (env or {})
    for index, cell in enumerate(code(notebook.cells)):
        cell.outputs = []
        cell.metadata.tags = ["raises-exception"] if index else []  # only an error in the set-up cell ends the run
    with suppress(CellExecutionError):
        execute(notebook, env=env, timeout=600)
    for cell in code(notebook.cells):
        for output, text in zip(cell.outputs, texts(cell), strict=True):
            if found := COMPARISON.match(text):
                yield found[1], found[2] and int(found[2]), text
            elif output.output_type == "error":
                yield "Error", None, f"Error in cell {cell.execution_count}: {output.ename}: {output.evalue}"


def report(name, model):
    slides, clean = defaultdict(set), True
    print(f"\n{name}")
    for outcome, slide, text in findings(name, model):
        slides[slide].add(outcome)
        clean = clean and outcome in ("Matches", "Differs")
        if outcome != "Matches":
            print("  " + text.replace("\n", "\n  "))
    numbered = sorted(filter(None, slides))
    for label, chosen in [
        ("matched", [slide for slide in numbered if slides[slide] == {"Matches"}]),
        ("differed", [slide for slide in numbered if "Differs" in slides[slide]]),
    ]:
        if numbered:
            print(f"  Slides that {label}: {', '.join(map(str, chosen)) or 'none'}")
    if not numbered and slides[None] == {"Matches"}:
        print("  Every comparison matched.")
    return clean


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["stub", "bedrock"])
    model = parser.parse_args().model
    if not report(NAMES[0], model):  # the short first notebook shows whether the model answers at all
        sys.exit(1)
    sys.exit(not all([report(name, model) for name in NAMES[1:]]))  # noqa: C419, as every notebook must run
