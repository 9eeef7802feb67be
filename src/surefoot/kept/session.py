"""The kept session itself. It knows nothing of sockets or of MCP, and belongs to the thread that opens it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from surefoot.api.options import Options, flag
from surefoot.api.session import Session
from surefoot.api.settings import read_options
from surefoot.checks.writes import witness_of
from surefoot.core.decision import plain_verb
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.core.events import Listener
from surefoot.core.person import Person
from surefoot.core.result import Result
from surefoot.core.step import Do, Step
from surefoot.core.task import Input
from surefoot.kept.changes import Changes
from surefoot.kept.journal import Entry, Journal
from surefoot.kept.listing import Listing, in_lines, shortened
from surefoot.kept.replies import Reply
from surefoot.language.values import text_of
from surefoot.loop.seams import Layer
from surefoot.steps.describing import DO_OF_VERB, target_for
from surefoot.steps.parsing import parse

if TYPE_CHECKING:
    from surefoot.kept.saving import Saved
    from surefoot.loop.explaining import Explanation

# What one call may choose. Consent is not among them.
PER_CALL = (
    *("goal", "steps", "criterion", "expect_failure"),
    *("max_steps", "max_seconds", "min_action_confidence", "pictures", "output"),
)
_MOST_PROBLEMS = 6


class KeptSession:
    """An open app, what its caller has been shown of it, and the steps that were done so far.

    Consent is what the options give: the words of a step are an agent's, and allow nothing.
    """

    _kind_of_session: type[Session] = Session

    def __init__(
        self,
        options: Options,
        notes: Sequence[str] = (),
        *,
        with_reports: bool = False,
        listener: Listener | None = None,
        person: Person | None = None,
        layers: Sequence[Layer] = (),
    ) -> None:
        """`with_reports`, even a call that passes leaves a screenshot and a report."""
        self._options = replace(options, words_consent=False)
        self._journal = Journal()
        self._session = self._kind_of_session(
            self._options,
            notes,
            one_shot=with_reports,
            listener=listener,
            person=person,
            layers=(self._journal, *layers),
        )
        self._journal.attach(self._session.refs, self._session.redactor)
        self._inputs = {each.name: each for each in options.inputs}
        self._changes = Changes()
        self._notes: list[str] = []  # of the last result; those about the set-up come with every one

    def open(self) -> Self:
        self._session.open()
        return self

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def do(self, inputs: Sequence[Input] = (), **given: Any) -> Reply:
        """Carry out a `goal` or `steps` from the current screen. Inputs last as long as the session."""
        return self._run(self._session.do, inputs, given)

    def check(self, inputs: Sequence[Input] = (), **given: Any) -> Reply:
        """Judge a `criterion` on the current screen. One that holds is saved as an `expect`."""
        return self._run(self._session.check, inputs, given)

    def explain(self, inputs: Sequence[Input] = (), **given: Any) -> Explanation:
        self._prepare(inputs, given)
        return self._session.explain(inputs=self._named_inputs(), **given)

    def look(self) -> Listing:
        """The current screen. A step can name each of its controls by the ref that it has here."""
        return Listing.of(self._session)

    def inspect(self, containing: str, start: int, most: int) -> tuple[Listing, list[str], int]:
        """The screen, at most so many of its lines from `start` on, and how many follow those."""
        listing = self.look()
        if containing:
            found = listing.containing(containing)[start:]
            return listing, found[:most], len(found[most:])
        self._changes.note(listing)
        lines = in_lines(listing.elements)[start:]
        return listing, [listing.line(each) for each in lines[:most]], len(lines[most:])

    def changes(self) -> list[str]:
        """What is new on the screen since the last reply or `inspect`. At first, that is all of it."""
        return self._changes.lines(Listing.of(self._session, in_full=False))

    def problems(self, entries: Sequence[Entry] = ()) -> list[str]:
        """The requests that failed and the errors that pages threw since the last reply."""
        writes = (
            write for each in entries for by in each.taken for write in by.move.aftermath.writes.values()
        )
        failed = [each for each in writes if each.status is not None and not each.has_succeeded]
        redact = self._session.redactor.text
        # The browser's console has the writes too, but without their methods.
        told = tuple(f"failed request: {redact(each.path)}: " for each in failed)
        lines = [f"failed request: {redact(witness_of(each).name)}" for each in failed]
        lines += [each for each in self._session.problems() if not each.startswith(told)]
        lines = list(dict.fromkeys(map(shortened, lines)))
        more = len(lines) - _MOST_PROBLEMS
        return lines[:_MOST_PROBLEMS] + ([f"({more} more failed requests or errors)"] if more > 0 else [])

    def screenshot(self) -> bytes:
        """A PNG, with secrets painted over."""
        return self._session.screenshot()

    def step_for(self, ref: str, do: Do | None = None, text: str = "") -> str:
        """The durable step for the element with this ref: by default, what a person would do with it.

        `text` is what to type or select, in which `{name}` stands for an input.
        """
        screen = self._session.look()
        if (element := self._session.refs.find(ref, screen)) is None:
            raise UsageError("That ref is not on the current screen; inspect again.")
        do = do or DO_OF_VERB[plain_verb(element)]
        if do is Do.TICK and "checked" in element.states and element.role != "radio":
            do = Do.UNTICK
        if do is Do.TYPE and text and "password" in element.states:
            self._session.redactor.add_password(text)
        return self._journal.printed(Step(do, target_for(element, do, screen, self._journal.by_name), text))

    @property
    def steps(self) -> list[str]:
        """What has passed so far, as durable steps."""
        return [self._journal.printed(each.step) for each in self._journal.entries]

    def save(self, file: Path, name: str | None = None) -> Saved:
        """Write those steps as a test: in a new suite, or after the tests of an existing one."""
        from surefoot.kept.saving import save

        return save(file, name, self._journal, self._options, self._session.redactor)

    def is_alive(self) -> bool:
        """After a SurfaceError: whether the app can still be read."""
        try:
            self._session.look()
        except SurfaceError:
            return False
        return True

    def _run(self, call: Callable[..., Result], inputs: Sequence[Input], given: dict[str, Any]) -> Reply:
        chosen = self._prepare(inputs, given)
        expected = chosen.get("expect_failure", self._options.expect_failure)
        values, result = dict(self._journal.values), None
        try:
            result = call(inputs=self._named_inputs(), **given)
        finally:
            entries = self._journal.close_run(
                result, chosen.get("steps", ()), chosen.get("criterion"), (*self._inputs.values(),), expected
            )
        remembered = {
            name: value for name, value in self._journal.values.items() if values.get(name) != value
        }
        notes, self._notes = [each for each in result.notes if each not in self._notes], result.notes
        try:
            changed = self.changes()
        except SurfaceError:  # the step may have been the one that quits the app
            changed = ["(the app can no longer be read)"]
        return Reply(result, changed, self.problems(entries), self._session.redactor.apply(remembered), notes)

    def _prepare(self, inputs: Sequence[Input], given: dict[str, Any]) -> dict[str, Any]:
        if fixed := [name for name, value in given.items() if name not in PER_CALL and value is not None]:
            raise UsageError(f"{flag(fixed[0])} is fixed once the session is open; give it to `open`.")
        chosen = read_options(given, flag)
        self._inputs |= {each.name: each for each in inputs}
        self._hide_passwords([chosen.get("goal", ""), *(each.goal for each in chosen.get("steps", ()))])
        return chosen

    def _hide_passwords(self, instructions: Sequence[str]) -> None:
        """Before anything is recorded: the words of `type "x" into e5` do not show that it is a password."""
        inputs, session = (*self._inputs.values(),), self._session
        for step in (each.step for text in instructions for each in parse(text, inputs).steps):
            is_by_ref = step.do in (Do.TYPE, Do.APPEND) and step.target and step.target.by == "ref"
            if is_by_ref and step.target and session.refs.is_password(step.target.name):
                session.redactor.add_password(text_of(step.text, inputs).value)

    def _named_inputs(self) -> dict[str, dict[str, Any]]:
        return {
            name: {"value": each.value, "desc": each.description, "secret": each.secret}
            for name, each in self._inputs.items()
        }
