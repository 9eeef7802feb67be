"""Whether a model may be downloaded."""

import os


class Unavailable(Exception):
    """The model cannot be had. The message says why."""


def is_switched_on(variable: str) -> bool:
    return os.environ.get(variable, "").lower() in ("1", "true", "yes", "on")


def require_online() -> None:
    for switch in ("SUREFOOT_OFFLINE", "HF_HUB_OFFLINE"):
        if is_switched_on(switch):
            raise Unavailable(f"it has not been downloaded and {switch} is set")
