"""Looking a question up in the user's answers. A near miss is another question."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from surefoot.course.keys import question_key
from surefoot.course.questions import Asked
from surefoot.language.comparing import exact_key

_ROW_AND_ANSWER = re.compile(r"\s*(?:[:：=→]|->|=>)\s*")
Index = dict[str, tuple[str, ...] | None]  # None: two entries that read alike disagree


class AnswerBook:
    def __init__(self, answers: Mapping[str, tuple[str, ...]]) -> None:
        self._answers = answers

    def __bool__(self) -> bool:
        return bool(self._answers)

    @cached_property
    def _indexes(self) -> tuple[Index, Index]:
        indexes: tuple[Index, Index] = ({}, {})
        for question, answer in self._answers.items():
            for index, key in zip(indexes, (exact_key(question), question_key(question)), strict=True):
                if key and index.setdefault(key, answer) != answer:
                    index[key] = None
        return indexes

    def _find(self, text: str) -> tuple[str, ...] | None:
        exact, bare = self._indexes
        found = self._answers.get(text, exact.get(exact_key(text)))
        return bare.get(question_key(text)) if found is None else found

    def answer_to(self, asked: Asked) -> tuple[str, ...] | None:
        if not self._answers:
            return None
        row = asked.lines[0] if asked.lines else ""
        for stem in (*asked.stem, *asked.lines[1:]):
            if listed := self._row_of(stem, row):
                return listed
        if (gap := asked.gap) and len(parts := self._find(gap.sentence) or ()) == gap.total > 1:
            return (parts[gap.place],)
        return next((found for text in _wordings(asked) if (found := self._find(text)) is not None), None)

    def _row_of(self, stem: str, row: str) -> tuple[str, ...]:
        """From a matrix that is given as a list of "row: answer"."""
        return tuple(
            entry[cut.end() :]
            for entry in self._find(stem) or ()
            for cut in _ROW_AND_ANSWER.finditer(entry)
            if question_key(entry[: cut.start()]) == question_key(row)
        )


def _wordings(asked: Asked) -> Iterator[str]:
    """The ways a user may have copied the question, the fullest first."""
    lines = asked.lines
    for stem in (*asked.stem, *lines[2:]):
        yield f"{stem}: {lines[0]}"
    for count in range(len(lines if asked.stem else asked.passage), 1, -1):
        yield " ".join(reversed(asked.passage[:count]))
    if asked.gap and asked.gap.total == 1:
        yield asked.gap.sentence
    if asked.after:
        yield f"{' '.join(lines[:1])} {asked.after}"
    yield from lines
    yield from asked.directions
