"""The service's errors as one sentence each. A body may echo what was sent, so none is ever repeated."""

from __future__ import annotations

import re

from typesafe_sdk import (
    TypeSafeAPIError,
    TypeSafeAPIResponseValidationError,
    TypeSafeAPITimeoutError,
    TypeSafeError,
    TypeSafeRateLimitError,
)

from surefoot.core.errors import ServiceError
from surefoot.deciders.jev.service import Service
from surefoot.deciders.remote import TooLarge, TooManyOptions, says_too_large, status_problem

# A server with a cap on questions has one on options too, and the decider keeps to both together.
_OPTIONS = re.compile(r"\b(options?|choices|criteria|candidates|questions must)\b", re.IGNORECASE)


def explain(error: TypeSafeError, service: Service) -> ServiceError:
    host = service.host
    if isinstance(error, TypeSafeAPITimeoutError):
        return ServiceError(f"{host} did not answer in time, though asked again; try later.")
    if not isinstance(error, TypeSafeAPIError):
        return ServiceError(f"{host} cannot be reached; check the network and the address.")
    if isinstance(error, TypeSafeAPIResponseValidationError):
        return ServiceError(f"{host} did not answer in Jev's format; check the address.")
    status, body = error.status, str(error.body)
    if status in (400, 413, 422):
        if says_too_large(body) or (status == 413 and not _OPTIONS.search(body)):
            return TooLarge(f"The request is too large for {host}; send less state or fewer questions.")
        if _OPTIONS.search(body):
            return TooManyOptions(f"{host} refused a question's options; offer fewer (--max-options).")
    if status in (400, 404) and "model" in body.lower():
        return ServiceError(f'{host} does not serve the model "{service.model}"; name another with --model.')
    if status == 403 and isinstance(error.body, str):
        return ServiceError(
            f"A firewall in front of {host} refused the request's content (403); the key is not at fault, "
            "so try another network or --decider."
        )
    wait = error.retry_after_ms if isinstance(error, TypeSafeRateLimitError) else None
    return ServiceError(status_problem(status, host, service.key.origin, wait / 1000 if wait else None))
