"""Text in which `{name}` stands for a value, and `{{` for a brace."""

from __future__ import annotations

import re
from collections.abc import Mapping

_MARK = re.compile(r"\{\{|\}\}|\{([^{}\s][^{}]*)\}")
# Braces around anything else, as in JSON, CSS or the pattern \d{4}, are not taken for a misspelt name.
_NAME = re.compile(r"(?!\d+$)\w[\w .-]*")


def fill(template: str, values: Mapping[str, str]) -> str:
    """`}}` is one brace only in a text that has `{{`, so that nested JSON is typed as it was written."""
    closing = "}" if "{{" in template else "}}"
    braces = {"{{": "{", "}}": closing}
    return _MARK.sub(lambda mark: braces.get(mark[0]) or values.get(mark[1], mark[0]), template)


def escape(text: str) -> str:
    """The template that stands for this very text."""
    return text.replace("{", "{{").replace("}", "}}") if "{" in text else text


def names_in(template: str) -> list[str]:
    return [name for name in _MARK.findall(template) if _NAME.fullmatch(name)]
