"""Say what should happen in an app; Surefoot does it and gives a verdict."""

TYPE_CHECKING = False  # importing `typing` would cost more than the rest of this module
if TYPE_CHECKING:
    from surefoot.api.entry import desktop, mobile, verify, web
    from surefoot.api.session import Session
    from surefoot.core.errors import ServiceError, SetupError, SurefootError, SurfaceError, UsageError
    from surefoot.core.result import Reason, Result, Verdict
    from surefoot.core.screen import Element, Screen

__all__ = [
    "Element",
    "Reason",
    "Result",
    "Screen",
    "ServiceError",
    "Session",
    "SetupError",
    "SurefootError",
    "SurfaceError",
    "UsageError",
    "Verdict",
    "desktop",
    "mobile",
    "verify",
    "web",
]

_HOMES = ("core.errors", "core.screen", "core.result", "api.entry")


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
