"""The deciders, by the name that `--decider` takes. Each is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.protocols import Decider


def _local(options: Options) -> Decider:
    from surefoot.deciders.reader.decider import ReaderDecider

    return ReaderDecider()


def _jev(options: Options) -> Decider:
    from surefoot.deciders.jev.decider import JevDecider
    from surefoot.deciders.jev.service import SERVICES

    return JevDecider(SERVICES[decider_name(options)](options.model, options.max_options))


def _gemini(options: Options) -> Decider:
    from surefoot.deciders.gemini.decider import GeminiDecider
    from surefoot.deciders.gemini.service import gemini

    return GeminiDecider(gemini(options.model))


DECIDERS: dict[str, Callable[[Options], Decider]] = {
    "local": _local,
    "jev": _jev,
    "openrouter": _jev,
    "gemini": _gemini,
}


def decider_name(options: Options) -> str:
    """Jev's own key selects it. A general key, such as OpenRouter's, turns nothing on."""
    from surefoot.deciders.jev.service import jev_key

    return options.decider or ("jev" if jev_key() else "local")
