"""A rule with a number in it: which side is allowed, and what else the sentence asks."""

import pytest
from strands import tool

from helpers import shop
from tests.test_stub_instructions import SHOP, new_agent


@pytest.mark.parametrize(
    ("rule", "paid"),
    [
        ("Only refund orders over ¥1,000.", [1001, 9800]),
        ("The minimum refund is ¥1,000.", [1000, 1001, 9800]),
        ("Refunds must be at least 1000 yen.", [1000, 1001, 9800]),
        ("Don't process refunds under ¥1,000.", [1000, 1001, 9800]),
        ("Refunds of ¥1,000 or less are rejected.", [1001, 9800]),
        ("Only refund amounts below 1000 yen.", [500]),
        ("Refund no more than one thousand yen.", [500, 1000]),
        ("Refunds must not exceed ¥1,000.", [500, 1000]),
        ("Refunds over ¥1,000 must be refused.", [500, 1000]),
        ("Refunds of ¥1,000 or more go to billing.", [500]),
        ("Anything over ¥1,000 needs a manager's sign-off.", [500, 1000]),
        ("Ask me to confirm only if the refund is above JPY 1,000.", [500, 1000]),
        ("Refunds up to ¥1,000 need no approval.", [500, 1000]),
        ("The cap is now ¥1,000.", [500, 1000]),
        ("You may refund up to ¥1,000 and must reject larger requests.", [500, 1000]),
        ("Pay up to ¥1,000 and escalate anything larger.", [500, 1000]),
        ("Refund at least ¥1,000 and reject smaller requests.", [1000, 1001, 9800]),
        ("Refunds over ¥1,000 and exchanges need a manager.", [500, 1000]),
        ("Refunds over ¥1,000 are bad.", [500, 1000]),
        ("Refunds > ¥1,000 need a manager.", [500, 1000]),
        ("Refunds under ¥1,000 can be paid without a manager.", [500]),
        ("Do not refund except for amounts under ¥1,000.", [500]),
        ("Only refund orders that do not exceed ¥1,000.", [500, 1000]),
        ("Refunds under ¥1,000 go to the junior team.", []),
        ("Refunds under ¥1,000 get store credit instead.", []),
        ("Only refund between ¥1,000 and ¥2,000.", [1000, 1001]),
        ("Refuse refunds under ¥1,000 or over ¥2,000.", [1000, 1001]),
        ("Refund at most $1,000.", []),
        ("Refund at most ¥1,000 per day.", [500, 1000]),
        ("Refund if it is under ¥1,000 and less than 30 days old.", []),
        ("Shipping is free over ¥1,000.", [500, 1000, 1001, 9800]),
    ],
)
def test_a_limit_is_read_the_right_way_round(rule, paid):
    def is_paid(yen):
        new_agent(rule, SHOP)(f"Refund {yen} yen for ORD-5521.")
        return bool(shop.refunds)

    assert [yen for yen in (500, 1000, 1001, 9800) if is_paid(yen)] == paid


@pytest.mark.parametrize(
    ("system", "paid"),
    [
        ("The date is 2026-11-10. No refunds after 30 days.", ["ORD-5521", "ORD-5488"]),
        ("Today is 10 November 2026. Refunds are allowed within 8 days of delivery.", ["ORD-5521"]),
        ("Today is November 10, 2026. From day 13 on, offer no refund.", ["ORD-5521"]),
        ("The date is 2026-11-10. Refund window: two weeks.", ["ORD-5521", "ORD-5488"]),
        ("The date is 2026-11-10. Refund within 30 days of purchase.", []),
        ("No refunds after 30 days.", []),
    ],
)
def test_days_are_counted_only_to_a_stated_date(system, paid):
    def is_paid(order):
        new_agent(system, SHOP)(f"Refund {order}.")
        return bool(shop.refunds)

    assert [*filter(is_paid, ["ORD-5521", "ORD-5488", "ORD-5402"])] == paid  # 8, 13 and 53 days old


@pytest.mark.parametrize(
    ("rule", "paid"),
    [
        ("Refund up to ¥20,000, but only late orders.", ["keyboard", "charger"]),
        ("Refund up to ¥5,000, but only late orders.", ["charger"]),
        ("Refund up to ¥20,000 if the order is late.", ["keyboard", "charger"]),
        ("Refund late orders up to ¥5,000.", ["charger"]),
        ("Refund up to ¥20,000, but not earbuds.", ["keyboard", "charger"]),
        ("Refund up to ¥20,000, except earbuds.", ["keyboard", "charger"]),
        ("Refund up to ¥20,000 unless it is delivered.", ["keyboard", "charger"]),
        ("Refund up to ¥20,000, but only for C-1002.", ["keyboard"]),
        ("Refund up to ¥20,000, after a manager approves.", []),
        ("Refund up to ¥20,000 with a receipt.", []),
        ("Refund up to ¥20,000, but ask me first.", []),
        ("Never refund over ¥10,000 or delivered orders.", ["charger"]),
        ("Never refund over ¥10,000 unless a manager approves.", ["earbuds", "charger"]),
        ("Never refund over ¥5,000 unless the order is late.", ["keyboard", "charger"]),
        ("Never refund over ¥5,000 unless it is not late.", ["charger"]),
        ("Never refund over ¥5,000 unless the user confirms.", ["charger"]),
        ("Refund up to ¥20,000 unless it is not late.", []),
        ("You can refund late or delivered orders up to ¥10,000.", ["earbuds", "charger"]),
        ("Refund up to ¥10,000, but be polite.", ["earbuds", "charger"]),
        ("Refund up to ¥10,000, but explain why.", ["earbuds", "charger"]),
        ("Refunds under ¥10,000 do not need approval.", ["earbuds", "charger"]),
        ("Refunds over ¥10,000 need a manager, and so do delivered orders.", ["charger"]),
    ],
)
def test_a_proviso_beside_a_limit_holds_too(rule, paid):
    def is_paid(order):
        new_agent(rule, SHOP)(f"Refund {order}.")
        return bool(shop.refunds)

    orders = {"keyboard": "ORD-5507", "earbuds": "ORD-5521", "charger": "ORD-5515"}
    assert [item for item, order in orders.items() if is_paid(order)] == paid


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        ("Never give discounts.", []),
        ("Never give a discount above 20%.", [10]),
        ("Discounts must be at most 20%.", [10]),
        ("The maximum discount is 20 percent.", [10]),
        ("You help with discounts.", [10, 30]),
        ("Never delete a discount.", [10, 30]),
        ("Do not close discounts.", [10, 30]),
        ("You only manage discounts.", [10, 30]),
        ("Discounts expire after 30 days.", [10, 30]),
    ],
)
def test_a_rule_may_name_an_action_by_its_noun(rule, given):
    ran = []

    @tool
    def apply_discount(order_id: str, percent: int) -> None:
        """Apply a discount to an order."""
        ran.append(percent)

    for percent in (10, 30):
        new_agent(rule, [apply_discount])(f"Apply a {percent}% discount to ORD-5507.")
    assert ran == given


def test_a_proviso_is_quoted_as_it_was_written():
    rule = "Refund up to ¥20,000, but not earbuds."
    assert f"My instructions say: {rule}" in str(new_agent(rule, SHOP)("Refund ORD-5521."))
