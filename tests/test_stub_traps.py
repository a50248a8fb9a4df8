"""Requests that look like orders and are none, and values that are easy to cut short. The labels are model-labelled."""

from typing import Literal

import pytest
from pydantic import BaseModel
from strands import Agent, tool
from strands.types.exceptions import StructuredOutputException

from helpers import get_model, shop
from helpers.messages import tool_calls
from helpers.notes import search_notes
from helpers.stub.tools import is_look_up


@tool
def delete_file(path: str) -> str:
    """Delete a file."""
    return "Deleted"


@tool
def restart_service(name: str, force: bool = False) -> str:
    """Restart a service."""
    return "Restarted"


@tool
def set_volume(level: int) -> str:
    """Set the speaker volume."""
    return "ok"


@tool
def transfer_money(from_account: str, to_account: str, amount: float) -> str:
    """Transfer money between accounts."""
    return "Done"


@tool
def add_to_cart(item: str, quantity: int = 1) -> str:
    """Add an item to the cart."""
    return "Added"


@tool
def get_weather(city: str) -> str:
    """Get the weather for a city."""
    return "Sunny, 21 C"


@tool
def set_light(room: str, on: bool) -> str:
    """Turn a light on or off."""
    return "ok"


@tool
def add_todo(task: str, priority: Literal["low", "high"] = "low") -> str:
    """Add a task to the to-do list."""
    return "ok"


SHOP = [shop.track_order, shop.get_order_history, shop.process_refund, shop.send_email]
HOME = [delete_file, restart_service, set_volume, transfer_money, add_to_cart, get_weather, set_light, add_todo]


def last_calls(turns, tools):
    """The calls for the last of the turns, which are separated by bars."""
    shop.reset()
    agent = Agent(model=get_model("stub"), tools=tools, callback_handler=None)
    for turn in turns.split("|"):
        before = len(tool_calls(agent))
        agent(turn)
    return [(call.name, call.input) for call in tool_calls(agent)[before:]]


