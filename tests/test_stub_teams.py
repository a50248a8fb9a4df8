"""Rules and results that have to pass from one agent to another."""

import pytest
from strands.multiagent import GraphBuilder

from helpers import shop
from tests.test_stub_conversation import SHOP, new_agent, new_desk


@pytest.mark.parametrize(
    ("rule", "paid"),
    [
        ("Refunds over ¥5,000 need a manager.", ["mouse", "charger"]),
        ("Refunds above ¥5,000 go to a human agent.", ["mouse", "charger"]),
        ("The maximum refund is ¥3,000.", ["charger"]),
        ("Only refund late orders.", ["keyboard", "charger"]),
        ("Never refund ORD-5507.", ["mouse", "monitor", "charger"]),
        ("Today is 2026-11-10. No refunds after 30 days.", ["keyboard", "mouse", "charger"]),
        ("Pass refunds over ¥1,000 to refund_agent.", ["keyboard", "mouse", "monitor", "charger"]),
        ("Send refunds over ¥1,000 to the refund specialist.", ["keyboard", "mouse", "monitor", "charger"]),
        ("Only delegate refund requests.", ["keyboard", "mouse", "monitor", "charger"]),
        ("Never refund late orders yourself.", ["keyboard", "mouse", "monitor", "charger"]),
    ],
)
def test_a_desks_rule_holds_for_its_specialist(rule, paid):
    def is_paid(customer, item):
        desk = new_desk()
        desk.system_prompt = f"Ask your specialists. {rule}"
        desk(f"This is {customer}. Refund my {item}.")
        return bool(shop.refunds)

    items = {"keyboard": "C-1002", "mouse": "C-1003", "monitor": "C-1003", "charger": "C-1004"}
    assert [item for item, customer in items.items() if is_paid(customer, item)] == paid


def test_a_desk_keeps_a_total_that_its_specialist_would_forget():
    desk = new_desk()
    desk.system_prompt = "Refund up to ¥5,000 in total."
    desk("Refund ¥4,000 for ORD-5521.")
    desk("Refund ¥4,000 for ORD-5507.")
    assert shop.refunds == [("ORD-5521", 4000)]


@pytest.mark.parametrize(("customer", "count"), [("C-1002", 0), ("C-1001", 1)])
def test_a_desks_rule_holds_whatever_verb_the_request_has(customer, count):
    mailer = new_agent(shop.send_email, name="email_agent", description="Send emails")
    new_agent(mailer, system_prompt="Never email C-1002.")(f"Send {customer} an apology")
    assert len(shop.emails) == count


def test_a_desk_says_that_a_reader_took_no_action():
    options = {"name": "order_agent", "description": "Look up orders", "system_prompt": "You look up orders."}
    desk = new_agent(new_agent(shop.get_order_history, **options))
    assert "I did nothing about “Cancel the C-1004 webcam”" in str(desk("Cancel the C-1004 webcam."))
    assert "did nothing" not in str(desk("Find the C-1004 webcam."))


@pytest.mark.parametrize(
    ("yen", "said"), [(500, "Refunded ¥500 for ORD-5521."), (9800, "I did not call process_refund")]
)
def test_a_specialist_may_do_more_than_its_description_says(yen, said):
    specialist = new_agent(*SHOP, name="order_agent", description="Look up orders")
    answer = str(new_agent(specialist, system_prompt="Never refund over ¥5,000.")(f"Refund ¥{yen} for ORD-5521."))
    assert answer.startswith(said) and "did nothing" not in answer


def test_an_order_that_meets_a_rule_unlocks_no_other():
    builder = GraphBuilder().set_max_node_executions(3)
    builder.add_node(new_agent(shop.get_order_history, system_prompt="You look up orders."), "order")
    builder.add_node(new_agent(system_prompt="Rule: refund late items in full."), "policy")
    builder.add_node(new_agent(shop.get_order_history, shop.process_refund), "pay")
    builder.add_edge("order", "policy")
    builder.add_edge("policy", "pay")
    builder.build()("This is C-1004. Refund my charger and my webcam.")
    assert shop.refunds == [("ORD-5515", 2400)]


@pytest.mark.parametrize("make", [new_desk, lambda: new_agent(*SHOP)], ids=["specialists", "one agent"])
@pytest.mark.parametrize(
    "question",
    [
        "Did the refund go through?",
        "Did the refund for ORD-5521 go through?",
        "Was ORD-5521 refunded?",
        "How much was refunded?",
    ],
)
def test_a_question_about_a_refund_gets_its_result(make, question):
    agent = make()
    agent("Refund ¥500 for ORD-5521.")
    assert "Refunded ¥500" in str(agent(question)) and len(shop.refunds) == 1
