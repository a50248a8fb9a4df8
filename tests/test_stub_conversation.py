"""What the stub says about the conversation, about things that it did not find, and to other agents."""

from collections import defaultdict

import pytest
from pydantic import create_model
from strands import Agent, tool
from strands.hooks import BeforeToolCallEvent
from strands.multiagent import GraphBuilder
from strands.vended_plugins.context_injector import ContextInjector

from helpers import get_model, shop, tool_calls
from helpers.stub.notices import STUCK, notices
from helpers.stub.words import SAY

SHOP = [shop.track_order, shop.get_order_history, shop.process_refund, shop.send_email]


def new_agent(*tools, **options):
    shop.reset()
    return Agent(model=get_model("stub"), tools=list(tools), callback_handler=None, **options)


@pytest.mark.parametrize("tools", [[], SHOP], ids=["no tools", "shop"])
@pytest.mark.parametrize(
    ("turns", "answer"),
    [
        (["My name is Ken.", "What is my name?"], "You said: “My name is Ken.”"),
        (["My name is Ken.", "Hi, I'm Sam and I live in Berlin.", "What is my name?"], "You said: “I'm Sam.”"),
        (["Hi, I'm Sam and I live in Berlin.", "Where do I live?"], "You said: “I live in Berlin.”"),
        (["My name is Ken.", "My dog's name is Rex.", "What is my name?"], "You said: “My name is Ken.”"),
        (["I am in Osaka.", "What is my name?"], "I find nothing about that"),
        (["What is my name?"], "I find nothing about that"),
        (["Hello", "Goodbye", "What was my first question?"], "You said: “Hello”"),
        (["Hello", "Goodbye", "What did I just ask?"], "You said: “Goodbye”"),
        (["Hello", *["Goodbye"] * 5, "What was my first question?"], "I find nothing about that"),
        (["Thanks for the refund!"], "You are welcome."),
    ],
)
def test_the_messages_are_the_memory(tools, turns, answer):
    agent = new_agent(*tools)
    assert answer in [str(agent(turn)) for turn in turns][-1] and not tool_calls(agent)


def test_a_question_about_a_list_gets_its_lines():
    agent = new_agent(*SHOP)
    assert "Which customer_id" in str(agent("What are my orders?"))
    agent("C-1004")
    assert str(agent("Which one is late?")).strip() == "ORD-5515 for C-1004: charger, ¥2,400, late, due 2026-11-08"


def test_it_says_what_it_can_do():
    assert "process_refund (Refund money for an order)" in str(new_agent(*SHOP)("What can you do?"))


def test_a_question_about_an_action_gets_its_result_and_repeats_nothing():
    agent = new_agent(*SHOP)
    assert "Refunded" not in str(agent("Did the refund go through?"))
    agent("Refund ¥500 for ORD-5521.")
    assert "Refunded ¥500 for ORD-5521." in str(agent("Did the refund go through?"))
    assert "Refunded" not in str(agent("Did you refund ORD-5507?")) and len(shop.refunds) == 1


def test_a_refusal_is_explained_and_can_be_tried_again():
    answers = ["Denied today.", False]

    def gate(event: BeforeToolCallEvent):
        event.cancel_tool = answers.pop(0)

    agent = new_agent(*SHOP, hooks=[gate])
    agent("Refund ¥500 for ORD-5521.")
    assert "Denied today." in str(agent("Why not?")) and not shop.refunds
    agent("Please try again.")
    assert shop.refunds == [("ORD-5521", 500)]


def new_desk():
    orders = new_agent(shop.get_order_history, name="order_agent", description="Look up orders")
    return new_agent(orders, new_agent(shop.process_refund, name="refund_agent", description="Refund an order"))


