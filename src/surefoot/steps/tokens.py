"""Cutting an instruction into quotations, words, Chinese characters and marks."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from surefoot.language.text import HAN, fold

QUOTES = ('""', "“”", "「」", "『』", "《》", "【】", "``", "＂＂")
NEW_LINE = "¶"

_MARKS = ",;:!?.>→›»()、，。；：！？（）＞"
_NO_LETTER = re.escape("".join(QUOTES) + _MARKS) + rf"\s{HAN}"
_PAUSE = r"[,;.!]?(?:\s|$)|[，。；！、]"
_TOKEN = re.compile(
    rf"""
      (?P<quoted> "(?:[^"]|"")*" | {"|".join(f"{pair[0]}[^{pair[1]}]*{pair[1]}" for pair in QUOTES[1:])}
        | (?<![A-Za-z0-9])['‘](?:[^'’]|(?<=\w)['’](?=[A-Za-z]))*['’](?![A-Za-z0-9]) )
    | (?P<variable> \{{[^{{}}\s][^{{}}]*\}}(?![^{_NO_LETTER}]|[.:][^\s]) )
    | (?P<mark> \n\s* | ->(?=\s) )
    | (?P<word> (?:css|testid)=(?=["“「]) | (?:css=|testid=|https?://|\.{{0,2}}/|[?\#](?=\w|/))\S*?(?={_PAUSE})
        | [{HAN}] | [^{_NO_LETTER}]+(?:[.,:?]+[^{_NO_LETTER}]+)* )
    | (?P<other> \S )
    """,
    re.VERBOSE,
)
_SAME_MARKS = {"->": ">", "→": ">", "›": ">", "»": ">"}


class Token(NamedTuple):
    kind: Literal["quoted", "word", "mark"]
    text: str  # a quotation's content, as a template; anything else folded
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        raw, start, end = found[0], *found.span()
        if found.lastgroup == "quoted":
            # As in CSV, a doubled mark inside straight quotes is one mark.
            content = raw[1:-1].replace('""', '"') if raw[0] == '"' else raw[1:-1]
            tokens.append(Token("quoted", content, start, end))
        elif found.lastgroup == "variable":
            tokens.append(Token("quoted", raw, start, end))
        elif found.lastgroup == "word":
            tokens.append(Token("word", fold(raw), start, end))
        else:
            mark = NEW_LINE if raw[0] == "\n" else fold(raw)
            tokens.append(Token("mark", _SAME_MARKS.get(mark, mark), start, end))
    return tokens


def quote(template: str) -> str:
    """In marks that `tokenize` reads back as this very text."""
    if '"' in template and "”" not in template:
        return f"“{template}”"
    return '"{}"'.format(template.replace('"', '""'))
