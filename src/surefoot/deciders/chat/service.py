"""Where requests go, and with which key. Addresses and keys come from the user's environment alone."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import NamedTuple

from surefoot.core.errors import SetupError, UsageError
from surefoot.deciders.remote import Key, address_in, checked_address, host_of, key_in_environment, sendable


class Provider(NamedTuple):
    package: str  # its client library
    key_names: tuple[str, ...]
    address_name: str
    address: str
    model: str
    path: str = ""  # what its client library needs after the address
    is_open: bool = False  # other people's servers speak its format, and they may need no key
    summary_model: str = ""


PROVIDERS = {
    "openai": Provider(
        "openai", ("OPENAI_API_KEY",), "OPENAI_BASE_URL", "https://api.openai.com/v1", "gpt-6-luna",
        is_open=True,
    ),
    "anthropic": Provider(
        "anthropic", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "https://api.anthropic.com",
        "claude-sonnet-5-6",
    ),
    "ollama": Provider("openai", ("OLLAMA_API_KEY",), "OLLAMA_HOST", "http://127.0.0.1:11434", ""),
    "gemini": Provider(
        "openai", ("GEMINI_API_KEY", "GOOGLE_API_KEY"), "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com", "gemini-3.8-flash",
        path="/v1beta/openai", summary_model="gemini-3.5-flash-lite",
    ),
}  # fmt: skip
# List prices in dollars for a million tokens, in and out. Other models' are not known.
PRICES = {"gemini-3.8-flash": (1.50, 7.50), "gemini-3.5-flash-lite": (0.30, 2.50)}
_OLLAMA_PORT = 11434


@dataclass(frozen=True)
class Service:
    name: str
    base_url: str
    key: Key = field(repr=False)
    model: str
    is_own: bool  # a server of the user's choice: it may be slow, and its model may be blind

    @property
    def host(self) -> str:
        return host_of(self.base_url)

    @property
    def summary_model(self) -> str:
        return PROVIDERS[self.name].summary_model or self.model


def service_of(name: str, model: str | None = None, flag: str = "--model") -> Service:
    """`flag` is the one that names the model."""
    provider = PROVIDERS[name]
    if find_spec(provider.package) is None:
        raise SetupError(f"The client for {name} is not installed; run: pip install 'surefoot[{name}]'")
    address = _ollama_address() if name == "ollama" else address_in(provider.address_name)
    address = address or provider.address
    is_own = name == "ollama" or (provider.is_open and address != provider.address)
    key = key_in_environment(*provider.key_names)
    if key is None and not is_own:
        raise SetupError(f"The service {name} needs a key; set {provider.key_names[0]}.")
    if not (model := model or provider.model):
        raise UsageError(f"Ollama has no default model; give {flag} with one that `ollama list` shows.")
    key = sendable(key or Key("none", provider.key_names[0]))
    model = model.removeprefix("models/") if name == "gemini" else model
    return Service(name, address + provider.path, key, model, is_own)


def _ollama_address() -> str:
    """Ollama's own programs take a bare host, with or without a port."""
    host = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/")
    if host and "://" not in host:
        # 0.0.0.0 is what the server is told in order to listen everywhere. Not every system connects to it.
        host = re.sub(r"^(0\.0\.0\.0)?(?=:|$)", "127.0.0.1", host)
        host = f"http://{host}" if re.search(r":\d+(/|$)", host) else f"http://{host}:{_OLLAMA_PORT}"
    return checked_address(host, "OLLAMA_HOST").removesuffix("/v1")
