"""A few facts for the researchers of lesson_orchestration, since the stub knows nothing of the world."""

from typing import Any

from strands import tool

NOTES = {
    "webassembly": "WebAssembly is a binary instruction format. It runs in a sandbox, in browsers and on servers. "
    "Languages such as C, C++ and Rust compile to it. It works alongside JavaScript. It is a standard of the W3C.",
    "edge computing": "Edge computing handles data near its source. That cuts latency. It also saves bandwidth.",
    "semaphore": "A semaphore is a counter that limits how many tasks may use a resource at once.",
    "api": "Our new API tracks parcels. It allows 100 requests a minute. Most trial users are small shops.",
}


@tool
def search_notes(topic: str) -> str | dict[str, Any]:
    """Research a topic in our notes."""
    found = [facts for subject, facts in NOTES.items() if subject.lower() in topic.lower()]
    return " ".join(found) or {"status": "error", "content": [{"text": "We have no notes on that."}]}
