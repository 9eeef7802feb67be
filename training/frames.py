"""Expands the frames in data/frames, each of which stands for many lines."""

from __future__ import annotations

import re
from random import Random

from training import corpus
from training.markup import Line

_DEFINITION = re.compile(r"\$(\w+) = (.*)")
_NAME = re.compile(r"\$([A-Za-z_]+)")
_CHOICE = re.compile("‹([^‹›]*)›")


class Frames:
    def __init__(self) -> None:
        self._lists: dict[str, list[str]] = {}
        self._frames: list[str] = []
        for path in sorted((corpus.DATA / "frames").glob("*.txt")):
            for text in path.read_text(encoding="utf-8").splitlines():
                if definition := _DEFINITION.fullmatch(text):
                    self._lists[definition[1]] = definition[2].split("|")
                elif text and not text.startswith("#"):
                    self._frames.append(text)

    def lines(self, random: Random, each: int) -> list[Line]:
        """A malformed line is an error that names it."""
        lines = []
        for text in (self._expanded(frame, random) for frame in self._frames * each):
            try:
                lines.append(corpus.checked_line(text))
            except ValueError as fault:
                raise ValueError(f"A frame gave {text!r}, but {fault}.") from None
        return lines

    def _expanded(self, text: str, random: Random) -> str:
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), text)
        while _NAME.search(text):
            text = _NAME.sub(lambda name: random.choice(self._lists[name[1]]), text)
        # Chinese is written without spaces, but two Latin words need one.
        return re.sub(r"(?<=[A-Za-z0-9])\](?=\[\w+ [A-Za-z0-9])", "] ", re.sub(" +", " ", text))
