"""Run a task's scripted solution, and note each call as an action on Surefoot's screen."""

import hashlib
import pickle
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Dialog, Locator
from playwright.sync_api import Error as BrowserError

from benchmarks.tasks.app import App, Trial
from benchmarks.tasks.task import Task
from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SurefootError
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.surfaces.web import open_web
from surefoot.surfaces.web.dialogs import NativeDialog

CACHE = Path(__file__).parents[2] / ".cache" / "ceiling"
MEANT = Path(__file__).with_name("meant.js").read_text(encoding="utf-8")
SECONDS = 20.0  # for one call, or for the screen to settle after it
LOOKS = 10  # for a target that Playwright already sees
VERBS = {
    "click": Verb.CLICK,
    "check": Verb.TOGGLE,
    "uncheck": Verb.TOGGLE,
    "dblclick": Verb.DOUBLE_CLICK,
    "hover": Verb.HOVER,
    "fill": Verb.TYPE,
    "type": Verb.TYPE,
    "select_option": Verb.SELECT,
    "press": Verb.PRESS,
}
LABEL_OF_OPTION = "(list, given) => [...list.options].find((o) => [o.value, o.label].includes(given)).label"


class Traced(NamedTuple):
    action: Action
    screen: Screen  # on which it was taken
    call: int  # its place in the task's `solve`


@dataclass
class Trace:
    actions: list[Traced] = field(default_factory=list)
    final: Screen | None = None
    problem: str = ""  # why the solution could not be followed to its end


class _Unseen(Exception):
    pass


def cached(task: Task) -> Trace | None:
    file = _file(task)
    return pickle.loads(file.read_bytes()) if file.exists() else None


def trace(app: App, task: Task) -> Trace:
    """Kept only if it is whole, so that a failure under load is tried again."""
    found = Trace()
    with app.open(task) as trial:
        try:
            _Tracer(trial, found).follow()
        except (_Unseen, BrowserError, SurefootError, OutOfTime) as error:
            found.problem = f"after {len(found.actions)} actions: {error!r}"
    if not found.problem:
        CACHE.mkdir(parents=True, exist_ok=True)
        _file(task).write_bytes(pickle.dumps(found))
    return found


def _file(task: Task) -> Path:
    digest = hashlib.sha256(repr((task.start, task.locale, task.user, task.solve)).encode()).hexdigest()
    return CACHE / f"{task.id}.{digest[:12]}.pickle"


class _Tracer:
    """Playwright sends every input. The surface only looks."""

    def __init__(self, trial: Trial, found: Trace) -> None:
        self.trial, self.page, self.found = trial, trial.page, found
        self.surface = open_web(None, page=self.page, deadline=Deadline(SECONDS))
        self.page.set_default_timeout(1000 * SECONDS)
        self.page.on("dialog", self._accept)

    def follow(self) -> None:
        with closing(self.surface):
            for number, call in enumerate(self.trial.task.solve):
                if call[0] in VERBS and not self._is_already_so(*call):
                    self.found.actions.append(Traced(*self._action(*call), number))
                    # After a wait, the surface follows what comes next as it does after its own input.
                    self.surface.act(Action(Verb.WAIT, seconds=0), Deadline(SECONDS))
                self.trial.call(*call)
                self.surface.settle(Deadline(SECONDS))
            if not self.trial.judge(patience=10).done:
                raise _Unseen("the solution did not do the task")
            self.found.final = self._look()

    def _is_already_so(self, method: str, selector: str, *_: Any) -> bool:
        return method in ("check", "uncheck") and self.page.is_checked(selector) == (method == "check")

    def _accept(self, dialog: Dialog) -> None:
        _, behind, number = self.found.actions[-1]
        screen = NativeDialog(dialog).screen(behind)
        button = next(each for each in screen.usable if "default" in each.states)
        self.found.actions.append(Traced(Action(Verb.CLICK, button), replace(screen), number))
        dialog.accept()

    def _look(self) -> Screen:
        return replace(self.surface.observe(Deadline(SECONDS)))

    def _action(self, method: str, selector: str, given: Any = None) -> tuple[Action, Screen]:
        node, verb = self.page.locator(selector).first, VERBS[method]
        node.wait_for(state="attached" if method in ("type", "press") else "visible")
        target, screen = self._meant(node, selector, verb is Verb.HOVER)
        if verb is Verb.PRESS:
            return Action(verb, target, key=given.replace("ControlOrMeta", "Control")), screen
        if verb is Verb.SELECT:
            return Action(verb, target, Text(" ".join(node.evaluate(LABEL_OF_OPTION, given).split()))), screen
        if verb is Verb.TYPE:
            return Action(verb, target, self._text(given)), screen
        if given == {"button": "right"}:
            verb = Verb.RIGHT_CLICK
        return Action(
            Verb.TOGGLE if verb is Verb.CLICK and target.role in TOGGLE_ROLES else verb, target
        ), screen

    def _meant(self, node: Locator, selector: str, text_first: bool) -> tuple[Element, Screen]:
        for left in reversed(range(LOOKS)):
            screen = self._look()
            texts = [each for each in screen.elements if not each.is_control]
            places = {"controls": _places(screen.controls), "texts": _places(texts)}
            ref = node.evaluate(MEANT, places | {"textFirst": text_first})
            if ref and (screen.by_ref[ref].in_sight or not left):
                return screen.by_ref[ref], screen
            self.page.wait_for_timeout(200)
        raise _Unseen(f"no element of the screen is {selector}")

    def _text(self, value: str) -> Text:
        for name, given in (self.trial.task.inputs or {}).items():
            if value == (given["value"] if isinstance(given, dict) else given):
                return Text(value, name)
        return Text(value)


def _places(elements: Sequence[Element]) -> list[dict[str, Any]]:
    return [{"ref": e.ref, "box": e.box and list(e.box)} for e in elements]
