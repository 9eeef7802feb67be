"""Jev as Eyes, through its experimental `box` question."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from uuid import uuid4

from surefoot.core.deadline import Deadline
from surefoot.core.eyes import Sighting
from surefoot.core.result import Usage
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.client import Client
from surefoot.deciders.jev.service import Service
from surefoot.deciders.prompting.lines import LINE, clip

_SIDES = 280, 1568  # the service refuses any other picture
# Each edge is an expected value, so a box this large is a blur of several places.
_LARGEST_BOX = 0.5


class JevEyes:
    def __init__(self, service: Service) -> None:
        self._client = Client(service)

    @property
    def usage(self) -> Usage:
        return self._client.usage

    @property
    def models(self) -> Sequence[str]:
        return self._client.models

    def find(self, target: str, png: bytes, deadline: Deadline) -> Sighting | None:
        """A box comes back even for what is not there, so a noul asks whether it is."""
        from surefoot.vision.pixels import fitted

        picture, reference = fitted(png, *_SIDES), str(uuid4())
        asset = {"type": "image", "format": "png", "data_base64": b64encode(picture.png).decode()}
        questions = {
            "where": {"type": "box", "instructions": "Where in `screenshot` is the control for `target`?"},
            "shown": {
                "type": "noul",
                "instructions": "Does `screenshot` show exactly one control for `target`?",
            },
        }
        state = {"target": clip(target, 2 * LINE), "screenshot": reference}
        answers = self._client.ask(state, questions, deadline, assets={reference: asset})
        box, shown = answers["where"]["box"], answers["shown"]["noul"]
        x = (box["left"] + box["right"]) / 2 / picture.across
        y = (box["top"] + box["bottom"]) / 2 / picture.down
        is_blur = abs((box["right"] - box["left"]) * (box["bottom"] - box["top"])) > _LARGEST_BOX
        return None if shown < ask.YES or is_blur or max(x, y) > 1 else Sighting(x, y, shown)

    def close(self) -> None:
        self._client.close()
