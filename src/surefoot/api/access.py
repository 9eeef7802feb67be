"""Which options and inputs let the browser into a server, and the secrets among them."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from functools import partial

from surefoot.api.options import Options
from surefoot.core.access import HTTP_PASSWORD, HTTP_USERNAME, Access, Header, Login, split_login
from surefoot.core.errors import UsageError
from surefoot.core.task import Input
from surefoot.screens.inputs import identifies_user, is_password


def access_of(options: Options) -> Access:
    return Access(options.header, _http_login(options), partial(_form_login, options))


def _http_login(options: Options) -> Login | None:
    if in_address := split_login(options.url or "")[1]:
        return in_address
    given = {each.name: each.value for each in options.inputs}
    if HTTP_USERNAME in given and HTTP_PASSWORD not in given:
        raise UsageError(f"The input {HTTP_USERNAME} needs {HTTP_PASSWORD} beside it; give both.")
    return Login(given[HTTP_USERNAME], given[HTTP_PASSWORD]) if HTTP_USERNAME in given else None


def _form_inputs(options: Options) -> tuple[Input, Input] | None:
    """The user's name and password, if the inputs hold just one of each."""
    users, passwords = (
        list(filter(identifies_user, options.inputs)),
        list(filter(is_password, options.inputs)),
    )
    return (users[0], passwords[0]) if len(users) == len(passwords) == 1 else None


def _form_login(options: Options) -> Login | None:
    pair = _form_inputs(options)
    return pair and Login(pair[0].value, pair[1].value)


def login_inputs(options: Options) -> tuple[str, str]:
    """The names of the inputs from which an emitted test takes its HTTP sign-in."""
    pair = None if _http_login(options) else _form_inputs(options)
    return (pair[0].name, pair[1].name) if pair else (HTTP_USERNAME, HTTP_PASSWORD)


def header_input(header: Header) -> Input:
    """As an input, a header's value is hidden in results and is a variable in what is stored."""
    return Input(f"header {header.name.lower()}", header.value)


def derived_secrets(options: Options) -> Iterator[str]:
    """What a page can echo of a header or a login, other than the very value that was given."""
    for header in options.header:
        if header.name.lower() == "authorization" and " " in header.value:
            yield header.value.partition(" ")[2]
    if login := _http_login(options):
        yield b64encode(f"{login.username}:{login.password}".encode()).decode()
        yield login.password or login.username  # With no password, the user's name is a token.
