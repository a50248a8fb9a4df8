"""Medians of interleaved runs, and rows of the table."""

import time
from statistics import median


def medians(*jobs, runs):
    """The jobs take turns, so that a busy moment hits them alike. The first round warms up and is dropped."""
    times = [[] for _ in jobs]
    for _ in range(runs + 1):
        for job, its in zip(jobs, times, strict=True):
            started = time.perf_counter()
            job()
            its.append(time.perf_counter() - started)
    return [median(its[1:]) for its in times]


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.5 else f"{seconds * 1000:.3g} ms"


def row(what, measured, against="", target="", met=None):
    verdict = {True: "met", False: "**missed**", None: ""}[met]
    return f"| {what} | {measured} | {against} | {target} | {verdict} |"


def at_most(what, ours, theirs, times):
    measured = f"{duration(ours)}, {ours / theirs:.1f}x"
    return row(what, measured, duration(theirs), f"at most {times}x", ours <= times * theirs)
