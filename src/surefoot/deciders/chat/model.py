"""A chat model as Eyes and as a Planner. Neither keeps a conversation."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.deadline import Deadline
from surefoot.core.eyes import Sighting
from surefoot.deciders.chat import wording
from surefoot.deciders.chat.answers import Answer, BadAnswer
from surefoot.deciders.chat.client import Client
from surefoot.deciders.chat.formats import Message, encodable, from_user
from surefoot.deciders.prompting.lines import LINE, clip
from surefoot.language.quoting import INPUT_NAME

_LONGEST_SIDE = 1568  # the services scale a larger picture down, so more would only be slower to send
_MOST_STEPS = 50
_LONGEST_STEP = 1000


def for_sending(png: bytes) -> bytes:
    from surefoot.vision.pixels import fitted

    return fitted(png, 1, _LONGEST_SIDE).png


class ChatModel(Client):
    remote = True

    def find(self, target: str, png: bytes, deadline: Deadline) -> Sighting | None:
        def read(answer: Answer) -> Sighting | None:
            if not answer.has("point"):
                return None
            point = answer.part("point")
            x, y = (point.share(axis, wording.SCALE) for axis in "xy")
            return Sighting(x, y, answer.share("confidence"), clip(point.text("label") or ""))

        return self.ask(wording.FIND, _showing(target, png), wording.SIGHTING, read, deadline)[0]

    def pick_cell(self, target: str, png: bytes, cells: Sequence[str], deadline: Deadline) -> str | None:
        def read(answer: Answer) -> str | None:
            return answer.one_of("cell", {each: each for each in cells}) if answer.has("cell") else None

        return self.ask(wording.PICK_CELL, _showing(target, png), wording.CELL, read, deadline)[0]

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        def read(answer: Answer) -> list[str]:
            steps = [each.strip() if isinstance(each, str) else "" for each in answer.items("steps")]
            if not 0 < len(steps) <= _MOST_STEPS:
                raise BadAnswer(f"gave no list of 1 to {_MOST_STEPS} steps")
            if not all(0 < len(each) <= _LONGEST_STEP and each == encodable(each) for each in steps):
                raise BadAnswer("gave a step that is empty, too long or not text")
            if set(INPUT_NAME.findall("\n".join(steps))) != set(INPUT_NAME.findall(goal)):
                raise BadAnswer("dropped or invented a {name}")
            return steps

        return self.ask(wording.PLAN, [from_user(goal)], wording.SPLIT, read, deadline)[0]


def _showing(target: str, png: bytes) -> list[Message]:
    return [from_user(f"Target: {clip(target, 2 * LINE)}", for_sending(png))]
