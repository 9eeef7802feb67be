"""Matching the rules of grammar.txt against tokens, by backtracking.

A rule is `name = this | that`. Words stand for themselves, `[...]` is optional, `(...)` groups, and `<name>`
is another rule. A match is a dictionary: `{slot=value}` puts a constant in it, and `slot:<name>` puts in the
match of that rule.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from surefoot.language.text import HAN
from surefoot.steps.tokens import Token

Slots = dict[str, Any]
Matches = Iterator[tuple[int, Slots]]  # each with the position at which it ends

_SYMBOL = re.compile(rf"\{{[^}}]+\}}|(?:\w+:)?<\w+>|[()\[\]|]|[{HAN}]|[^\s()\[\]|{HAN}]+")


class Source(Protocol):
    @property
    def tokens(self) -> Sequence[Token]: ...

    def terminal(self, name: str, at: int) -> Matches:
        """The matches of a rule in capitals."""


Matcher = Callable[[Source, int], Matches]


def match(name: str, source: Source, at: int) -> Matches:
    return source.terminal(name, at) if name.isupper() else _rule(name)(source, at)


def matches_at(name: str, source: Source, at: int) -> bool:
    return next(match(name, source, at), None) is not None


@cache
def _definitions() -> dict[str, str]:
    files = (Path(__file__).with_name(name) for name in ("grammar.txt", "expectations.txt"))
    text = re.sub(r"(?m)^#.*", "", "\n".join(file.read_text("utf-8") for file in files))
    _, *pieces = re.split(r"(?m)^(\w+) =", text)
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


@cache
def _rule(name: str) -> Matcher:
    return _choice(iter(_SYMBOL.findall(_definitions()[name])))


def _choice(symbols: Iterator[str], *, optional: bool = False) -> Matcher:
    """Reads as far as the bracket that closes it."""
    alternatives: list[list[Matcher | str | Slots]] = [[]]
    for symbol in symbols:
        if symbol in ")]":
            break
        if symbol == "|":
            alternatives.append([])
        elif symbol in "([":
            alternatives[-1].append(_choice(symbols, optional=symbol == "["))
        elif symbol.startswith("{"):
            slot, _, value = symbol[1:-1].partition("=")
            alternatives[-1].append({slot: value})
        else:
            alternatives[-1].append(_reference(symbol) if symbol.endswith(">") else symbol)
    alternatives += [[]] * optional

    def matcher(source: Source, at: int) -> Matches:
        word = _word_at(source, at)
        for items in alternatives:
            # Most alternatives fail at their first word, and this spares them a generator.
            if not items or not isinstance(items[0], str) or items[0] == word:
                yield from _sequence(items, source, at, {})

    return matcher


def _reference(symbol: str) -> Matcher:
    slot, _, name = symbol[:-1].partition("<")

    def matcher(source: Source, at: int) -> Matches:
        for end, slots in match(name, source, at):
            yield end, {slot[:-1]: slots.get("value", slots)} if slot else slots

    return matcher


def _sequence(items: Sequence[Matcher | str | Slots], source: Source, at: int, slots: Slots) -> Matches:
    for index, item in enumerate(items):
        if isinstance(item, dict):
            slots = slots | item
        elif not isinstance(item, str):
            for end, found in item(source, at):
                yield from _sequence(items[index + 1 :], source, end, slots | found)
            return
        elif _word_at(source, at) == item:
            at += 1
        else:
            return
    yield at, slots


def _word_at(source: Source, at: int) -> str | None:
    tokens = source.tokens
    return tokens[at].text if at < len(tokens) and tokens[at].kind != "quoted" else None
