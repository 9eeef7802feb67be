"""A vision model, as the loop sees it: it is shown a picture and says where something is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage
from surefoot.core.screen import BY_SIGHT

# The ref of a place that a model pointed at, which is on no Screen; also the purpose of any such choice.
POINTED = f"{BY_SIGHT}point"

# A masked PNG of the viewport.
Camera = Callable[[Deadline], bytes]


class Sighting(NamedTuple):
    """`x` and `y` are fractions of the picture's width and height, from its top left."""

    x: float
    y: float
    probability: float
    label: str = ""  # what the model says is there


class Eyes(Protocol):
    """Always remote: the words are redacted, and the picture masked, before it gets them."""

    @property
    def usage(self) -> Usage: ...

    @property
    def models(self) -> Sequence[str]: ...

    def find(self, target: str, png: bytes, deadline: Deadline) -> Sighting | None:
        """None when the picture does not show it."""

    def close(self) -> None: ...


@runtime_checkable
class ReadsGrids(Protocol):
    def pick_cell(self, target: str, png: bytes, cells: Sequence[str], deadline: Deadline) -> str | None:
        """Which labelled cell holds the middle of the target."""


@runtime_checkable
class LooksAtPictures(Protocol):
    """A decider that sees the screenshot too. Its choices may have a POINTED target, with an empty box."""

    @property
    def eyes(self) -> Eyes: ...

    def use_camera(self, camera: Camera) -> None: ...
