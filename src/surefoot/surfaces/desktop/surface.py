"""Native apps as a Surface."""

from __future__ import annotations

from collections.abc import Callable, Collection
from time import monotonic

from surefoot.core.action import SENDING, Action, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import SurfaceError
from surefoot.core.screen import Box, Element, Screen
from surefoot.language.lexicon import mentions
from surefoot.surfaces.desktop.camera import WATCH_SECONDS
from surefoot.surfaces.desktop.desk import Desk, Stage
from surefoot.surfaces.desktop.grip import Grip
from surefoot.surfaces.desktop.looking import Looker, View
from surefoot.surfaces.desktop.sending import perform
from surefoot.vision.coordinates import grown

_POLL_SECONDS = 0.02
_SLOW_POLL_SECONDS = 0.25  # for changes that an app does not announce
_NEXT_WINDOW_SECONDS = 5.0  # between an app's splash or sign-in window and its next
_DIALOG_SECONDS = 2.0
_AFTER_DIALOG_SECONDS = 0.4
_LATE_PIXELS_SECONDS = 0.6
_CLOSING_WORDS = (("guard", "exit"), ("labels", "agree"), ("labels", "decline"))
_LEAVES_MENUS_ALONE = (Verb.TYPE, Verb.HOVER, Verb.SCROLL)


