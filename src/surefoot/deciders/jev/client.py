"""Questions in, checked answers out, with an account of what they cost."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import wait
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage
from surefoot.deciders.jev.answers import Answer, Question, checked
from surefoot.deciders.jev.service import Service
from surefoot.deciders.remote import LONGEST_MODEL_NAME, amount, in_background, within

if TYPE_CHECKING:
    from surefoot.deciders.jev.connection import Connection

_HANDSHAKE_SECONDS = 1.0  # past this, a second connection is the quicker way


class Client:
    """Loads the SDK and connects in the background, while the caller starts its browser or app."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.models: list[str] = []  # as the replies name them
        self.usage = Usage()
        self._connection = in_background(self._connect)
        self._opened = in_background(lambda: self._connection.result().open())

    def _connect(self) -> Connection:
        from surefoot.deciders.jev.connection import Connection

        return Connection(self.service)

    def ask(
        self,
        state: object,
        questions: Mapping[str, Question],
        deadline: Deadline,
        assets: Mapping[str, Any] | None = None,
    ) -> dict[str, Answer]:
        connection = self._connection.result()
        if not connection.requests:
            wait([self._opened], deadline.cap(_HANDSHAKE_SECONDS))
        seconds = deadline.cap(deadline.remaining)
        try:
            reply = within(
                deadline, self.service.host, lambda: connection.ask(state, questions, seconds, assets)
            )
        finally:
            self.usage = replace(self.usage, requests=connection.requests)
        self._account(reply)
        return checked(questions, reply.get("answers"), self.service.host)

    def _account(self, reply: dict[str, Any]) -> None:
        used = reply["usage"] if isinstance(reply.get("usage"), dict) else {}
        read, written = int(amount(used.get("input_tokens"))), int(amount(used.get("output_tokens")))
        self.usage += Usage(0, read, written, amount(used.get("cost"), self.service.cost(read)))
        model = str(reply.get("model") or self.service.model)[:LONGEST_MODEL_NAME]
        if model not in self.models:
            self.models.append(model)

    def close(self) -> None:
        # Waits for the import, since the interpreter cannot safely exit in the middle of one.
        if self._connection.exception() is None:
            self._connection.result().close()
