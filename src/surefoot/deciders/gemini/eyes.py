"""Gemini as Eyes: it points, and then names a cell of the grid."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.deadline import Deadline
from surefoot.core.eyes import Sighting
from surefoot.core.result import Usage
from surefoot.deciders.gemini import wording
from surefoot.deciders.gemini.client import Call, Client, Function, from_user
from surefoot.deciders.prompting.lines import LINE, clip

_LONGEST_SIDE = 1568  # the service scales a larger picture down, so more would only be slower to send


def for_sending(png: bytes) -> bytes:
    from surefoot.vision.pixels import fitted

    return fitted(png, 1, _LONGEST_SIDE).png


class GeminiEyes:
    def __init__(self, client: Client) -> None:
        self._client = client

    @property
    def usage(self) -> Usage:
        return self._client.usage

    @property
    def models(self) -> Sequence[str]:
        return self._client.models

    def find(self, target: str, png: bytes, deadline: Deadline) -> Sighting | None:
        if (call := self._ask(wording.FIND, wording.FOUND, target, png, deadline)) is None:
            return None
        x, y = (self._client.number(call, axis, wording.SCALE) for axis in "xy")
        label = clip(str(call.arguments.get("label") or ""))
        return Sighting(x, y, self._client.number(call, "confidence"), label)

    def pick_cell(self, target: str, png: bytes, cells: Sequence[str], deadline: Deadline) -> str | None:
        if (call := self._ask(wording.PICK_CELL, wording.CELL, target, png, deadline)) is None:
            return None
        if (label := str(call.arguments.get("label")).strip().upper()) not in cells:
            raise self._client.nonsense("named a cell that the grid does not have")
        return label

    def _ask(self, rules: str, answer: Function, target: str, png: bytes, deadline: Deadline) -> Call | None:
        asked = [from_user(f"Target: {clip(target, 2 * LINE)}", for_sending(png))]
        call = self._client.call(rules, asked, [answer, wording.ABSENT], deadline)
        return call if call.name == answer["name"] else None

    def close(self) -> None:
        self._client.close()
