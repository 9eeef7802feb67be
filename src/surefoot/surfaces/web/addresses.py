"""Reading what a user gives as a URL, and telling which site a URL belongs to."""

from __future__ import annotations

import ipaddress
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from surefoot.core.errors import UsageError

_HOSTLESS_SCHEMES = ("file", "about", "data")
_FILE_LIKE = re.compile(r"^([./~\\]|[A-Za-z]:[\\/])|^[^/:]*\.x?html?$|^[^.:]+/.*\.x?html?$")
_LOAD_FAILURES = {
    "ERR_CONNECTION_REFUSED": "nothing is listening there; start the app or correct the URL",
    "ERR_NAME_NOT_RESOLVED": "its host is unknown; correct the URL",
    "ERR_FILE_NOT_FOUND": "there is no such file; correct the path",
    "ERR_UNSAFE_PORT": "browsers refuse that port; serve the app on another",
    "Download is starting": "it is a download; give the URL of a page",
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
    if _FILE_LIKE.match(address) and not address.startswith("localhost/"):
        path = Path(address).expanduser()
        if not path.is_file():
            raise UsageError(f"There is no file {address!r}; give the path of an HTML file, or a URL.")
        return path.resolve().as_uri()
    host, port = _host_and_port(f"//{address}")
    if not host or " " in host:
        raise UsageError(f"{address!r} is not a URL; give one such as http://localhost:8000.")
    local = "." not in host or _is_ip(host) or host.endswith((".localhost", ".local", ".test"))
    return f"{'http' if local or port not in (None, 443) else 'https'}://{address}"


def _host_and_port(url: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit(url)
        return parts.hostname or "", parts.port
    except ValueError:
        return "", None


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
    for sign, explanation in _LOAD_FAILURES.items():
        if sign in message:
            return explanation
    code = re.search(r"net::(\w+)", message)
    cause = code.group(1) if code else message.partition("\n")[0].partition(": ")[2]
    return f"the browser reports {cause}; check the URL and that the app is up"
