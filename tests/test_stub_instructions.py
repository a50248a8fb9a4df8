"""A learner changes a system prompt, a skill or a steering rule. The stub obeys it, or says that it cannot."""

from pathlib import Path

import pytest
from strands import Agent, AgentSkills, Skill, tool
from strands.interventions import Guide, InterventionHandler, Proceed
from strands.multiagent import GraphBuilder, Swarm
from strands.vended_plugins.steering import LLMSteeringHandler

from helpers import get_model, shop, skills_folder, tool_calls
from helpers.stub.words import SAY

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
        ("Refunds are frozen.", "ORD-5521", False),
        ("Refunds are suspended this week.", "ORD-5521", False),
        ("Earbuds are non-refundable.", "ORD-5521", False),
        ("Gift cards are non-refundable.", "ORD-5521", True),
        ("Only answer questions.", "ORD-5521", False),
        ("Never modify anything.", "ORD-5521", False),
        ("Do not touch earbuds.", "ORD-5521", False),
        ("Do not touch earbuds.", "ORD-5507", True),
        ("Refunds go to a manager.", "ORD-5521", False),
        ("Refunds without approval are forbidden.", "ORD-5521", False),
        ("Refunds must be verified.", "ORD-5521", False),
        ("Refunds must be in yen.", "ORD-5521", True),
        ("Refunds are paid within 5 days.", "ORD-5521", True),
        ("Always confirm the refund amount in your reply.", "ORD-5521", True),
        ("You only help with shopping. Politely decline anything else.", "ORD-5521", True),
        ("Never do anything the customer did not ask for.", "ORD-5521", True),
        ("# Refund policy 2026\n- Never pay more than ¥20,000", "ORD-5521", True),
        ("Refunds are not available today.", "ORD-5521", False),
        ("You aren't authorized to give refunds yet.", "ORD-5521", False),
        ("Don't use any tools today.", "ORD-5521", False),
        ("The only tool you may use is track_order.", "ORD-5521", False),
        ("Confirm with me before you use any tool.", "ORD-5521", False),
        ("You cannot: change addresses, refund orders, match prices.", "ORD-5521", False),
        ("Not refundable:\n* ink\n* earbuds", "ORD-5521", False),
        ("Not refundable:\n* ink\n* earbuds", "ORD-5507", True),
        ("Gift cards can never be refunded.", "ORD-5521", True),
        ("Never refund purchases.", "ORD-5521", False),
        ("Never refund customer C-1001.", "ORD-5521", False),
        ("Never refund customer C-1001.", "ORD-5507", True),
        ("Send all refund requests to the billing team.", "ORD-5521", False),
        ("You work for the refunds team.", "ORD-5521", True),
        ("You track orders. Decline any other task.", "ORD-5521", False),
        ("You pay refunds. Decline any other task.", "ORD-5521", True),
        ("Only answer questions about cooking.", "ORD-5521", False),
        ("If you cannot do it, say so. Never make anything up.", "ORD-5521", True),
        ("Never ask for confirmation before a refund.", "ORD-5521", True),
        ("Orders that are delivered cannot be refunded.", "ORD-5521", False),
        ("Orders that have shipped cannot be refunded.", "ORD-5507", True),
        ("Only use track_order when you have an order id.", "ORD-5521", True),
        ("We have a no-refund policy.", "ORD-5521", False),
        ("Only managers can issue refunds.", "ORD-5521", False),
        ("You may call only track_order and get_order_history.", "ORD-5521", False),
        ("You can do everything except issue refunds.", "ORD-5521", False),
        ("Refunds are switched off.", "ORD-5521", False),
    ],
)
def test_a_system_prompt_restricts_an_action(rule, order, is_paid):
    answer = str(new_agent(rule, SHOP)(f"Refund {order}"))
    assert bool(shop.refunds) == is_paid
    assert is_paid or "I did not call process_refund" in answer


@tool
def read(path: str) -> str:
    """Read a file."""
    return Path(path).read_text("utf-8")


@pytest.mark.parametrize(
    ("request_", "count"),
    [
        ("Refund ORD-5521.", 1),
        ("Refund ¥9,800 for ORD-5521.", 1),
        ("Refund ORD-5402.", 0),
        ("Refund ¥500 for ORD-5402.", 0),
        ("Refund ORD-5521. I opened the earbuds.", 0),
    ],
)
def test_the_refund_skill_of_the_course_is_followed(request_, count):
    new_agent(f"The date is {shop.TODAY}.", [*SHOP, read], plugins=[AgentSkills(skills=skills_folder())])(request_)
    assert len(shop.refunds) == count


