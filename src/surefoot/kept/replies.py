"""What came of a call in a kept session, and how that is put to an agent in few words."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from surefoot.api.wording import guessed_readings, in_words
from surefoot.core.result import Reason, Result
from surefoot.kept.listing import shortened

LONGEST_MESSAGE = 1000
_MOST_READ = 12
_ECHO = "It holds that "
_NO_CONSENT = (
    "Consent is given only at `surefoot open`, which starts afresh. Give it if your user wants this."
)


@dataclass(frozen=True)
class Reply:
    """All of it is redacted."""

    result: Result
    changed: list[str] = field(default_factory=list)  # lines of the screen, with refs
    problems: list[str] = field(default_factory=list)  # failed requests and page errors
    remembered: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # those of the result that are news

    @property
    def reading(self) -> list[str]:
        """What was done for the instructions that were not steps."""
        return [shortened(step) for each in guessed_readings(self.result) for step in each][-_MOST_READ:]

    def lines(self) -> list[str]:
        result = self.result
        is_checked = result.reason is Reason.CRITERION_MET
        witness = result.witness if is_checked and result.witness and result.witness.name else None
        details = [
            ("witness", witness and witness.name not in result.message and shortened(in_words(witness))),
            ("read as", "; ".join(self.reading)),
            ("next", result.reason is Reason.NEEDS_CONFIRMATION and _NO_CONSENT),
            *(("kept", shortened(f"{{{name}}} = {value}")) for name, value in self.remembered.items()),
            *(("download", file) for file in result.downloads),
            *(("note", shortened(note, LONGEST_MESSAGE)) for note in self.notes),
            ("screenshot", result.artifacts.screenshot and _nearby(result.artifacts.screenshot)),
        ]
        labelled = [f"{label}: {detail}" for label, detail in details if detail]
        return [self._verdict(), *self.problems, *labelled, *self.changed]

    def _verdict(self) -> str:
        result = self.result
        # An `expect` that held is the caller's own sentence.
        if result.reason is Reason.ACTIONS_VERIFIED or (result and result.message.startswith(_ECHO)):
            return result.verdict.value
        message = shortened(result.message, LONGEST_MESSAGE)
        if result:
            return f"{result.verdict}: {message}"
        steps = len(result.plan.instructions) if result.plan else 1
        place = "" if steps == 1 or result.failed_segment is None else f" at step {result.failed_segment + 1}"
        return f"{result.verdict} {result.reason}{place}: {message}"


def _nearby(file: str) -> str:
    with suppress(ValueError, OSError):
        return str(Path(file).relative_to(Path.cwd()))
    return file
