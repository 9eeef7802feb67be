"""A strict loopback stand-in for TypeSafe's System One API and OpenRouter's decisions route.

It shares no code with the client, and knows nothing of screens: `mind(state, name, question)` supplies each
answer. A mind returns a probability for a noul, an option or {option: probability} for a choice, a level for
a score, or Raw(anything) to send nonsense. See jev_oracle.py for a mind that is told the right actions.
"""

import json
import math
import random
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

KEY = "fake-key-0f1e2d3c"
TYPESAFE, OPENROUTER = "/v1/systemone", "/api/alpha/decisions"
MODELS = {
    TYPESAFE: {"jev-1.13.0": "jev-1.13.0"} | dict.fromkeys(("jev-1.14.0", "jev-latest"), "jev-1.14.0"),
    OPENROUTER: {f"typesafe/jev-{each}": f"typesafe/jev-{each}-20261014" for each in ("1.13", "1.14")},
}


class Raw(NamedTuple):
    """An answer that goes out as it is. None leaves the answer out."""

    answer: object


class Fault(NamedTuple):
    status: int = 200
    body: object = None
    headers: dict | None = None
    manner: str = ""  # "hang", "trickle" or "drop"


class Received(NamedTuple):
    path: str
    text: str
    port: int  # the client's, which tells connections apart

    @property
    def json(self):
        return json.loads(self.text)


class _Refused(Exception):
    pass


def indifferent(state, name, question):
    if question["type"] == "choice":
        return "none" if "none" in question["criteria"] else next(iter(question["criteria"]))
    return 0.03 if question["type"] == "noul" else 0


