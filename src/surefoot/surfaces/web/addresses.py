"""Reading what a user gives as a URL, and telling which site a URL belongs to."""

from __future__ import annotations

import ipaddress
import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from surefoot.core.errors import Obstructed, UsageError

_HOSTLESS_SCHEMES = ("file", "about", "data")
_FILE_LIKE = re.compile(r"^([./~\\]|[A-Za-z]:[\\/])|^[^/:]*\.x?html?$|^[^.:]+/.*\.x?html?$")
_AUTHORITY = re.compile(r"(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?(?=$|[/?#])", re.IGNORECASE)
_USUAL_PORTS = {"http": 80, "https": 443}
_LOCAL_SUFFIXES = (".localhost", ".local", ".test")
_TRUST = "if you trust the server, give --ignore-https-errors"
_PROXY = "correct the system's proxy (http_proxy and https_proxy on Linux), or exempt the host (no_proxy)"
PROXY_SIGN_IN = "the proxy asks for a sign-in; exempt the host (no_proxy), or sign in by hand with --headed"
_LOAD_FAILURES = {
    "ERR_CONNECTION_REFUSED": "nothing is listening there; start the app or correct the URL",
    "ERR_NAME_NOT_RESOLVED": "its host is unknown; correct the URL",
    "ERR_FILE_NOT_FOUND": "there is no such file; correct the path",
    "ERR_UNSAFE_PORT": "browsers refuse that port; serve the app on another",
    "ERR_HTTP_RESPONSE_CODE_FAILURE": "the server answered with an error and no page; correct the URL",
    "Download is starting": "it is a download; give the URL of a page",
    "ERR_CERT_AUTHORITY_INVALID": f"its certificate is self-signed or from an unknown authority; {_TRUST}",
    "ERR_CERT_DATE_INVALID": f"its certificate has expired or is not yet valid; {_TRUST}",
    "ERR_CERT_COMMON_NAME_INVALID": f"its certificate is for another host; {_TRUST}",
    "ERR_PROXY_CONNECTION_FAILED": f"the proxy does not answer; {_PROXY}",
    "ERR_TUNNEL_CONNECTION_FAILED": f"the proxy refused to connect to it; {_PROXY}",
    "ERR_PROXY_AUTH": PROXY_SIGN_IN,
    "ERR_UNEXPECTED_PROXY_AUTH": PROXY_SIGN_IN,
    "_PROX": f"the proxy cannot be used; {_PROXY}",
    "ERR_SOCKS_": f"the SOCKS proxy could not connect to it; {_PROXY}",
    "ERR_CERT": f"its certificate is not valid; {_TRUST}",
    "CLIENT_AUTH_CERT": "the server asks for a client certificate; use a browser that has one, with --cdp",
    "ERR_SSL_PROTOCOL_ERROR": "the server does not speak https on that port; try http://",
}


def to_url(address: str) -> str:
    """A full URL from a URL, a bare host or the path of a local file."""
    address = address.strip()
    scheme, _, rest = address.lower().partition(":")
    if scheme in _HOSTLESS_SCHEMES and rest:
        return address
    if scheme in ("http", "https") and _host_and_port(address)[0]:
        return address
    if "://" in address or not address:
        raise UsageError(f"Cannot open {address!r}; give an http or https URL, or the path of an HTML file.")
    if is_local_file(address):
        path = Path(address).expanduser()
        if not path.is_file():
            raise UsageError(f"There is no file {address!r}; give the path of an HTML file, or a URL.")
        return path.resolve().as_uri()
    host, port = _host_and_port(f"//{address}")
    if not host or " " in host:
        raise UsageError(f"{address!r} is not a URL; give one such as http://localhost:8000.")
    return f"{_likely_scheme(host, port)}://{address}"


def is_local_file(address: str) -> bool:
    """From its form alone, so that the answer tells nothing of which files there are."""
    address = address.strip()
    is_path = _FILE_LIKE.match(address) and "://" not in address and not address.startswith("localhost/")
    return bool(is_path or re.match(r"(view-source:)?file:", address, re.IGNORECASE))


