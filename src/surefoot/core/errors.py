"""Why a run could not be made. Each message is one sentence that names the cause and the cure."""

import os


class SurefootError(Exception):
    """The run could not be made, so there is no verdict."""


class UsageError(SurefootError):
    """An argument, a setting or a file is wrong."""


class SetupError(SurefootError):
    """Something that must be installed or configured is missing."""


class SurfaceError(SurefootError):
    """The browser, device or app cannot be reached, or died."""


class ServiceError(SurefootError):
    """A remote model failed, or answered nonsense."""


class Obstructed(Exception):
    """The target is gone, changed, disabled or covered. No input was sent."""


class OutOfTime(Exception):
    """The run's deadline passed."""


def is_debugging() -> bool:
    return bool(os.environ.get("SUREFOOT_DEBUG"))


def internal_fault(error: Exception) -> str:
    """Names the place but not the message, which may hold a secret."""
    from pathlib import Path
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return (
        f"Internal error ({type(error).__name__} at {Path(place.filename).name}:{place.lineno}); "
        "set SUREFOOT_DEBUG=1 for the details, and please report it."
    )
