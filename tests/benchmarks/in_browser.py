"""Waits that a learner sees, on the page's own clock."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.processes import MEGABYTES
from tests.benchmarks.timing import duration, row
from tests.browser import lab

# From the click until the cell shows what was refunded.
CLICK = """button => new Promise(done => {
    const area = button.closest('.jp-OutputArea'), started = performance.now();
    const look = () => area.textContent.includes('Refunds:') && done((performance.now() - started) / 1000);
    new MutationObserver(look).observe(area, {childList: true, subtree: true, characterData: true});
    button.click();
})"""
# From the change until the new picture has loaded.
CHANGE = """(cell, turn) => new Promise(done => {
    const started = performance.now(), menu = cell.querySelector('select');
    cell.querySelector('img.widget-image').onload = () => done((performance.now() - started) / 1000);
    if (menu) {
        menu.selectedIndex = (turn + 1) % 2;
        menu.dispatchEvent(new Event('change', {bubbles: true}));
    } else {
        const key = turn % 2 ? 'ArrowLeft' : 'ArrowRight';
        cell.querySelector('.noUi-handle').dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    }
})"""
CONTROLS = {
    "04_interventions_and_plugins": {
        "who gets asked": "explore(\n    who",
        "handler chain": "try_chain,",
        "slider": "Two calls to the agent make",
    },
    "07_multi_agent": {"graph": "try_graph,"},
}


def within(what, times, limit):
    measured = f"{duration(median(times))}, slowest {duration(max(times))}"
    return row(what, measured, "", f"{limit} s", median(times) <= limit)


def clicks_and_controls():
    with TemporaryDirectory() as folder:
        started = time.perf_counter()
        with lab.server(Path(folder)) as info:
            yield row("`strands-course` until JupyterLab listens", duration(time.perf_counter() - started))
            with lab.browser() as chromium:
                yield from clicks(lab.Lab(chromium, info, "00_start_here"))
                for name, controls in CONTROLS.items():
                    yield from changes(lab.Lab(chromium, info, name), controls)


def clicks(page):
    page.command("notebook:run-all-cells")
    page.answer_all("Approve")
    times = []
    for _ in range(7):
        page.show("approver = Approver(")
        page.command("notebook:run-cell")
        page.button("Approve").wait_for()
        page.next_question()
        time.sleep(0.7)
        times.append(page.button("Approve").evaluate(CLICK))
    page.close()
    yield within("Approve to the next output", times, 0.3)


def changes(page, controls):
    page.command("notebook:run-all-cells")
    page.answer_all("Approve")
    for label, words in controls.items():
        cell = page.show(words)
        times = [cell.evaluate(CHANGE, turn) for turn in range(10)]
        before = int(page.evaluate(MEGABYTES))
        times += [cell.evaluate(CHANGE, turn) for turn in range(100)]
        after = int(page.evaluate(MEGABYTES))
        yield within(f"A change to the new picture: {label}", times, 0.5)
        yield row(
            f"Kernel memory over 100 changes: {label}",
            f"{before} to {after} MB",
            "",
            "within 2%",
            after <= before * 1.02,
        )
    page.close()
