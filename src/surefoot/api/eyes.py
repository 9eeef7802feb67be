"""`--vision`: who looks where the tree is blind. Each is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from surefoot.api.deciders import CHAT_SERVICES, chat_model

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.eyes import Eyes
    from surefoot.core.result import Result


def _ocr(options: Options) -> None:
    """It reads on this machine, and needs no Eyes."""
    from surefoot.vision.extra import require_ocr

    require_ocr()


def _chat(options: Options) -> Eyes:
    return chat_model(options.vision, options.vision_model, "--vision-model", options)


def _jev(options: Options) -> Eyes:
    from surefoot.deciders.jev.eyes import JevEyes
    from surefoot.deciders.jev.service import SERVICES

    return JevEyes(SERVICES["openrouter" if options.decider == "openrouter" else "jev"](options.vision_model))


EYES: dict[str, Callable[[Options], Eyes | None]] = {
    "ocr": _ocr,
    "jev": _jev,
    **dict.fromkeys(CHAT_SERVICES, _chat),
}


def accounted(eyes: Eyes | None, run: Callable[[], Result]) -> Result:
    """The run's result, with what the eyes used during it."""
    if eyes is None:
        return run()
    before, result = eyes.usage, run()
    usage = result.usage + eyes.usage - before
    return replace(result, usage=usage, models=list(dict.fromkeys([*result.models, *eyes.models])))
