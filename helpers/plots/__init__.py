"""Three ways to draw a trace. Each lays out a Scene in pixels, and render.py paints it."""

from helpers.plots.flow import plot_flow
from helpers.plots.sequence import plot_sequence
from helpers.plots.timeline import plot_timeline

__all__ = ["plot_flow", "plot_sequence", "plot_timeline"]