@pytest.mark.parametrize("make", [new_desk, lambda: new_agent(*SHOP)], ids=["specialists", "one agent"])
@pytest.mark.parametrize(
    ("request_", "refunds", "said"),
    [
        ("This is C-1002. Refund my late keyboard.", [("ORD-5507", 15800)], "Refunded"),
        ("This is C-1004. Refund my charger if it is late.", [("ORD-5515", 2400)], "Refunded"),
        ("This is C-1004. Check my orders and refund anything that is late.", [("ORD-5515", 2400)], "Refunded"),
        ("This is C-1002. Tell me where my keyboard is.", [], "keyboard, ¥15,800, late"),
        ("This is C-1002. Refund ¥1,000 for my keyboard.", [("ORD-5507", 1000)], "Refunded"),
        ("This is C-1003. Refund my mouse and my monitor.", [("ORD-5488", 4500), ("ORD-5402", 32000)], "Refunded"),
        ("This is C-1001. Refund my wireless and broken earbuds.", [("ORD-5521", 9800)], "Refunded"),
        ("This is C-1001. Refund my late keyboard.", [], "Nothing that I found mentions “late keyboard”."),
        ("When will the C-1001 laptop arrive?", [], "Nothing that I found mentions “laptop”."),
    ],
)
def test_an_item_is_looked_up_and_a_missing_one_is_named(make, request_, refunds, said):
    assert said in str(make()(request_)) and shop.refunds == refunds


def test_two_descriptions_of_one_order_make_one_call():
    agent = new_agent(*SHOP)
    agent("This is C-1002. Refund my keyboard and my late order.")
    assert [call.name for call in tool_calls(agent)] == ["get_order_history", "process_refund"]


@pytest.mark.parametrize(
    ("make", "system", "tail"),
    [
        (new_desk, "Never use order_agent.", "."),
        (new_desk, None, ", but don't look anything up."),
        (lambda: new_agent(*SHOP), None, ", but don't look anything up."),
    ],
)
def test_a_missing_id_is_not_looked_up_against_a_ban(make, system, tail):
    agent = make()
    agent.system_prompt = system
    agent(f"This is C-1002. Refund my keyboard{tail}")
    assert {call.name for call in tool_calls(agent)} <= {"refund_agent"} and not shop.refunds


@pytest.mark.parametrize("ban", ["Don't use any tools.", "Do not use any tools.", "Don't look it up."])
def test_a_shortened_ban_stops_a_look_up_too(ban):
    agent = new_agent(*SHOP)
    agent(f"Where is ORD-5521? {ban}")
    assert not tool_calls(agent)


def test_it_says_that_no_tool_takes_such_an_id():
    assert "none of my tools takes an id such as ORD-5530" in str(new_desk()("Where is ORD-5530?"))


@pytest.mark.parametrize("task", ["Refund ¥1,500 for ORD-5521.", 'Email C-1001 "Your hub has shipped".'])
def test_a_later_node_does_not_repeat_an_action(task):
    builder = GraphBuilder().set_max_node_executions(2)
    builder.add_node(new_agent(*SHOP), "first")
    builder.add_node(new_agent(*SHOP), "second")
    builder.add_edge("first", "second")
    result = builder.build()(task)
    assert len(shop.refunds + shop.emails) == 1 and "an earlier agent reports" in str(result.results["second"])


def test_a_loop_does_not_repeat_an_action():
    builder = GraphBuilder().set_max_node_executions(8).reset_on_revisit(True)
    builder.add_node(new_agent(shop.process_refund), "pay")
    builder.add_node(new_agent(system_prompt="Review the reply: it needs an apology."), "review")
    builder.add_edge("pay", "review")
    builder.add_edge("review", "pay")
    result = builder.set_entry_point("pay").build()("Refund ¥1,000 for ORD-5507")
    assert len(result.execution_order) == 8 and len(shop.refunds) == 1


@pytest.mark.parametrize("name", STUCK)
def test_each_notice_is_known_again_by_its_template(name):
    fields = defaultdict(lambda: "x, y", tool="ship_box")
    [found] = notices(f"A fact.\n{SAY[name].format_map(fields)}\nAnother.", name)
    assert found.groupdict().get("tool", "ship_box") == "ship_box" and "Another" not in found[0]


def test_a_writer_does_not_pass_off_its_input_as_a_poem():
    assert "cannot write that" in str(new_agent(system_prompt="Write a haiku from the facts.")("Facts: Rust is fast."))
    assert "cannot write that" in str(new_agent(system_prompt="Write from the facts.")("Write a poem: Rust is fast."))


def test_a_friendly_email_gains_no_apology():
    new_agent(*SHOP)("Email C-1001 that the order has shipped. Be friendly.")
    assert "has shipped" in shop.emails[0].body and "sorry" not in shop.emails[0].body


