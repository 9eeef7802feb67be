"""The guard's words in other languages. A screen does not say its language, so all of them are tried."""

from __future__ import annotations

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from surefoot.core.task import Sensitive
from surefoot.language.text import fold

_TURKISH_I = "İ".casefold()
_SHORT_LABEL = 4  # words
_MARKS = re.compile(r"[\s!-&(-/:-@\[-`{-~¡¿«»„…、。،؟]+")


@cache
def _languages() -> list[dict[str, list[str]]]:
    text = (files("surefoot.language") / "words" / "guard_translations.toml").read_text("utf-8")
    return list(tomllib.loads(text).values())


def _spaced(text: str) -> str:
    return f" {_MARKS.sub(' ', fold(text).replace(_TURKISH_I, 'i')).strip()} "


@cache
def _phrases(key: str) -> tuple[str, ...]:
    """Each with a space on a side where a word must end, and two where the text must."""
    phrases = []
    for lists in _languages():
        for word in lists.get(key, ()):
            start = "  " if word.startswith("^") else "" if "endings" in lists else " "
            end = "" if word.endswith("*") else " "
            if "endings" in lists and key in ("delete", "pay"):
                phrases += [f"{fold(word)}{ending}  " for ending in ("", *map(fold, lists["endings"]))]
            else:
                phrases.append(f"{start}{_spaced(word).strip()}{end}")
    return tuple(phrases)


@lru_cache(maxsize=1 << 14)
def says(text: str, key: str) -> bool:
    said = f" {_spaced(text)} "
    return any(phrase in said for phrase in _phrases(key))


@cache
def _bare(key: str) -> frozenset[str]:
    return frozenset(map(str.strip, _phrases(key)))


def opens_with(text: str, key: str) -> bool:
    """Whether the text, or what it has before a comma, is one phrase of the list: "Ja, ich bin sicher"."""
    return _spaced(re.split("[,、،]", text)[0]).strip() in _bare(key)


def commands(label: str, *, anywhere: bool) -> frozenset[Sensitive]:
    """A command stands first or last in a label, as its language has it."""
    said = f" {_spaced(label)} "

    def at_an_end(key: str) -> bool:
        return any(
            said.lstrip().startswith(each.lstrip()) or said.rstrip().endswith(each.rstrip())
            for each in _phrases(key)
            if each in said
        )

    found = {
        kind
        for kind in (Sensitive.DELETE, Sensitive.PAY)
        if says(label, kind) and (anywhere or at_an_end(kind))
    }
    if found and len(label.split()) <= _SHORT_LABEL and at_an_end("harmless"):
        found.discard(Sensitive.DELETE)
    return frozenset(found | {Sensitive.PAY} if opens_with(label, "pay_alone") else found)
