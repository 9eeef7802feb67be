"""The official SDK on one kept-alive connection. Importing this takes a while, so it is done off the path."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types

from surefoot.core.errors import ServiceError
from surefoot.deciders.gemini.service import Service
from surefoot.deciders.remote import status_problem

_ATTEMPT_SECONDS = 60
_IDLE_SECONDS = 120.0
_NO_CALLS_BY_THE_SDK = types.AutomaticFunctionCallingConfig(disable=True)
_RETRIES = types.HttpRetryOptions(attempts=3, initial_delay=0.5, jitter=0.25)


class Connection:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._http = httpx2.Client(limits=httpx2.Limits(keepalive_expiry=_IDLE_SECONDS))
        self._sdk = genai.Client(
            api_key=service.key.value,
            enterprise=False,
            http_options=types.HttpOptions(
                base_url=service.base_url,
                timeout=1000 * _ATTEMPT_SECONDS,
                retry_options=_RETRIES,
                httpx_client=self._http,
            ),
        )

    def generate(
        self, model: str, contents: Sequence[Any], config: dict[str, Any]
    ) -> types.GenerateContentResponse:
        host = self._service.host
        settings = types.GenerateContentConfig(**config, automatic_function_calling=_NO_CALLS_BY_THE_SDK)
        try:
            return self._sdk.models.generate_content(model=model, contents=list(contents), config=settings)
        except errors.APIError as error:
            raise ServiceError(self._explain(error, model)) from None
        except httpx2.TimeoutException:
            raise ServiceError(f"{host} did not answer in time; try later.") from None
        except httpx2.HTTPError:
            raise ServiceError(f"{host} cannot be reached; check the network and the address.") from None
        except (ValueError, TypeError, AttributeError):
            raise ServiceError(f"{host} did not answer in Gemini's format; check the address.") from None

    def _explain(self, error: errors.APIError, model: str) -> str:
        """A body may echo what was sent, so it is never repeated."""
        host, said = self._service.host, str(error.message).lower()
        if error.code == 404:
            return f'{host} does not serve the model "{model}"; name another.'
        if error.code == 400 and "signature" in said:
            return f"{host} refused the conversation's thought signatures; check that no proxy alters them."
        # Google answers a wrong key with 400.
        status = 401 if error.code == 400 and "api key" in said else error.code
        return status_problem(status, host, self._service.key.origin)

    def close(self) -> None:
        self._sdk.close()
        self._http.close()
