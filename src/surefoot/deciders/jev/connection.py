"""The official SDK on one kept-alive connection. Importing this takes a while, so it is done off the path."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx2
from pydantic import RootModel
from typesafe_sdk import RetryPolicy, TypeSafeClient, TypeSafeError

from surefoot.deciders.jev.answers import Question
from surefoot.deciders.jev.failures import explain
from surefoot.deciders.jev.service import Service

ATTEMPT_SECONDS = 10.0
OWN_SERVER_SECONDS = 300.0  # it may have a model to load, and no GPU
RETRY_SECONDS = 30.0
_IDLE_SECONDS = 120.0
_WITH_PICTURES = {"TypeSafe-Danger-Zone-Images": "true"}
# The SDK's own model drops `usage.cost` and refusals, and rejects answers that OpenRouter may give.
_Reply = RootModel[dict[str, Any]]


class Connection:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.requests = 0  # retries too
        self._http = httpx2.Client(
            timeout=httpx2.Timeout(OWN_SERVER_SECONDS, connect=ATTEMPT_SECONDS)
            if service.is_own
            else ATTEMPT_SECONDS,
            limits=httpx2.Limits(keepalive_expiry=_IDLE_SECONDS),
            event_hooks={"request": [self._route]},
        )
        # Only TypeSafe is known to take zstd, and our requests are small.
        self._sdk = TypeSafeClient(
            api_key=service.key.value,
            base_url=service.base_url,
            model=service.model,
            http_client=self._http,
            compression=False,
        )

    def _route(self, request: httpx2.Request) -> None:
        """The SDK always asks at /v1/systemone, which is not where OpenRouter's decisions are."""
        if request.method == "POST":
            self.requests += 1
            request.url = httpx2.URL(self._service.base_url + self._service.route)

    def open(self) -> None:
        """Get the handshakes over with. Any trouble is for the first question to report."""
        service = self._service
        with suppress(httpx2.HTTPError):
            self._http.get(
                service.base_url + service.greeting, headers={"Authorization": f"Bearer {service.key.value}"}
            )

    def ask(
        self,
        state: object,
        questions: Mapping[str, Question],
        seconds: float,
        assets: Mapping[str, Any] | None,
    ) -> dict[str, Any]:
        # JavaScript may cut an emoji in half, and the SDK cannot encode what is left.
        sent = json.loads(json.dumps([state, questions], ensure_ascii=False).encode(errors="replace"))
        try:
            retry = RetryPolicy(timeout=min(seconds, RETRY_SECONDS))
            return self._sdk.system_one(
                sent[0],
                sent[1],
                retry=retry,
                response_model=_Reply,
                extra_body={"assets": dict(assets)} if assets else None,
                extra_headers=_WITH_PICTURES if assets else None,
            ).root
        except TypeSafeError as error:
            raise explain(error, self._service) from None

    def close(self) -> None:
        self._sdk.close()
