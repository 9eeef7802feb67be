"""OCR gets characters wrong. These rules keep that from spoiling a read-back or leaking a secret."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from surefoot.language.text import contains, fold
from surefoot.safety.likeness import letters
from surefoot.safety.spellings import is_everyday

UNREAD = "…"
# Characters that differ only in size, or in nothing, in common fonts.
_ALIKE = str.maketrans("I1|0OCKPSUVWXZ_", "llloockpsuvwxz ")
_SHORTEST = 5  # of a secret that is looked for in misread form, and of a part that stands for the whole
_TELLING = 10  # letters in a row that an app's own text does not share with a secret by chance
_SIMILAR = 0.7


def _outline(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).translate(_ALIKE).split())


def shows(read: str, typed: str, *, full: bool) -> bool:
    """Whether a field reads as what was typed. A `full` one shows only a part, with a letter cut in half."""
    seen, wanted = _outline(read), _outline(typed)
    # A caret may be read as a letter.
    if seen == wanted or (read.endswith("|") and seen[:-1] == wanted):
        return True
    return full and len(seen) >= _SHORTEST + 2 and seen[1:-1] in wanted


def without_near_secrets(text: str, secrets: Iterable[str]) -> str:
    """Redaction finds a secret only as it is spelled. A near miss is blanked, and never corrected."""
    for secret in secrets:
        if _is_cut_from(text, secret):
            return UNREAD
        if len(secret) >= _SHORTEST and not is_everyday(secret) and not contains(text, secret):
            if (span := _near_miss(text, secret)) and not is_everyday(text[span]):
                text = text[: span.start] + UNREAD + text[span.stop :]
    return text


def _is_cut_from(text: str, secret: str) -> bool:
    """A zone's edge may cut a line anywhere, also in an encoded spelling or through a letter."""
    piece, whole = letters(text), letters(secret)
    return _TELLING <= len(piece) < len(whole) and piece[1:-1] in whole


def _near_miss(text: str, secret: str) -> slice | None:
    def plain(words: str) -> str:
        return "".join(each.translate(_ALIKE).lower()[0] for each in words)

    seen, wanted = plain(text), plain(secret)
    anchor = SequenceMatcher(None, seen, wanted, autojunk=False).find_longest_match()
    start = max(anchor.a - anchor.b - 1, 0)
    window = SequenceMatcher(None, seen[start : start + len(wanted) + 3], wanted, autojunk=False)
    blocks = window.get_matching_blocks()[:-1]
    if sum(block.size for block in blocks) < _SIMILAR * len(wanted):
        return None
    first, last = blocks[0], blocks[-1]
    end = start + last.a + len(wanted) - last.b
    return slice(max(start + first.a - first.b, 0), end)


def is_part_of_secret(text: str, secrets: Iterable[str]) -> bool:
    """As when one is cut short, or wraps to a second line."""
    part = _outline(text.strip(f".{UNREAD}")).lower()
    is_telling = len(part) >= _SHORTEST and not is_everyday(fold(text))
    return is_telling and any(part in _outline(secret).lower() for secret in secrets)
