"""A strict loopback stand-in for OpenAI, Anthropic, Ollama and Gemini, each at its own route.

It shares no code with the client, and knows nothing of screens: `mind(asked)` supplies each answer, as an
object, as raw text or as a Fault. It is stricter than Gemini in one way: every answer of the model must come
back with its thought signature.
"""

import base64
import io
import json
import secrets
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from PIL import Image

KEY = "fake-chat-5a4b3c"
FLASH, LITE = "gemini-3.8-flash", "gemini-3.5-flash-lite"
ROUTES = {
    "/v1/chat/completions": "openai",
    "/v1/messages": "anthropic",
    "/api/chat": "ollama",
    "/v1beta/openai/chat/completions": "gemini",
}
SERVICES = list(ROUTES.values())
_MODELS = {"openai": "gpt-6-luna", "anthropic": "claude-sonnet-5-6", "gemini": FLASH}
_FIELDS = {
    "openai": {"response_format"},
    "gemini": {"response_format", "reasoning_effort"},
    "anthropic": {"system", "max_tokens", "output_config"},
    "ollama": {"format", "options", "stream", "truncate", "shift"},
}
_IN_STRICT_SCHEMAS = {"type", "properties", "required", "additionalProperties", "items", "anyOf", "enum"}


class Fault(NamedTuple):
    status: int = 200
    body: object = None
    headers: dict | None = None
    manner: str = ""  # "hang" or "drop"


class Asked(NamedTuple):
    service: str
    body: dict
    headers: dict

    @property
    def turns(self):
        return [each for each in self.body["messages"] if each["role"] != "system"]

    @property
    def rules(self):
        return (
            self.body["system"][0]["text"] if "system" in self.body else self.body["messages"][0]["content"]
        )

    @property
    def texts(self):
        contents = (each["content"] for each in self.turns)
        return [each if isinstance(each, str) else each[-1]["text"] for each in contents]

    @property
    def is_retry(self):
        return self.texts[-1].startswith("Nothing was done")

    @property
    def text(self):
        return self.texts[-3 if self.is_retry else -1]

    @property
    def state(self):
        facts, _, screen = self.text.partition("\nscreen:")
        pairs = (line.split(": ", 1) for line in facts.split("\n"))
        lines = (line.strip().split(" ", 1) for line in screen.split("\n")[1:] if line.startswith("  "))
        return {name: json.loads(value) for name, value in pairs} | {"screen": dict(lines)}

    def line(self, words):
        """The key of the first line of content that holds the words."""
        lines = self.state["screen"].items()
        return next((key.rstrip("*") for key, line in lines if key[0] == "e" and words in line), None)

    def action(self, words):
        lines = self.state["screen"].items()
        return next((key.rstrip("*") for key, line in lines if key[0] != "e" and words in line), None)

    @property
    def pictures(self):
        parts = [part for each in self.turns if isinstance(each["content"], list) for part in each["content"]]
        found = [data for each in self.turns for data in each.get("images", ())]
        found += [part["source"]["data"] for part in parts if part["type"] == "image"]
        found += [part["image_url"]["url"].split(",")[1] for part in parts if part["type"] == "image_url"]
        return [
            Image.open(io.BytesIO(base64.b64decode(data, validate=True))).convert("RGB") for data in found
        ]

    @property
    def schema(self):
        body = self.body
        holder = body.get("response_format", {}).get("json_schema") or body.get("output_config", {}).get(
            "format"
        )
        return holder["schema"] if holder else body.get("format")

    @property
    def wants(self):
        """The fields of the answer."""
        return set((self.schema or {}).get("properties", ()))

    @property
    def signatures(self):
        return [each["extra_content"] for each in self.turns if "extra_content" in each]


def act(*actions, confidence=0.9):
    """Each action is a key, or an object."""
    listed = [each if isinstance(each, dict) else {"key": each} for each in actions]
    return {"status": "act", "actions": listed, "confidence": confidence}


def done(witness=None, **more):
    return {"status": "done", "witness": witness, "confidence": 0.9} | more


def stop(status="stuck"):
    return {"status": status, "note": "Nothing leads on."}


def error(status, message="", headers=None, **more):
    return Fault(status, {"error": {"message": f"{message} (an echo of {KEY})", **more}}, headers)


class _Refused(Exception):
    pass


def _require(condition, message, status=400):
    if not condition:
        raise _Refused(status, message)


def _admit_schema(schema, known, is_strict):
    _require(known.issuperset(schema) and schema.get("enum") != [], "Invalid schema.")
    if is_strict and schema.get("type") == "object":
        is_closed = schema["additionalProperties"] is False and schema["required"] == list(
            schema["properties"]
        )
        _require(is_closed, "Invalid schema: every field must be required, and no other allowed.")
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")]
    for each in filter(None, inner):
        _admit_schema(each, known, is_strict)


