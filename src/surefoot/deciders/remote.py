"""What every call to a remote model shares: keys, the run's time budget, and plain words for failures."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, ServiceError, SetupError

T = TypeVar("T")

# With less time than this left, a missing answer is the budget's fault and not the service's.
_FAIR_CHANCE_SECONDS = 1.0
LONGEST_MODEL_NAME = 100
TOO_LARGE_NOTE = "The server refused a request as too large, so it was shown less of each screen."
# Servers share no code for this, so it is known by the words of TypeSafe, OpenAI, Anthropic, Gemini,
# llama.cpp and Ollama.
_TOO_LARGE = re.compile(
    r"max_tokens_exceeded|context[ _](length|size|window|tokens)|model context|prompt is too long"
    r"|input token count|has \d+ tokens"
)


class Key(NamedTuple):
    value: str
    origin: str  # for messages, which never hold the value


class TooLarge(ServiceError):
    """The same questions about less of the screen may be answered."""


class TooManyOptions(TooLarge):
    pass


def key_in_environment(*names: str) -> Key | None:
    return next((Key(value, name) for name in names if (value := os.environ.get(name, "").strip())), None)


def address_in(variable: str) -> str:
    """A server's address, or "" when the variable is not set."""
    return checked_address(os.environ.get(variable, "").strip(), variable)


def checked_address(address: str, variable: str) -> str:
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if address and not (valid and address.isprintable()):
        raise SetupError(f"{variable} is not an http or https address; correct it or unset it.")
    return address.rstrip("/")


def host_of(address: str) -> str:
    """For messages, so without any password."""
    return urlsplit(address).netloc.rpartition("@")[2]


def sendable(key: Key) -> Key:
    if not (key.value.isascii() and key.value.isprintable()) or " " in key.value:
        raise SetupError(
            f"{key.origin} holds spaces or other characters that no key has; copy the key again."
        )
    return key


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread: an executor's would keep the process alive behind a hung server."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:  # noqa: BLE001 - raised again in whoever takes the result
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome


def within(deadline: Deadline, host: str, work: Callable[[], T]) -> T:
    """HTTP timeouts apply to each read, so they alone cannot bound retries or a reply that trickles in."""
    seconds = deadline.cap(deadline.remaining)
    outcome = in_background(work)
    if wait([outcome], seconds).done:
        return outcome.result()
    if seconds < _FAIR_CHANCE_SECONDS:
        raise OutOfTime
    raise ServiceError(f"{host} did not answer in the time left; try later, or raise --max-seconds.")


def says_too_large(body: str) -> bool:
    return bool(_TOO_LARGE.search(body))


def status_problem(status: int, host: str, key_origin: str, retry_after: float | None = None) -> str:
    if status in (401, 403):
        return f"{host} rejected the key ({status}); check {key_origin}."
    if status == 402:
        return f"The account at {host} has no credit left (402); add some."
    if status == 429:
        when = f"in {retry_after:g} seconds" if retry_after else "later"
        return f"{host} is limiting the rate of requests (429); try again {when}."
    if status >= 500 or status == 408:
        return f"{host} is failing or overloaded ({status}), though asked again; try later."
    return f"{host} did not accept the request ({status}); check the address and the model."


def amount(given: object, otherwise: float = 0) -> float:
    """A count or a cost, as a server reported it."""
    return given if isinstance(given, int | float) and 0 <= given < math.inf else otherwise
