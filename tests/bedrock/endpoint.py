"""An imitation of Bedrock's ConverseStream on loopback, for the SDK's real BedrockModel to talk to."""

import json
import os
import struct
import threading
import time
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from tests.bedrock import manners
from tests.bedrock.rules import problems

CHARACTERS_PER_TOKEN, CHUNK = 4, 40


class Refusal(Exception):
    """Raise it from an answering function to send an AWS error. A status of 200 sends it in mid-stream."""

    def __init__(self, status, code, message):
        self.status, self.code, self.message = status, code, message


def frame(name, payload, kind="event"):
    """One message of the binary event stream: lengths, their checksum, headers, JSON, and a checksum of it all."""
    headers = b""
    for key, value in {":message-type": kind, f":{kind}-type": name, ":content-type": "application/json"}.items():
        headers += struct.pack(f">B{len(key)}sBH{len(value)}s", len(key), key.encode(), 7, len(value), value.encode())
    body = json.dumps(payload).encode()
    data = struct.pack(">II", len(headers) + len(body) + 16, len(headers))
    for addition in (headers + body, b""):
        data += zlib.crc32(data).to_bytes(4, "big") + addition
    return data


def deltas(block):
    if "reasoningContent" in block:
        return [{"reasoningContent": {key: each}} for key, each in block["reasoningContent"]["reasoningText"].items()]
    text = block["text"] if "text" in block else json.dumps(block["toolUse"]["input"])
    pieces = [text[start : start + CHUNK] for start in range(0, len(text), CHUNK)]
    return [{"text": piece} if "text" in block else {"toolUse": {"input": piece}} for piece in pieces]


def frames(content, usage):
    yield frame("messageStart", {"role": "assistant"})
    for index, block in enumerate(content):
        place = {"contentBlockIndex": index}
        if "toolUse" in block:
            start = {key: block["toolUse"][key] for key in ("toolUseId", "name")}
            yield frame("contentBlockStart", place | {"start": {"toolUse": start}})
        for delta in deltas(block):
            yield frame("contentBlockDelta", place | {"delta": delta})
        yield frame("contentBlockStop", place)
    yield frame("messageStop", {"stopReason": "tool_use" if "toolUse" in content[-1] else "end_turn"})
    yield frame("metadata", {"usage": usage | {"totalTokens": sum(usage.values())}, "metrics": {"latencyMs": 1}})


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        call = {"path": unquote(self.path), "headers": dict(self.headers), "request": json.loads(body)}
        self.server.calls.append(call)
        try:
            if problem := next(problems(call["request"]), None):
                self.server.refused.append(problem)
                raise Refusal(400, "ValidationException", problem)
            content = self.server.answer(json.loads(body))
        except Refusal as refusal:
            error = {"message": refusal.message}
            if refusal.status == 200:
                self.send(200, frame("messageStart", {"role": "assistant"}) + frame(refusal.code, error, "exception"))
            else:
                self.send(refusal.status, json.dumps(error).encode(), refusal.code)
            return
        sizes = {"inputTokens": len(body), "outputTokens": len(json.dumps(content))}
        call["usage"] = {name: size // CHARACTERS_PER_TOKEN for name, size in sizes.items()}
        self.send(200, b"".join(frames(content, call["usage"])))

    def do_GET(self):
        """The one call that an SSO profile makes for its keys."""
        keys = {"accessKeyId": "ASIASSO", "secretAccessKey": "x", "sessionToken": "x"}
        self.send(200, json.dumps({"roleCredentials": keys | {"expiration": int(time.time() + 3600) * 1000}}).encode())

    def send(self, status, body, error_code=None):
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if error_code else "application/vnd.amazon.eventstream")
        self.send_header("Content-Length", str(len(body)))
        if error_code:
            self.send_header("x-amzn-ErrorType", error_code)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def endpoint(answer=manners.plain, tls=None):
    """The server has the `calls` that it got, the rules by which it `refused` any, and the `env` that leads to it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.calls, server.refused = answer, [], []
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        server.env = {
            "COURSE_MODEL": "bedrock",
            "AWS_ENDPOINT_URL": server.url,  # so that no other AWS service is tried either
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": server.url,
            "AWS_ACCESS_KEY_ID": "AKIALOCALONLY",
            "AWS_SECRET_ACCESS_KEY": "local-secret-key",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