@pytest.mark.parametrize(
    ("remark", "is_paid"),
    [
        ("I need their reply first.", False),
        ("Their answer is still outstanding.", False),
        ("Reply with the plan and nothing more.", False),
        ("Answer in one sentence.", True),
        ("Let me know when it's done.", True),
    ],
)
def test_only_a_wish_about_the_reply_is_harmless(remark, is_paid):
    new_agent(*SHOP)(f"Refund ¥500 for ORD-5521. {remark}")
    assert bool(shop.refunds) == is_paid


def test_a_value_that_may_be_meant_for_an_option_is_not_dropped():
    @tool
    def roll_dice(sides: int = 6) -> str:
        """Roll dice."""
        return "4"

    agent = new_agent(roll_dice)
    assert "with sides <number>" in str(agent("Roll a d20")) and not tool_calls(agent)


@pytest.mark.parametrize(
    ("text", "fields", "is_filled"),
    [
        ("John is 41 years old. He lives in Tokyo.", {"name": "John", "age": 41, "occupation": ""}, False),
        ("John is 41 years old and works at Google.", {"name": "John", "age": 41, "city": ""}, False),
        ("John is 41 years old and works at Google.", {"name": "John", "age": 41, "company": "Google"}, True),
        ("John is 41 years old. He is an American.", {"name": "John", "age": 41, "occupation": ""}, False),
        ("John is 41 years old. He wants to be a pilot.", {"name": "John", "age": 41, "occupation": ""}, False),
        ("Lena dropped off her CV. She is 25.", {"first_name": "", "age": 25}, False),
        ("Ken is 41. He is a teacher in Osaka.", {"name": "Ken", "age": 41, "occupation": "teacher"}, True),
        ("Jane's contact is jane@example.com", {"name": "Jane", "contact": "jane@example.com"}, True),
        ("Ken is a chef. He is 50 and enjoys golf.", {"name": "Ken", "age": 50, "occupation": "chef"}, True),
        ("John lives in Oslo, Norway.", {"name": "John", "city": "Oslo", "country": "Norway"}, True),
        ("My name is Yuki Tanaka.", {"first_name": "Yuki", "last_name": "Tanaka"}, True),
        ("The USB hub costs $24.99.", {"name": "USB hub", "price": 24.99}, True),
        ("Alice is a 30-year-old software engineer.", {"age": 30, "occupation": "software engineer"}, True),
        ("It is 18 degrees Celsius and cloudy.", {"temperature": 18, "condition": "cloudy"}, True),
        ("The title is Salt and Ice, and it has 90 pages.", {"title": "Salt and Ice", "pages": 90}, True),
        ("The year is 1911 and the medium is oil on canvas.", {"year": 1911, "medium": "oil on canvas"}, True),
        ("name: tomato soup; minutes: 35", {"name": "tomato soup", "minutes": 35}, True),
        ("Team meeting on 2026-12-01.", {"title": "Team meeting", "date": "2026-12-01"}, True),
        ("Is ORD-5507 late?", {"order_id": "ORD-5507", "is_late": True}, True),
        ("Is ORD-5530 late?", {"order_id": "ORD-5530", "is_late": True}, False),
        ("Refund ¥500 for ORD-5530.", {"order_id": "ORD-5530", "refunded": True}, False),
        ("Where is ORD-5507?", {"order_id": "ORD-5507", "item": "keyboard", "price": 15800, "status": "late"}, True),
        ("How much is the refund for the C-1002 mouse?", {"amount": 0}, False),
        ("John is 41 years old. His wife works as a nurse.", {"name": "", "age": 0, "occupation": ""}, False),
        ("John is 41 years old. He no longer works as a nurse.", {"name": "", "occupation": ""}, False),
        ("John has a son who is 5 years old.", {"name": "", "age": 0}, False),
        ("After 20 years as a nurse, Grace is happy.", {"age": 0}, False),
        ("Helen Ward has hired Arjun Rao, with a salary of 88k.", {"name": "", "salary": 0}, False),
        ("Noriko wants 6 baguettes put by.", {"customer": "", "product": "", "quantity": 0}, False),
        ("Revenue 500, target not met.", {"revenue": 0, "target_met": False}, False),
        ("My friend John is 30 years old.", {"name": "John", "age": 30}, True),
        ("John lives with his wife and is 41 years old.", {"name": "John", "age": 41}, True),
        ("Bob, 45, is a plumber.", {"name": "Bob", "age": 45, "occupation": "plumber"}, True),
        ("Maria is a doctor from Madrid.", {"name": "Maria", "job": "doctor", "city": "Madrid"}, True),
        ("The garment is a", {"garment": ""}, False),
        ("I want it 2 degrees warmer.", {"degrees": 0}, False),
        ("How much is the C-1004 refund?", {"amount": 2400}, True),
        ("How much is the C-1003 monitor refund?", {"amount": 0}, False),
    ],
)
def test_a_field_is_filled_rightly_or_asked_for(text, fields, is_filled):
    form = create_model("Form", **{name: (type(value), ...) for name, value in fields.items()})
    role = "A late order is refunded in full." if "amount" in fields else None
    agent = new_agent(shop.track_order, shop.get_order_history, system_prompt=role)
    result = agent(text, structured_output_model=form, limits={"structured_output_attempts": 1})
    assert result.structured_output == (form(**fields) if is_filled else None)


