"""The endpoint does refuse, so "no request was refused" means something."""

import pytest

from tests.bedrock.rules import problems


def message(role, *content):
    return {"role": role, "content": list(content)}


def tools(**changes):
    return {
        "tools": [
            {"toolSpec": {"name": "t", "description": "d", "inputSchema": {"json": {"type": "object"}}} | changes}
        ]
    }


HI = message("user", {"text": "Hi"})
USE = {"toolUse": {"toolUseId": "1", "name": "t", "input": {}}}
RESULT = {"toolResult": {"toolUseId": "1", "content": [{"text": "x"}]}}
GOOD = {"messages": [HI, message("assistant", USE), message("user", RESULT)], "toolConfig": tools()}


def after_use(*content):
    return {"messages": [HI, message("assistant", USE), message("user", *content)]}


def test_a_good_request_passes():
    assert list(problems(GOOD)) == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"toolConfig": tools(name="Strands Agents")}, "tool name"),
        ({"toolConfig": tools(description=" ")}, "description"),
        ({"toolConfig": tools(inputSchema={"json": {"type": "array"}})}, "root"),
        ({"toolConfig": {"tools": []}}, "at least one tool"),
        ({"messages": []}, "end with a user"),
        ({"messages": [HI, message("assistant", {"text": "Hello"})]}, "end with a user"),
        ({"messages": [message("user", {"text": " "})]}, "blank"),
        ({"messages": [message("user", RESULT)]}, "each toolResult a toolUse"),
        ({"messages": [message("user", USE)]}, "cannot hold"),
        (after_use({"text": "x"}), "needs one toolResult"),
        (after_use({"text": "x"}, RESULT), "come first"),
        (after_use(RESULT, RESULT), "duplicate"),
        (after_use({"toolResult": {"toolUseId": "a b", "content": []}}), "Invalid"),
        (after_use({"toolResult": {"toolUseId": "1", "content": [], "status": "error"}}), "must have content"),
        (after_use({"toolResult": {"toolUseId": "1", "content": [{"json": [1]}]}}), "json object"),
        (
            {"messages": [HI, message("assistant", {"reasoningContent": {"reasoningText": {"text": ""}}}), HI]},
            "unchanged",
        ),
        ({"messages": [HI, message("assistant", {"image": {}}), HI]}, "from the user"),
        ({"messages": [message("user", {"document": {}})]}, "needs a text"),
        ({"messages": [message("user", *[{"cachePoint": {}}] * 5)]}, "At most 4"),
        ({"system": [{"text": ""}]}, "System"),
        ({"inferenceConfig": {"temperature": 0.2}}, "Sampling"),
        ({"inferenceConfig": {"maxTokens": 128_001}}, "maxTokens"),
        ({"additionalModelRequestFields": {"thinking": {"type": "enabled"}}}, "thinking"),
    ],
)
def test_a_bad_request_is_refused(change, problem):
    assert any(problem in each for each in problems(GOOD | change))
