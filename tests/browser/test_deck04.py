"""Deck 04 to its end with each button, and its explorers."""

import re

import pytest

from tests.browser.controls import MENU, SLIDER, TICK_BOX, changes_picture
from tests.browser.test_buttons import shown
from tests.notebooks import texts

DECK = "04_interventions_and_plugins"


@pytest.mark.parametrize("label", ["Approve", "Deny", "Trust"])
def test_one_button_throughout(open_notebook, label):
    lab = open_notebook(DECK)
    lab.command("notebook:run-all-cells")
    clicked = lab.answer_all(label)
    assert label in clicked and 11 <= len(clicked) <= 13
    assert any("not done yet" in text for text in texts(lab.cells()[-1])) and shown(lab)
    gated = [
        "".join(texts(cell)) for cell in lab.cells() if re.search("→ (Approved|Denied|Trusted)", "".join(texts(cell)))
    ]
    assert len(gated) == 11
    for text in gated:
        requested = 2 if "Questions, refunds" in text else 1
        assert text.split("Refunds: ")[1].split("\n")[0].count("Refund(") == (0 if label == "Deny" else requested), text
    if label == "Approve":  # on the same page, as a run of the notebook takes a while
        assert changes_picture(lab, "    who_gets_asked,", MENU) and changes_picture(
            lab, "    who_gets_asked,", TICK_BOX
        )
        assert changes_picture(lab, "explore(try_chain", MENU)
        assert changes_picture(lab, "Two calls to the agent make", SLIDER)


def test_the_lifecycle_can_be_stepped_through(open_notebook):
    lab = open_notebook("lesson_agent_basics")
    lab.command("notebook:run-all-cells")
    assert not lab.next_question() and shown(lab)
    assert changes_picture(lab, "The tool events sit", SLIDER)
