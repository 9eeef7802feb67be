"""A strict loopback stand-in for Gemini's generateContent.

It shares no code with the client, and knows nothing of screens: `mind(asked)` supplies each answer, as
call(name, ...), a list of calls, or text. It is stricter than the service in one way: it checks the thought
signatures of every turn, and not only those of the current one.
"""

import base64
import io
import json
import re
import secrets
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from PIL import Image

KEY = "fake-gemini-5a4b3c"
FLASH, LITE = "gemini-3.8-flash", "gemini-3.5-flash-lite"
_ROUTE = re.compile(r"/v1/models/([\w.-]+):generateContent")
_NO_LONGER_TAKEN = {"temperature", "topP", "topK"}


class Fault(NamedTuple):
    status: int = 200
    body: object = None


class Asked(NamedTuple):
    model: str
    body: dict
    size: int

    @property
    def parts(self):
        return [part for content in self.body["contents"] for part in content["parts"]]

    @property
    def text(self):
        return self.parts[-1]["text"]

    @property
    def state(self):
        return json.loads(self.text)

    @property
    def pictures(self):
        found = (part["inlineData"]["data"] for part in self.parts if "inlineData" in part)
        return [Image.open(io.BytesIO(_bytes(data))).convert("RGB") for data in found]

    @property
    def functions(self):
        return {each["name"] for tool in self.body.get("tools", ()) for each in tool["functionDeclarations"]}

    @property
    def signatures(self):
        return [part["thoughtSignature"] for part in self.parts if "thoughtSignature" in part]


def call(name, **arguments):
    return {"name": name, "args": arguments}


class _Refused(Exception):
    pass


def _require(condition, message, status=400):
    if not condition:
        raise _Refused(status, message)


def _bytes(text):
    return base64.urlsafe_b64decode(text.replace("+", "-").replace("/", "_"))


class FakeGemini:
    def __init__(self):
        self.mind = lambda asked: call("give_up", why="no mind")
        self.janitor = lambda asked: "Some pages were turned."  # answers for the small model
        self.faults = []  # each is served once, in place of an answer
        self.requests = []
        self.refusals = []
        self._issued = {}  # each signed turn's parts, by its signature
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def steps(self):
        return [each for each in self.requests if "act" in each.functions]

    @property
    def everything_sent(self):
        return json.dumps([each.body for each in self.requests], ensure_ascii=False)

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def reply(self, path, headers, content):
        try:
            route = _ROUTE.fullmatch(path)
            _require(headers["x-goog-api-key"] == KEY, "API key not valid. Please pass a valid API key.")
            _require(route and route[1] in (FLASH, LITE), "The model is not found.", 404)
            asked = Asked(route[1], json.loads(content), len(content))
            self.requests.append(asked)
            self._admit(asked.body)
        except _Refused as refused:
            status, message = refused.args
            self.refusals.append(message)
            return Fault(
                status, {"error": {"code": status, "message": message, "status": "INVALID_ARGUMENT"}}
            )
        answer = (
            self.faults.pop(0) if self.faults else (self.janitor if asked.model == LITE else self.mind)(asked)
        )
        return answer if isinstance(answer, Fault) else Fault(200, self._answer(asked, answer))

    def _admit(self, body):
        contents = body["contents"]
        _require(
            _NO_LONGER_TAKEN.isdisjoint(body.get("generationConfig", {})), "Sampling is not configurable."
        )
        _require(contents[0]["role"] == contents[-1]["role"] == "user", "A user must speak first and last.")
        waiting = []
        for at, content in enumerate(contents):
            parts = content["parts"]
            responses = [part["functionResponse"] for part in parts if "functionResponse" in part]
            answered = [(each.get("id"), each["name"]) for each in responses]
            _require(answered == waiting, "Each function call needs its response, at once and in order.")
            waiting = [
                (part["functionCall"].get("id"), part["functionCall"]["name"])
                for part in parts
                if "functionCall" in part
            ]
            if waiting:
                self._check_signature(parts, at)
            else:
                _require(
                    not any("thoughtSignature" in part for part in parts), "Thought signature is not valid."
                )

    def _check_signature(self, parts, at):
        first = next(part for part in parts if "functionCall" in part)
        _require(
            "thoughtSignature" in first, f"Function call at content {at} is missing a thought_signature."
        )
        _require(
            self._issued.get(_bytes(first["thoughtSignature"])) == _plain(parts),
            "Corrupted thought signature.",
        )

    def _answer(self, asked, answer):
        if isinstance(answer, str):
            parts = [{"text": "Let me think.", "thought": True}, {"text": answer}]
        else:
            calls = answer if isinstance(answer, list) else [answer]
            parts = [
                {"text": "Looking."},
                *({"functionCall": each | {"id": secrets.token_hex(4)}} for each in calls),
            ]
            signature = b"\xfb\xff" + secrets.token_bytes(400)  # spelled differently in the two base64s
            parts[1]["thoughtSignature"] = base64.b64encode(signature).decode()
            self._issued[signature] = _plain(parts)
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
            "usageMetadata": {"promptTokenCount": 1000, "candidatesTokenCount": 20, "thoughtsTokenCount": 80},
            "modelVersion": asked.model,
        }


def _plain(parts):
    return [
        {key: _bytes(value) if key == "thoughtSignature" else value for key, value in part.items()}
        for part in parts
    ]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            reply = self.server.fake.reply(self.path, self.headers, content)
        except ConnectionError:  # a mind's way to drop the connection
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def gemini(monkeypatch):
    """A fake, with the key and the address set so that this test's runs use it when they name Gemini."""
    fake = FakeGemini()
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", fake.url)
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    yield fake
    fake.close()