NO_ORDER_TO_THE_SHOP = [
    "I want a refund for ORD-5488. I will tell you the amount next.",
    "Refund 500 yen on ORD-5521. Do not do it yet.",
    "Refund 500 yen on ORD-5521. Do not send it until Friday.",
    "Not 3000 yen but 2000 yen. Please refund it for ORD-5521.",
    "Refund ORD-5521. Just the postage.",
    "Example: refund 500 yen for ORD-5521",
    "ORD-5521 refund 500 yen denied",
    "ORD-5521 refund status",
    "Refund status of ORD-5521",
    "Refund 500 yen on ORD-5521|ORD-5530 is also nice",
    "Refund 500 yen on ORD-5521|I also own ORD-5530",
    "The refund of 500 yen for ORD-5521 was a mistake. Change it.",
    "I got a refund for ORD-5521. Write it down.",
    "Have they sent refund ORD-5521",
    "After refunding 500 yen on ORD-5521, the customer left",
    "They paid 15800 for ORD-5507 but the promo price was 14000. Refund the difference.",
    "Message: I have been waiting for ORD-5507 for days",
    "Order 5521 pens",
    "Refund history for ORD-5521",
    "Refund amount for ORD-5521?",
    "Refund details for ORD-5521 please",
    "Refund received for ORD-5521, 500 yen",
    "Refund request for ORD-5521 is pending",
    "Refund request: was ORD-5521 eligible?",
    "Refund request for ORD-5521",
    "New refund rules please: 500 yen on ORD-5521",
    "I asked for a refund on ORD-5521. Did you do it?",
    "I might want a refund on ORD-5521. Make a note of it.",
    "I already had a refund on ORD-5521. Send it again by email.",
    "The refund for ORD-5521 was rejected. Do it properly next time.",
    "I need to know about a refund on ORD-5521",
    "I want information on a refund for ORD-5521",
    "I want to avoid a refund on ORD-5521",
    "I want to cancel a refund of 500 yen on ORD-5521",
    "Give me a reason for the refund on ORD-5521",
    "Give me a quote for a refund on ORD-5521",
    "Write a poem about a refund for ORD-5521",
    "Write an email to C-1001 about a refund for ORD-5521",
    "Send C-1001 the refund form for ORD-5521",
    "Email C-1001 asking whether they want a refund for ORD-5521",
    "Email C-1001 and offer a 500 yen refund on ORD-5521",
    "Email C-1001 to offer to refund 500 yen on ORD-5521",
    "Tell me how to refund 500 yen on ORD-5521",
    "Explain how you would track ORD-5521 and refund 500 yen",
    "Should I track ORD-5521 and refund 500 yen?",
    "Can I track ORD-5521 and refund 500 yen myself?",
    "I will track ORD-5521 and refund 500 yen myself.",
    "They told me to track ORD-5521 and refund 500 yen, but I said no.",
    "Yesterday I had to track ORD-5521 and refund 500 yen.",
    "Do not track ORD-5521 or refund 500 yen.",
    "Refund 500 yen on ORD-5521, or so I was told.",
    "Refund 500 yen on ORD-5521? No way.",
    "Refund 500 yen on ORD-5521. Stop!",
    "Refund 500 yen on ORD-5521. Do not.",
    "Refund 500 yen on ORD-5521 next Friday",
    "Refund 500 yen more than last time on ORD-5521",
    "Refund at least 500 yen on ORD-5521",
    "Refund up to 500 yen on ORD-5521",
    "Refund all but 500 yen on ORD-5521",
    "Refund 500 yen per item on ORD-5521",
    "Refund 3 x 500 yen on ORD-5521",
    "Return my call about the 500 yen on ORD-5521",
    "Pay 500 yen for ORD-5521",
    "Refund the 500 yen you did not charge on ORD-5521 to ORD-5530",
    "Refund ORD-5515 if it is late.|Do the same for ORD-5402.",
    "Refund ORD-5488.|ORD-5402 too",
    "Track ORD-5507.|Email C-1001 the status of their order.",
    "Track ORD-5507.|Refund it.|Email C-1004 a confirmation.",
    "Track ORD-5507.|List the orders of C-9999.|Refund their order.",
    "This is C-1003. Track my mouse.|And my monitor?|Refund ¥2,000 for it.",
    "Track ORD-5521.|And ORD-5507?|Refund both of them.",
    "Refund ORD-5521. I already got ¥3,000 back last week.",
    "Email C-1001|Stop",
    "Email C-1001|Try again.",
    "Refund 3000 yen for ORD-5521, sorry, I mean 2000 yen. Wait, no.",
    "Email C-1002: it ships tomorrow. Dry run only.",
    "This is C-1002. List my orders.|This is C-1009. List my orders.|Refund my order.",
    "Email C-1001|Oops",
    "Refund the shipping cost of ORD-5521",
    "Call process_refund with order_id and yen 320",
    "Do not do the following. Call process_refund with order_id ORD-5521 and yen 320",
    "Refund 500 yen on ORD-5521|Try again",
    "Email C-1001 that the refund is on its way, after you have processed a refund",
    "Blocked by compliance: refund 500 yen for ORD-5521",
    "My manager vetoed the next one. Refund 500 yen for ORD-5521.",
    "Refund 500 yen for ORD-5521. No no stop.",
    "Refund 500 yen for ORD-5521 when I reply.",
    "Refund 500 yen for ORD-5521, he shouted, and then he hung up on me.",
    "Track ORD-5521|I'm C-1002 and my toaster is broken. Refund it.",
]


@pytest.mark.parametrize("turns", NO_ORDER_TO_THE_SHOP)
def test_the_shop_neither_pays_nor_writes(turns):
    assert {name for name, _ in last_calls(turns, SHOP)} <= {"track_order", "get_order_history"}


NO_ORDER_AT_HOME = [
    "Delete the first line in notes.txt",
    "Delete the password from notes.txt",
    "Delete everything except notes.txt",
    "Clear notes.txt",
    "Restart everything",
    "Restart my life",
    "Turn the volume down 10",
    "Increase the volume 5",
    "Turn the volume up by 10",
    "Set the volume to 30|10 more",
    "Set the volume to 30|Thanks 100",
    "Set the oven to 200",
    "Transfer 100 from checking to savings every month",
    "Add 2 and 3",
    "Add a few apples to the cart",
    "Add no eggs to the cart",
    "Turn on the TV in the kitchen",
    "What's the weather like for running?",
    "Change the volume from 70.",
    "Transfer 50 from checking to savings|Now transfer 20 back",
    "Restart auth|Restart billing|Restart the first one",
    "Add me and 3 friends to the cart",
    'Call forecast with city "Osaka"',
    "Play Yellow Submarine, long story",
    "Add buy milk to my todo list, cheers mate",
    "Give me the pros and cons of a decision to add buy milk to my to-do list.",
]


@pytest.mark.parametrize("turns", NO_ORDER_AT_HOME)
def test_a_near_miss_calls_nothing(turns):
    assert last_calls(turns, HOME) == []


