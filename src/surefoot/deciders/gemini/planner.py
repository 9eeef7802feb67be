"""Gemini as a planner."""

from __future__ import annotations

from contextlib import closing

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage
from surefoot.deciders.gemini.client import Client
from surefoot.deciders.gemini.service import gemini
from surefoot.deciders.planning.split import PROMPT, read_split


class GeminiPlanner:
    remote = True

    def __init__(self, model: str | None = None) -> None:
        self._service = gemini(model)
        self.usage = Usage()
        self.models: list[str] = []

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        with closing(Client(self._service)) as client:
            reply = client.write(PROMPT, goal, deadline, as_json=True)
        self.usage, self.models = client.usage, client.models
        return read_split(reply, goal, self._service.host)
