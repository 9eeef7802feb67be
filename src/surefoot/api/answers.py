"""The reader for --answers. Every scalar stays the text that was written: `yes` and `1.10` are answers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from surefoot.api import values
from surefoot.api.json_text import parse_json
from surefoot.api.values import Invalid
from surefoot.api.yaml_nodes import Limits, compose

MAX_MEBIBYTES = 8
MAX_ANSWERS = 50_000
MAX_ALIASES = 100
_MAX_DEPTH = 3  # questions, the rows of a matrix, a row's answers
_SHAPE = 'must map each question to an answer or a list of answers, as in {"2 + 2?": "4"}'
_TOO_DEEP = f"is nested too deeply; it {_SHAPE}"
_TOO_MANY = f"has more than the limit of {MAX_ANSWERS:,} answers"
_LIMITS = Limits(
    _MAX_DEPTH, _TOO_DEEP,
    MAX_ALIASES, f"has more than the limit of {MAX_ALIASES} YAML aliases; write the answers out",
    4 * MAX_ANSWERS, _TOO_MANY,
)  # fmt: skip


class _Pairs(list[tuple[object, object]]):
    """A mapping as it was written, repeated keys and all."""


def read_answers(given: object) -> dict[str, tuple[str, ...]]:
    """From a file, JSON text or a mapping. A row of a matrix becomes the question "stem: row"."""
    if isinstance(given, str) and given.lstrip().startswith("{"):
        given = _json(given)
    elif isinstance(given, str | os.PathLike):
        file = values.path(given.removeprefix("@") if isinstance(given, str) else given)
        content = values.file_bytes(file, MAX_MEBIBYTES)
        given = _json(content) if file.suffix.lower() == ".json" else _yaml(content)
    found: dict[str, tuple[str, ...]] = {}
    total = 0
    for question, answer in _entries(given):
        total += len(answer) or 1
        if total > MAX_ANSWERS:
            raise Invalid(_TOO_MANY)
        if found.setdefault(question, answer) != answer:
            raise Invalid(f'answers "{question[:80]}" twice, in different ways; keep one')
    return found


def _entries(given: object, stem: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    if not isinstance(given, _Pairs | Mapping):
        raise Invalid(_SHAPE)
    pairs: Iterable[tuple[object, object]] = given.items() if isinstance(given, Mapping) else given
    for key, answer in pairs:
        question = stem + _text(key, "a question")
        if isinstance(answer, _Pairs | Mapping) and answer and not stem:
            yield from _entries(answer, f"{question}: ")
        else:
            is_several = isinstance(answer, list | tuple | set | frozenset) and not isinstance(answer, _Pairs)
            listed = answer if is_several else [answer]
            yield question, tuple(_text(each, f'an answer to "{question[:80]}"') for each in listed)  # type: ignore[attr-defined]


def _text(given: object, what: str) -> str:
    if not isinstance(given, str | int | float) or not str(given).strip():
        raise Invalid(f"has {what} that is empty or is not text; write it in quotes")
    if len(text := str(given).lower() if isinstance(given, bool) else str(given)) > values.MAX_TEXT:
        raise Invalid(f"has {what} that is longer than the limit of {values.MAX_TEXT:,} characters")
    return values.unicode(text).strip()


def _json(content: str | bytes) -> object:
    as_written = dict.fromkeys(("parse_float", "parse_int", "parse_constant"), str)
    return parse_json(content, _TOO_DEEP, object_pairs_hook=_Pairs, **as_written)


def _yaml(content: bytes) -> object:
    return _plain(compose(content, _LIMITS), _MAX_DEPTH, {})


def _plain(node: Any, levels: int, built: dict[int, object]) -> object:
    """What an alias points at is built once."""
    if node is None or node.id == "scalar":
        return node and node.value
    if not levels:
        raise Invalid(_TOO_DEEP)
    if id(node) not in built:
        built[id(node)] = (
            [_plain(each, levels - 1, built) for each in node.value]
            if node.id == "sequence"
            else _Pairs((_plain(key, 0, built), _plain(each, levels - 1, built)) for key, each in node.value)
        )
    return built[id(node)]
