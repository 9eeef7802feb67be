"""The one place where secrets become `{name}`, on their way out. Local code judges the raw text."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import Enum
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any, TypeVar, cast

from surefoot.core.action import Text
from surefoot.core.screen import MASK_CHARACTERS, Element, Screen
from surefoot.core.task import ALIKE, Input
from surefoot.language.text import has_han, simplify
from surefoot.safety.addresses import tokens_in
from surefoot.safety.likeness import Likeness, letters
from surefoot.safety.parts import Parts
from surefoot.safety.spellings import Distinctive, Everyday, Span, is_everyday

T = TypeVar("T")

PASSWORD = "password"
_TOKEN = "token"
# Fields that hold our own vocabulary or a handle, never text from the user or the app.
_VOCABULARY = frozenset(
    {"ref", "opener", "role", "roles", "states", "kind", "gaps", "input_type", "direction", "intent"}
    | {"decider", "models", "artifacts", "position", "theme"}
)
_ENTERED = frozenset({"value", "text"})
_CACHED_TEXTS = 1 << 16
_MOST_PIECES = 40
_SHORTEST_PIECE = 3  # a shorter one is hidden only as a field's value
_value_of = attrgetter("value")


@dataclass
class _Secret:
    name: str
    finder: Distinctive | Everyday
    likeness: Likeness | None = None
    parts: Parts | None = None
    # For an everyday value: the first and the latest screen from before it was typed.
    unread: list[Screen] = field(default_factory=list)
    typed: bool = False

    def spans(self, text: str) -> Iterator[Span]:
        if isinstance(self.finder, Everyday):
            while self.unread:
                screen = self.unread.pop()
                labels = (
                    words for each in screen.elements for words in (each.name, each.description, each.href)
                )
                for own_text in {screen.title, screen.url, *labels}:
                    self.finder.learn(simplify(own_text))
        return self.finder.spans(text)


class Redactor:
    """Knows a session's secrets. They are never forgotten, since a later screen may repeat an early one."""

    def __init__(self, inputs: Iterable[Input] = ()) -> None:
        self._secrets: dict[str, _Secret] = {}  # by value
        self._public: dict[str, str] = {}  # names of the inputs that are not secret, by value
        self._names = {PASSWORD, _TOKEN}
        self._bound: dict[str, str] = {}  # each input's latest value
        self._pieces: dict[str, _Secret] = {}  # texts that spell a secret when read side by side
        self._screen: Screen | None = None
        self._chinese = False
        self._cache: dict[str, str] = {}
        self.revision = 0  # grows with each new secret: what was redacted earlier must be redacted again
        for each in inputs:
            self.add(each)

    def add(self, input: Input) -> None:
        self._names.add(input.name)
        if input.secret:
            self._keep(input.value, input.name)
        else:
            self._public[input.value.strip()] = input.name
        self._bind(input.name, input.value.strip())

    def _bind(self, name: str, value: str) -> None:
        """One name never stands for two values, or a remote judge would take the one for the other."""
        earlier, self._bound[name] = self._bound.get(name, value), value
        for each in {earlier, value} & self._secrets.keys():
            holders = (holder for holder, held in self._bound.items() if held == each)
            retired = (f"earlier {name} {number}" for number in count(1))
            secret = self._secrets[each]
            if self._bound.get(secret.name) != each:
                secret.name = next(holders, None) or next(new for new in retired if new not in self._names)
                self._names.add(secret.name)
                self._changed()

    def add_password(self, value: str) -> None:
        """Something in or bound for a password field is secret, whatever its input says."""
        if not (value.startswith("{") and value.endswith("}") and value[1:-1] in self._names):
            self._keep(value, self._public.get(value.strip(), PASSWORD))

    def spare(self, words: str) -> None:
        """A word that the user wrote out is no echo, though a secret has it too: "Cat" beside cat.png."""
        for secret in self._secrets.values():
            if secret.parts and secret.parts.spare(words):
                self._cache.clear()

    def _keep(self, value: str, name: str) -> None:
        value = value.strip()
        if not value or value in self._secrets:
            return
        if is_everyday(value):
            unread = [self._screen] if self._screen else []
            self._secrets[value] = _Secret(name, Everyday(value), unread=unread)
        else:
            parts = Parts(value)
            if self._screen:
                parts.learn(self._screen)
            self._secrets[value] = _Secret(name, Distinctive(value), Likeness(value), parts)
        self._chinese |= has_han(value)
        self._changed()

    def _changed(self) -> None:
        self._cache.clear()
        self.revision += 1

    def observe(self, screen: Screen) -> None:
        """Learn what password fields hold, and which uses of an everyday value are the app's own."""
        if self._screen is not None and screen.elements is self._screen.elements:
            return
        held = set()
        for element in filter(_value_of, screen.elements):
            value = element.value or ""
            if "password" in element.states and value.strip(MASK_CHARACTERS):
                self.add_password(value)
            if element.takes_text:
                held.add(value.strip())
        for value, secret in self._secrets.items():
            if (secret.parts and secret.parts.learn(screen)) or self._screen is None:
                self._cache.clear()
            if isinstance(secret.finder, Everyday) and not secret.typed:
                secret.typed = value in held
                if not secret.typed or self._screen is None:
                    secret.unread[1:] = [screen]
                    self._cache.clear()
        self._screen = screen
        self._learn_pieces(screen)

    def _learn_pieces(self, screen: Screen) -> None:
        likenesses = [(each, each.likeness) for each in self._secrets.values() if each.likeness]
        texts = [each.value or each.name for each in screen.elements] if likenesses else []
        for secret, likeness in likenesses:
            if likeness.beginnings.isdisjoint(texts):
                continue
            for at in (at for at, text in enumerate(texts) if text in likeness.beginnings):
                if new := set(likeness.pieces(texts[at : at + _MOST_PIECES])) - self._pieces.keys():
                    self._pieces |= dict.fromkeys(new, secret)
                    self._changed()

    def text(self, text: str) -> str:
        if not text or not (self._secrets or "/" in text or "=" in text):
            return text
        if text not in self._cache:
            if len(self._cache) >= _CACHED_TEXTS:
                self._cache.clear()
            self._cache[text] = self._redact(text)
        return self._cache[text]

    @property
    def values(self) -> Collection[str]:
        """For finding them in pixels, where they may be misread."""
        return self._secrets.keys()

    @property
    def inputs(self) -> Mapping[str, str]:
        """What each input's name stands for now."""
        return self._bound

    def is_everyday_input(self, value: str) -> bool:
        """Such as the user name "admin", which an instruction may use as a word of the app's own."""
        return is_everyday(value) and value in self._bound.values()

    def is_secret(self, text: str) -> bool:
        return text in self._pieces or self.text(text) != text

    def likenesses(self, text: str) -> list[str]:
        """The parts of it that become `{~name}`, which no value can be put back for."""
        return [text[start:end] for start, end, name in self._find(text) if name.startswith(ALIKE)]

    def _redact(self, text: str) -> str:
        parts, done = [], 0
        for start, end, name in self._find(text):
            parts += [text[done:start], f"{{{name}}}"]
            done = end
        return "".join([*parts, text[done:]]) if parts else text

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        comparable, secrets = simplify(text) if self._chinese else text, self._secrets.values()
        found = [(*span, each.name) for each in secrets for span in each.spans(comparable)]
        alike = [
            (*span, ALIKE + each.name)
            for each in secrets
            if each.likeness
            for span in each.likeness.spans(text)
        ]
        if self._screen:  # only an app that is being read can echo a part
            alike += [
                (*span, ALIKE + each.name)
                for each in secrets
                if each.parts
                for span in each.parts.spans(text)
            ]
        alike += [(*span, ALIKE + _TOKEN) for span in tokens_in(text)]
        if len(text) >= _SHORTEST_PIECE and text in self._pieces:
            alike.append((0, len(text), ALIKE + self._pieces[text].name))
        if not (found or alike):
            return
        marks = re.finditer(rf"\{{{ALIKE}?([^{{}}]+)\}}", text)
        placeholders = [mark.span() for mark in marks if mark[1] in self._names]
        spans = [*placeholders, *(each[:2] for each in found)] if alike else []
        covered = {at for span in spans for at in range(*span)}
        found += (
            (start, end, name)
            for start, end, name in alike
            if letters("".join(text[at] for at in range(start, end) if at not in covered))
        )
        done = 0
        for start, end, name in sorted(found, key=lambda span: (span[0], -span[1])):
            if end > done and not any(left <= start and end <= right for left, right in placeholders):
                yield start, end, name
                done = end

    def apply(self, subject: T) -> T:
        """A copy with all its text redacted, at any depth."""
        return cast(T, self._apply(subject))

    def _apply(self, subject: Any) -> Any:
        kind: Any = type(subject)
        if kind is str:
            return self.text(subject)
        if (names := _fields_of(kind)) is None:
            return subject
        if kind is Input or kind is Text:
            return self._apply_to_input(subject)
        if kind is Element and subject.value and "password" in subject.states:
            subject = subject._replace(value=self._placeholder(subject.value) or f"{{{PASSWORD}}}")
        if names:
            return kind(**{name: self._field(name, getattr(subject, name)) for name in names})
        if isinstance(subject, str):
            return self.text(subject)
        if isinstance(subject, Mapping):
            return {key: self._field(key, value) for key, value in subject.items()}
        return kind(map(self._apply, subject))

    def _field(self, name: str, value: Any) -> Any:
        if not value or name in _VOCABULARY:
            return value
        if name in _ENTERED and isinstance(value, str) and (placeholder := self._placeholder(value)):
            return placeholder
        return self._apply(value)

    def _placeholder(self, value: str) -> str | None:
        if secret := self._secrets.get(value.strip()):
            return f"{{{secret.name}}}"
        return f"{{{ALIKE}{self._pieces[value].name}}}" if value in self._pieces else None

    def _apply_to_input(self, given: Input | Text) -> Input | Text:
        name = given.name if isinstance(given, Input) else given.input
        public = given.value.strip() in self._public and given.value.strip() not in self._secrets
        value = f"{{{name}}}" if name and not public else self._field("value", given.value)
        if isinstance(given, Text):
            return Text(value, name)
        return replace(given, value=value, description=self.text(given.description))


@cache
def _fields_of(kind: type) -> tuple[str, ...] | None:
    """A record's fields, none for text and collections, and None for a type that holds no text."""
    if is_dataclass(kind):
        return tuple(each.name for each in fields(kind) if each.init) or None
    if issubclass(kind, str | list | tuple | set | frozenset | Mapping) and not issubclass(kind, Enum):
        return getattr(kind, "_fields", ())
    return None
