"""Quotations and inputs are set aside, each as one private-use character, so that no rule reads into them."""

from __future__ import annotations

import re
from collections.abc import Mapping

from surefoot.language.quoting import mask, unquote
from surefoot.language.templates import fill

_FIRST = 0xE000
MARK = re.compile("[\ue000-\uf8ff]")
_MASKED = re.compile(f'{{"\ue000*"}}|"\ue000*"|{MARK.pattern}')  # the first is a word in doubled braces
_CONTRACTION = re.compile(r"(?<=[a-z])n't\b", re.IGNORECASE)


class Quotations:
    def __init__(self, criterion: str, inputs: Mapping[str, str]) -> None:
        self._texts: list[str] = []

        def set_aside(span: re.Match[str]) -> str:
            text = unquote(criterion[span.start() : span.end()])
            self._texts.append(fill(text, inputs))
            return chr(_FIRST + len(self._texts) - 1)

        masked = _MASKED.sub(set_aside, mask(criterion)).replace("can't", "can not")
        self.masked = " ".join(_CONTRACTION.sub(" not", masked).split())

    def within(self, masked: str) -> tuple[str, ...]:
        return tuple(self._texts[ord(mark) - _FIRST] for mark in MARK.findall(masked))

    def restore(self, masked: str, quote: str = "") -> str:
        return MARK.sub(lambda mark: f"{quote}{self._texts[ord(mark[0]) - _FIRST]}{quote}", masked)
