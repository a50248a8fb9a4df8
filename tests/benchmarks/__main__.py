"""Measure the course beside what it is compared with: python -m tests.benchmarks [SECTION ...]"""

import compileall
import logging
import os
import sys

from tests.benchmarks import in_browser, in_process, processes
from tests.notebooks import ROOT

SECTIONS = {
    "start": processes.start,
    "notebooks": processes.notebooks,
    "turns": in_process.turns,
    "plots": in_process.plots,
    "browser": in_browser.clicks_and_controls,
    "memory": processes.memory,
    "other": processes.other_features,
}

if unknown := set(sys.argv[1:]) - SECTIONS.keys():
    sys.exit(f"No section {unknown.pop()!r}. The sections are: {', '.join(SECTIONS)}.")
os.environ.update(AWS_EC2_METADATA_DISABLED="true", COURSE_MODEL="stub")
logging.getLogger("strands").addHandler(logging.NullHandler())
compileall.compile_dir(ROOT / "helpers", quiet=1)
print("| What | Measured | Against | Target | |\n|---|---|---|---|---|")
for name in sys.argv[1:] or SECTIONS:
    for row in SECTIONS[name]():
        print(row, flush=True)
