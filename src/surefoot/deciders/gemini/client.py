"""Contents in, a checked reply out, with an account of what it cost. Safe to use from several threads."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError
from surefoot.core.result import Usage
from surefoot.deciders.gemini.service import PRICES, Service
from surefoot.deciders.remote import amount, in_background, within

if TYPE_CHECKING:
    from google.genai.types import Content, GenerateContentResponse

    from surefoot.deciders.gemini.connection import Connection

Function = dict[str, Any]  # a declaration: name, description, parameters_json_schema

_ATTEMPTS = 2  # a model sometimes garbles a call
_LONGEST_MODEL_NAME = 100


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]
    content: Content  # the model's whole turn, signatures and all


def from_user(text: str, png: bytes | None = None) -> dict[str, Any]:
    picture = [{"inline_data": {"mime_type": "image/png", "data": png}}] if png else []
    # JavaScript may cut an emoji in half, and what is left cannot be encoded.
    return {"role": "user", "parts": [*picture, {"text": text.encode(errors="replace").decode()}]}


class Client:
    """Loads the SDK in the background, while the caller starts its browser or app."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.models: list[str] = []
        self.usage = Usage()
        self._accounting = Lock()
        self._connection = in_background(self._connect)

    def _connect(self) -> Connection:
        from surefoot.deciders.gemini.connection import Connection

        return Connection(self.service)

    def call(
        self, rules: str, contents: Sequence[Any], functions: Sequence[Function], deadline: Deadline
    ) -> Call:
        """The model must call one of the functions. Of parallel calls, the first counts."""
        config = {
            "system_instruction": rules,
            "tools": [{"function_declarations": functions}],
            "tool_config": {"function_calling_config": {"mode": "ANY"}},
        }
        for _ in range(_ATTEMPTS):
            content = self._generate(self.service.model, contents, config, deadline)
            calls = (part.function_call for part in (content and content.parts) or () if part.function_call)
            if content and (call := next(calls, None)) and call.name in [each["name"] for each in functions]:
                return Call(str(call.name), call.args or {}, content)
        raise self.nonsense("called none of the functions that it was offered")

    def write(
        self, rules: str, text: str, deadline: Deadline, *, model: str = "", as_json: bool = False
    ) -> str:
        config = {"system_instruction": rules, "response_mime_type": "application/json" if as_json else None}
        content = self._generate(model or self.service.model, [from_user(text)], config, deadline)
        return "".join(part.text or "" for part in (content and content.parts) or () if not part.thought)

    def nonsense(self, problem: str) -> ServiceError:
        host = self.service.host
        return ServiceError(
            f"{host} {problem}, so its reply was not used; try again, or choose another model."
        )

    def number(self, call: Call, name: str, most: float = 1) -> float:
        """An argument from 0 to `most`, as a share of that."""
        given = call.arguments.get(name)
        if isinstance(given, bool) or not isinstance(given, int | float) or not 0 <= given <= most:
            raise self.nonsense(f'gave an impossible "{name}"')
        return given / most

    def _generate(
        self, model: str, contents: Sequence[Any], config: dict[str, Any], deadline: Deadline
    ) -> Content | None:
        connection, host = self._connection.result(), self.service.host
        # Older models have no levels, and refuse one.
        thinking = {} if model.startswith("gemini-2") else {"thinking_config": {"thinking_level": "LOW"}}
        reply = within(deadline, host, lambda: connection.generate(model, contents, config | thinking))
        self._account(model, reply)
        if reply.prompt_feedback and reply.prompt_feedback.block_reason:
            raise ServiceError(
                f"{host} blocked the request for its content; use another decider for this app."
            )
        return reply.candidates[0].content if reply.candidates else None

    def _account(self, model: str, reply: GenerateContentResponse) -> None:
        counts = ("prompt_token_count", "candidates_token_count", "thoughts_token_count")
        read, said, thought = (int(amount(getattr(reply.usage_metadata, name, 0))) for name in counts)
        price_in, price_out = PRICES.get(model, (0, 0))
        used = Usage(1, read, said + thought, (read * price_in + (said + thought) * price_out) / 1_000_000)
        name = (reply.model_version or model)[:_LONGEST_MODEL_NAME]
        with self._accounting:
            self.usage += used
            self.models = list(dict.fromkeys([*self.models, name]))

    def close(self) -> None:
        # Waits for the import, since the interpreter cannot safely exit in the middle of one.
        if self._connection.exception() is None:
            self._connection.result().close()
