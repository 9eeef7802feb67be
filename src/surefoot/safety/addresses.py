"""Finding tokens in addresses. Nobody gave them as inputs, yet whoever reads one can use it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from surefoot.safety.spellings import Span

_PARAMETER = re.compile(
    r"(?:[?&#;]|%3F|%26)([\w.\[\]-]{1,40})(?:=|%3D)((?:(?!%26|%3F)[\w.~%+/=-])*[\w=])", re.I | re.A
)
_SECRET_NAME = re.compile(
    r"token|secret|passw|pwd|signature|credential|session|sessid|jwt|(?:api|access|auth|private).?key"
    r"|(?:^|[_.-])(?:key|sig|sid|auth|code|otp|nonce|ticket)$",
    re.I,
)
_PASSWORD = re.compile(r"://[^\s/:@]*:([^\s/{}]+)@")
_SEGMENT = re.compile(r"(?<=/)[\w.=-]{15,}[\w=]", re.A)
_SECRET_PATH = re.compile(
    r"/[\w-]*(?:reset|token|verif|confirm|invit|magic|activat|unsubscribe)[\w/-]*$", re.I
)
_SHORTEST = 8


def tokens_in(text: str) -> Iterator[Span]:
    """A record's id stays, be it a number, a UUID or a hash, since it tells one page from another."""
    if "=" in text or "%3" in text:
        for found in _PARAMETER.finditer(text):
            name, value = found.groups()
            is_named = _SECRET_NAME.search(name) and len(value) >= (_SHORTEST if len(name) <= 4 else 4)
            if is_named or _is_random(value):
                yield found.span(2)
    if "/" in text:
        yield from (found.span(1) for found in _PASSWORD.finditer(text))
        for found in _SEGMENT.finditer(text):
            before = text[max(0, found.start() - 60) : found.start()]
            if _is_random(found[0]) or (_changes(found[0]) >= 3 and _SECRET_PATH.search(before)):
                yield found.span()


def _changes(value: str) -> int:
    """How often letters give way to digits."""
    return len(re.findall(r"[A-Za-z]\d", value))


def _is_random(value: str) -> bool:
    """Long, and with cases and digits mixed as no name has them."""
    bare = re.sub("%..", " ", value)
    humps = len(re.findall(r"[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d|\d[A-Za-z]", bare))
    is_mixed = not (bare.islower() or bare.isupper()) and _changes(bare) > 0
    return value.startswith("eyJ") or (len(bare) >= 20 and is_mixed and humps >= len(bare) / 4)
