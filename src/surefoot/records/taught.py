"""The buttons that a person has taught, in one file for each user."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import get_args

from surefoot.core.errors import SetupError
from surefoot.core.files import replacing
from surefoot.core.lesson import Lesson, LessonKind

FORMAT_VERSION = 1
_LOCK_SECONDS = 10


class _Damaged(SetupError):
    """The file is not one that any version wrote."""


class TaughtButtons:
    """A run goes on without the file if it must, and says so in `notes`. `read` and `forget` raise."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._known: list[Lesson] | None = None

    @cached_property
    def path(self) -> Path:
        from platformdirs import user_data_path

        return Path(os.getenv("SUREFOOT_DATA") or user_data_path("surefoot", appauthor=False), "taught.json")

    def lessons(self, site: str) -> list[Lesson]:
        if self._known is None:
            self._known = []
            with self._noting("No taught button is used"):
                self._known = self.read()
        return [lesson for lesson in self._known if lesson.site == site]

    def add(self, lesson: Lesson) -> None:
        def is_other(known: Lesson) -> bool:
            return (known.site, known.key, known.goal) != (lesson.site, lesson.key, lesson.goal)

        self.lessons(lesson.site)
        self._known = [*filter(is_other, self._known or ()), lesson]
        with self._noting("What was taught lasts for this run only"), self._locked():
            try:
                stored = self.read()
            except _Damaged:
                self.notes.append(f"The damaged file of taught buttons is kept as {self._set_aside()}.")
                stored = []
            self._write([*filter(is_other, stored), lesson])

    def forget(self, unwanted: Callable[[Lesson], bool]) -> list[Lesson]:
        """Returns what was forgotten."""
        with self._locked():
            stored = self.read()
            if forgotten := list(filter(unwanted, stored)):
                self._write([lesson for lesson in stored if not unwanted(lesson)])
        self._known = None
        return forgotten

    def read(self) -> list[Lesson]:
        try:
            content = json.loads(self.path.read_bytes())
            if content["version"] > FORMAT_VERSION:
                raise SetupError(f"{self.path} was written by a newer Surefoot; upgrade to use it.")
            return [_lesson(**entry) for entry in content["buttons"]]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise SetupError(f"Cannot read {self.path} ({error.strerror}); check its permissions.") from None
        except (ValueError, TypeError, KeyError, RecursionError):
            raise _Damaged(f"{self.path} is damaged; repair it or delete it.") from None

    def _write(self, lessons: list[Lesson]) -> None:
        content = {"version": FORMAT_VERSION, "buttons": [lesson._asdict() for lesson in lessons]}
        with (
            replacing(self.path) as draft,
            draft.open("w", encoding="utf-8", errors="backslashreplace") as stream,
        ):
            json.dump(content, stream, ensure_ascii=False, indent=1)
            stream.flush()
            os.fsync(stream.fileno())

    def _set_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                yield
        except OSError as error:
            cause = error.strerror or "another run holds it"
            raise SetupError(f"Cannot write {self.path} ({cause}); put that right and try again.") from None

    @contextmanager
    def _noting(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            if (note := f"{consequence}: {error}") not in self.notes:
                self.notes.append(note)


def _lesson(site: str, label: str, key: str, kind: LessonKind, goal: str = "") -> Lesson:
    lesson = Lesson(site, label, key, kind, goal)
    if kind not in get_args(LessonKind) or not all(isinstance(field, str) for field in lesson):
        raise ValueError(kind)
    return lesson