def _likely_scheme(host: str, port: int | None) -> str:
    local = "." not in host or _is_ip(host) or host.endswith(_LOCAL_SUFFIXES)
    return "http" if local or port not in (None, 443) else "https"


def missing_scheme(address: str) -> str:
    """What to put before a bare host, such as "example.com/x". Empty for a path, such as "orders.html"."""
    found = _AUTHORITY.match(address)
    host, port = _host_and_port(f"//{found[0]}") if found else ("", None)
    is_host = port is not None or _is_ip(host) or f".{host}".endswith(_LOCAL_SUFFIXES[0])
    if not is_host and "." in host.strip("."):
        is_host = host.endswith(_LOCAL_SUFFIXES) or bool(
            _suffixes().privatesuffix(host, accept_unknown=False)
        )
    return f"{_likely_scheme(host, port)}://" if is_host else ""


def resolve(address: str, current: str) -> str:
    """The URL that `address` means on the page at `current`. Obstructed if a run may not go there."""
    # A browser drops tabs and line breaks from an address, and reads a backslash in its path as a slash.
    address = re.sub(r"[\t\r\n]", "", address).strip()
    address = re.sub(r"^[^?#]*", lambda path: path[0].replace("\\", "/"), address)
    if not address:
        raise Obstructed("no address was given")
    address = missing_scheme(address) + address
    try:
        scheme = urlsplit(address).scheme
        url = address if scheme else urljoin(current, address)
    except ValueError:
        raise Obstructed("the address is malformed") from None
    if scheme not in ("", "http", "https"):
        raise Obstructed(f"only http and https addresses can be opened, and this one begins with {scheme}:")
    if not scheme and current.startswith("file:"):
        _check_file(url, current)
    elif not scheme and not current.startswith(("http:", "https:")):
        raise Obstructed("the current page has no web address to start from; give a whole URL")
    elif not _host_and_port(url)[0]:
        raise Obstructed("the address has no valid host and port")
    # The join drops an empty fragment, without which the page would be loaded again.
    return f"{url}#" if address.endswith("#") and "#" not in url else url


def _check_file(url: str, current: str) -> None:
    from urllib.request import url2pathname

    there, here = urlsplit(url), urlsplit(current)
    # The browser takes out ".." before any symbolic link is followed.
    path = os.path.normpath(url2pathname(there.path))
    if "\0" in path or there.netloc != here.netloc:
        raise Obstructed("the address is not in the folder of the current page")
    file, page = Path(path).resolve(), Path(url2pathname(here.path))
    if file != page.resolve() and not file.is_relative_to(page.parent.resolve()):
        raise Obstructed("the address is not in the folder of the current page")
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise Obstructed(f"the page cannot be loaded: {_LOAD_FAILURES['ERR_FILE_NOT_FOUND']}")


def _host_and_port(url: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit(url)
        return parts.hostname or "", parts.port
    except ValueError:
        return "", None


def origin_of(url: str) -> str:
    """Spelled as a browser does: in lower case and Punycode, and without the scheme's usual port."""
    scheme, (host, port) = url.partition(":")[0].lower(), _host_and_port(url)
    with suppress(UnicodeError):
        host = f"[{host}]" if ":" in host else host.encode("idna").decode()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS.get(scheme)) else f":{port}")


@lru_cache(maxsize=256)
def site_of(url: str) -> str:
    """The registrable domain, or the host where there is none. Empty for a URL with no host."""
    host, _ = _host_and_port(url)
    if "." not in host or _is_ip(host):
        return host
    return str(_suffixes().privatesuffix(host) or host)


def _is_ip(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


@cache
def _suffixes() -> Any:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()


def explain_load_failure(message: str) -> str:
    code = re.search(r"net::(\w+)", message)
    cause = code.group(1) if code else message.partition("\n")[0].partition(": ")[2]
    for sign, explanation in _LOAD_FAILURES.items():
        if sign in cause:
            return explanation
    return f"the browser reports {cause}; check the URL and that the app is up"
