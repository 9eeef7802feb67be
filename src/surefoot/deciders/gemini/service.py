"""Where requests go, and with which key. Addresses and keys come from the user's environment alone."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from importlib.util import find_spec

from surefoot.core.errors import SetupError, UsageError
from surefoot.deciders.remote import Key, address_in, host_of, key_in_environment, sendable

KEY_NAMES = ("GEMINI_API_KEY", "GOOGLE_API_KEY")
MODEL = "gemini-3.8-flash"
SUMMARY_MODEL = "gemini-3.5-flash-lite"
# List prices in dollars for a million tokens, in and out.
PRICES = {MODEL: (1.50, 7.50), SUMMARY_MODEL: (0.30, 2.50)}
_MODEL_NAME = re.compile(r"(?:models/)?(\w[\w.-]*)", re.ASCII)


@dataclass(frozen=True)
class Service:
    base_url: str
    key: Key = field(repr=False)
    model: str

    @property
    def host(self) -> str:
        return host_of(self.base_url)


def gemini(model: str | None = None) -> Service:
    if not (find_spec("google") and find_spec("google.genai")):
        raise SetupError("Gemini's client is not installed; run: pip install 'surefoot[gemini]'")
    if (key := key_in_environment(*KEY_NAMES)) is None:
        raise SetupError("Gemini needs a key; set GEMINI_API_KEY.")
    # The name becomes part of an address, and a settings file may give it.
    if (named := _MODEL_NAME.fullmatch(model or MODEL)) is None or ".." in named[1]:
        raise UsageError(f'"{model}" is not the name of a Gemini model; give one such as {MODEL}.')
    address = address_in("GOOGLE_GEMINI_BASE_URL") or "https://generativelanguage.googleapis.com"
    return Service(address, sendable(key), named[1])
