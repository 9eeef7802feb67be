"""What is judged, and what is found."""

from __future__ import annotations

import re
from dataclasses import dataclass

from surefoot.core.action import Move
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.core.traffic import Traffic

_DOUBLE_STOP = re.compile(r'(?<=[.!?。！？]")\.$')


@dataclass(frozen=True)
class Scene:
    screen: Screen
    baseline: Screen | None = None  # before the first action of what is being judged
    moves: tuple[Move, ...] = ()
    inputs: tuple[Input, ...] = ()
    earlier: tuple[Move, ...] = ()  # of the instructions before it
    traffic: Traffic | None = None


@dataclass(frozen=True)
class Finding:
    holds: bool | None  # False only on evidence against
    witness: Element | None = None  # always there when it holds; otherwise what speaks against, if anything
    probability: float | None = None
    why: str = ""
    exact: bool = True  # if not, and it does not hold, a model may judge it anew
    absence: bool = False  # it holds only because something is not there
    incomplete: bool = False  # it is undecided because part of the screen or the list went unread
    unread: bool = False  # it is undecided because no check could read its wording, whatever the screen shows


def decided(holds: bool, why: str, witness: Element | None = None, absence: bool = False) -> Finding:
    """With no element to point at, the witness states the fact."""
    why = _DOUBLE_STOP.sub("", why)
    if holds and witness is None:
        witness = Element("", "text", why)
    return Finding(holds, witness, float(holds), why, absence=holds and absence)


def unsure(why: str) -> Finding:
    return Finding(None, why=why)


def left_open(why: str) -> Finding:
    """For what code cannot settle but a model can, such as an unquoted word that the screen does not have."""
    return Finding(None, why=why, exact=False)
