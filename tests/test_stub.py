"""The stub on the slides' own requests, on the scored cases, and on generated requests and schemas."""

import json
import keyword
import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strands import Agent, tool

from helpers import get_model, shop
from helpers.stub.words import LISTS
from tests.notebooks import ROOT
from tests.stub_cases.around import score as around
from tests.stub_cases.score import judge, load, run, score, verdict

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@pytest.mark.parametrize("case", load("pinned"), ids=lambda case: case["say"][-1][:50])
def test_the_slides_requests_and_known_traps(case):
    calls, answer = run(case)
    assert verdict(*judge(case, calls)) == "right", (calls, answer)
    assert calls or "offline stub" in answer or "did not call" in answer


@pytest.mark.parametrize("name", ["tuning", "kept_aside/direct", "kept_aside/free"])
def test_the_score_is_the_documented_one(name):
    english, others, actions = score(name)
    row = f"| `{name}` | {english.total()} | {english['right']} ({english['right'] / english.total():.0%}) "
    row += f"| {english['declined']} | {english['wrong']} | {actions} | {others['wrong']} of {others.total()} |"
    assert row in (ROOT / "docs/stub.md").read_text("utf-8")
    assert others["wrong"] == 0


@pytest.mark.parametrize("name", ["tuning", "kept_aside"])
def test_the_score_around_an_order_is_the_documented_one(name):
    for sort, count in around.score(name).items():
        row = f"| `{name}` | {sort} | {count.total()} | {count['right']} | {count['none']} | {count['wrong']} |"
        assert row in (ROOT / "docs/stub.md").read_text("utf-8")


def test_an_id_from_an_earlier_turn_does_not_turn_any_question_into_a_look_up():
    @tool
    def get_parcel(code: str) -> str:
        """Get a parcel by its code."""
        return "It is fine."

    agent = Agent(model=get_model(), tools=[get_parcel], callback_handler=None)
    assert "fine" in str(agent("Any news of X-9?"))
    assert "cannot follow" in str(agent("What do you make of the number 7?"))


def test_a_refusal_is_reported_and_not_tried_again():
    agent = Agent(model=get_model(), tools=[shop.process_refund, shop.send_email], callback_handler=None)
    result = agent('Refund ¥99,000 for ORD-5521, then email C-1001 "You have been refunded".')
    assert "did not go through" in str(result) and "did not call send_email" in str(result)
    assert result.metrics.cycle_count == 2 and shop.emails == []


@pytest.mark.parametrize(
    "request_",
    [
        "Track ORD-5521. " * 1200,
        "Refund it. " * 1500,
        "The cat sat. " * 1500,
        "a, " * 6000,
        "er, " * 4900,
        "1." * 9000,
        "9" * 19000,
        '"' * 19000,
        "x" * 10**6,
        "<a>x</a>" + "<b>" * 40_000,
    ],
    ids=lambda text: text[:10],
)
def test_a_huge_request_ends_quickly(request_):
    started = time.monotonic()
    answer = Agent(model=get_model(), tools=[shop.track_order], callback_handler=None)(request_)
    assert "offline stub" in str(answer) and time.monotonic() - started < 5


@pytest.mark.parametrize(
    "system",
    ["Be kind to people. " * 2000, "Refund " + "not over 5, " * 3000, "<a>" * 10**4, "Which x " * 5000, "no " * 10**4],
    ids=lambda text: text[:10],
)
def test_a_huge_system_prompt_ends_quickly(system):
    started = time.monotonic()
    converse("Refund 5 yen for ORD-1.", [shop.process_refund.tool_spec], system=system)
    assert time.monotonic() - started < 5


def converse(request, specs, result_text="ORD-1 for C-1: hub, ¥100", status="success", system=""):
    """Play the SDK's part, and return every reply."""
    messages, replies = [{"role": "user", "content": [{"text": request}]}], []
    while len(replies) < 60:
        replies.append(reply := get_model().reply(messages, specs, system))
        if isinstance(reply, str):
            return replies
        uses = [
            {"toolUseId": f"{len(replies)}-{n}", "name": use.name, "input": use.arguments}
            for n, use in enumerate(reply)
        ]
        results = [
            {"toolUseId": use["toolUseId"], "status": status, "content": [{"text": result_text}]} for use in uses
        ]
        messages.append({"role": "assistant", "content": [{"toolUse": use} for use in uses]})
        messages.append({"role": "user", "content": [{"toolResult": result} for result in results]})
    raise AssertionError("The turn did not end")


