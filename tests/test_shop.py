import pytest

from helpers import shop
from helpers.errors import CourseError
from helpers.orders import load_orders


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_the_orders_of_the_decks():
    assert shop.get_order_history("c-1001").splitlines() == [
        "ORD-5530 for C-1001: USB-C hub, ¥3,200, shipped, due 2026-11-11",
        "ORD-5521 for C-1001: wireless earbuds, ¥9,800, delivered 2026-11-02",
    ]
    assert "keyboard, ¥15,800, late" in shop.get_order_history("C-1002")
    assert "¥4,500" in shop.track_order(" ord-5488 ")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        (shop.track_order, [""]),
        (shop.get_order_history, ["C-9"]),
        (shop.process_refund, ["ORD-1", 5]),
        *[(shop.process_refund, ["ORD-5521", yen]) for yen in (0, -5, 9801)],
        (shop.send_email, ["C-9", "Hello"]),
        (shop.send_email, ["C-1001", " "]),
    ],
)
def test_an_impossible_call_is_a_plain_error_and_is_not_recorded(tool, arguments):
    result = tool(*arguments)
    assert result["status"] == "error" and result["content"][0]["text"]
    assert shop.refunds == shop.emails == []


def test_refunds_cannot_add_up_to_more_than_the_price():
    shop.process_refund("ORD-5521", 9000)
    assert "¥800 left" in shop.process_refund("ORD-5521", 801)["content"][0]["text"]
    assert shop.refunds == [("ORD-5521", 9000)]


def test_the_nearest_data_is_used_however_it_was_saved(data):
    edit(data / "orders.toml", "keyboard", "キーボード")
    clean = load_orders()
    assert clean["ORD-5507"].item == "キーボード"
    (data / "orders.toml").write_text((data / "orders.toml").read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert load_orders() == clean


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("yen = 9800", 'yen = "lots"', "order 2 (ORD-5521): yen"),
        ("yen = 9800", "yen = 9.800", "order 2 (ORD-5521): yen"),
        ("yen = 9800", "yen = 9,800", "(at line "),
        ("yen = 9800", "price = 9800", "order 2 (ORD-5521): yen: Field required; price"),
        ('status = "late"', 'status = "lost"', "order 3 (ORD-5507): status"),
        ('id = "ORD-5521"', 'id = "ord-5530"', "an earlier order has the same id"),
        ("date = 2026-11-02", "date = 20261102", "order 2 (ORD-5521): date"),
        ("date = 2026-11-02", "date = 0", "order 2 (ORD-5521): date"),
        ("[[orders]]", "[[order]]", "not 'order'"),
    ],
)
def test_a_mistake_is_one_line_with_the_file_the_entry_and_the_cause(data, old, new, said):
    edit(data / "orders.toml", old, new)
    with pytest.raises(CourseError) as error:
        shop.reset()
    (line,) = error.value._render_traceback_()
    assert line.startswith(str(data / "orders.toml")) and said in line


def test_another_encoding_is_named(data):
    (data / "orders.toml").write_text("# 注文\n", "shift_jis")
    with pytest.raises(CourseError, match="not UTF-8"):
        load_orders()
