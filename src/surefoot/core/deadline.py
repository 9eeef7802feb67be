"""The time budget, handed to everything that can block."""

from time import monotonic

from surefoot.core.errors import OutOfTime


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - monotonic())

    def cap(self, seconds: float) -> float:
        """A timeout of at most `seconds` that ends with the budget. Raises once the budget is spent."""
        remaining = self.remaining
        if not remaining:
            raise OutOfTime
        return min(seconds, remaining)

    def extend(self, seconds: float) -> None:
        self._end += seconds
