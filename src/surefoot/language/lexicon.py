"""The word lists under words/<language>/<topic>.toml, with the languages merged."""

from __future__ import annotations

import re
import tomllib
from functools import cache
from pathlib import Path

from surefoot.language.text import spaced

_WORDS = Path(__file__).parent / "words"
LANGUAGES = ("en", "zh")


@cache
def word_lists(topic: str, language: str | None = None) -> dict[str, tuple[str, ...]]:
    """Each list of a topic. Chinese is written in Simplified characters, since text is folded to them."""
    merged: dict[str, tuple[str, ...]] = {}
    for name in (language,) if language else LANGUAGES:
        for key, words in tomllib.loads((_WORDS / name / f"{topic}.toml").read_text("utf-8")).items():
            merged[key] = merged.get(key, ()) + tuple(words)
    return merged


@cache
def english_words() -> frozenset[str]:
    """Every word that any English list has."""
    topics = (word_lists(file.stem, "en") for file in (_WORDS / "en").glob("*.toml"))
    phrases = (phrase for lists in topics for each in lists.values() for phrase in each)
    return frozenset(spaced(" ".join(phrases)).split())


@cache
def _finder(topic: str, key: str) -> re.Pattern[str]:
    phrases = sorted((spaced(word).strip() for word in word_lists(topic)[key]), key=len, reverse=True)
    return re.compile(f"(?<= )(?:{'|'.join(map(re.escape, phrases))})(?= )")


def mentions(text: str, topic: str, key: str) -> bool:
    """Whether a phrase of the list stands in the text as whole tokens."""
    return _finder(topic, key).search(spaced(text)) is not None


def starts_with(text: str, topic: str, key: str) -> bool:
    return _finder(topic, key).match(spaced(text), 1) is not None


def without(text: str, topic: str, key: str) -> str:
    """The text's tokens, less the phrases of the list."""
    return " ".join(_finder(topic, key).sub("", spaced(text)).split())


def up_to(text: str, topic: str, key: str) -> str:
    """The text's tokens before the first phrase of the list."""
    return _finder(topic, key).split(spaced(text), maxsplit=1)[0].strip()


def is_one_of(text: str, topic: str, key: str) -> bool:
    """Whether the text is made of phrases of the list and nothing else."""
    return bool(text.strip()) and not without(text, topic, key)
