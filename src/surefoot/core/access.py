"""What a server may ask for before it lets a browser in."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote

HTTP_USERNAME, HTTP_PASSWORD = "http_username", "http_password"  # the names of two inputs
_LOGIN_IN_ADDRESS = re.compile(r"^(https?://|(?![\w+.-]+:/|about:|data:))([^/?#\\]*)@", re.IGNORECASE)


@dataclass(frozen=True)
class Login:
    """For HTTP authentication, which the browser asks for in a box of its own."""

    username: str = field(repr=False)
    password: str = field(repr=False)


@dataclass(frozen=True)
class Header:
    name: str
    value: str = field(repr=False)


@dataclass(frozen=True)
class Access:
    headers: tuple[Header, ...] = ()
    login: Login | None = None  # given for HTTP authentication, so a challenge is expected
    # Perhaps meant for the app's own form. It is looked for only when needed, since that takes word lists.
    form_login: Callable[[], Login | None] = lambda: None


def split_login(address: str) -> tuple[str, Login | None]:
    """The address without its "user:password@", and what that held."""
    found = _LOGIN_IN_ADDRESS.match(address)
    if found is None or (not found[1] and ":" not in found[2]):  # "a@b.html" is a file's name
        return address, None
    username, _, password = found[2].partition(":")
    login = Login(unquote(username), unquote(password)) if username or password else None
    return found[1] + address[found.end() :], login
