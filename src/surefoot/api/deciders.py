"""The deciders, by the name that `--decider` takes. Each is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.protocols import Decider


def _local(options: Options) -> Decider:
    from surefoot.deciders.local import LocalDecider

    return LocalDecider()


DECIDERS: dict[str, Callable[[Options], Decider]] = {"local": _local}


def decider_name(options: Options) -> str:
    return options.decider or "local"
