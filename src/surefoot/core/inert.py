"""A screen's text in a form that a terminal or a page only displays."""

import re

# Escapes and other controls, line separators, marks that reorder text, and halves of characters.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(text: str) -> str:
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def inert(text: str) -> str:
    """One line that a terminal only displays."""
    return escaped(re.sub(r"[\t\r\n]+", " ", text))
