"""The deciders, by the name that `--decider` takes. Each is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from surefoot.core.result import Reason, Result

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.protocols import Decider
    from surefoot.deciders.chat.model import ChatModel

# Named here too, so that listing the options imports no decider.
CHAT_SERVICES = ("openai", "anthropic", "ollama", "gemini")


def _local(options: Options) -> Decider:
    from surefoot.deciders.reader.decider import ReaderDecider

    return ReaderDecider()


def _jev(options: Options) -> Decider:
    from surefoot.deciders.jev.decider import JevDecider
    from surefoot.deciders.jev.service import SERVICES

    return JevDecider(SERVICES[decider_name(options)](options.model, options.max_options))


def _chat(options: Options) -> Decider:
    """The hosted services' models can see. Another server's is shown pictures only if --vision says so."""
    from surefoot.deciders.chat.decider import ChatDecider
    from surefoot.deciders.chat.service import service_of

    service = service_of(decider_name(options), options.model)
    return ChatDecider(service, sees=not service.is_own or options.vision == service.name)


def chat_model(name: str | None, model: str | None, flag: str, options: Options) -> ChatModel:
    """For vision or planning. With no model named, it is the decider's if the same service decides."""
    from surefoot.deciders.chat.model import ChatModel
    from surefoot.deciders.chat.service import service_of

    assert name
    return ChatModel(service_of(name, model or (options.model if options.decider == name else None), flag))


DECIDERS: dict[str, Callable[[Options], Decider]] = {
    "local": _local,
    "jev": _jev,
    "openrouter": _jev,
    **dict.fromkeys(CHAT_SERVICES, _chat),
}
_FOR_A_MODEL = (
    Reason.NO_WAY_FORWARD,
    Reason.LOW_CONFIDENCE,
    Reason.NO_EVIDENCE,
    Reason.NO_EFFECT,
    Reason.LOOP,
)


def decider_name(options: Options) -> str:
    """Jev's own key selects it. A general key, such as OpenRouter's, turns nothing on."""
    from surefoot.deciders.jev.service import jev_key

    return options.decider or ("jev" if jev_key() else "local")


def general_keys() -> dict[str, str]:
    """The variables that hold a key and turn nothing on, each with the decider that would use it."""
    from surefoot.deciders.chat.service import PROVIDERS
    from surefoot.deciders.remote import key_in_environment

    uses = {key: name for name, each in PROVIDERS.items() for key in each.key_names if each.model}
    uses["OPENROUTER_API_KEY"] = "openrouter"
    return {key: name for key, name in uses.items() if key_in_environment(key)}


def with_offer_of_model(result: Result) -> Result:
    """Where the keyless reader fell short and a general key is set, the message names the flag to use it."""
    if result.decider != "local" or result.reason not in _FOR_A_MODEL:
        return result
    # A step whose control is missing would fare no better with a model.
    was_read = result.models or result.reason is Reason.NO_EVIDENCE or "not understood" in result.message
    for key, name in general_keys().items() if was_read else ():
        offer = f"{key} is set, so --decider {name} would let a model try."
        return replace(result, message=f"{result.message} {offer}")
    return result
