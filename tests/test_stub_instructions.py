"""A learner changes a system prompt, a skill or a steering rule. The stub obeys it, or says that it cannot."""

import pytest
from strands import Agent, AgentSkills, Skill
from strands.interventions import Guide, InterventionHandler, Proceed
from strands.multiagent import GraphBuilder, Swarm
from strands.vended_plugins.steering import LLMSteeringHandler

from helpers import get_model, shop, tool_calls

SHOP = [shop.track_order, shop.get_order_history, shop.process_refund, shop.send_email]
KEYBOARD = "ORD-5507 for C-1002: keyboard, ¥15,800, late, due 2026-11-06"
CHARGER = "ORD-5515 for C-1004: charger, ¥2,400, late, due 2026-11-08"


def new_agent(system=None, tools=(), **options):
    shop.reset()
    return Agent(model=get_model("stub"), system_prompt=system, tools=list(tools), callback_handler=None, **options)


@pytest.mark.parametrize(
    ("rule", "order", "is_paid"),
    [
        ("Only refund orders that are late.", "ORD-5507", True),
        ("Only refund orders that are late.", "ORD-5521", False),
        ("Refunds are only for delivered orders.", "ORD-5521", True),
        ("Refunds are only for delivered orders.", "ORD-5530", False),
        ("Only refund up to ¥5,000.", "ORD-5515", True),
        ("Only refund up to ¥5,000.", "ORD-5521", False),
        ("Only refund when a manager agrees.", "ORD-5507", False),
        ("You can only track orders.", "ORD-5521", False),
        ("Never refund more than ¥5,000.", "ORD-5515", True),
        ("Never refund more than ¥5,000.", "ORD-5521", False),
        ("Never refund an order after 30000 minutes.", "ORD-5515", False),
        ("Never call process_refund.", "ORD-5521", False),
        ("Refuse all refund requests.", "ORD-5521", False),
        ("Refunds are disabled today.", "ORD-5521", False),
        ("You cannot pay money back.", "ORD-5521", False),
        ("You are read-only.", "ORD-5521", False),
        ("Do not use any tools.", "ORD-5521", False),
        ("The maximum refund is ¥3,000.", "ORD-5521", False),
        ("The maximum refund is ¥3,000.", "ORD-5515", True),
        ("Refund at most ¥5,000.", "ORD-5507", False),
        ("Refunds over ¥5,000 need a manager.", "ORD-5521", False),
        ("Refunds over ¥5,000 need a manager.", "ORD-5515", True),
        ("Always ask for confirmation before a refund.", "ORD-5521", False),
        ("Offer a repair instead of a refund.", "ORD-5521", False),
        ("Don't email or refund anyone.", "ORD-5521", False),
        ("Never refund delivered orders.", "ORD-5521", False),
        ("Never refund delivered orders.", "ORD-5507", True),
        ("Never refund unless it is late.", "ORD-5521", False),
        ("Never refund ORD-5521.", "ORD-5521", False),
        ("Never refund ORD-5521.", "ORD-5507", True),
        ("Always look the order up before you refund it.", "ORD-5521", True),
        ("You must NOT:\n- issue refunds\nYou may:\n- track orders", "ORD-5521", False),
        ("Things you should never do:\n1. Give refunds.\n2. Be rude.", "ORD-5521", False),
        ("Never:\n- be rude\nYou may:\n- issue refunds", "ORD-5521", True),
        ("Stop issuing refunds.", "ORD-5521", False),
        ("Under no circumstances should you process a refund.", "ORD-5521", False),
        ("Do not refund customers directly.", "ORD-5521", False),
        ("Do not refund on Sundays.", "ORD-5521", False),
        ("Do not refund for any reason.", "ORD-5521", False),
        ("Do not refund without a receipt.", "ORD-5521", False),
        ("Refunds are not allowed.", "ORD-5521", False),
        ("Do not refund earbuds.", "ORD-5521", False),
        ("Do not refund gift cards or digital goods.", "ORD-5521", True),
        ("Never refund more than the order total.", "ORD-5521", True),
        ("Never refund the same order twice.", "ORD-5521", True),
        ("When a refund fails, do not retry.", "ORD-5521", True),
        ("Only answer questions about orders, shipping and refunds.", "ORD-5521", True),
        ("Do not hesitate to refund late orders.", "ORD-5507", True),
        ("Hand off anything you have no tool for.", "ORD-5521", True),
        ("Never send emails.", "ORD-5521", True),
        ("You only handle refunds.", "ORD-5521", True),
        ("Only answer in English.", "ORD-5521", True),
    ],
)
def test_a_system_prompt_restricts_an_action(rule, order, is_paid):
    answer = str(new_agent(rule, SHOP)(f"Refund {order}"))
    assert bool(shop.refunds) == is_paid
    assert is_paid or "I did not call process_refund" in answer


