"""Messages in, a checked answer out, with an account of what it cost. Safe to use from several threads."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from threading import Event, Lock
from typing import Any, TypeVar

from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError
from surefoot.core.result import Usage
from surefoot.deciders.chat.answers import Answer, BadAnswer
from surefoot.deciders.chat.formats import NOTHING, Connection, Message, Reply, Request, Schema, from_user
from surefoot.deciders.chat.service import PRICES, Service
from surefoot.deciders.remote import (
    LONGEST_MODEL_NAME,
    TooLarge,
    amount,
    in_background,
    says_too_large,
    status_problem,
    within,
)

T = TypeVar("T")

ATTEMPT_SECONDS = 120.0  # at a hosted service; a server of one's own has all that is left of the run
PAUSE_SECONDS = 0.5  # before the first retry, and doubled for the next
_CONNECT_SECONDS = 10.0
_RETRIES = 2
_AGAIN = "Nothing was done, because you {}. Answer again, with the JSON object alone."
_WRAPPING = re.compile(r"\A(?:<think>.*?</think>)?\s*(?:```(?:json)?)?|```\Z", re.DOTALL)
_DELAY_IN_BODY = re.compile(r"""retryDelay["']: ["']([\d.]+)s""")  # Gemini's


class Blind(ServiceError):
    """The same question without its picture may be answered."""


class _NoSchemas(ServiceError):
    """The server cannot hold a model to a schema."""


class _Passing(ServiceError):
    """The same request may be answered later, after `delay` seconds if the service says so."""

    def __init__(self, message: str, delay: float | None = None) -> None:
        super().__init__(message)
        self.delay = delay


class Client:
    """Loads the library in the background, while the caller starts its browser or app."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.models: list[str] = []
        self.usage = Usage()
        self._takes_schemas = True
        self._accounting = Lock()
        self._closed = Event()
        self._connection = in_background(lambda: Connection(service))

    def ask(
        self,
        rules: str,
        messages: Sequence[Message],
        schema: Schema,
        read: Callable[[Answer], T],
        deadline: Deadline,
    ) -> tuple[T, Message]:
        """What `read` makes of the answer. After a BadAnswer, the model is told why and asked once more."""
        for _ in range(2):
            said = self._reply(Request(self.service.model, rules, messages, schema), deadline)
            try:
                return read(Answer(_parsed(said.text))), said
            except BadAnswer as bad:
                problem = str(bad)
                messages = [*messages, said, from_user(_AGAIN.format(problem))]
        raise ServiceError(
            f"The model at {self.service.host} {problem}, though asked again, so its answer was not used; "
            "try again, or choose another model."
        )

    def write(self, rules: str, text: str, deadline: Deadline, model: str = "") -> str:
        request = Request(model or self.service.model, rules, [from_user(text)], None)
        return _WRAPPING.sub("", self._reply(request, deadline).text).strip().removeprefix(NOTHING)

    def _reply(self, request: Request, deadline: Deadline) -> Message:
        connection, host = self._connection.result(), self.service.host
        reply = within(deadline, host, lambda: self._retrying(connection, request, deadline))
        price_in, price_out = PRICES.get(request.model, (0, 0))
        cost = (reply.read * price_in + reply.written * price_out) / 1_000_000
        name = str(reply.model or request.model)[:LONGEST_MODEL_NAME]
        with self._accounting:
            self.usage += Usage(0, int(reply.read), int(reply.written), cost)
            self.models = list(dict.fromkeys([*self.models, name]))
        if reply.is_refused:
            raise ServiceError(
                f"{host} refused the request for its content; use another decider for this app."
            )
        return reply.message

    def _retrying(self, connection: Connection, request: Request, deadline: Deadline) -> Reply:
        """The libraries' own retries know neither the run's budget nor where Gemini names its delay."""
        for attempt in count():
            try:
                return self._send(connection, request, deadline)
            except _NoSchemas:
                self._takes_schemas = False  # the rules describe the answer too, and code checks it anyway
            except _Passing as failure:
                pause = PAUSE_SECONDS * 2**attempt if failure.delay is None else failure.delay
                if attempt >= _RETRIES or pause >= deadline.remaining or self._closed.wait(pause):
                    raise ServiceError(str(failure)) from None
        raise AssertionError

    def _send(self, connection: Connection, request: Request, deadline: Deadline) -> Reply:
        library, host = connection.library, self.service.host
        request = request if self._takes_schemas else request._replace(schema=None)
        seconds = deadline.remaining + 1 if self.service.is_own else ATTEMPT_SECONDS
        with self._accounting:
            self.usage += Usage(requests=1)
        try:
            return connection.send(request, seconds, _CONNECT_SECONDS)
        except library.APIStatusError as error:
            raise self._explain(error.response, request) from None
        except library.APITimeoutError:
            raise _Passing(f"{host} did not answer in time; try later.") from None
        except library.APIConnectionError:
            cure = "check that its server is running" if self.service.is_own else "check the network"
            raise _Passing(f"{host} cannot be reached; {cure}, and the address.") from None
        except (library.APIError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
            name = self.service.name
            raise ServiceError(f"{host} did not answer in the format of {name}; check the address.") from None

    def _explain(self, response: Any, request: Request) -> ServiceError:
        """A body may echo what was sent, so it is never repeated."""
        host, status, said = self.service.host, response.status_code, response.text.lower()
        if status in (400, 404, 413, 422, 500):
            if status == 413 or says_too_large(said):
                return TooLarge(f"The request is too large for {host}; use a model with a longer context.")
            if any(each.png for each in request.messages) and re.search("image|multimodal|vision", said):
                return Blind(f'The model "{request.model}" at {host} takes no pictures; name one that does.')
            if request.schema and re.search("response_format|json_schema|output_config", said):
                return _NoSchemas()
        if status == 404:
            return ServiceError(
                f'{host} does not serve the model "{request.model}"; name another, or check the address.'
            )
        if status == 400 and "signature" in said:
            return ServiceError(f"{host} refused the thought signatures; check that no proxy alters them.")
        # To Google a wrong key is a 400. An empty account is a 429 to OpenAI, and a 400 to Anthropic.
        status = 401 if status == 400 and "api key" in said else status
        status = 402 if "insufficient_quota" in said or "credit balance" in said else status
        delay = _delay(response)
        problem = status_problem(status, host, self.service.key.origin, delay)
        return _Passing(problem, delay) if status in (408, 429) or status >= 500 else ServiceError(problem)

    def close(self) -> None:
        self._closed.set()
        # Waits for the import, since the interpreter cannot safely exit in the middle of one.
        if self._connection.exception() is None:
            self._connection.result().close()


def _delay(response: Any) -> float | None:
    headers, in_body = response.headers, _DELAY_IN_BODY.search(response.text)
    given = (
        (headers.get("retry-after-ms"), 1000),
        (headers.get("retry-after"), 1),
        (in_body and in_body[1], 1),
    )
    for text, per_second in given:
        with suppress(ValueError):
            return amount(float(text or "")) / per_second
    return None


def _parsed(text: str) -> object:
    try:
        return json.loads(_WRAPPING.sub("", text))
    except (ValueError, RecursionError):
        raise BadAnswer("answered with something other than JSON") from None
