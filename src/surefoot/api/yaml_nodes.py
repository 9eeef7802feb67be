"""Reading users' YAML within limits, as nodes that keep their lines. Every scalar stays text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from surefoot.api.values import FENCED, Invalid

_CUT_SHORT = re.compile(r"[ \t]+#[^\s#]")
_QUOTE = "put single quotes around the whole text"
_INDENTATION = "is not lined up with its neighbours; indent it as they are, with plain spaces"
# What is wrong with a line at which YAML gave up. The first that fits is named.
_CAUSES = (
    (r"^```", f"starts a code block; {FENCED}"),
    (
        r"^ *(?:- +)?[\t\xa0\u3000]",
        "is indented with a tab, or a no-break or full-width space; use plain spaces",
    ),
    (r"^ *-[^ \t-]", 'has no plain space after its dash; write "- "'),
    (r"^ *[–—•－]", 'starts with another mark than a plain dash; write "- "'),
    (r"(?:^ *-|:) +[&*@%`|>](?! *$)", f"has text that starts with a symbol of YAML's own; {_QUOTE}"),
    (r"(?:^ *-|:) +\"[^\"]*\" *[^\s,\]}#:]", f"has text that starts with a quotation and goes on; {_QUOTE}"),
    (r"(?:^ *-|:) +\{[^{}:]*\} *[^\s,\]}#]", f"has text that starts with a brace; {_QUOTE}"),
    (r"(?:^ *-|:) +'[^']*'\w", "has an apostrophe inside single quotes; write it twice, as in 'Ann''s'"),
    (r"(?:^ *-|:) +\"[^\"]*\\", "has a backslash inside double quotes; use single quotes"),
    (r"(?:^ *-|:) +[\[{].*[，：]", 'has a full-width comma or colon in brackets; write ", " and ": "'),
    (r"(?:^ *-|:) +[\[{].*[^\s\[{,:] *[\[{]", f"has a brace or a bracket in text within brackets; {_QUOTE}"),
    (r"^[^\[{]*: +[^\s\[{'\"].*:(?: |$)", f"has a second colon; {_QUOTE}"),
)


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
    lines = lines_of(content)
    try:
        _check(yaml.parse(content, loader), limits, lines)
        return yaml.compose(content, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # the parser's own limit, met while it looks ahead
            raise InvalidAt(limits.too_deep, line) from None
        line, cause = _cause(error, lines)
        raise InvalidAt(f"is not valid YAML: line {line} {cause}", line) from None
    except yaml.YAMLError:
        raise Invalid("is not UTF-8 text; save the file as UTF-8") from None


def lines_of(content: bytes) -> list[str]:
    """As YAML counts them."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", content.decode(json.detect_encoding(content), "replace"))


def mistyped_key(text: str) -> str | None:
    """The rest of a sentence about a line that was meant as a key and its value, if it looks like one."""
    if re.match(r"[\xa0\u3000]", text):
        return "is indented with a no-break or full-width space; use plain spaces"
    if re.match(r"[\w -]+:[\xa0\u3000]", text):
        return "has a no-break or full-width space after its colon; use a plain space"
    if re.match(r"[\w -]+：", text):
        return 'has a full-width colon (：) after its key; write ": "'
    return 'has no space after its colon; write ": "' if re.match(r"[\w-]+:[^\s/]", text) else None


def _cause(error: Any, lines: list[str]) -> tuple[int, str]:
    """YAML often notices a slip only on the next line. Its own words may quote a secret."""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    problem, context = str(error.problem), str(error.context)
    if "another document" in problem:
        return at + 1, "starts a second document; remove the ---, or make two files"
    # A key, a quotation or a bracket that was never finished is at fault where it began.
    is_unfinished = error.context_mark and "block" not in context
    suspects = [error.context_mark.line, at] if is_unfinished else [at]
    above = next((each for each in reversed(range(at)) if lines[each].strip(" ")[:1] not in ("", "#")), at)
    for each in suspects:
        for pattern, cause in _CAUSES:
            if re.search(pattern, lines[each]):
                return each + 1, cause
    for each in (*suspects, above):
        if mistyped := mistyped_key(lines[each].lstrip(" -")):
            return each + 1, mistyped
    if "quoted" in context or "flow" in context:
        return suspects[0] + 1, f"opens a quotation or a bracket that is not closed; close it, or {_QUOTE}"
    if "simple key" in context:
        return suspects[0] + 1, 'has no colon; write "key: value", or "- " before an item of a list'
    return at + 1, _INDENTATION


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