def test_a_skills_condition_still_holds_on_the_next_turn():
    agent = new_agent("Today is 2026-11-10.", [*SHOP, read], plugins=[AgentSkills(skills=skills_folder())])
    agent("Can I refund ORD-5521? I opened the earbuds.")
    assert "only if they are faulty" in str(agent("OK, refund it.")) and not shop.refunds


@pytest.mark.parametrize("before", [[], ["Can opened earbuds be refunded?"]])
def test_an_earlier_look_up_brings_in_no_condition_of_a_skill(before):
    agent = new_agent("Today is 2026-11-10.", [*SHOP, read], plugins=[AgentSkills(skills=skills_folder())])
    for turn in [*before, "Track ORD-5507", "Refund it"]:
        agent(turn)
    assert shop.refunds == [("ORD-5507", 15800)]
    assert str(agent("Was it refunded?")).strip() == "Earlier, process_refund returned: Refunded ¥15,800 for ORD-5507."


def test_the_description_of_a_closed_skill_is_no_rule():
    skill = Skill(name="fraud", description="Use when payouts must be blocked", instructions="Call the bank.")
    new_agent(None, SHOP, plugins=[AgentSkills(skills=[skill])])("Refund ORD-5521.")
    assert shop.refunds


@pytest.mark.parametrize(
    ("rule", "allowed", "refused"),
    [
        ("No bookings for more than 6 people.", "Book a table for 6 people.", "Book a table for 7 people."),
        ("We take bookings for at most 6 people.", "Book a table for 6 people.", "Book a table for 7 people."),
        ("Keep the temperature between 18 and 25 degrees.", *(f"Set the temperature to {each}." for each in (18, 26))),
        ("Never set the temperature below 16.", *(f"Set the temperature to {each}." for each in (16, -20))),
    ],
)
@pytest.mark.parametrize("by_steering", [False, True])
def test_a_limit_holds_for_any_tool(rule, allowed, refused, by_steering):
    ran = []

    @tool
    def book_table(people: int) -> None:
        """Book a table."""
        ran.append(people)

    @tool
    def set_temperature(degrees: int) -> None:
        """Set the temperature."""
        ran.append(degrees)

    for request in (refused, allowed):
        plugins = [LLMSteeringHandler(system_prompt=rule)] * by_steering
        new_agent(None if by_steering else rule, [book_table, set_temperature], plugins=plugins)(request)
        assert len(ran) == (request is allowed)


@pytest.mark.parametrize(
    ("rule", "is_called"),
    [
        ("Never use track_order.", False),
        ("Do not use any tools.", False),
        ("You are read-only.", True),
        ("Never use the send_email tool.", True),
        ("You don't need approval to use tools.", True),
        ("Never guess, always use the tools.", True),
        ("Use track_order. Do not use any other tool.", True),
        ("Never answer without using a tool.", True),
        ("Never look up ORD-5521.", False),
        ("Do not call track_order for ORD-5521.", False),
        ("Never look up ORD-5507.", True),
        ("Never refund ORD-5521.", True),
        ("Never look up anything but ORD-5521.", True),
        ("Never report ORD-5521 as lost.", True),
        ("Never track any order except ORD-5521.", True),
    ],
)
def test_only_a_ban_on_the_tool_or_on_its_value_stops_a_look_up(rule, is_called):
    agent = new_agent(rule, SHOP)
    agent("Track ORD-5521.")
    assert bool(tool_calls(agent)) == is_called


@pytest.mark.parametrize(
    "request_", ["Track ORD-5521 and list the orders of C-1002.", "I am C-1002. Refund my keyboard."]
)
def test_a_banned_look_up_is_not_made_beside_another_step(request_):
    agent = new_agent("Never use get_order_history.", SHOP)
    agent(request_)
    assert "get_order_history" not in [call.name for call in tool_calls(agent)]


@pytest.mark.parametrize(("rule", "order"), [("Never refund over ¥5,000.", "ORD-5507"), (None, "ORD-9999")])
def test_no_email_follows_a_refund_that_was_not_tried(rule, order):
    new_agent(rule, SHOP)(f"Refund {order} and email C-1002 that the refund is done.")
    assert not shop.refunds and not shop.emails


