"""Reading users' YAML within limits, as nodes that keep their lines. Every scalar stays text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from surefoot.api.values import FENCED, Invalid

_CUT_SHORT = re.compile(r"[ \t]+#[^\s#]")


class Limits(NamedTuple):
    """Each limit with the rest of the sentence that refuses a file past it."""

    depth: int
    too_deep: str
    aliases: int
    too_many_aliases: str
    events: int
    too_long: str


class InvalidAt(Invalid):
    def __init__(self, problem: str, line: int) -> None:
        super().__init__(problem)
        self.line = line


def compose(content: bytes, limits: Limits) -> Any:
    """PyYAML's root node, or None for an empty file."""
    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    text = content.decode(json.detect_encoding(content), "replace")
    lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)  # as YAML counts them
    try:
        _check(yaml.parse(content, loader), limits, lines)
        return yaml.compose(content, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # the parser's own limit, met while it looks ahead
            raise InvalidAt(limits.too_deep, line) from None
        cure = (
            "use plain spaces, not tabs or no-break spaces, and put single quotes around text that holds a "
            "colon, or starts with a quotation mark or a symbol"
        )
        cure = FENCED if "".join(lines[line - 1 : line]).startswith("```") else cure
        raise InvalidAt(f"is not valid YAML ({error.problem}: line {line}); {cure}", line) from None
    except yaml.YAMLError:
        raise Invalid("is not UTF-8 text; save the file as UTF-8") from None


def _check(events: Iterable[Any], limits: Limits, lines: list[str]) -> None:
    """On the stream, so that nothing is built from a file that is refused."""
    import yaml

    depth = aliases = 0
    for number, event in enumerate(events):
        line = event.start_mark.line + 1
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > limits.depth:
            raise InvalidAt(limits.too_deep, line)
        if aliases > limits.aliases:
            raise InvalidAt(limits.too_many_aliases, line)
        if number > limits.events:
            raise InvalidAt(limits.too_long, line)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise InvalidAt(f'has text that starts with "!" on line {line}; put it in quotes', line)
        # `order #12 is shown` would be read as `order`, and a criterion cut short passes too easily.
        end = event.end_mark
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style and end.line < len(lines)
        if is_plain and _CUT_SHORT.match(lines[end.line], end.column):
            cure = "quote the text, or put a space after a comment's #"
            raise InvalidAt(
                f"has a # on line {end.line + 1}, and YAML drops what follows #; {cure}", end.line + 1
            )
