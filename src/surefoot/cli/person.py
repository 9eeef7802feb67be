"""The person at the terminal."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Thread
from unicodedata import normalize

from surefoot.cli.terminal import say
from surefoot.core.person import Answer, Need, Question
from surefoot.loop.person.asking import is_step

_WATCH_SECONDS = 0.2
_QUIT, _SKIP = ("q", "quit"), ("s", "skip")
_OR = 'Or type a step, such as click "Next". s skips, q quits.'
_YES, _NO = ("y", "yes", "是"), ("", "n", "no", "否")
_HOW = {
    Need.PICK: "Type a number, click in the app, or type a hint.",
    Need.CONFIRM: "[y/N]",
    Need.SIGN_IN: "Waiting.",
    Need.ANSWER: "Type one or more numbers; or answer in the app and press Enter here.",
}
_HOW_WITH_NO_OPTIONS = {
    Need.PICK: "Click in the app, or type a hint.",
    Need.ANSWER: "Type the answer; or answer in the app and press Enter here.",
}


def is_present() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class TerminalPerson:
    def ask(self, question: Question, watch: Callable[[], Answer | None]) -> Answer:
        lines = self._lines
        # What was typed before the question was shown is no answer to it.
        while not lines.empty():
            if lines.get() is None:
                return Answer(quit=True)
        how = f"{(_HOW if question.options else _HOW | _HOW_WITH_NO_OPTIONS)[question.need]} {_OR}"
        say("")
        say(f"? {question.text}")
        for number, option in enumerate(question.options, 1):
            say(f"{number:>4}) {option}")
        say(f"  {how}")
        while True:
            try:
                line = lines.get(timeout=_WATCH_SECONDS)
            except Empty:
                answer = watch()
            else:
                answer = Answer(quit=True) if line is None else read_answer(line, question)
                if answer is None:
                    say(f"  {how}")
            if answer:
                return answer

    @cached_property
    def _lines(self) -> SimpleQueue[str | None]:
        """Read on a thread, so that the app can be watched meanwhile on every system. None: the end."""
        lines: SimpleQueue[str | None] = SimpleQueue()
        with suppress(ImportError):
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)

        def read() -> None:
            # Not sys.stdin, whose lock a waiting thread would hold while Python exits.
            with (
                suppress(OSError),
                os.fdopen(os.dup(0), encoding=sys.stdin.encoding, errors="replace") as stream,
            ):
                for line in stream:
                    lines.put(line.strip())
            lines.put(None)

        Thread(target=read, daemon=True).start()
        return lines


def read_answer(line: str, question: Question) -> Answer | None:
    """None for a line that does not answer this question."""
    word = normalize("NFKC", line).lower()
    if word in _QUIT:
        return Answer(quit=True)
    if word in _SKIP:
        return Answer(skip=True)
    if is_step(line, question):
        return Answer(text=line)
    if question.need is Need.CONFIRM:
        return Answer(yes=word in _YES) if word in _YES + _NO else None
    if question.need is Need.SIGN_IN:
        return Answer()  # never kept: it may be a password typed in the wrong window
    if question.options and re.fullmatch(r"[0-9]{1,6}(?:[ ,、]+[0-9]{1,6})*", word):
        picked = tuple(dict.fromkeys(int(number) - 1 for number in re.findall("[0-9]+", word)))
        fits = all(0 <= at < len(question.options) for at in picked)
        return Answer(picked=picked) if fits and (question.need is Need.ANSWER or len(picked) == 1) else None
    return Answer(text=line)