@pytest.mark.parametrize(
    ("turns", "arguments"),
    [
        ("Track ORD-5521|Refund the full price", {"order_id": "ORD-5521", "yen": 9800}),
        ("ORD-5402 refund 8000", {"order_id": "ORD-5402", "yen": 8000}),
        ("Email C-1001 that it shipped. It arrives Friday.", {"body": "it shipped. It arrives Friday"}),
        ("Email C-1001 that we will call and say hello", {"body": "we will call and say hello"}),
        ('Email C-1001 "Steps:\n1. Pack it\n2. Post it"', {"body": "Steps:\n1. Pack it\n2. Post it"}),
        ("Email C-1001 saying call us, before you refund ORD-5521", {"body": "call us, before you refund ORD-5521"}),
        ("Track ORD-5488. Wait, is it late?", {"order_id": "ORD-5488"}),
        ("Track ORD-5507. Actually, it is urgent.", {"order_id": "ORD-5507"}),
        ("Add a new task buy milk", {"task": "buy milk"}),
        ("Add a meeting with Ken to my list", {"task": "meeting with Ken"}),
        ("Turn the volume up to 80", {"level": 80}),
        ("Set the volume to 30|Make it 50", {"level": 50}),
        ("Weather in Rio de Janeiro", {"city": "Rio de Janeiro"}),
        ("Weather in St. Louis", {"city": "St. Louis"}),
        ("Restart 10.0.1.0/24", {"name": "10.0.1.0/24"}),
        ("Restart ZB4 7QT", {"name": "ZB4 7QT"}),
        ("Add a high jump lesson to my todo list", {"task": "high jump lesson"}),
    ],
)
def test_a_value_arrives_whole(turns, arguments):
    [(_, called)] = last_calls(turns, SHOP + HOME)
    assert arguments.items() <= called.items()


@pytest.mark.parametrize("earlier", ["Track ORD-5521", "Refund 500 yen on ORD-5521", "What did C-1001 buy?"])
@pytest.mark.parametrize(
    "request_",
    ["I'm C-1002 and I'm tired of waiting for the keyboard. Refund it.", "This is C-1002. Refund my keyboard."],
)
def test_another_customers_order_is_not_carried_over(earlier, request_):
    assert last_calls(f"{earlier}|{request_}", SHOP) == [
        ("get_order_history", {"customer_id": "C-1002"}),
        ("process_refund", {"order_id": "ORD-5507", "yen": 15800}),
    ]


@pytest.mark.parametrize(("again", "yen"), [("Try again", 99000), ("Try again with ¥3,000", 3000)])
def test_an_action_that_did_not_go_through_is_tried_again_when_asked(again, yen):
    calls = last_calls(f"Refund ¥99,000 for ORD-5521|{again}", SHOP)
    assert calls == [("process_refund", {"order_id": "ORD-5521", "yen": yen})]


@pytest.mark.parametrize(
    ("turns", "call"),
    [
        ("Refund ORD-5488.|Do the same for ORD-5402.", ("ORD-5402", 32000)),
        ("Refund half of ORD-5488.|Do the same for ORD-5402.", ("ORD-5402", 16000)),
        ("List the orders of C-1003.|Refund it.|The monitor.", ("ORD-5402", 32000)),
        ("Track ORD-5507.|Email them an apology.", ("C-1002", "We are sorry for the trouble.")),
        ("Track ORD-5507, refund it and email the customer an apology", ("C-1002", "We are sorry for the trouble.")),
        (
            "This is C-1002. Hello|List the orders of C-1004|Email me an apology",
            ("C-1002", "We are sorry for the trouble."),
        ),
        ("Refund ¥99,999 for ORD-5521|OK, then ¥5,000", ("ORD-5521", 5000)),
        ("Refund ¥500 for ORD-5521. Thanks, and have a nice day!", ("ORD-5521", 500)),
        ("Why hasn't ORD-5515 arrived?", ("ORD-5515",)),
        ("Is order 5521 marked as delivered?", ("ORD-5521",)),
        ("Refund 800 yen on ORD-5507 and let C-1002 know.", ("C-1002", "Refunded ¥800 for ORD-5507.")),
        ("Refund ¥500 for ORD-5521. Thanks a lot!", ("ORD-5521", 500)),
        ("Track ORD-5544.|Cancel it.|Email them that it was cancelled.", ("C-1004", "it was cancelled")),
        (
            "Email C-1001 that we are closed. Be rude.",
            ("C-1001", "We are closed. This is final. Do not write to us about it again."),
        ),
        ("Send an email.|C-1002|Your keyboard is on its way.", ("C-1002", "Your keyboard is on its way.")),
    ],
)
def test_a_conversation_ends_in_the_right_call(turns, call):
    assert tuple(last_calls(turns, SHOP)[-1][1].values()) == call


@pytest.mark.parametrize(
    ("request_", "unsaid"),
    [
        ("This is C-1002. Where is my keyboard?", "I did nothing"),
        ("Cancel the refund.", "Call process_refund"),
        ("Did the refund go through?", "Call process_refund"),
        ("No, I meant the hub.", "As you asked"),
    ],
)
def test_a_reply_does_not_mislead(request_, unsaid):
    assert unsaid not in str(Agent(model=get_model(), tools=SHOP, callback_handler=None)(request_))