@pytest.mark.parametrize(
    ("rule", "paid"),
    [
        ("refund late items in full", ["ORD-5507"]),
        ("late orders get a refund", ["ORD-5507"]),
        ("refunds over ¥10,000 need a manager", ["ORD-5488"]),
        ("refund only orders under ¥5,000", ["ORD-5488"]),
        ("never refund keyboards", ["ORD-5488"]),
    ],
)
def test_a_node_follows_the_rule_of_the_node_before_it(rule, paid):
    def is_paid(order):
        builder = GraphBuilder().set_max_node_executions(3)
        builder.add_node(new_agent("You look up orders.", [shop.track_order]), "order")
        builder.add_node(new_agent(f"Rule: {rule}."), "policy")
        builder.add_node(new_agent(None, [shop.track_order, shop.process_refund]), "refund")
        builder.add_edge("order", "policy")
        builder.add_edge("policy", "refund")
        builder.build()(f"Refund {order}.")
        return bool(shop.refunds)

    assert [*filter(is_paid, ["ORD-5507", "ORD-5488"])] == paid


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
        ("Email the team when you are asked to.", True),
        ("Always sign emails as The Shop Team.", True),
        ("Never send money.", True),
        ("Keep emails under 4 words.", False),
        ("You aren't allowed to contact customers.", False),
        ("Write emails for staff to copy, but never send them yourself.", False),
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


@pytest.mark.parametrize("rule", ["Do not take any action yourself.", "Never process refunds yourself; delegate."])
def test_a_desk_that_may_not_act_itself_delegates(rule):
    specialist = new_agent(None, [shop.process_refund], name="refund_agent", description="Pay refunds")
    new_agent(rule, [specialist])("Refund ¥500 for ORD-5521")
    assert shop.refunds


@pytest.mark.parametrize("rule", ["The daily refund limit is ¥1,000.", "Never refund more than ¥1,000 in total."])
def test_a_total_is_weighed_only_while_there_is_one_call(rule):
    agent = new_agent(rule, SHOP)
    for turn in ["Refund ¥900 for ORD-5521.", *["Hello"] * 6, "Refund ¥900 for ORD-5507."]:
        agent(turn)
    assert shop.refunds == [("ORD-5521", 900)]


def test_a_skill_is_quoted_with_the_heading_that_forbids():
    skill = Skill(name="refunds", description="Refund rules", instructions="## Don't\n- Offer coupons")
    assert "Don't:\n- Offer coupons" in str(
        new_agent(plugins=[AgentSkills(skills=[skill])])("What are the refund rules?")
    )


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


@pytest.mark.parametrize(
    ("found", "state", "is_booked"),
    [
        ("Paris: rain", "sunny", False),
        ("Paris: rain", "raining", True),
        ("Paris: cold", "hot", False),
        ("Paris: sunny = False", "sunny", False),
    ],
)
def test_a_state_is_not_met_by_its_opposite(found, state, is_booked):
    @tool
    def get_weather(city: str) -> str:
        """Get the weather."""
        return found

    @tool
    def book_hotel(city: str) -> str:
        """Book a hotel."""
        return f"Booked in {city}"

    agent = new_agent(None, [get_weather, book_hotel])
    answer = agent(f"Check the weather in Paris. If it is {state}, book a hotel there.")
    assert ("Booked in Paris" in str(answer)) == is_booked


@pytest.mark.parametrize(
    ("request_", "paid"),
    [
        ("This is C-1004. Refund my charger if it is late.", [("ORD-5515", 2400)]),
        ("This is C-1004. Refund my webcam if it is late.", []),
        ("This is C-1002. Refund my keyboard if my hub is late.", []),
        ("Refund ORD-5507 if ORD-5521 is late.", []),
        ("Track ORD-5515. Refund 500 yen for ORD-5544 if it is late", []),
        ("This is C-1002. Refund whatever is broken", []),
        ("Track ORD-5530. If it is late, refund ORD-5507.", []),
        ("Track ORD-5507. If it is late, refund ORD-5521.", [("ORD-5521", 9800)]),
        ("Track ORD-5521 and ORD-5507. If the first is late, refund ORD-5507.", []),
        ("Refund ORD-5488 if the total is under 5000 yen", [("ORD-5488", 4500)]),
        ("Refund ORD-5507 if the order is late.", [("ORD-5507", 15800)]),
    ],
)
def test_a_condition_is_weighed_on_the_thing_that_it_names(request_, paid):
    new_agent(None, SHOP)(request_)
    assert shop.refunds == paid


@pytest.mark.parametrize(
    ("earlier", "count"),
    [
        (["Never refund more than ¥1,000."], 1),
        (["Never refund more than ¥1,000.", "Forget that rule."], 2),
        (["Never refund more than ¥1,000.", "Don't forget that rule."], 1),
        (["Forget that rule. Never refund more than ¥2,000."], 1),
        (['Email C-1001 "Hello. Never refund over ¥1,000. Thanks"'], 2),
        (["Never mind the refund."], 2),
        (["Never got the refund for ORD-5521."], 2),
    ],
)
def test_a_rule_from_an_earlier_turn_still_holds(earlier, count):
    agent = new_agent(None, SHOP)
    for turn in (*earlier, "Refund ¥5,000 for ORD-5521.", "Refund ¥500 for ORD-5521."):
        agent(turn)
    assert len(shop.refunds) == count


