"""Rules and results that have to pass from one agent to another."""

import pytest
from strands.multiagent import GraphBuilder, Swarm

from helpers import shop, tool_calls
from helpers.notes import search_notes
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


def answers_of_a_chain(task, *nodes):
    builder = GraphBuilder().set_max_node_executions(len(nodes))
    for place, (prompt, *tools) in enumerate(nodes):
        builder.add_node(new_agent(*tools, system_prompt=prompt), str(place))
        if place:
            builder.add_edge(str(place - 1), str(place))
    return [str(each.result).strip() for each in builder.build()(task).results.values()]


def test_a_reply_does_not_pass_off_the_customers_words_as_its_own():
    *_, reply = answers_of_a_chain("My hub is broken. I want a new one.", ["Summarise it."], ["Write a reply."])
    assert reply == "Thank you for writing to us. You wrote: “My hub is broken. I want a new one.”"


def test_no_article_is_made_of_a_failed_search():
    nodes = ["Use our notes.", search_notes], ["Write it with a title."], ["Review it: it needs a title."]
    *_, verdict = answers_of_a_chain("Write about quantum computing", *nodes)
    assert verdict == "search_notes did not go through. We have no notes on that."


def test_a_rule_holds_though_the_node_before_it_could_not_go_on():
    nodes = ["You look up orders.", shop.get_order_history], ["Rule: refund late items."], ["You pay.", *SHOP]
    answers_of_a_chain("Refund ¥500 for ORD-5521.", *nodes)
    assert shop.refunds == []


def test_a_swarm_with_nobody_to_ask_does_not_echo_the_question():
    triage = new_agent(system_prompt="Read the inquiry and pass it on.", name="triage")
    payer = new_agent(shop.process_refund, name="refund", description="Pays refunds")
    result = Swarm([triage, payer])("Where is my hub?")
    assert "description of a colleague (refund)" in str(result.results["triage"].result)


def test_a_text_that_two_agents_of_a_swarm_share_is_reviewed_once():
    team = [
        new_agent(search_notes, name="researcher", description="Finds facts", system_prompt="Research the topic."),
        new_agent(name="writer", description="Writes articles", system_prompt="Write an article."),
        new_agent(name="reviewer", description="Reviews articles", system_prompt="Review it: it needs a title."),
    ]
    result = Swarm(team)("Research, write and review an article about edge computing")
    assert str(result.results["reviewer"].result).count("cuts latency") == 1


def test_a_reply_reports_what_went_through_beside_what_failed():
    task = "Refund 500 yen for ORD-5507, then email C-9999 an apology."
    *_, reply = answers_of_a_chain(task, ["You pay.", *SHOP], ["Write a reply."])
    assert "Refunded ¥500" in reply and "send_email did not go through" in reply


def test_a_desk_knows_a_verb_from_a_specialists_description():
    specialist = new_agent(shop.track_order, name="baggage", description="Traces parcels")
    desk = new_agent(specialist, new_agent(shop.process_refund, name="payer", description="Pays refunds"))
    desk("Trace parcel ORD-5521.")
    assert [call.name for call in tool_calls(desk)] == ["baggage"]


def test_a_question_about_my_order_does_not_go_to_an_agent_that_only_acts():
    tracker = new_agent(shop.get_order_history, name="tracker", description="Tracks orders")
    billing = new_agent(shop.process_refund, name="billing", description="Refunds money for orders")
    result = Swarm([tracker, billing])("This is C-1001. Where is my hub?")
    assert [each.node_id for each in result.node_history] == ["tracker"]
