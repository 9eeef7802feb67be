"""Why a run could not be made. Each message is one sentence that names the cause and the cure."""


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