WORDS = sorted({word.replace("_", " ") for words in LISTS.values() for word in words})
VALUES = [
    "ORD-1",
    "C-1",
    "¥9,800",
    "3",
    "-2.5",
    "two hundred",
    '"x y"',
    "2026-11-10",
    "5pm",
    "Osaka",
    ",",
    ".",
    "?",
    ":",
]
requests = st.lists(
    st.sampled_from(WORDS) | st.sampled_from(VALUES) | st.text(max_size=6), min_size=1, max_size=14
).map(" ".join)
names = st.sampled_from(
    ["order_id", "yen", "city", "body", "title", "topic", "input", "date", "a", "items", "_", "名前"]
)
schemas = st.sampled_from(
    [
        *({"type": kind} for kind in ("string", "integer", "number", "boolean", "object", "array", ["string", "null"])),
        {},
        {"enum": ["low", "on", 3, None]},
        {"type": "array", "items": {"type": "integer"}},
        {"type": "array", "items": {"type": ["number", "null"]}},
        {"anyOf": [{"type": "integer"}, {"type": "null"}]},
    ]
)
tool_names = st.sampled_from(["get_order", "process_refund", "send_email", "add", "skills", "x", "_", "set_light"])


def spec(name, properties, description="A tool."):
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return {"name": name, "description": description, "inputSchema": {"json": schema}}


specs = st.lists(st.builds(spec, tool_names, st.dictionaries(names, schemas, max_size=3), requests), max_size=4)
results = st.sampled_from(["ORD-1 for C-1: hub, ¥100", "7", "", "GUIDANCE: [h] Refund at most 5. Be polite."])


@seeded
@given(requests, specs, results, st.sampled_from(["success", "error"]))
def test_any_request_ends_and_gives_the_same_replies_again(request, specs, result_text, status):
    replies = converse(request, specs, result_text, status)
    assert replies[-1].strip() and replies == converse(request, specs, result_text, status)


@seeded
@given(
    st.sampled_from(["Never refund", "Only refund over", "Do not:\n- email", "Rule:", "Review:", "Today is", "#", ""]),
    requests,
    st.booleans(),
)
def test_any_system_prompt_ends_in_a_reply(start, rest, has_tools):
    offered = [each.tool_spec for each in (shop.track_order, shop.process_refund, shop.send_email) if has_tools]
    assert converse('Refund ORD-1. Email C-1 "Hi".', offered, system=f"{start} {rest}")[-1].strip()


@seeded
@given(st.sampled_from(["Refund", "Please refund", "Track ORD-1, then refund"]), requests)
def test_an_amount_is_never_invented(start, rest):
    offered = [shop.track_order.tool_spec, shop.process_refund.tool_spec]
    for use in [use for reply in converse(f"{start} {rest}", offered)[:-1] for use in reply if "yen" in use.arguments]:
        written = re.findall(r"-?\d+", rest.replace(",", "").replace("two hundred", "200"))
        assert (
            str(use.arguments["yen"]) in [*written, "100", "50" * ("half" in rest)]
            or "one" in rest
            or "hundred" in rest
        )


@pytest.mark.parametrize(
    "body", ["We refunded the full price of a dozen cables in half an hour", "Come and say hello", "You were refunded"]
)
@pytest.mark.parametrize("wording", ['Email C-1001 "{}"', "I want to email C-1001 '{}'", "Email C-1001 “{}”"])
def test_quoted_text_is_passed_on_as_written(wording, body):
    [use] = converse(wording.format(body), [shop.send_email.tool_spec])[0]
    assert use.arguments["body"] == body


def test_an_unquoted_message_keeps_its_words():
    [use] = converse("Email C-1001 that we refunded the full price", [shop.send_email.tool_spec])[0]
    assert use.arguments["body"] == "we refunded the full price"


@pytest.mark.parametrize("name", sorted(word for word in LISTS["correction"] if word.isidentifier()))
@pytest.mark.parametrize("wording", ["Call job with count 3 and {} 5", "job(count=3, {}=5)", "Hi. job(count=3, {}=5)"])
def test_an_argument_may_be_named_like_a_correction(wording, name):
    offered = [spec("job", {"count": {"type": "integer"}, name: {"type": "integer"}})]
    assert converse(wording.format(name), offered)[0] == [("job", {"count": 3, name: 5})]


def test_a_noun_in_a_tools_name_is_no_verb():
    assert isinstance(converse('Print "report"', [spec("set_printer", {"name": {"type": "string"}})])[0], str)


plain_values = st.text() | st.integers() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False)
identifiers = st.from_regex(r"[a-z][a-z_0-9]{0,10}", fullmatch=True).filter(lambda name: not keyword.iskeyword(name))


@seeded
@given(
    identifiers | tool_names,
    st.dictionaries(identifiers, plain_values | st.lists(plain_values, max_size=3), max_size=4),
)
def test_the_plain_form_works_for_any_tool(name, arguments):
    types = {str: "string", int: "integer", bool: "boolean", float: "number", list: "array"}
    offered = [spec(name, {key: {"type": types[type(value)]} for key, value in arguments.items()})]
    pairs = " and ".join(f"{key} {json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())
    assert converse(f"Call {name}{' with ' * bool(pairs)}{pairs}", offered)[0] == [(name, arguments)]
