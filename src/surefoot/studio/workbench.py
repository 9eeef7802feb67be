"""The open suite, the test in hand and the place in it that the app has reached."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Any

from surefoot.api.options import Options
from surefoot.api.targets import choose_target
from surefoot.core.errors import UsageError
from surefoot.core.screen import Screen
from surefoot.kept.saving import settings_of
from surefoot.safety.redaction import Redactor
from surefoot.steps.passwords import passwords_in
from surefoot.studio.doubts import Mark
from surefoot.studio.draft import Draft, Slot, step_of, words_of, write
from surefoot.studio.editing import plain
from surefoot.studio.live import StudioSetup
from surefoot.studio.naming import Naming, unset_variables, writable
from surefoot.studio.player import Player
from surefoot.suites.document import Items
from surefoot.suites.flows import Written
from surefoot.suites.layers import options_for
from surefoot.suites.listing import require_known_names
from surefoot.suites.reading import Case, Stage, input_names
from surefoot.suites.writing import content_of


class Workbench:
    def __init__(self, file: Path, shared: StudioSetup, publish: Callable[[], None]) -> None:
        self.shared, self.naming, self.player = shared, Naming(), Player(shared, publish)
        self.notice: Mark | None = None
        self.needs: list[str] = []  # variables that must be given before the app can be opened
        self.load(file.absolute())

    def load(self, file: Path) -> None:
        content = content_of(file)
        draft = Draft.of(file, content) if content and content.strip() else self._new(file)
        self.draft, self.saved, self.on_disk = draft, draft, content
        self.history: list[tuple[Draft, int]] = []
        self.picked = self.at = 0  # the case, and how many of its steps lie behind the app's screen
        self.player.marks = {}
        self.shared.sign_ins.clear()

    def follow_file(self) -> None:
        """Takes in what an editor has saved, unless that would lose changes that were made here."""
        file, name, at = self.draft.file, self.case.name, self.at
        if content_of(file) in (None, self.on_disk):
            return
        if self.is_dirty:
            raise UsageError(f"{file.name} has changed on disk. Save under another name, or open it again.")
        self.load(file)
        names = [each.name for each in self.draft.suite.cases]
        self.picked, self.at = (names.index(name), at) if name in names else (0, 0)
        self.at = min(self.at, len(self.slots))

    def _new(self, file: Path) -> Draft:
        """It opens what the command line names, or else what the last suite did."""
        options = self.options() if hasattr(self, "draft") else self.shared.settings
        choose_target(options)
        redactor = Redactor(options.inputs)
        for password in passwords_in([options.url or ""], Screen(()), ()):
            redactor.add_password(password)
        return Draft.new(file, settings_of(options, redactor, file.parent))

    def store(self, file: Path) -> None:
        content = self.draft.content()
        write(file, content, self.on_disk if file == self.draft.file else None)
        self.commit(replace(self.draft, file=file))
        self.saved = self.draft
        self.history = [(replace(draft, file=file), picked) for draft, picked in self.history]
        self.on_disk = content

    @property
    def is_dirty(self) -> bool:
        return self.draft.source.text != self.saved.source.text

    @property
    def case(self) -> Case:
        return self.draft.suite.cases[self.picked]

    @property
    def test(self) -> int:
        return self.draft.test_of(self.case)

    @property
    def slots(self) -> list[Slot]:
        """The rows that act, in order."""
        block = self.draft.tests[self.test]
        return list(range(len(block["steps"]))) if "steps" in block else ["goal"] * ("goal" in block)

    def options(self, draft: Draft | None = None) -> Options:
        suite = (draft or self.draft).suite
        case = suite.cases[self.picked]
        return options_for(suite, case.block, self.shared.settings, self.shared.flags, case.values)

    def commit(self, draft: Draft, picked: int | None = None) -> None:
        """Verdicts from the first changed row on are dropped, and the app's place moves with its steps."""
        cases, old = draft.suite.cases, self._rows()
        if draft.source.text != self.draft.source.text:
            self.history.append((self.draft, self.picked))
        self.draft, self.picked = draft, min(self.picked if picked is None else picked, len(cases) - 1)
        same = {
            key for (key, *_), _ in takewhile(lambda pair: eq(*pair), zip(old, self._rows(), strict=False))
        }
        self.player.marks = {row: mark for row, mark in self.player.marks.items() if row in same}
        acted = [key for key, kind, _ in old if kind in ("step", "goal")]
        self.at += 0 if same.issuperset(acted[: self.at]) else len(self.slots) - len(acted)
        self.at = max(0, min(self.at, len(self.slots)))

    def _rows(self) -> list[tuple[str, str, str]]:
        """The key, the kind and the words of each."""
        case, block, sign_in = self.case, self.draft.tests[self.test], self.draft.suite.sign_in

        def around(stages: Sequence[Stage], kind: str) -> list[tuple[str, str, str]]:
            return [
                (each.name, kind, "\n".join(step.texts[0] for step in each.instructions)) for each in stages
            ]

        rows = around([*(sign_in[1:] if sign_in and case.signs_in else ()), *case.before], "before")
        rows += [(str(at), "step", words_of(each)) for at, each in enumerate(block.get("steps", ()))]
        keys = ["goal"] * (self.slots == ["goal"]) + ["criterion"] * ("criterion" in block)
        rows += [(key, key, words_of(block[key])) for key in keys]
        return rows + around(case.after, "after")

    def prepared_naming(self) -> Naming:
        root = self.draft.source.root
        self.naming.taken = input_names(root, root.get("sign_in", {}), *self.draft.tests)
        self.naming.known = self.options().inputs
        return self.naming

    def written(self, text: str, found: tuple[str, ...] = ()) -> tuple[Draft, Any]:
        """The step for these words with its passwords by name, and the draft with their inputs."""
        naming, draft, listing = self.prepared_naming(), self.draft, self.player.listing
        screen = listing.screen if listing else Screen(())
        if isinstance(step := step_of(text.strip()), str):
            step = naming.in_step(step, screen, found)
        elif isinstance(step.get("goal"), str):
            step["goal"] = naming.in_step(step["goal"], screen, found)
        elif isinstance(step.get("with"), dict):
            step["with"] = {
                key: naming.in_value(key, str(value), screen, found) for key, value in step["with"].items()
            }
        for name, form in naming.made.items():
            draft = draft.with_input(name, form) if f"{{{name}}}" in words_of(step) else draft
        # The screen may show who is signed in, and a step can name that only by an input of its own test.
        for name, form in self._sign_in_inputs().items():
            if f"{{{name}}}" in words_of(step) and name not in self._values():
                draft = draft.with_own_input(self.test, name, plain(form))
        return draft, step

    def namer(self) -> Callable[[str], str]:
        """Gives a name on the screen as a step of this test can hold it."""
        suite, values, by_name = self.draft.suite, self._values(), self.player.live.by_name
        whole: dict[str, str] = {}
        if suite.sign_in and self._sign_in_inputs():
            theirs = options_for(suite, suite.sign_in[0], self.shared.settings, self.shared.flags).inputs
            values = {each.name: each.value for each in theirs} | values
            # An everyday value such as "admin" may pass for the app's own word, and so not be hidden.
            whole = {
                each.value: f"{{{each.name}}}" for each in theirs[::-1] if values[each.name] == each.value
            }
        return lambda text: writable(text, whole.get(text) or by_name(text), values)

    def _values(self) -> dict[str, str]:
        kept = self.player.live.kept if self.player.is_open else {}
        return {each.name: each.value for each in self.options().inputs} | kept

    def _sign_in_inputs(self) -> dict[str, Any]:
        sign_in = self.draft.source.root.get("sign_in", {}) if self.case.signs_in else {}
        return {str(name).strip(): form for name, form in sign_in.get("inputs", {}).items()}

    def restart(self) -> bool:
        """Opens the app afresh, signs in and runs `before`. Whether all that passed."""
        suite, case, given = self.draft.suite, self.case, self.shared.flags.get("inputs", ())
        blocks = [suite.block, case.block, *(suite.sign_in[:1] if suite.sign_in and case.signs_in else ())]
        self.at, self.needs = 0, unset_variables(blocks, {each.name for each in given})
        self.player.close()
        if self.needs:
            return False
        self.player.start(suite if case.signs_in else None, self.options())
        return all(self.around(stage) for stage in case.before)

    def around(self, stage: Stage) -> bool:
        options = replace(self.options(), max_steps=self.shared.flags.get("max_steps"))
        return self._perform(options, stage, [stage.name] * len(stage.steps))

    def play(self, first: int, last: int | None) -> bool:
        """Those steps, in one run. With no `last`, the whole task, as `surefoot test` runs it."""
        task, slots = self.case.task, self.slots[first : None if last is None else last + 1]
        stage, rows = self.stage_of(self.draft, slots)
        if last is None and (slots or task.criterion):
            stage = replace(stage, goal=task.goal, criterion=task.criterion)
            rows += ["criterion"] * bool(task.criterion)
        if not rows:
            raise UsageError("The test has no steps yet; click on the screen to add one.")
        try:
            return self._perform(self.options(), stage, rows)
        finally:
            marks = [self.player.marks.get(str(each), {}).get("verdict") for each in slots]
            self.at = first + max((at + 1 for at, each in enumerate(marks) if each == "PASS"), default=0)

    def stage_of(self, draft: Draft, slots: list[Slot]) -> tuple[Stage, list[str]]:
        """With the row of each of its instructions, since a flow is one row."""
        suite, steps, rows = draft.suite, list[Written](), list[str]()
        case = suite.cases[self.picked]
        if slots == ["goal"]:
            return Stage("", goal=case.task.goal), ["goal"]
        for slot in slots:
            items = Items([case.block["steps"][slot]])  # type: ignore[index, list-item]
            steps += (written := suite.flows.written_out(items, suite.file))
            rows += [str(slot)] * len(written)
        return Stage("", tuple(steps)), rows

    def _perform(self, options: Options, stage: Stage, rows: list[str]) -> bool:
        require_known_names([stage], {*(each.name for each in options.inputs), *self.player.live.kept})
        result, _, mark = self.player.perform(options, stage, rows)
        if self.notice is None or self.notice["verdict"] == "PASS":  # the first failure is the test's
            self.notice = {"verdict": mark["verdict"], "message": mark["message"]}
        self.commit(self.consented(self.draft))
        return bool(result)

    def consented(self, draft: Draft) -> Draft:
        """What the person has just allowed is written into the test, which could not pass without it."""
        granted, self.player.granted = self.player.granted, set()
        return draft.with_consent(self.test, granted - self.options(draft).allow)

    def give(self, variable: str, value: str) -> None:
        if variable not in self.needs:
            raise UsageError("The suite does not ask for that variable.")
        os.environ[variable] = value

    def state(self) -> dict[str, Any]:
        draft, case, player = self.draft, self.case, self.player
        block = draft.tests[self.test]

        rows = [{"key": key, "kind": kind, "text": text} for key, kind, text in self._rows()]
        values = {*input_names(draft.source.root, block), *(each.name for each in case.values)}
        values |= {
            *(each.name for each in self.shared.settings.inputs),
            *(player.live.kept if player.is_open else ()),
        }
        return {
            "file": draft.file.name,
            "isDirty": self.is_dirty,
            "canUndo": bool(self.history),
            "tests": [each.name for each in draft.suite.cases],
            "picked": self.picked,
            "name": str(block["name"]),
            "rows": [each | {"mark": player.marks.get(each["key"])} for each in rows],
            "at": self.at,
            "running": player.running,
            "question": player.question and player.question.text,
            "needs": self.needs,
            "notice": self.notice,
            "view": player.view | {"isOpen": player.is_open},
            "values": sorted(values),
            "flows": [words_of({"use": each}) for each in draft.suite.flows.by_name],
        }