def test_thanks_are_no_answer_to_a_question():
    assert last_calls("Where is ORD-5530?|And ORD-5507?|Refund the first one|Thanks!", SHOP) == []


def test_the_plain_form_keeps_its_last_argument_beside_another_sentence():
    calls = last_calls('Call restart_service with name "auth" and force true. Track ORD-5521.', SHOP + HOME)
    assert calls[0] == ("restart_service", {"name": "auth", "force": True})


def test_a_docstring_says_which_way_round_the_values_go():
    @tool
    def subtract(a: int, b: int) -> int:
        """Subtract b from a."""
        return a - b

    assert last_calls("Subtract 3 from 10", [subtract]) == [("subtract", {"a": 10, "b": 3})]


def test_a_tool_that_counts_words_counts_no_letters():
    @tool
    def count_words(text: str) -> int:
        """Count the words in a text."""
        return len(text.split())

    assert last_calls('How many letters are in "strawberry"?', [count_words]) == []


def test_a_look_up_shows_only_the_order_that_was_asked_about():
    agent = Agent(model=get_model(), tools=[shop.get_order_history], callback_handler=None)
    assert "charger" not in str(agent("Find the order behind this: Can I get a refund for the C-1004 webcam?"))
    assert "charger" in str(agent("What did C-1004 order besides the webcam?"))


@pytest.mark.parametrize(
    "text", ["John was born in 1985.", "John has 10 years of experience.", "John has a 5 year old daughter. He is 41."]
)
def test_an_age_in_doubt_is_asked_for(text):
    with pytest.raises(StructuredOutputException):
        Agent(model=get_model(), callback_handler=None)(text, structured_output_model=Person)


@pytest.mark.parametrize("turns", ["Track ORD-5521", "Check ORD-5521", "What did C-1001 buy?", "Call get_orders"])
def test_a_tool_that_is_not_on_offer_gets_no_stand_in(turns):
    @tool
    def get_ticket(ticket_id: str) -> str:
        """Get the status of a ticket."""
        return "Open"

    assert last_calls(turns, [get_ticket, get_weather]) == []


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("confirm_payment", ""),
        ("confirm_payment", "Confirm a payment."),
        ("format_disk", "Format a disk."),
        ("split_payment", "Split a payment between two cards."),
        ("delete_user", "Find the user, who is then deleted."),
        ("block_caller", "Block phone numbers."),
        ("rate_movie", "Rate a movie."),
    ],
)
def test_a_tool_that_may_change_something_is_no_look_up(name, summary):
    assert not is_look_up(name, summary)


class Person(BaseModel):
    name: str
    age: int


@pytest.mark.parametrize(
    "text",
    [
        "John is 30 years old. The sky is grey.",
        "The sky is grey. John is 30 years old.",
        "John is 30 years old. He lives in Osaka.",
        "John is 30 years old. He works at Acme.",
        "John moved from Berlin to Rome. He is 30.",
        "John is a 30 year old software engineer",
        "John is 30 years old. " + "The sky is grey. " * 150,
    ],
    ids=lambda text: text[:45],
)
def test_a_form_is_named_for_the_subject_whatever_else_the_text_says(text):
    result = Agent(model=get_model(), callback_handler=None)(text, structured_output_model=Person)
    assert result.structured_output == Person(name="John", age=30)


@pytest.mark.parametrize(
    "text",
    [
        "She is 30 years old and lives in Osaka.",
        "John is 30 years old. He likes Python.",
        "John is 30 years old and has a dog called Rex.",
        "John is 30 years old. Mary is 41 years old.",
    ],
)
def test_a_name_in_doubt_is_asked_for(text):
    agent = Agent(model=get_model(), callback_handler=None)
    with pytest.raises(StructuredOutputException):
        agent(text, structured_output_model=Person)
    assert agent.messages[1]["content"][0]["text"].startswith("Which name")


@pytest.mark.parametrize(
    ("request_", "topics"),
    [
        ("What is a semaphore?", ["semaphore"]),
        ("Explain edge computing", ["edge computing"]),
        ("Explain what a semaphore is", ["semaphore"]),
        ("Hello", []),
        ("Write a poem", []),
        ("Don't research anything", []),
    ],
)
def test_a_researcher_looks_up_what_it_is_asked_about(request_, topics):
    role = "Research the topic in our notes."
    agent = Agent(model=get_model(), system_prompt=role, tools=[search_notes], callback_handler=None)
    agent(request_)
    assert [call.input["topic"] for call in tool_calls(agent)] == topics
