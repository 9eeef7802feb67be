"""What the page can ask for. Each public method is a command, and runs on the session's own thread."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, Literal, TypeVar

from surefoot.api.deciders import DECIDERS, decider_name
from surefoot.api.tasks import build_task
from surefoot.core.errors import UsageError
from surefoot.core.purposes import SCROLL
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do, Step
from surefoot.core.task import LIKENESS, Input, Instruction, Sensitive
from surefoot.course.aim import is_only_a_course
from surefoot.kept.listing import Listing
from surefoot.language.templates import escape, names_in
from surefoot.loop.explaining import Explanation, explain
from surefoot.safety.redaction import Redactor
from surefoot.steps.parsing import is_quoted, parse
from surefoot.steps.passwords import passwords_in
from surefoot.steps.printing import show
from surefoot.studio.draft import Draft, Slot, step_of, words_of
from surefoot.studio.offers import Offer, actions, expectations
from surefoot.studio.workbench import Workbench
from surefoot.suites.listing import require_known_names

Mode = Literal["act", "expect"]
_Row = TypeVar("_Row", bound=Slot)

_ALONE = "By itself it does not pass. If that is meant, answer or expect what it brought."
_STALE = "The screen has changed since that picture, so nothing was done; try again."


class Commands:
    def __init__(self, work: Workbench) -> None:
        self._work, self._player = work, work.player

    def offers(self, ref: str, mode: Mode) -> list[dict[str, str]]:
        found = self._offers(self._player.listing, ref, mode)[1] if self._player.is_open else []
        return [{"step": show(each.step), "asks": each.asks, "value": each.value} for each in found]

    def point(self, ref: str, mode: Mode, step: str, text: str = "", enter: bool = False) -> None:
        """Takes one of the offers, if the screen still makes it. `text` fills its blank."""
        element, found = self._offers(self._player.live.look(), ref, mode)
        if element is None or not (offer := next((each for each in found if show(each.step) == step), None)):
            raise UsageError(_STALE)
        naming = self._work.prepared_naming()
        known = {*(each.name for each in naming.known), *self._player.live.kept}
        is_template = names_in(text) and known.issuperset(names_in(text))
        if offer.asks == "password" and text and not (is_template and text == f"{{{names_in(text)[0]}}}"):
            text = naming.password(text)
        elif not is_template:
            text = naming.file(text) if offer.asks == "file" else escape(text)
        # A yes to "Delete" also covers the app's own "Are you sure?".
        covered = self._player.just_allowed if element.group("dialog") else frozenset()
        if (
            self._record(show(offer.step._replace(text=text) if offer.asks else offer.step), covered)
            and enter
        ):
            self._record(show(Step(Do.PRESS, key="Enter")))

    def do(self, text: str) -> bool:
        """Whether it was added."""
        at = self._work.at
        self._record(text)
        return self._work.at > at

    def scroll(self, direction: Literal["up", "down"], x: float = 0.5, y: float = 0.5) -> None:
        """It is not recorded, since a step scrolls to its control by itself."""
        self._player.live.scroll(direction, x, y)

    def read(self, text: str, in_full: bool = False) -> dict[str, Any]:
        """While it is being typed, no model is asked, and the session learns nothing of it."""
        work, redactor, kept = self._work, Redactor(), self._player.live.kept
        if not isinstance(step := step_of(text), str):
            stage = work.stage_of(work.draft.with_step(work.test, 0, step), [0])[0]
            return {"reading": [each.instruction.goal for each in stage.steps], "message": "", "isSure": True}
        inputs = (*work.options().inputs, *(Input(name, kept[name], secret=False) for name in kept))
        options = replace(work.options(), steps=(Instruction(text),), inputs=inputs)
        parsed = parse(text, inputs, among_steps=True)
        steps = [each.step for each in parsed.steps]
        by_selector = any(each.target and each.target.by != "name" for each in steps)
        if not by_selector and (in_full or (steps and all(map(is_quoted, steps)))):
            with closing(DECIDERS[decider_name(options)](options)) as decider:
                task = build_task(options)
                found = explain(task, decider, redactor, self._screen, lambda _: (), is_only_a_course)
        elif steps:
            for password in passwords_in([text], self._screen, inputs):
                redactor.add_password(password)
            found = Explanation("steps", "", [show(redactor.apply(each)) for each in steps])
        else:
            found = Explanation("", "This is not a whole step. Enter shows what the decider makes of it.")
        is_sure = found.taken_by == "steps" and found.fits
        told = {"reading": found.reading, "message": "" if is_sure else found.message, "isSure": is_sure}
        return self._player.listing.redactor.apply(told) if self._player.listing else told

    def restart(self) -> None:
        self._work.shared.sign_ins.clear()
        self._work.restart()

    def run(self, last: int | None = None) -> None:
        """From a fresh start: the whole test with its `after`, or its steps as far as `last`."""
        work = self._work
        if work.restart():
            work.play(0, last)
        for stage in work.case.after if last is None and self._player.is_open else ():
            work.around(stage)

    def run_one(self, step: int) -> None:
        self._work.play(self._row(step), step)

    def add(self, text: str) -> None:
        """Without running it."""
        work, at = self._work, self._work.at
        draft, step = work.written(text)
        work.commit(draft.with_step(work.test, at, step))
        work.at = at + 1

    def edit(self, row: Slot, text: str) -> None:
        work = self._work
        draft, step = work.written(text)
        work.commit(draft.with_changed(work.test, self._row(row), step))

    def delete(self, row: Slot) -> None:
        work = self._work
        draft = work.draft.with_changed(work.test, self._row(row), None)
        made = work.naming.made.keys() & draft.source.root.get("inputs", ())
        unused = [name for name in made if f"{{{name}}}" not in draft.source.text]
        work.commit(reduce(Draft.without_input, unused, draft))
        for name in unused:
            work.naming.forget(name)

    def move(self, step: int, to: int) -> None:
        self._work.commit(self._work.draft.with_moved(self._work.test, self._row(step), self._row(to)))

    def share(self, last: int, flow: str = "") -> None:
        self._work.commit(self._work.draft.with_shared(self._work.test, self._row(last) + 1, flow.strip()))

    def undo(self) -> None:
        work, picked = self._work, self._work.picked
        if work.history:
            work.commit(*work.history[-1])
            del work.history[-2:]  # that change, and the undoing of it
        if picked != work.picked:
            work.restart()

    def pick(self, case: int) -> None:
        self._work.commit(self._work.draft, picked=max(case, 0))
        self._work.restart()

    def add_test(self, name: str) -> None:
        self._work.commit(self._work.draft.with_test(name.strip()), picked=len(self._work.draft.suite.cases))
        self._work.restart()

    def rename(self, name: str) -> None:
        self._work.commit(self._work.draft.with_changed(self._work.test, "name", name.strip()))

    def delete_test(self) -> None:
        self._work.commit(self._work.draft.without_test(self._work.test))
        self._work.restart()

    def files(self) -> list[str]:
        return sorted(each.name for each in self._work.draft.file.parent.glob("*.surefoot.y*ml"))

    def open(self, name: str) -> None:
        self._work.load(self._beside(name))
        self._work.restart()

    def save(self, name: str = "") -> None:
        work = self._work
        work.store(self._beside(name) if name else work.draft.file)
        inputs = work.draft.source.root.get("inputs", ())
        variables = [
            form["env"] for each, form in work.naming.made.items() if each in inputs and "env" in form
        ]
        cure = f" To run it, set {', '.join(variables)}." if variables else ""
        work.notice = {"verdict": "", "message": f"Saved {work.draft.file.name}.{cure}"}

    def give(self, variable: str, value: str) -> None:
        self._work.give(variable, value)
        self.restart()

    @property
    def _screen(self) -> Screen:
        return self._player.listing.screen if self._player.listing else Screen(())

    def _offers(self, listing: Listing | None, ref: str, mode: Mode) -> tuple[Element | None, list[Offer]]:
        element = listing and next((each for each in listing.elements if listing.refs[each.ref] == ref), None)
        if not (listing and element):
            return None, []
        find = actions if mode == "act" else expectations
        offers = find(element, listing.screen, self._work.namer())
        return element, [each for each in offers if not LIKENESS.search(show(each.step))]

    def _record(self, text: str, covered: frozenset[Sensitive] = frozenset()) -> bool:
        """Runs a new step. It joins the test if it passes, or if it reached the app all the same."""
        work, player, at = self._work, self._player, self._work.at
        draft, step = work.written(text)
        draft = draft.with_step(work.test, at, step)
        stage, rows = work.stage_of(draft, [at])
        options = player.asking_first(work.options(draft))
        require_known_names([stage], {*(each.name for each in options.inputs), *player.live.kept})
        options = replace(options, allow=options.allow | covered, expect_seconds=0.0)
        before = player.live.kept
        result, entries, mark = player.perform(options, stage, ["new"] * len(rows))
        taken = (taken.move for each in entries for taken in each.taken)
        moves = [each.action for each in taken if not each.search and each.purpose != SCROLL]
        typed = (each.text for each in moves if each.target and "password" in each.target.states)
        if passwords := tuple(each.value for each in typed if each and not each.input):
            draft, step = work.written(text, passwords)
            draft = draft.with_step(work.test, at, step)
        player.just_allowed = frozenset(player.granted)
        if not (result or moves):
            work.notice = mark | {"step": words_of(step)}
            return False
        work.commit(work.consented(draft))
        work.at, player.marks[str(at)] = at + 1, mark
        kept = [f"{{{name}}} = {text}" for name, text in player.live.kept.items() if before.get(name) != text]
        told = " · ".join(
            [f"Added {words_of(step)}", *(map(player.live.redact, kept) if result else [_ALONE])]
        )
        work.notice = {
            "verdict": result.verdict,
            "message": told,
            "problems": mark["problems"] * bool(result),
        }
        return bool(result)

    def _row(self, row: _Row) -> _Row:
        if row not in (*self._work.slots, *({"criterion"} & self._work.case.block.keys())):
            raise UsageError("The test has no such step; reload this page.")
        return row

    def _beside(self, name: str) -> Path:
        if not (name := name.strip()) or Path(name).name != name or not name.isprintable():
            raise UsageError("Give the name of a file in the suite's own folder, such as shop.surefoot.yaml.")
        return self._work.draft.file.with_name(name if "." in name else f"{name}.surefoot.yaml")
