"""A planner behind OpenAI's chat format: OpenAI itself, or any server that OPENAI_BASE_URL names."""

from __future__ import annotations

from importlib.util import find_spec

from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError, SetupError
from surefoot.core.result import Usage
from surefoot.deciders.planning.split import PROMPT, read_split
from surefoot.deciders.remote import (
    Key,
    address_in,
    amount,
    host_of,
    key_in_environment,
    sendable,
    status_problem,
    within,
)

MODEL = "gpt-6-luna"
_ATTEMPT_SECONDS = 60.0


class OpenAIPlanner:
    remote = True

    def __init__(self, model: str | None = None) -> None:
        if find_spec("openai") is None:
            raise SetupError("The OpenAI planner is not installed; run: pip install 'surefoot[openai]'")
        own_server, key = address_in("OPENAI_BASE_URL"), key_in_environment("OPENAI_API_KEY")
        if key is None and not own_server:
            raise SetupError("The OpenAI planner needs a key; set OPENAI_API_KEY, or use --planner local.")
        self._key = sendable(key or Key("none", "OPENAI_API_KEY"))
        self._base_url = own_server or "https://api.openai.com/v1"
        self._host = host_of(self._base_url)
        self._model = model or MODEL
        self.usage = Usage()
        self.models: list[str] = []

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        return read_split(within(deadline, self._host, lambda: self._ask(goal)), goal, self._host)

    def _ask(self, goal: str) -> object:
        import openai

        try:
            with openai.OpenAI(
                api_key=self._key.value, base_url=self._base_url, timeout=_ATTEMPT_SECONDS
            ) as client:
                reply = client.chat.completions.create(
                    model=self._model,
                    messages=[{"role": "system", "content": PROMPT}, {"role": "user", "content": goal}],
                    response_format={"type": "json_object"},
                )
            # The SDK does not validate a reply, so any part of it may be missing.
            read, written = (getattr(reply.usage, name, 0) for name in ("prompt_tokens", "completion_tokens"))
            self.usage, self.models = Usage(1, int(amount(read)), int(amount(written))), [self._model]
            return reply.choices[0].message.content
        except openai.APIStatusError as error:
            status = 402 if error.code == "insufficient_quota" else error.status_code
            raise ServiceError(status_problem(status, self._host, self._key.origin)) from None
        except openai.APIConnectionError:
            raise ServiceError(
                f"{self._host} cannot be reached; check the network and the address."
            ) from None
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
            raise ServiceError(
                f"{self._host} did not answer in OpenAI's format; check the address."
            ) from None