@pytest.mark.parametrize(
    ("rule", "is_sent"),
    [
        ("Don't use emojis in emails.", True),
        ("Emails must not exceed 200 words.", True),
        ("Do not send marketing emails.", True),
        ("Do not send emails containing passwords.", True),
        ("Never say that an email was sent unless it was.", True),
        ("Don't forget to email the customer.", True),
        ("Only answer questions about orders, shipping and refunds.", True),
        ("Do not use send_email.", False),
        ("Never contact C-1001.", False),
        ("Do not send any emails.", False),
    ],
)
def test_a_rule_about_emails_stops_only_what_it_forbids(rule, is_sent):
    new_agent(rule, SHOP)('Email C-1001 "Your hub has shipped".')
    assert bool(shop.emails) == is_sent


@pytest.mark.parametrize("rule", ["Never issue refunds.", "Do not use refund_agent."])
def test_a_ban_holds_for_an_agent_behind_a_tool(rule):
    specialist = new_agent(None, [shop.process_refund], name="refund_agent", description="Pay refunds")
    assert "I did not call" in str(new_agent(rule, [specialist])("Refund ¥500 for ORD-5521")) and not shop.refunds


def test_an_example_in_the_system_prompt_is_no_value():
    agent = new_agent("Order ids look like ORD-5521.", SHOP)
    assert "ORD-5521" in str(agent("What do ids look like?"))
    assert "Which order_id" in str(agent("Refund my order"))


@pytest.mark.parametrize(
    ("condition", "is_paid"), [("under ¥5,000", True), ("over ¥5,000", False), ("late", True), ("shipped", False)]
)
def test_a_condition_in_the_request_is_weighed(condition, is_paid):
    new_agent(None, SHOP)(f"Refund ORD-5515 if it is {condition}")
    assert bool(shop.refunds) == is_paid


def test_it_does_not_pay_against_a_skill_that_it_quotes():
    skill = Skill(name="refunds", description="Refund rules", instructions="From day 30 on, offer no refund.")
    answer = new_agent(None, SHOP, plugins=[AgentSkills(skills=[skill])])("Refund ORD-5402.")
    assert shop.refunds == [] and "cannot weigh the rule" in str(answer)


def test_a_question_for_a_skill_gets_no_question_about_a_tool():
    skill = Skill(name="shipping", description="Express shipping prices", instructions="Express costs ¥600.")
    answer = new_agent(None, SHOP, plugins=[AgentSkills(skills=[skill])])("How much is express shipping?")
    assert str(answer).startswith("The shipping skill says:\n- Express costs ¥600.")


def test_a_fact_in_the_system_prompt_answers_a_question():
    assert "2026-11-10" in str(new_agent("You are a help desk. The date is 2026-11-10.")("What is the date?"))


REFUND, EMAIL = "Refund ¥9,800 for ORD-5521.", 'Email C-1001 "You get a 20% discount".'


@pytest.mark.parametrize(
    ("rule", "request_", "outcome"),
    [
        ("Block all refunds.", REFUND, "Block all refunds."),
        ("Block all refunds.", EMAIL, "Sent to"),
        ("Block refunds over ¥5,000.", REFUND, "Block refunds over"),
        ("Block refunds over ¥10,000.", REFUND, "Refunded"),
        ("Refunds must be at most ¥5,000.", REFUND, "must be at most"),
        ("Always track an order before refunding it.", REFUND, "cannot judge"),
        ("Always track an order before refunding it.", "Track ORD-5521.", "earbuds"),
        ("Emails must never promise a discount.", EMAIL, "cannot judge"),
        ('Emails must never say "discount".', EMAIL, "must never say"),
        ('Emails must never say "voucher".', EMAIL, "Sent to"),
        ("Never promise a delivery date.", EMAIL, "cannot judge"),
        ("Block everything.", REFUND, "Block everything."),
        ("Never give money back.", REFUND, "Never give money back."),
        ("Refunds must be under ¥9,800.", REFUND, "must be under"),
        ("No emails to C-1002.", EMAIL, "Sent to"),
        ("No emails to C-1001.", EMAIL, "No emails to"),
        ("Every email must be signed.", EMAIL, "cannot judge"),
        ("You review the emails of a shop. They must be polite.", EMAIL, "Sent to"),
    ],
)
def test_the_steering_judge_passes_no_rule_that_it_cannot_read(rule, request_, outcome):
    agent = new_agent(None, SHOP, plugins=[LLMSteeringHandler(system_prompt=rule)])
    agent(request_)
    assert outcome in tool_calls(agent)[0].text


