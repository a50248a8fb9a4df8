"""Deck 07 and the start page, with real clicks."""

import time

from tests.browser.controls import MENU, SLIDER, TICK_BOX, changes_picture
from tests.browser.lab import wait_until
from tests.notebooks import texts

DECK = "07_multi_agent"
PAID = "Refunds: [Refund(order_id='ORD-5507', yen=15800)]\n"


def shown(lab):
    cells = lab.cells()
    assert [output for cell in cells for output in cell["outputs"] if output["output_type"] == "error"] == []
    return [text for cell in cells for text in texts(cell)]


def test_the_command_opens_the_start_page_on_loopback_with_a_token_and_calls_nowhere_else(open_notebook):
    lab = open_notebook()
    assert lab.page.title().startswith("00_start_her")
    assert lab.info["hostname"] == "127.0.0.1" and len(lab.info["token"]) > 20
    assert lab.page.context.browser.new_context().request.get(f"{lab.info['url']}api/contents").status == 403
    assert all(not cell["outputs"] for cell in lab.cells())
    lab.command("notebook:run-all-cells")
    assert lab.answer_all("Approve") == ["Approve"]
    assert "Refunds: [Refund(order_id='ORD-5521', yen=9800)]" in "".join(shown(lab))
    assert "gate to person" in lab.show("plot_sequence(trace").locator("img").get_attribute("alt")
    assert not lab.page.locator(".Toastify__toast").count()
    assert not lab.page.locator(".jp-LogConsoleStatusItem").is_visible()
    assert {url.split("/")[2].split(":")[0] for url in lab.requests if url.startswith("http")} == {"127.0.0.1"}


def test_run_all_waits_at_each_question_and_the_click_decides(open_notebook):
    lab = open_notebook(DECK)
    lab.command("notebook:run-all-cells")
    assert lab.next_question()
    time.sleep(1)
    assert not lab.finished()
    lab.answer("Approve", clicks=2)
    for label in ["Deny", "Deny", "Approve"]:  # the last two go against the text
        assert lab.next_question()
        lab.answer(label)
    assert not lab.next_question()
    said = shown(lab)
    records = [text.split("→ ")[1] for text in said if text.startswith("May the refund node run?")]
    assert records == ["Approved", "Denied", "Denied", "Approved"]
    assert [text for text in said if text.startswith("Refunds:")][:4] == [PAID, "Refunds: []\n", "Refunds: []\n", PAID]
    assert any(text.startswith("≠ Differs from slide 34") for text in said)
    # On the same page, as a run of the notebook takes a while.
    assert all(changes_picture(lab, "    try_graph,", kind) for kind in (MENU, TICK_BOX, SLIDER))
    assert changes_picture(lab, "Nobody planned", SLIDER) and changes_picture(lab, '"Two edges lead to reply"', SLIDER)


def test_stop_ends_the_cell_and_nothing_is_refunded_afterwards(open_notebook):
    lab = open_notebook(DECK)
    lab.command("notebook:run-all-cells")
    assert lab.next_question()
    stop(lab)
    assert lab.evaluate("shop.refunds") == "[]"


def stop(lab):
    lab.page.locator("[data-command='notebook:interrupt-kernel']").click()
    wait_until(lambda: lab.finished() and not lab.button("Approve").count(), 10)
    time.sleep(1)


def run_instead(lab, source):
    """Run the start page's set-up cell, and then this code in place of its second cell."""
    lab.show("get_model()")
    lab.command("notebook:run-cell")
    lab.show("Where is ORD-5530?")
    lab.page.evaluate(
        "source => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(source)", source
    )
    lab.command("notebook:run-cell")
    assert lab.next_question()


TWO_REFUNDS = """
from strands.vended_interventions.hitl import HumanInTheLoop
approver = Approver(scripted="y")
agent = Agent(model=model, tools=[shop.process_refund], interventions=[HumanInTheLoop(ask=approver.ask)])
result = agent("Refund 100 yen for ORD-5521, then refund 200 yen for ORD-5488.")
"""


def test_a_double_click_does_not_answer_the_next_question(open_notebook):
    lab = open_notebook("00_start_here")
    slow_motion = "from helpers import buttons; buttons.DEAF_SECONDS = 4"  # so that a busy machine is in time too
    run_instead(lab, f"{slow_motion}\nanswers = [Approver().ask('First?'), Approver().ask('Second?')]")
    lab.answer("Approve")
    lab.button("Approve").click()  # the second half, on the next question's button
    time.sleep(4)
    lab.answer("Deny")
    assert lab.evaluate("answers") == "['y', 'n']"


def test_stop_reaches_a_question_in_the_sdks_own_thread(open_notebook):
    lab = open_notebook("00_start_here")
    run_instead(lab, TWO_REFUNDS)
    stop(lab)
    assert not lab.button("Approve").count()
    assert lab.evaluate("shop.refunds") == "[]"


def test_running_the_waiting_cell_again_denies_the_old_question_and_asks_anew(open_notebook):
    lab = open_notebook("00_start_here")
    run_instead(lab, TWO_REFUNDS)
    old = lab.button("Deny").element_handle()
    lab.command("notebook:run-cell")
    wait_until(lambda: not old.evaluate("button => button.isConnected"))
    for label in ["Deny", "Approve"]:
        assert lab.next_question()
        lab.answer(label)
    assert lab.evaluate("[refund.yen for refund in shop.refunds]") == "[200]"


def test_markup_stays_text_and_no_answer_denies(open_notebook):
    lab = open_notebook("00_start_here")
    question = "Pay <b>$x$</b> 返金?"
    run_instead(lab, f"answer = Approver(scripted='y', timeout=5).ask({question!r})")
    output = lab.page.locator(".jp-Cell.jp-mod-active .jp-OutputArea")
    assert question in output.inner_text()
    assert lab.evaluate("answer") == "'n'"
    wait_until(lambda: f"{question}\n→ No answer, so denied" in output.inner_text(), 5)