class DesktopSurface:
    verbs = frozenset(Verb) - {Verb.UPLOAD, Verb.BACK, Verb.HIDE_KEYBOARD, Verb.GO_TO, Verb.RELOAD}

    def __init__(self, desk: Desk, close: Callable[[], None]) -> None:
        self._desk = desk
        self._looker = Looker(desk)
        self._close = close
        self._view: View | None = None
        self._last: tuple[Action, Grip] | None = None
        self._unsettled = False
        self._quit = False  # an action closed the last window
        self._typed: list[tuple[str, Box, str]] = []  # where there is no tree: window, place in it, text

    def observe(self, deadline: Deadline) -> Screen:
        if self._view is None:
            return self.settle(deadline)
        return self._saw(self._looker.look(deadline), deadline)

    def settle(self, deadline: Deadline) -> Screen:
        before, acted = self._view, self._unsettled
        stage = before.stage if before else self._desk.stage(deadline)
        view = self._looker.settled(stage and stage.front, deadline)
        if acted and self._last and before and view:
            view = self._afterwards(self._last[0], before, view, deadline)
        if before and view and (doubtful := self._looker.ticking.doubtful(before.screen, view.screen)):
            later = self._await_change(view, WATCH_SECONDS, deadline, doubtful)
            self._looker.ticking.watched(doubtful, view.screen, (later or view).screen)
            view = self._looker.settled(None, deadline)
        self._unsettled = False
        return self._saw(view, deadline, acted=acted)

    def _afterwards(self, action: Action, before: View, view: View, deadline: Deadline) -> View | None:
        """What an app does without announcing that it will."""
        looker, target = self._looker, action.target
        promises_dialog = target and target.role == "menuitem" and target.name.endswith(("...", "…"))
        if (
            action.verb is Verb.CLICK
            and promises_dialog
            and view.screen.by_ref.keys() <= before.screen.by_ref.keys()
        ):
            self._await_change(view, _DIALOG_SECONDS, deadline)
            return looker.settled(view.stage.front, deadline)
        if action.verb in SENDING and view.stage.front.id in (each.id for each in before.stage.behind):
            # What a dialog asked for is done once it has closed, and only then can the app complain.
            later = self._await_change(view, _AFTER_DIALOG_SECONDS, deadline)
            return view if later is view else looker.settled(view.stage.front, deadline)
        if action.verb is Verb.DRAG:  # the picture of what was not taken flies back over the window
            end = monotonic() + _DIALOG_SECONDS
            while monotonic() < end and (stage := self._desk.stage(deadline)) and _has_tooltip(stage):
                looker.pause(deadline.cap(_POLL_SECONDS))
            return looker.settled(view.stage.front, deadline)
        if action.verb is Verb.SCROLL:
            looker.camera.at_rest(view.stage.viewport, view.scale, deadline.cap(1))
            return looker.look(deadline)
        return view

    def _saw(self, view: View | None, deadline: Deadline, *, acted: bool = False) -> Screen:
        view = view or self._next_window(deadline)
        if view is None:
            if acted and self._last:
                self._rule_out_a_crash(self._last[0])
            self._quit = self._quit or acted
            if not self._quit:
                raise SurfaceError("The app's window has closed or is minimised; open it, and run again.")
            return Screen((), site=self._desk.apps[0].name)
        if self._view:
            self._looker.ticking.note(self._view.screen, view.screen, idle=not acted)
        self._view, self._quit = view, False
        return view.screen

    def _rule_out_a_crash(self, action: Action) -> None:
        """A window that vanishes would otherwise count as the action's effect."""
        label = action.target.name if action.target and action.verb is Verb.CLICK else ""
        may_quit = action.verb is Verb.PRESS or any(mentions(label, *words) for words in _CLOSING_WORDS)
        for app in self._desk.apps:
            app.check_alive()
            if app.has_ended_unseen() and not may_quit:
                raise SurfaceError(
                    f'The app "{app.name}" ended during an action, and may have crashed; '
                    "check what it did, or start it with --app so that its exit status is known."
                )

    def _next_window(self, deadline: Deadline) -> View | None:
        end = monotonic() + _NEXT_WINDOW_SECONDS
        while (stage := self._desk.stage(deadline)) is None:
            for app in self._desk.apps:
                app.check_alive()
            if self._quit or monotonic() > end or not any(app.is_running() for app in self._desk.apps):
                return None
            self._looker.pause(deadline.cap(_SLOW_POLL_SECONDS))
        return self._looker.settled(stage.front, deadline)

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        if self._view is None:
            self.settle(deadline)
        if self._view is None or self._quit:
            raise SurfaceError("The app has quit; give what is left to a new run.")
        if action.verb is Verb.WAIT:
            self._await_change(self._view, action.seconds, deadline)
            return Receipt(("wait",))
        target, front = action.target, self._view.stage.front
        if target and target.group("menu"):
            self._desk.system.trees.forget(target.ref)
        is_menu_work = target is not None and (
            target.ref in self._looker.ticks or "collapsed" in target.states
        )
        if action.verb not in _LEAVES_MENUS_ALONE and not is_menu_work:
            self._looker.ticks.forget()
        if action.text and target and target.box and (target.by_sight or target.role == "canvas"):
            place = target.box._replace(x=target.box.x - front.box.x, y=target.box.y - front.box.y)
            self._typed.append((front.id, place, action.text.value))
        elif action.text and target is None and self._view.is_dark:
            # Nothing tells where the text will be drawn, so a secret has the whole window painted over.
            self._typed.append((front.id, front.box._replace(x=0, y=0), action.text.value))
        grip = Grip(self._desk, self._looker, self._view, deadline)
        self._last = action, grip
        perform(grip, action)
        self._unsettled = True
        return Receipt(tuple(grip.commands), fell_short=grip.fell_short)

    def _await_change(
        self, view: View, seconds: float, deadline: Deadline, only: Collection[str] = ()
    ) -> View | None:
        """Of anything, or `only` of what these elements say."""
        looker, looked = self._looker, 0.0
        end = monotonic() + seconds
        while looked < end:
            if looker.stirred() > looked or monotonic() > min(end, looked + _SLOW_POLL_SECONDS):
                looked = monotonic()
                later = looker.look(deadline)
                if later is None or _steady(later.screen, only) != _steady(view.screen, only):
                    return later
                if view.is_dark and not only and looker.camera.differs(view.frame, view.scale):
                    return later
            looker.pause(deadline.cap(_POLL_SECONDS))
        return view

    def changed_unseen(self, deadline: Deadline) -> bool:
        if self._last is None or self._view is None:
            return False
        (action, grip), view = self._last, self._view
        if view.stage.cast != grip.view.stage.cast or view.screen.title != grip.view.screen.title:
            return True
        target, end = action.target, monotonic() + (_LATE_PIXELS_SECONDS if view.is_dark else 0)
        # A control that the tree knows has been judged by the tree; its pixels only show hover and focus.
        known = [
            each.box
            for screen in (grip.view.screen, view.screen)
            for each in screen.elements
            if each.box and each.role != "canvas"
            if each.states & {"focused", "ticking"} or (target and each.ref == target.ref)
        ]
        while True:
            tips = [
                each.frame
                for each in self._desk.system.windowing.windows(deadline)
                if each.id not in view.stage.cast and each.kind in ("tooltip", "popup")
            ]
            ignored = [grown(box, 4 * view.scale) for box in (*known, *tips, *grip.stirring, *_over(view))]
            if self._looker.camera.has_changed(grip.before, view.scale, ignored, target and target.box):
                return True
            if monotonic() >= end:
                return False
            self._looker.pause(deadline.cap(4 * _POLL_SECONDS))

    def read_all(self, deadline: Deadline) -> Screen:
        self._desk.system.trees.forget()
        return self.observe(deadline)

    def confirm_visible(self, element: Element, deadline: Deadline) -> bool:
        return element.in_sight

    def screenshot(self, is_secret: Callable[[str], bool], deadline: Deadline) -> bytes:
        if (view := self._looker.look(deadline)) is None:
            raise SurfaceError("The app has no window to take a picture of.")
        secrets = [
            each.box
            for each in view.screen.elements
            if each.box and ("password" in each.states or is_secret(each.name) or is_secret(each.value or ""))
        ]
        windows = {window.id: window.box for window in view.stage.everything}
        for window, place, text in self._typed:
            if window in windows and is_secret(text):
                secrets.append(place._replace(x=place.x + windows[window].x, y=place.y + windows[window].y))
        if is_secret(view.screen.title) and (front := view.stage.front).frame.y >= front.box.y:
            secrets.append(front.box._replace(height=56 * view.scale))  # it draws its own title bar
        return self._looker.camera.picture(view.stage, secrets)

    def close(self) -> None:
        self._looker.camera.close()
        self._close()


def _steady(screen: Screen, only: Collection[str]) -> object:
    if only:
        return [(each.name, each.value) for each in screen.elements if each.ref in only]
    return screen.title, [each for each in screen.elements if "ticking" not in each.states]


def _has_tooltip(stage: Stage) -> bool:
    return any(each.kind == "tooltip" and each.id in stage.ours for each in stage.everything)


def _over(view: View) -> list[Box]:
    """Other apps' windows that lie over ours."""
    stack = list(view.stage.everything)
    above = stack[stack.index(view.stage.front) + 1 :]
    return [each.frame for each in above if each.showing and each.id not in view.stage.ours]