class FakeChat:
    def __init__(self):
        self.mind = lambda asked: stop()
        self.summariser = lambda asked: "Some pages were turned."
        self.faults = []  # each is served once, in place of an answer
        self.requests = []
        self.refusals = []
        self.closing = threading.Event()
        self._issued = {}  # each signed answer, by its signature
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def env(self):
        addresses = dict.fromkeys(("GOOGLE_GEMINI_BASE_URL", "ANTHROPIC_BASE_URL", "OLLAMA_HOST"), self.url)
        keys = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), KEY)
        return addresses | keys | {"OPENAI_BASE_URL": f"{self.url}/v1"}

    @property
    def steps(self):
        return [each for each in self.requests if "status" in each.wants]

    @property
    def everything_sent(self):
        return json.dumps([each.body for each in self.requests], ensure_ascii=False)

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def reply(self, path, headers, content):
        try:
            _require(path in ROUTES, "Not found.", 404)
            asked = Asked(
                ROUTES[path], json.loads(content.decode()), {n.lower(): v for n, v in headers.items()}
            )
            self.requests.append(asked)
            self._admit(asked)
        except _Refused as refused:
            self.refusals.append(refused.args[1])
            return error(*refused.args)
        mind = self.summariser if asked.rules.startswith("Condense") else self.mind
        answer = self.faults.pop(0) if self.faults else mind(asked)
        if isinstance(answer, Fault):
            return answer
        return Fault(200, self._answer(asked, answer if isinstance(answer, str) else json.dumps(answer)))

    def _admit(self, asked):
        service, body, headers = asked
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        if service == "anthropic":
            _require(KEY in (headers.get("x-api-key"), bearer), "invalid x-api-key", 401)
            _require(headers.get("anthropic-version") and body["max_tokens"], "A field is missing.")
            _require(asked.turns == body["messages"], 'Unexpected role "system".')
            _require(json.dumps(body).count('"cache_control"') <= 4, "Too many cache_control blocks.")
        elif service == "ollama":
            _require(
                body["stream"] is body["truncate"] is False, "The prompt may be cut, or the reply streamed."
            )
        else:
            _require(bearer == KEY, "Please pass a valid API key.", 400 if service == "gemini" else 401)
        _require(body["model"] in (_MODELS.get(service), LITE, "small"), "The model is not found.", 404)
        _require(_FIELDS[service].issuperset(body.keys() - {"model", "messages"}), "Unknown field.")
        roles = [each["role"] for each in asked.turns]
        _require(roles == ["user", "assistant"] * (len(roles) // 2) + ["user"], "Roles must alternate.")
        _require(all(asked.texts), "A message is empty.")
        limits = {"maxLength", "maxItems"} if service in ("openai", "ollama") else set()
        is_strict = not limits or body.get("response_format", {}).get("json_schema", {}).get("strict")
        _admit_schema(asked.schema or {}, _IN_STRICT_SCHEMAS | limits, is_strict)
        for each in asked.turns[1::2] if service == "gemini" else ():
            signature = each.get("extra_content", {}).get("google", {}).get("thought_signature")
            _require(self._issued.get(signature) == each["content"], "Corrupted thought signature.")

    def _answer(self, asked, text):
        model, message = asked.body["model"], {"role": "assistant", "content": text}
        if asked.service == "ollama":
            return {
                "model": model,
                "message": message,
                "done": True,
                "prompt_eval_count": 1000,
                "eval_count": 100,
            }
        if asked.service == "anthropic":
            content = [
                {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"},
                {"type": "text", "text": text},
            ]
            usage = {"input_tokens": 300, "cache_read_input_tokens": 700, "output_tokens": 100}
            return {"model": model, "content": content, "stop_reason": "end_turn", "usage": usage}
        if asked.service == "gemini":
            signature = base64.b64encode(secrets.token_bytes(400)).decode()
            message["extra_content"], self._issued[signature] = (
                {"google": {"thought_signature": signature}},
                text,
            )
        written = 20 if asked.service == "gemini" else 100
        usage = {"prompt_tokens": 1000, "completion_tokens": written, "total_tokens": 1100}
        return {"model": model, "choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        fake = self.server.fake
        reply = fake.reply(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        if reply.manner:
            fake.closing.wait(600 if reply.manner == "hang" else 0)
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body), **(reply.headers or {})}
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def chat(monkeypatch):
    """A fake, with keys and addresses set so that this test's runs use it when they name a chat service."""
    fake = FakeChat()
    for name, value in fake.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("surefoot.deciders.chat.client.PAUSE_SECONDS", 0.01)
    yield fake
    fake.close()
