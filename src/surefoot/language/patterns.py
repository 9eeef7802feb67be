"""Word lists of regular expressions. In an entry, `<key>` stands for any entry of that list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import count

from surefoot.language.lexicon import word_lists

_REFERENCE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_NOTHING = "(?!)"
_GROUP = re.compile(r"\(\?P<([a-z_]+)>")


class Patterns:
    """One topic's lists, for one language or for all."""

    def __init__(self, topic: str, language: str | None = None) -> None:
        self._topic = topic
        self._language = language
        self.any = cache(self._any)
        self.each = cache(self._compile_each)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in word_lists(self._topic, self._language) if key.startswith(prefix)]

    def search(self, key: str, text: str) -> bool:
        return self.any(key).search(text) is not None

    def fits(self, key: str, text: str) -> bool:
        return self.any(key).fullmatch(text) is not None

    def drop(self, key: str, text: str) -> str:
        return " ".join(self.any(key).sub(" ", text).split())

    def readings(self, key: str, text: str) -> Iterator[dict[str, list[str]]]:
        """For each entry that fits the whole text, what its named groups caught. A name may be used twice."""
        for pattern in self.each(key):
            if match := pattern.fullmatch(text):
                caught: dict[str, list[str]] = {}
                for name, words in match.groupdict().items():
                    if words is not None:
                        caught.setdefault(name.rstrip("0123456789"), []).append(words.strip())
                yield caught

    def _any(self, key: str) -> re.Pattern[str]:
        return _compile("|".join(self._sources(key)) or _NOTHING)

    def _compile_each(self, key: str) -> list[re.Pattern[str]]:
        return [_compile(source) for source in self._sources(key)]

    def _sources(self, key: str) -> list[str]:
        """A list is expanded within its own language, so that a key may mean something else in another."""
        languages = (self._language,) if self._language else ("en", "zh")
        return [
            self._expand(entry, language)
            for language in languages
            for entry in word_lists(self._topic, language).get(key, ())
        ]

    def _expand(self, entry: str, language: str) -> str:
        lists = word_lists(self._topic, language)

        def alternatives(reference: re.Match[str]) -> str:
            return f"(?:{'|'.join(self._expand(each, language) for each in lists[reference[1]])})"

        return _REFERENCE.sub(alternatives, entry)


def _compile(source: str) -> re.Pattern[str]:
    serial = count()
    numbered = _GROUP.sub(lambda group: f"(?P<{group[1]}{next(serial)}>", source)
    return re.compile(numbered, re.IGNORECASE)
