"""Keys as people name them, turned into W3C key names."""

from __future__ import annotations

import re

from surefoot.language.lexicon import word_lists
from surefoot.language.text import fold


def key_name(words: str) -> str:
    """From "ctrl + s" to "Control+s"."""
    names = {
        word: name
        for name, spellings in word_lists("keys").items()
        if name[0].isupper()
        for word in spellings
    }
    parts = re.split(r" ?[-+] ?(?=.)", fold(words))
    return "+".join(
        names.get(part.replace(" ", ""), part if len(part) == 1 else part.title()) for part in parts
    )
