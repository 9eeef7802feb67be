"""Quoted spans and {input} names: the parts of an instruction that are never read as words."""

from __future__ import annotations

import re
from functools import lru_cache

from surefoot.language.text import simplify

_QUOTED = re.compile(
    r"""
      "[^"]*" | “[^”]*” | ”[^”]*” | 「[^」]*」 | 『[^』]*』 | 《[^》]*》 | 【[^】]*】 | `[^`]*` | ＂[^＂]*＂
    | (?<![A-Za-z0-9}"”])['‘](?:[^'’]|(?<=\w)['’](?=[A-Za-z]))*['’](?![A-Za-z0-9])
    """,
    re.VERBOSE,
)
INPUT_NAME = re.compile(r"\{([^{}\s][^{}]*)\}")
_MARKS = ('""', "“”", "「」", "『』", "``")
_HIDDEN = "\ue000"
_NARROW = str.maketrans(
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | {"\u3000": " ", "\u00a0": " ", "\t": " ", "’": "'"}
)


@lru_cache(maxsize=1024)
def mask(text: str) -> str:
    """A copy of the same length for patterns to run on: narrow, Simplified, and blank inside quotes."""

    def blank(span: re.Match[str]) -> str:
        return f'"{_HIDDEN * (len(span.group()) - 2)}"'

    return simplify(INPUT_NAME.sub(blank, _QUOTED.sub(blank, text)).translate(_NARROW))


def is_quoted(phrase: str) -> bool:
    """Whether the whole phrase is one quotation or one input's name."""
    return bool(_QUOTED.fullmatch(phrase) or INPUT_NAME.fullmatch(phrase))


def unquote(phrase: str) -> str:
    return phrase[1:-1] if _QUOTED.fullmatch(phrase) else phrase


def quote(text: str) -> str:
    """In marks that the text does not hold itself."""
    marks = next((marks for marks in _MARKS if marks[1] not in text), _MARKS[0])
    return f"{marks[0]}{text}{marks[1]}"


def quotations(text: str) -> list[str]:
    """Each quotation and input name, with its marks."""
    return [text[span.start() : span.end()] for span in re.finditer(f'"{_HIDDEN}*"', mask(text))]