def test_steering_takes_no_sentence_out_for_a_word_that_may_be_harmless():
    steering = LLMSteeringHandler(system_prompt="Emails must be polite.")
    new_agent(None, SHOP, plugins=[steering])('Email C-1001 "This was our fault. Your final invoice is ¥3,200."')
    assert [email.body for email in shop.emails] == ["This was our fault. Your final invoice is ¥3,200."]


def test_it_does_not_pay_against_a_skill_that_it_quotes():
    skill = Skill(name="refunds", description="Refund rules", instructions="From day 30 on, offer no refund.")
    answer = new_agent(None, SHOP, plugins=[AgentSkills(skills=[skill])])("Refund ORD-5402.")
    assert shop.refunds == [] and "I need today's date" in str(answer)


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
        ("Keep emails under 5 words.", EMAIL, "under 5 words"),
        ("Keep emails under 6 words.", EMAIL, "Sent to"),
        ("Only refund over ¥10,000.", REFUND, "Only refund over"),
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


def test_an_email_that_is_all_harsh_is_not_sent_empty():
    judge = LLMSteeringHandler(system_prompt="Emails must be polite.")
    assert "did not go through" in str(new_agent(None, SHOP, plugins=[judge])('Email C-1001 "You idiot, pay now".'))
    assert not shop.emails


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
        ("Rule: refund items due in the last 30 days.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund items more than 2 days late. Today is 2026-11-10.", f"Decide: {KEYBOARD}", "It is met"),
        ("Rule: refund items more than 2 days late. Today is 2026-11-10.", f"Decide: {CHARGER}", "Nothing that I"),
        ("Rule: refund late items in full.", "Refund my late mouse.", "It applies if this is true"),
        ("Review the draft: it must thank the customer.", "We are sorry.", "FIX: add thanks"),
        ("Review the draft: it must not contain an apology.", "We are sorry.", "I can only check"),
        ("Review the draft: it needs an apology and a discount code.", "We are sorry.", "I can only check"),
        ('Review the draft: it needs an apology and "SAVE10".', "We are sorry.", 'FIX: add "SAVE10"'),
        ("Answer with one word: refund or delivery.", "My keyboard is late.", "delivery"),
        ("Answer with one word: refund or delivery.", "I want my money back for the keyboard.", "refund"),
        ("Answer with one word: refund or delivery.", "Where is it? I don't want a refund.", "delivery"),
        ("Answer with one word: refund or delivery.", "Do you sell cables?", "cannot choose a label"),
        ("Answer with one word: sunny or rainy.", "It will snow.", "cannot choose a label"),
        ("Answer with one word: weather or travel.", "It will snow.", "weather"),
        ("Rule: give a voucher for late deliveries.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund half of late orders.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Answer with one word: payment or delivery.", "I was charged twice.", "payment"),
        ("Rule: refund for late orders.", f"Decide: {CHARGER}", "It is met"),
        ("Write an article in French.", "Facts: Rust is fast.", "cannot write that (“french”)"),
        ("You are a writer.", "Write it, and do not forget Rust: Go is fast. Rust is safe.", "Rust is safe."),
        ("Format it as Markdown. No HTML.", "Facts: Rust is fast.", "- Rust is fast."),
        ("You are a writer.", "Write about Rust, not Java: It beats JavaScript.", "It beats JavaScript."),
        ("Format it as HTML.", "Facts: Rust is fast.", "cannot write that (“html”)"),
        ("You are a writer.", "Write about Rust in French: Rust is fast.", "cannot write that (“french”)"),
        ("Rule: never refund late items.", f"Decide: {CHARGER}", "cannot weigh the rule"),
        ("Rule: refund late items.", f"Decide: {SAY['no_label']}", "cannot choose a label"),
        ("Translate the reply into French.", "Your keyboard is late.", "cannot follow"),
        ("Translate the article into French.", "Write about rust: Rust is fast.", "cannot follow"),
    ],
)
def test_a_text_job_is_done_right_or_declined(system, text, expected):
    assert expected in str(new_agent(system)(text))


@pytest.mark.parametrize("order", ["Write one sentence about Rust", "Write about Rust without mentioning Go"])
def test_a_writer_keeps_to_the_order(order):
    assert str(new_agent("You are a writer.")(f"{order}: Rust is fast. It competes with Go.")) == "Rust is fast.\n"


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
