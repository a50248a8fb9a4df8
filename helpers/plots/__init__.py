"""Draw a trace as a flow, a timeline or a sequence."""

import os
import sys
from pathlib import Path

# matplotlib keeps a list of fonts in the home folder unless it is told otherwise before it loads.
if os.access(sys.prefix, os.W_OK):
    os.environ.setdefault("MPLCONFIGDIR", str(Path(sys.prefix, "var", "matplotlib")))

from helpers.plots.flow import plot_flow
from helpers.plots.sequence import plot_sequence
from helpers.plots.timeline import plot_timeline

__all__ = ["plot_flow", "plot_sequence", "plot_timeline"]
