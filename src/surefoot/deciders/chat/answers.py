"""Reading a model's JSON. Not every server holds a model to the schema, so nothing is taken on trust."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from surefoot.deciders.chat.formats import encodable

T = TypeVar("T")


class BadAnswer(Exception):
    """Its message follows "you" or "the model". It repeats nothing, since a page can sway an answer."""


class Answer:
    """A JSON object. A field that is left out counts as null."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadAnswer("gave something else where a JSON object belongs")
        self._fields = fields

    def has(self, name: str) -> bool:
        return self._fields.get(name) not in (None, "", [], {})

    def _of_kind(self, name: str, kind: type[T]) -> T | None:
        given = self._fields.get(name)
        if given is not None and not isinstance(given, kind):
            raise BadAnswer(f'gave the wrong kind of value for "{name}"')
        return given

    def flag(self, name: str) -> bool:
        return bool(self._of_kind(name, bool))

    def text(self, name: str) -> str | None:
        given = self._of_kind(name, str)
        if given and given != encodable(given):
            raise BadAnswer(f'gave a "{name}" that is not valid Unicode')
        return given

    def part(self, name: str) -> Answer:
        return Answer(self._fields.get(name))

    def parts(self, name: str) -> list[Answer]:
        return [Answer(each) for each in self.items(name)]

    def items(self, name: str) -> list[object]:
        return self._of_kind(name, list) or []

    def share(self, name: str, whole: float = 1) -> float:
        """A number from 0 to `whole`, as a share of that."""
        given = self._fields.get(name)
        if isinstance(given, bool) or not isinstance(given, int | float) or not 0 <= given <= whole:
            raise BadAnswer(f'gave a "{name}" that is no number from 0 to {whole}')
        return given / whole

    def one_of(self, name: str, options: Mapping[str, T]) -> T:
        key = self._fields.get(name)
        # A key that is copied with the star that marks a witness is still that key.
        if not isinstance(key, str) or (key := key.removesuffix("*")) not in options:
            raise BadAnswer(f'gave a "{name}" that was not offered')
        return options[key]
