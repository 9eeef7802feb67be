"""Text that is valid YAML, but that YAML reads otherwise than its writer meant."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from surefoot.api.yaml_nodes import InvalidAt, mistyped_key

_QUOTE = "put the whole text in single quotes"
_ANCHOR = re.compile(r"&([\w-]+)")
# After one space, a # may stand for "number". It does if a figure, a {name}, a quotation or nothing follows.
_NUMBER_SIGN = re.compile(r' #\s*(?:$|[{"“]|(?!\d+[.)]\s|\d+(?:st|nd|rd|th)\b)[A-Za-z-]{0,5}\d)')
_NEXT_PAIR = re.compile(r"，\s*[A-Za-z_]+：")


class Slips:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._aliases = {name for line in lines if "*" in line for name in re.findall(r"\*([\w-]+)", line)}

    def after(self, node: Any) -> str:
        """The rest of the line on which it ends."""
        end = node.end_mark
        return self._lines[end.line][end.column :] if end.line < len(self._lines) else ""

    def of_value(self, node: Any, *, in_brackets: bool) -> InvalidAt | None:
        """The messages never repeat the text, which may be a password."""
        start, end = node.start_mark, node.end_mark
        if end.line >= len(self._lines):
            return None
        anchor = _ANCHOR.match(self._lines[start.line], start.column)
        if anchor and anchor[1] not in self._aliases:
            return InvalidAt(f"YAML drops a first word that starts with &; {_QUOTE}", start.line + 1)
        if node.style:
            return None
        for at in range(start.line + 1, end.line + 1):
            if problem := _run_on(self._lines[at].strip()):
                return InvalidAt(problem, at + 1)
        problem = _cut_short(node.value, self.after(node), in_brackets)
        return InvalidAt(problem, end.line + 1) if problem else None

    def of_key(self, key: Any, value: Any, *, in_braces: bool) -> InvalidAt | None:
        """In braces, what follows a comma is a key even if it has no colon."""
        if not in_braces or value.value or self.after(key).lstrip().startswith(":"):
            return None
        cause = mistyped_key(key.value)
        problem = f"This line {cause}" if cause else f"A comma ends a value in braces; {_QUOTE}"
        return InvalidAt(problem, key.start_mark.line + 1)


def _run_on(line: str) -> str | None:
    """Of a line that YAML has joined to the text above it."""
    if re.match(r"-(?:\s|$|[^\W\d])", line):
        return "This line is indented too far, so YAML joins it to the one above; line up their dashes"
    if re.match(r"(?:criterion|goal|steps|with)[:：]", line):
        return f"This line {mistyped_key(line)}, and line it up with the other keys"
    return None


def _cut_short(text: str, rest: str, in_brackets: bool) -> str | None:
    is_in_quotation = text.count('"') % 2 or text.count("“") > text.count("”")
    if (is_in_quotation and rest.lstrip().startswith("#")) or _NUMBER_SIGN.match(rest):
        return f"YAML drops what follows # here; {_QUOTE}, or put two spaces before a comment"
    if not in_brackets:
        return None
    if (is_in_quotation and rest.startswith(",")) or (text[-1:].isdigit() and re.match(r",\d", rest)):
        return f"A comma ends a value in brackets, even inside a number or a quotation; {_QUOTE}"
    if _NEXT_PAIR.search(text):
        return 'This line has a full-width comma and colon; write ", " and ": ", or quote the text'
    return None
