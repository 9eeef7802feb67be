"""One request in each service's format, through its client library. The libraries are slow to import."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from surefoot.deciders.chat.service import PROVIDERS, Service
from surefoot.deciders.remote import amount

Schema = dict[str, Any]
Post = Callable[[str, Mapping[str, object]], Any]  # a path and a body in, the reply's JSON out

NOTHING = "(nothing)"  # in place of an empty answer, which the services refuse when it comes back as history
_MOST_TOKENS = 8192  # of an answer with its thinking, where a limit must be given
_OLLAMA_CONTEXT = 16_384  # its default may be 4,096 tokens, which a large page exceeds
_CACHED = {"cache_control": {"type": "ephemeral"}}
# Gemini's thought signatures, as Google and as OpenRouter give them.
_SIGNED = ("extra_content", "reasoning_details")
_PLAIN_HEADERS = ("host", "accept", "accept-encoding", "connection", "content-type", "content-length")


class Message(NamedTuple):
    role: str
    text: str
    png: bytes | None = None
    signed: Mapping[str, Any] = {}  # what came with a model's answer, and must go back unchanged

    @property
    def picture(self) -> str:
        return b64encode(self.png or b"").decode()


def from_user(text: str, png: bytes | None = None) -> Message:
    return Message("user", encodable(text), png)


def encodable(text: str) -> str:
    """JavaScript may cut an emoji in half, and what is left cannot be sent."""
    return text.encode(errors="replace").decode()


class Request(NamedTuple):
    model: str
    rules: str
    messages: Sequence[Message]
    schema: Schema | None


class Reply(NamedTuple):
    message: Message
    model: object
    read: float  # tokens
    written: float
    is_refused: bool = False


class Connection:
    """OpenAI's and Anthropic's libraries have the same options and errors, so one class serves both."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self.library: Any = import_module(PROVIDERS[service.name].package)
        hooks = [] if service.name in ("openai", "anthropic") else [self._with_own_key_alone]
        # A redirect would take the screen's text to a host that the user did not name.
        http = self.library.DefaultHttpxClient(follow_redirects=False, event_hooks={"request": hooks})
        make = self.library.Anthropic if service.name == "anthropic" else self.library.OpenAI
        self._sdk = make(
            api_key=service.key.value, base_url=service.base_url, max_retries=0, http_client=http
        )

    def _with_own_key_alone(self, request: Any) -> None:
        """OpenAI's library adds headers from OPENAI_ variables, which no other service may see."""
        for name in set(request.headers).difference(_PLAIN_HEADERS, ["user-agent"]):
            del request.headers[name]
        request.headers["Authorization"] = f"Bearer {self._service.key.value}"

    def send(self, request: Request, seconds: float, connect_seconds: float) -> Reply:
        """The libraries' typed methods check nothing of a reply, and take a second more to import."""
        options = {"timeout": self.library.Timeout(seconds, connect=connect_seconds)}

        def post(path: str, body: Mapping[str, object]) -> Any:
            return self._sdk.post(path, body=body, cast_to=object, options=options)

        return _FORMATS[self._service.name](post, request)

    def close(self) -> None:
        self._sdk.close()


def _openai(post: Post, request: Request, **more: object) -> Reply:
    def content(message: Message) -> object:
        picture = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{message.picture}"}}
        return [picture, {"type": "text", "text": message.text}] if message.png else message.text

    if request.schema:
        named = {"name": "answer", "strict": _is_closed(request.schema), "schema": request.schema}
        more["response_format"] = {"type": "json_schema", "json_schema": named}
    messages = [{"role": each.role, "content": content(each), **each.signed} for each in request.messages]
    messages.insert(0, {"role": "system", "content": request.rules})
    reply = post("/chat/completions", {"model": request.model, "messages": messages, **more})
    choice, used = reply["choices"][0], reply.get("usage") or {}
    said, read = choice.get("message") or {}, amount(used.get("prompt_tokens"))
    signed = {name: said[name] for name in _SIGNED if said.get(name)}
    # Gemini counts its thinking only in the total.
    written = max(amount(used.get("completion_tokens")), amount(used.get("total_tokens")) - read)
    is_refused = bool(said.get("refusal")) or "content_filter" in str(choice.get("finish_reason"))
    return Reply(_answer(said.get("content"), signed), reply.get("model"), read, written, is_refused)


def _is_closed(schema: Schema) -> bool:
    """Strict mode refuses a field that may be left out, and one's own server may be a gateway to OpenAI."""
    fields = schema.get("properties", {})
    inner = [*fields.values(), *schema.get("anyOf", ()), *filter(None, [schema.get("items")])]
    return len(schema.get("required", ())) == len(fields) and all(map(_is_closed, inner))


def _gemini(post: Post, request: Request) -> Reply:
    return _openai(post, request, reasoning_effort="low")


def _anthropic(post: Post, request: Request) -> Reply:
    """Anthropic also takes OpenAI's format, but there it ignores the schema and caches nothing."""
    messages = []
    for at, each in enumerate(request.messages, 1):
        source = {"type": "base64", "media_type": "image/png", "data": each.picture}
        # The last message is never sent again in full, so the cached part ends before it.
        text = {"type": "text", "text": each.text} | (_CACHED if at == len(request.messages) - 1 else {})
        picture = [{"type": "image", "source": source}] if each.png else []
        messages.append({"role": each.role, "content": [*picture, text]})
    shape = {"format": {"type": "json_schema", "schema": request.schema}}
    body = {
        "model": request.model,
        "max_tokens": _MOST_TOKENS,
        "system": [{"type": "text", "text": request.rules, **_CACHED}],
        "messages": messages,
    }
    reply = post("/v1/messages", body | ({"output_config": shape} if request.schema else {}))
    said, used = (each["text"] for each in reply["content"] if each["type"] == "text"), reply["usage"]
    read = sum(amount(used.get(f"{kind}input_tokens")) for kind in ("", "cache_read_", "cache_creation_"))
    written, is_refused = amount(used.get("output_tokens")), reply.get("stop_reason") == "refusal"
    return Reply(_answer("".join(said)), reply.get("model"), read, written, is_refused)


def _ollama(post: Post, request: Request) -> Reply:
    """Ollama silently cuts a long prompt, instruction and all. Only its own format can forbid that."""
    messages = [
        {"role": each.role, "content": each.text} | ({"images": [each.picture]} if each.png else {})
        for each in request.messages
    ]
    body = {
        "model": request.model,
        "messages": [{"role": "system", "content": request.rules}, *messages],
        "options": {"num_ctx": _OLLAMA_CONTEXT, "num_predict": _MOST_TOKENS},
        "stream": False,
        "truncate": False,
        "shift": False,
    } | ({"format": request.schema} if request.schema else {})
    reply = post("/api/chat", body)
    read, written = (amount(reply.get(name)) for name in ("prompt_eval_count", "eval_count"))
    return Reply(_answer(reply["message"]["content"]), reply.get("model"), read, written)


def _answer(content: Any, signed: Mapping[str, Any] | None = None) -> Message:
    return Message("assistant", encodable(content or "").strip() or NOTHING, signed=signed or {})


_FORMATS: dict[str, Callable[[Post, Request], Reply]] = {
    "openai": _openai,
    "gemini": _gemini,
    "anthropic": _anthropic,
    "ollama": _ollama,
}
