"""Drive real JupyterLab, started by the course's own command, in Chromium."""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from helpers.buttons import DEAF_SECONDS

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NOTEBOOK = "jupyterapp.shell.currentWidget"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "Timed out"
        time.sleep(0.1)
    return found


@contextmanager
def server(folder):
    """What Jupyter writes about itself once it is listening: its url, token and host."""
    private = {name: str(folder / name) for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")}
    command = [shutil.which("strands-course", path=Path(sys.executable).parent), str(folder / "course"), "--"]
    options = ["--no-browser", "--port=0", "--expose-app-in-browser"]
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen([*command, *options], env=os.environ | private, stdout=log, stderr=log)
    try:
        wait_until(lambda: "token=" in (folder / "server.log").read_text())
        yield json.loads(next(folder.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json")).read_text())
    finally:
        process.terminate()
        process.wait()


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Lab:
    """One page with one notebook and a fresh kernel. Buttons and controls get real clicks and keys."""

    def __init__(self, chromium, info, name=None, **page_options):
        self.info, self.requests, self.answered = info, [], 0
        self.page = chromium.new_page(**{"viewport": {"width": 1280, "height": 900}} | page_options)
        self.page.set_default_timeout(60_000)
        self.page.on("request", lambda request: self.requests.append(request.url))
        path = f"lab/tree/notebooks/{name}.ipynb?reset&" if name else "?"
        self.page.goto(f"{info['url']}{path}token={info['token']}")
        self.page.wait_for_function(
            f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel?.connectionStatus == 'connected'"
        )
        self.page.evaluate(f"{NOTEBOOK}.sessionContext.session.kernel.requestKernelInfo().then(() => null)")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        kernel = self.page.evaluate(f"{NOTEBOOK}.sessionContext.session.id")
        self.page.close()
        url = f"{self.info['url']}api/sessions/{kernel}?token={self.info['token']}"
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(urllib.request.Request(url, method="DELETE"))

    def command(self, name, **arguments):
        self.page.evaluate("([name, args]) => { jupyterapp.commands.execute(name, args) }", [name, arguments])

    def cells(self):
        return self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells.filter(cell => cell.cell_type == 'code')")

    def show(self, words):
        """Scroll to the first cell that has these words, select it, and return its element."""
        self.page.evaluate(
            f"""async words => {{
                const notebook = {NOTEBOOK}.content;
                notebook.deselectAll();
                const hasWords = cell => cell.model.sharedModel.source.includes(words);
                notebook.activeCellIndex = notebook.widgets.findIndex(hasWords);
                await notebook.scrollToItem(notebook.activeCellIndex, 'start');
            }}""",
            words,
        )
        return self.page.locator(".jp-Notebook .jp-Cell.jp-mod-active")

    def evaluate(self, expression):
        """The repr of an expression in the notebook's kernel."""
        return self.page.evaluate(
            f"""async expression => {{
                const request = {{code: '', silent: true, user_expressions: {{value: expression}}}};
                const reply = await {NOTEBOOK}.sessionContext.session.kernel.requestExecute(request).done;
                return reply.content.user_expressions.value.data['text/plain'];
            }}""",
            expression,
        )

    def button(self, label):
        return self.page.locator("button.jupyter-button", has_text=label)

    def finished(self):
        """Whether the last code cell has run, or a cell has raised."""
        return self.page.evaluate(
            f"""() => {{
                const cells = [...{NOTEBOOK}.model.cells].filter(cell => cell.type == 'code');
                const raised = cell => cell.outputs.length && cell.outputs.get(cell.outputs.length - 1).type == 'error';
                const last = cells.at(-1);
                return Boolean(last.executionCount) && last.executionState == 'idle' || cells.some(raised);
            }}"""
        )

    def next_question(self):
        """Wait until a question's buttons are in view, by the page's own scrolling. False at the notebook's end."""
        in_view = """() => [...document.querySelectorAll('.jupyter-button')].some(button => {
            const box = button.getBoundingClientRect();
            return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) == button;
        })"""
        try:
            return wait_until(lambda: "asks" if self.page.evaluate(in_view) else self.finished()) == "asks"
        except AssertionError:
            last_run = [cell for cell in self.cells() if cell["outputs"]][-1:]
            boxes = [button.bounding_box() for button in self.button("Deny").all()]
            raise AssertionError(f"No question in view. Buttons: {boxes}. Last output: {last_run!s:.1500}") from None

    def answer(self, label, clicks=1):
        """Trust is not always on offer, and then it is Approve. Returns the label that was clicked."""
        label = label if self.button(label).count() else "Approve"
        element = self.button(label).element_handle()
        time.sleep(max(0, self.answered + DEAF_SECONDS + 0.1 - time.monotonic()))  # nobody reads a question faster
        element.click(click_count=clicks, delay=40 * (clicks - 1))
        wait_until(lambda: not element.evaluate("button => button.isConnected"))
        self.answered = time.monotonic()
        return label

    def answer_all(self, label):
        clicked = []
        while self.next_question():
            clicked.append(self.answer(label))
        return clicked
