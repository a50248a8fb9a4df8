"""Move an explorer's control, and see its picture change."""

from tests.browser.lab import wait_until

MENU, TICK_BOX, SLIDER = "select", "input[type=checkbox]", ".noUi-base"
PIXELS = """image => {
    if (!image.complete || !image.naturalWidth) return null;
    const canvas = Object.assign(document.createElement('canvas'), {width: 600, height: 600});
    canvas.getContext('2d').drawImage(image, 0, 0, 600, 600);
    return canvas.toDataURL();
}"""


def changes_picture(lab, words, kind):
    """In the cell that has these words."""
    cell = lab.show(words)
    picture, control = cell.locator("img.widget-image"), cell.locator(kind).first
    before = wait_until(lambda: picture.evaluate(PIXELS))
    if kind == MENU:
        control.select_option(index=1)
    else:
        control.click()
    return wait_until(lambda: picture.evaluate(PIXELS) not in (before, None), 20)
