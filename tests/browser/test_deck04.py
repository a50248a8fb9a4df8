"""Deck 04 to its end with each button, and a control of each kind."""

import re

import pytest

from tests.browser.lab import wait_until
from tests.browser.test_buttons import shown
from tests.notebooks import texts

PIXELS = """image => {
    if (!image.complete || !image.naturalWidth) return null;
    const canvas = Object.assign(document.createElement('canvas'), {width: 600, height: 600});
    canvas.getContext('2d').drawImage(image, 0, 0, 600, 600);
    return canvas.toDataURL();
}"""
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


def changes(cell, act):
    picture = cell.locator("img.widget-image")
    before = wait_until(lambda: picture.evaluate(PIXELS), 10)
    act()
    wait_until(lambda: picture.evaluate(PIXELS) not in (before, None), 10)


@pytest.mark.parametrize(
    ("name", "menus", "boxes", "sliders"),
    [
        (DECK, ["def who_gets_asked", "def try_chain"], ["def who_gets_asked"], ["Two calls to the agent make"]),
        (
            "07_multi_agent",
            ["def try_graph"],
            ["def try_graph"],
            ["def try_graph", "Nobody planned", "Two edges lead to reply"],
        ),
        ("lesson_agent_basics", [], [], ["The tool events sit"]),
    ],
    ids=["04", "07", "basics"],
)
def test_every_control_changes_its_picture(open_notebook, name, menus, boxes, sliders):
    lab = open_notebook(name)
    lab.command("notebook:run-all-cells")
    lab.answer_all("Approve")
    for words in menus:
        cell = lab.show(words)
        changes(cell, lambda cell=cell: cell.locator("select").first.select_option(index=1))
    for words in boxes:
        cell = lab.show(words)
        changes(cell, lambda cell=cell: cell.locator("input[type=checkbox]").click())
    for words in sliders:
        cell = lab.show(words)
        changes(cell, lambda cell=cell: cell.locator(".noUi-base").click())