def tokens(content):
    """Harsher than real tokenizers: three Latin characters to a token, and one for any other."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    latin = len(text.encode("ascii", "ignore"))
    return math.ceil(latin / 3) + len(text) - latin


class FakeJev:
    def __init__(self, mind=indifferent):
        self.mind = mind
        self.most_options, self.most_tokens = 255, 64_000
        self.faults = []  # each is served once, in place of an answer
        self.requests = []  # every POST
        self.greetings = []  # every GET
        self.refusals = []  # what was wrong with requests
        self.input_tokens = 0
        self._random = random.Random(4)
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def env(self):
        return {
            "TYPESAFE_API_KEY": KEY,
            "TYPESAFE_BASE_URL": self.url,
            "OPENROUTER_BASE_URL": f"{self.url}/api/v1",
        }

    @property
    def everything_sent(self):
        return "\n".join(request.text for request in self.requests)

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def reply(self, path, headers, content):
        if self.faults:
            return self.faults.pop(0)
        try:
            return Fault(200, self._answers(path, self._admit(path, headers, content)))
        except _Refused as refused:
            status, detail = refused.args
            self.refusals.append(detail)
            routed = {"error": {"code": status, "message": json.dumps(detail)}}
            return Fault(status, routed if path == OPENROUTER else {"detail": detail})

    def _admit(self, path, headers, content):
        _require(path in MODELS, 404, "Not Found")
        unauthorised = {"error_type": "authentication_error", "message": "Invalid API key"}
        _require(headers["Authorization"], 403, unauthorised)
        _require(headers["Authorization"] == f"Bearer {KEY}", 401, unauthorised)
        _require(not headers["Content-Encoding"], 415, "Unsupported compression")
        _require(len(content) <= 32 << 20, 413, "Too large")
        body = json.loads(
            content.decode("utf-8"), parse_constant=lambda _: _require(False, 400, "Not finite")
        )
        for field, kinds in {"model": str, "state": str | dict | list, "questions": dict}.items():
            _require(
                isinstance(body.get(field), kinds),
                422,
                [{"loc": ["body", field], "msg": "Invalid", "type": "x"}],
            )
        _require(len(body) == 3, 400, {"error_type": "api_usage_error", "message": "Unknown field"})
        _require(
            body["model"] in MODELS[path], 400, {"error_type": "api_usage_error", "message": "Unknown model"}
        )
        _require(body["questions"] and all(body["questions"]), 400, "Each question needs a key")
        if self.most_options == 26:  # as Ollama does
            _require(len(body["questions"]) <= 64, 400, "questions must contain 1–64 fields")
            choices = (each["criteria"] for each in body["questions"].values() if each["type"] == "choice")
            _require(all(len(each) > 1 for each in choices), 400, "criteria must contain 2–26 candidates")
        _require(_depth(body) <= 64, 400, "Nested too deeply")
        for question in body["questions"].values():
            self._admit_question(question)
        state, asked = tokens(body["state"]), [tokens(each) for each in body["questions"].values()]
        fits = state + sum(asked) <= self.most_tokens and state + max(asked) <= self.most_tokens / 2
        _require(fits, 400, {"error_type": "max_tokens_exceeded"})
        return body

    def _admit_question(self, question):
        kind, criteria = question.get("type"), question.get("criteria")
        invalid = [{"loc": ["body", "questions"], "msg": "Invalid question", "type": "x"}]
        shapes = {"noul": dict | None, "choice": dict, "score": list}
        _require(kind in shapes and isinstance(criteria, shapes[kind]), 422, invalid)
        if kind == "choice":
            _require(1 <= len(criteria) <= self.most_options, 400, f"Give 1 to {self.most_options} options.")
        if kind == "score":
            _require(1 <= len(criteria) <= 10 and None not in criteria, 400, "Give 1 to 10 levels.")

    def _answers(self, path, body):
        asked = list(body["questions"].items())
        self._random.shuffle(asked)
        answers = {name: self._answer(each, self.mind(body["state"], name, each)) for name, each in asked}
        usage = {"input_tokens": tokens(body), "output_tokens": 9 * len(asked)}
        self.input_tokens += usage["input_tokens"]
        extra = {"id": "gen-1", "provider": "TypeSafe"} if path == OPENROUTER else {}
        return extra | {
            "model": MODELS[path][body["model"]],
            "answers": {name: answer for name, answer in answers.items() if answer is not None},
            "usage": usage | ({"cost": 0.001} if extra else {}),
        }

    def _answer(self, question, opinion):
        kind = question["type"]
        if isinstance(opinion, Raw):
            return opinion.answer
        if kind == "noul":
            return {"type": kind, "noul": _stepped(opinion)}
        options = [
            str(each)
            for each in (question["criteria"] if kind == "choice" else range(len(question["criteria"])))
        ]
        given = opinion if isinstance(opinion, dict) else {str(opinion): 0.93 if options[1:] else 1}
        assert set(given) <= set(options), given
        self._random.shuffle(options)
        spare = max(1 - sum(given.values()), 0) / max(len(options) - len(given), 1)
        chances = {option: _stepped(given.get(option, spare)) for option in options}
        best = max(chances, key=chances.get)
        chance = 1 / len(options)
        confidence = max((chances[best] - chance) / (1 - chance), 0) if options[1:] else 1
        answer = {"type": kind, "probabilities": chances, "confidence": round(confidence, 2)}
        if kind == "choice":
            return answer | {"choice": best}
        legend = {str(level): each for level, each in enumerate(question["criteria"])}
        return answer | {"legend": legend, "score": sum(int(level) * each for level, each in chances.items())}


def _require(condition, status, detail):
    if not condition:
        raise _Refused(status, detail)


def _stepped(probability):
    """In steps of 0.01, with float noise, and 0 and 1 as JSON integers."""
    steps = round(probability * 100)
    return steps // 100 if steps % 100 == 0 else steps * 0.01


def _depth(data):
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else None
    return 0 if inner is None else 1 + max(map(_depth, inner), default=0)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.fake.greetings.append(Received(self.path, "", self.client_address[1]))
        alias = {"name": "jev-latest", "description": "An alias", "release_date": "2026-10-14T00:00:00Z"}
        self._send(Fault(200, {"models": [alias]}))

    def do_POST(self):
        fake, content = self.server.fake, self.rfile.read(int(self.headers["Content-Length"]))
        fake.requests.append(Received(self.path, content.decode("utf-8", "replace"), self.client_address[1]))
        reply = fake.reply(self.path, self.headers, content)
        self.close_connection = bool(reply.manner)
        with suppress(ConnectionError):
            if reply.manner == "hang":
                fake._closing.wait(60)
            elif reply.manner == "trickle":
                self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n")
                while not fake._closing.wait(0.1):
                    self.wfile.write(b" ")
            elif not reply.manner:
                self._send(reply)

    def _send(self, reply):
        is_page = isinstance(reply.body, str)
        body = (reply.body if is_page else json.dumps(reply.body)).encode()
        headers = {
            "Content-Type": "text/html" if is_page else "application/json",
            "Content-Length": len(body),
        }
        if self.path != OPENROUTER:
            headers["x-typesafe-request-id"] = "req-1"
        self.send_response(reply.status)
        for name, value in (headers | (reply.headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def jev(monkeypatch):
    """A fake, with the key and the addresses set so that this test's runs, and their commands, use it."""
    with FakeJev() as fake:
        for name, value in fake.env.items():
            monkeypatch.setenv(name, value)
        yield fake
