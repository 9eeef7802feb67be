"""Reading users' YAML within limits, as nodes that keep their lines. Every scalar stays text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from surefoot.api.values import Invalid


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
    try:
        _check(yaml.parse(content, loader), limits)
        return yaml.compose(content, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # the parser's own limit, met while it looks ahead
            raise InvalidAt(limits.too_deep, line) from None
        cure = (
            "use plain spaces, not tabs, and put single quotes around text that holds a colon, "
            "or starts with a quotation mark or a symbol"
        )
        raise InvalidAt(f"is not valid YAML ({error.problem}: line {line}); {cure}", line) from None
    except yaml.YAMLError:
        raise Invalid("is not UTF-8 text; save the file as UTF-8") from None


def _check(events: Iterable[Any], limits: Limits) -> None:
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
