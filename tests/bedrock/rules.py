"""What Bedrock's Converse API refuses with a ValidationException, as far as public sources describe it."""

import re

SIGNATURE = "signed-by-the-endpoint"


def blocks(message, kind):
    return [block[kind] for block in message["content"] if kind in block]


def problems(request):
    yield from _settings(request)
    yield from _tools(request)
    messages = request.get("messages", [])
    if not messages or messages[-1]["role"] != "user":
        yield "The conversation must end with a user message"
    for index, message in enumerate(messages):
        yield from _content(message)
        asked = [use["toolUseId"] for use in blocks(messages[index - 1], "toolUse")] if index else []
        if sorted(asked) != sorted(result["toolUseId"] for result in blocks(message, "toolResult")):
            yield "Each toolUse needs one toolResult in the next message, and each toolResult a toolUse"
    for kind, most in [("image", 20), ("document", 5), ("cachePoint", 4)]:
        if sum(len(blocks(message, kind)) for message in messages) > most:
            yield f"At most {most} {kind} blocks"


def _settings(request):
    inference, extra = request.get("inferenceConfig", {}), request.get("additionalModelRequestFields", {})
    if {"temperature", "topP"} & inference.keys() or "top_k" in extra:
        yield "Sampling parameters are not supported by this model"
    if extra.get("thinking", {}).get("type") == "enabled" or "textFormat" in request.get("outputConfig", {}):
        yield "A thinking budget and textFormat are not supported by this model"
    if not 1 <= inference.get("maxTokens", 1) <= 128_000:
        yield "maxTokens must be from 1 to 128000"
    if any(not block.get("text", "x").strip() for block in request.get("system", [])):
        yield "System text must not be blank"


def _tools(request):
    specs = [tool["toolSpec"] for tool in request.get("toolConfig", {}).get("tools", []) if "toolSpec" in tool]
    used = any(blocks(message, "toolUse") or blocks(message, "toolResult") for message in request.get("messages", []))
    if not specs and (used or "toolConfig" in request):
        yield "toolConfig with at least one tool is required"
    for spec in specs:
        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", spec["name"]):
            yield f"Invalid tool name {spec['name']!r}"
        if not spec.get("description", "x").strip():
            yield "A tool's description must not be blank"
        if spec["inputSchema"]["json"].get("type") != "object":
            yield "The root of an input schema must be an object"


def _content(message):
    uses, results = blocks(message, "toolUse"), blocks(message, "toolResult")
    ids = [each["toolUseId"] for each in uses + results]
    if not message["content"] or any(not text.strip() for text in blocks(message, "text")):
        yield "Content must not be blank"
    if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-zA-Z0-9_.:-]{1,64}", each) for each in ids):
        yield "Invalid or duplicate toolUseId"
    if uses and message["role"] == "user":
        yield "A user message cannot hold a toolUse"
    if any("toolResult" not in block for block in message["content"][: len(results)]):
        yield "Tool results must come first in their message"
    if any(result.get("status") == "error" and not result["content"] for result in results):
        yield "An error result must have content"
    objects = [use["input"] for use in uses] + [each for result in results for each in blocks(result, "json")]
    if not all(isinstance(each, dict) for each in objects):
        yield "Provide a json object for the field"
    if any(
        each["reasoningText"] != {"text": "", "signature": SIGNATURE} for each in blocks(message, "reasoningContent")
    ):
        yield "Reasoning must come back unchanged"
    if message["role"] != "user" and (blocks(message, "image") or blocks(message, "document")):
        yield "Images and documents come from the user"
    if blocks(message, "document") and not blocks(message, "text"):
        yield "A document needs a text block"
