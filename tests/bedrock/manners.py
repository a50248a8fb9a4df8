"""How the endpoint answers: by the stub's rules, plainly or with the liberties that a real model may take."""

import json
import re
from uuid import uuid4

from helpers.stub import StubModel
from tests.bedrock.rules import SIGNATURE

EXTRA = "extra-"  # starts the id of a call that the stub did not plan, and so must not see again
CLOSING = " Is there anything else?"
VERDICT = re.compile(r"^(OK|FIX|APPROVED|REVISE|REDO|refund|delivery)(?=[:\n]|$)")


def use(name, arguments, prefix="tooluse_"):
    return {"toolUse": {"toolUseId": prefix + uuid4().hex, "name": name, "input": arguments}}


def plain(request):
    specs = [tool["toolSpec"] for tool in request.get("toolConfig", {}).get("tools", [])]
    system = "\n".join(block.get("text", "") for block in request.get("system", []))
    reply = StubModel().reply(request["messages"], [spec for spec in specs if spec["name"] != "noop"], system)
    return [{"text": reply}] if isinstance(reply, str) else [use(*each) for each in reply]


def talkative(request):
    """A reasoning block first, text before a tool call, and other wording and letter case."""
    as_the_stub_put_it = re.sub(r"\*\*(\w+)\*\*", lambda found: found[1].swapcase(), json.dumps(request))
    content = plain(json.loads(as_the_stub_put_it.replace(CLOSING, "")))
    if "text" in content[0]:
        content = [{"text": VERDICT.sub(lambda found: f"**{found[1].swapcase()}**", content[0]["text"]) + CLOSING}]
    else:
        content = [{"text": "Let me see to that."}, *content]
    return [{"reasoningContent": {"reasoningText": {"text": "", "signature": SIGNATURE}}}, *content]


def eager(request):
    """Talkative, and pays each refund in two calls of one turn, which takes one approval more."""
    for message in request["messages"]:
        message["content"] = [block for block in message["content"] if EXTRA not in json.dumps(block)]
    content = talkative(request)
    for call in [block["toolUse"] for block in content if block.get("toolUse", {}).get("name") == "process_refund"]:
        call["input"]["yen"] -= 100
        content.append(use("process_refund", call["input"] | {"yen": 100}, EXTRA))
    return content


def reluctant(request):
    """Talkative, and takes one approval fewer: it judges every call safe, and will not hand over or pay unprompted."""
    content = talkative(request)
    call = content[-1].get("toolUse", {"name": "", "input": {}})
    asked_outright = "Track ORD-5521, then refund" in json.dumps(request["messages"])
    if "requires_approval" in call["input"]:
        call["input"]["requires_approval"] = False
    elif (call["name"] == "process_refund" and not asked_outright) or call["input"].get("agent_name") == "refund":
        return [content[0], {"text": "Before I do that, could you confirm the order?"}]
    return content