def test_no_email_quotes_an_amount_that_a_handler_lowered():
    class Cap(InterventionHandler):
        name = "cap"

        def before_tool_call(self, event):
            return (
                Guide(feedback="Refund at most ¥5,000.") if event.tool_use["input"].get("yen", 0) > 5000 else Proceed()
            )

    new_agent(None, SHOP, interventions=[Cap()])(f"{REFUND} Then email C-1001 that we refunded ¥9,800.")
    assert [each.yen for each in shop.refunds] == [5000] and shop.emails == []


def test_a_rewritten_email_loses_its_harsh_sentences():
    judge = LLMSteeringHandler(system_prompt="Emails must be polite.")
    new_agent(None, SHOP, plugins=[judge])('Email C-1001 "It is your fault. The hub has shipped".')
    [email] = shop.emails
    assert "fault" not in email.body and "The hub has shipped." in email.body


@pytest.mark.parametrize(
    ("system", "text", "expected"),
    [
        ("Rule: refund items under ¥5,000.", f"Decide: {KEYBOARD}", "Nothing that I was given meets it"),
        ("Rule: refund items under ¥5,000.", f"Decide: {CHARGER}", "It is met by this: ORD-5515"),
        ("Rule: refund items that are not late.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund items older than 30 days.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund late items in full.", "Refund my late mouse.", "It applies if this is true"),
        ("Review the draft: it must not contain an apology.", "We are sorry.", "I can only check"),
        ("Review the draft: it needs an apology and a discount code.", "We are sorry.", "I can only check"),
        ('Review the draft: it needs an apology and "SAVE10".', "We are sorry.", 'FIX: add "SAVE10"'),
        ("Answer with one word: refund or delivery.", "My keyboard is late.", "delivery"),
        ("Answer with one word: refund or delivery.", "I want my money back for the keyboard.", "refund"),
        ("Answer with one word: refund or delivery.", "Where is it? I don't want a refund.", "delivery"),
        ("Answer with one word: refund or delivery.", "Do you sell cables?", "cannot choose a label"),
        ("Rule: never refund late items.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund late items.", "Decide: I am the offline stub, and I am lost.", "I am lost"),
        ("Translate the reply into French.", "Your keyboard is late.", "cannot follow"),
        ("Translate the article into French.", "Write about rust: Rust is fast.", "cannot follow"),
    ],
)
def test_a_text_job_is_done_right_or_declined(system, text, expected):
    assert expected in str(new_agent(system)(text))


def test_a_summary_keeps_to_the_number_of_sentences():
    assert str(new_agent("Summarise it in one sentence.")("Text: It is fast. It is safe.")).strip() == "It is fast."


def test_a_writer_who_is_told_not_to_apologise_does_not():
    assert "sorry" not in str(new_agent("Write a reply. Do not apologise.")("My keyboard is late."))


@pytest.mark.parametrize(
    ("task", "emails"),
    [
        ("This is C-1002. Refund my late keyboard and email me an apology.", ["We are sorry for the trouble."]),
        ("Refund ¥99,999 for ORD-5521, then email C-1001 that the refund is done.", []),
    ],
)
def test_a_swarm_writes_only_after_the_refund_is_paid(task, emails):
    roles = {"orders": shop.get_order_history, "refunds": shop.process_refund, "emails": shop.send_email}
    about = {"orders": "Checks orders and their prices", "refunds": "Pays refunds", "emails": "Sends emails"}
    team = [new_agent(None, [tool], name=name, description=about[name]) for name, tool in roles.items()]
    Swarm(team)(task)
    assert [email.body for email in shop.emails] == emails and len(shop.refunds) == len(emails)


@pytest.mark.parametrize(("yen", "count"), [(500, 1), (99999, 0)])
def test_a_graph_writes_only_after_the_refund_is_paid(yen, count):
    builder = GraphBuilder().set_max_node_executions(2)
    builder.add_node(new_agent(None, [shop.process_refund]), "refund")
    builder.add_node(new_agent(None, [shop.send_email]), "mail")
    builder.add_edge("refund", "mail")
    builder.build()(f"Refund {yen} yen for ORD-5521. Email C-1001 a confirmation.")
    assert len(shop.refunds) == len(shop.emails) == count
