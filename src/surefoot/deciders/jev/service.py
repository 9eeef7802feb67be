"""Where questions go, and with which key. Addresses and keys come from the user's environment alone."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from surefoot.core.errors import SetupError
from surefoot.deciders.remote import Key, address_in, host_of, key_in_environment, sendable

KEY_NAMES = ("TYPESAFE_API_KEY", "JEV_API_KEY")
MOST_OPTIONS = 255
# Pinned, because thresholds do not carry over when an alias such as jev-latest moves.
TYPESAFE_MODEL = "jev-1.14.0"
OPENROUTER_MODEL = "typesafe/jev-1.14"
_TYPESAFE = "https://api.typesafe.ai"
_DOLLARS_PER_INPUT_TOKEN = 0.042 / 1_000_000


@dataclass(frozen=True)
class Service:
    decider: str
    base_url: str
    route: str  # of questions
    greeting: str  # a cheap GET that opens the connection
    key: Key = field(repr=False)
    model: str
    most_options: int
    is_own: bool = False  # a server of the user's choice, whose model may be slow

    @property
    def host(self) -> str:
        return host_of(self.base_url)

    def cost(self, input_tokens: int) -> float:
        """At Jev's list price; another model's is unknown."""
        return input_tokens * _DOLLARS_PER_INPUT_TOKEN if "jev" in self.model else 0.0


def key_file() -> Path:
    return Path(os.environ.get("SUREFOOT_KEY_FILE") or os.path.expanduser("~/.jev-router.env"))  # noqa: PTH111


def jev_key() -> Key | None:
    key, file = key_in_environment(*KEY_NAMES), key_file()
    if key or not file.is_file():
        return key
    from dotenv import dotenv_values

    try:
        saved = dotenv_values(file, interpolate=False, encoding="utf-8-sig")
    except (OSError, UnicodeError):
        raise SetupError(f"{file} cannot be read as UTF-8 text; correct it or remove it.") from None
    found = ((name, (saved.get(name) or "").strip()) for name in KEY_NAMES)
    return next((Key(value, f"{name} in {file}") for name, value in found if value), None)


def typesafe(model: str | None = None, most_options: int | None = None) -> Service:
    own_server, key = address_in("TYPESAFE_BASE_URL").removesuffix("/v1"), jev_key()
    if key is None and not own_server:
        raise SetupError("Jev needs a key; set TYPESAFE_API_KEY, or use --decider local.")
    return Service(
        "jev",
        own_server or _TYPESAFE,
        "/v1/systemone",
        "/v1/models",
        sendable(key or Key("none", "TYPESAFE_API_KEY")),  # a local server wants none, but the SDK does
        model or os.environ.get("TYPESAFE_DEFAULT_MODEL", "").strip() or TYPESAFE_MODEL,
        most_options or MOST_OPTIONS,
        is_own=own_server not in ("", _TYPESAFE),
    )


def openrouter(model: str | None = None, most_options: int | None = None) -> Service:
    if (key := key_in_environment("OPENROUTER_API_KEY")) is None:
        raise SetupError("OpenRouter needs a key; set OPENROUTER_API_KEY, or use --decider local.")
    return Service(
        "openrouter",
        (address_in("OPENROUTER_BASE_URL") or "https://openrouter.ai")
        .removesuffix("/v1")
        .removesuffix("/api"),
        "/api/alpha/decisions",
        "/api/v1/key",
        sendable(key),
        model or OPENROUTER_MODEL,
        most_options or MOST_OPTIONS,
    )


SERVICES = {"jev": typesafe, "openrouter": openrouter}
