"""The functions that users call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from surefoot.api.session import Session
from surefoot.api.settings import resolve
from surefoot.core.result import Result


def verify(goal: str | None = None, **options: Any) -> Result:
    """Open the target, reach the goal, and close the target again.

    The options are the command's flags, as Python values: `url` or `page`, `criterion`, `steps`, `inputs`,
    `allow`, `yes`, `max_steps`, `max_seconds`, `output`, `headed` and so on. Raises a SurefootError when the
    run cannot be made.
    """
    with Session(*resolve({"goal": goal, **options}), one_shot=True) as session:
        return session.do()


def web(url: str | None = None, **options: Any) -> Session:
    """Open a browser at the address, or work on your own Playwright `page`, which stays open afterwards.

    The options are those of `verify`, and are the defaults of every call on the session.
    """
    return Session(*resolve({"url": url, **options})).open()


def mobile(device: str, **options: Any) -> Session:
    """Take hold of a phone or simulator through Maestro. With `app_id`, that app is brought to the front.

    The options are those of `verify`, and are the defaults of every call on the session.
    """
    return Session(*resolve({"device": device, **options})).open()


def desktop(app: str | Sequence[str] | None = None, **options: Any) -> Session:
    """Start a desktop app, or several, by its command; or take an open `window` by its title.

    The options are those of `verify`, and are the defaults of every call on the session.
    """
    return Session(*resolve({"app": app, **options})).open()