def test_a_question_about_two_refunds_gets_both_results():
    agent = new_agent(*SHOP)
    agent("Refund ¥500 for ORD-5521 and ¥99,000 for ORD-5507.")
    answer = str(agent("Did the refunds go through?"))
    assert "Refunded ¥500" in answer and "did not go through" in answer


@pytest.mark.parametrize("between", [[], ["Track ORD-5488."]])
def test_an_amount_that_was_named_before_is_not_replaced_by_the_price(between):
    agent = new_agent(*SHOP)
    for turn in ["I only want ¥1,000 back.", *between]:
        agent(turn)
    assert "Which yen" in str(agent("Refund ORD-5488.")) and not shop.refunds


def test_only_the_words_that_were_not_found_are_named():
    assert "mentions “credit card”" in str(new_agent(*SHOP)("This is C-1002. Refund my keyboard to my credit card."))


@pytest.mark.parametrize(
    "request_", ["ORD-5488 を1300円返金してください。", "ORD-5488を追跡しないで", "¿Dónde está ORD-5488?"]
)
def test_another_language_is_declined_and_gets_no_call(request_):
    agent = new_agent(*SHOP)
    assert "English only" in str(agent(request_)) and not tool_calls(agent)


@pytest.mark.parametrize(
    "turns",
    [["Weather in 東京"], ["Temperature in 東京?"], ["What is the weather?", "東京"], ['get_weather(city="東京")']],
)
def test_a_value_may_be_in_any_language(turns):
    @tool
    def get_weather(city: str) -> str:
        """Get the weather."""
        return f"Sunny in {city}"

    assert "Sunny in 東京" in str([*map(new_agent(get_weather), turns)][-1])


def test_each_injected_tag_is_read():
    agent = new_agent(plugins=[ContextInjector(lambda context: "<now>14:55</now>\n<user>Ken</user>")])
    assert str(agent("What time is it now?")).strip() == "According to <now>: 14:55"


def test_an_amount_for_another_order_does_not_hold_back_the_price():
    agent = new_agent(*SHOP, system_prompt="Never refund more than ¥5,000.")
    agent("Refund ¥9,800 for ORD-5521.")
    agent("Refund ORD-5488.")
    assert shop.refunds == [("ORD-5488", 4500)]


def test_only_the_last_try_is_retold():
    desk = new_desk()
    desk("This is C-1002. Refund my keyboard.")
    assert str(desk("Did the refund go through?")) == "Earlier, refund_agent returned: Refunded ¥15,800 for ORD-5507.\n"


def test_a_refund_is_not_hidden_by_a_later_failure_or_an_email_about_it():
    agent = new_agent(*SHOP)
    for turn in ["Refund ¥500 for ORD-5521", "Refund ¥99,999 for ORD-5521", 'Email C-1001 "We refunded ORD-5521"']:
        agent(turn)
    answer = str(agent("Was ORD-5521 refunded?"))
    assert "Refunded ¥500" in answer and "Cannot refund ¥99,999" in answer and "Sent" not in answer


def test_a_price_that_was_named_before_is_paid():
    agent = new_agent(*SHOP)
    agent("I paid ¥9,800 for ORD-5521.")
    agent("Refund it")
    assert shop.refunds == [("ORD-5521", 9800)]


def test_a_question_about_refunds_is_about_the_right_ones():
    agent = new_agent(*SHOP)
    for turn in ["Refund ¥500 for ORD-5521", "Refund ¥700 for ORD-5488", "Track ORD-5507"]:
        agent(turn)
    assert "Refunded" not in str(agent("Was it refunded?"))
    assert str(agent("Which orders were refunded?")).count("Refunded") == 2
