"""The browser as a Surface."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from surefoot.core.access import Access
from surefoot.core.action import Action, Aftermath, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, OutOfTime, SurfaceError, UsageError
from surefoot.core.route import Environment, Finder, Locator
from surefoot.core.screen import Box, Element, Media, Screen
from surefoot.core.traffic import Traffic
from surefoot.surfaces.web.addresses import explain_load_failure, resolve
from surefoot.surfaces.web.bridge import Bridge, Interrupted
from surefoot.surfaces.web.clicks import ClickWatch
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.gate import Gate
from surefoot.surfaces.web.loading import Load, load_first
from surefoot.surfaces.web.pictures import draw_dialog, paint_over
from surefoot.surfaces.web.reader import FRAME_PATIENCE, Cause, Reader
from surefoot.surfaces.web.sending import Sender
from surefoot.surfaces.web.tabs import Tabs
from surefoot.surfaces.web.wire import describe

if TYPE_CHECKING:
    from playwright.sync_api import Page

    from surefoot.surfaces.web.maestro_page import MaestroPage

_VERBS = frozenset(Verb) - {Verb.HIDE_KEYBOARD}
_DIALOG_VERBS = frozenset({Verb.CLICK, Verb.TYPE, Verb.PRESS, Verb.WAIT})
_LONGEST_READING = 20.0  # of lists that must be scrolled through
_MOST_RETRIES = 2
# For requests that the page's script cannot see: how many in a row are waited for, and for how many seconds.
_MOST_UNHOOKED, _UNHOOKED_PATIENCE = 4, 2.0
_EVER = 1.0  # a time before anything that a page has done


def _now() -> float:
    """As a page tells the time."""
    return time.time() * 1000


class WebSurface:
    """Made by `open_web`."""

    environment = Environment("web")

    def __init__(
        self, page: Page, *, ours: bool, downloads: Path | None, access: Access, cleanup: ExitStack
    ) -> None:
        self._bridge = Bridge(page)
        self._tabs = Tabs(page, self._bridge, ours=ours, downloads=downloads)
        self._reader = Reader(self._tabs, self._bridge)
        self._gate = Gate(page, access)
        self._cleanup = cleanup
        self._cause: Cause | None = None
        self._likely = ""
        self._idle: tuple[int, ...] | None = None  # for the next action
        self._action = Action(Verb.WAIT)  # the last that was sent
        self._downloads_before = 0
        self._downloads_before_run = 0
        self._load: Load | None = None  # while the page asks whether it may be left
        # The nodes that are listed only because a selector matched them: whether an action has followed.
        self._picks: Literal["none", "fresh", "used"] = "none"
        self._clicks = ClickWatch(self._reader)
        self._bridge.interrupted = lambda: bool(self._tabs.newest.dialog or self._tabs.newest.crashed)
        if not ours:
            cleanup.callback(self._bridge.attempt, self._let_go, 2.0)
            cleanup.callback(self._bridge.attempt, self._gate.close, 2.0)

    @property
    def page(self) -> Page:
        """The Playwright page of the current tab."""
        return self._tabs.newest.page

    @property
    def downloads(self) -> list[Path]:
        """The files downloaded so far."""
        return [each.file for each in self._tabs.downloads if each.file]

    def download_into(self, folder: Path, hide: Callable[[str], str]) -> None:
        self._downloads_before_run = len(self._tabs.downloads)
        self._tabs.download_into(folder, hide)

    def finish_downloads(self, deadline: Deadline) -> tuple[list[Path], list[str]]:
        if begun := self._tabs.downloads[self._downloads_before_run :]:
            self._bridge.wait(lambda: all(each.file or each.has_failed for each in begun), deadline.remaining)
        return [each.file for each in begun if each.file], [each.name for each in begun if not each.file]

    @property
    def verbs(self) -> frozenset[Verb]:
        return _DIALOG_VERBS if self._tabs.newest.dialog else _VERBS

    def start(self, url: str | None, deadline: Deadline, *, headed: bool) -> None:
        from playwright.sync_api import Error

        gate, bridge, url = self._gate, self._bridge, url and self._gate.admit(url)
        try:
            bridge.call(self._tabs.start, deadline)
            bridge.call(lambda: gate.open(url or self.page.url), deadline)
            failure = url and load_first(self._tabs.first, url, gate, bridge, deadline, headed=headed)
        except Interrupted:
            return
        except Error as error:
            failure = explain_load_failure(error.message)
        if failure:
            raise SurfaceError(f"Cannot open {url or 'the page'}: {failure}.")
        self._reader.screen(deadline, Cause(_EVER if url else _now()))
        if gate.can_rest:
            bridge.attempt(gate.close, 2.0)

    def observe(self, deadline: Deadline) -> Screen:
        if self._picks == "used" and not self._tabs.current.dialog:
            self._picks = "none"
            self._ask_all("unpick", deadline)
        document = self._tabs.current.top.document
        likely, self._likely, self._idle = self._likely, "", None
        screen = self._reader.screen(deadline, likely=likely)
        # Someone else's click has brought a new page, which is given the time that one of ours would be.
        if "loading" in screen.gaps and self._tabs.current.top.document != document:
            return self._reader.screen(deadline, Cause(_EVER))
        return screen

    def expect_click(self, name: str) -> None:
        self._likely = name

    def select(self, by: Literal["css", "testid"], selector: str, deadline: Deadline) -> Sequence[Element]:
        """A node that is not otherwise listed stays listed until the first look after the next action."""
        if self._tabs.current.dialog:
            return []
        answers = self._ask_all("select", deadline, by=by, selector=selector).values()
        if any(each["malformed"] for each in answers):
            raise UsageError(f"{selector!r} is not a CSS selector; give one such as css=#save.")
        self._picks = "fresh" if any(each["picked"] for each in answers) else "none"
        refs = {ref for each in answers for ref in each["refs"]}
        return [each for each in self._reader.screen(deadline).elements if each.ref in refs]

    def read_all(self, deadline: Deadline) -> Screen:
        return self._reader.screen(
            deadline, thorough=True, cap=1000 * min(_LONGEST_READING, deadline.remaining / 4)
        )

    def settle(self, deadline: Deadline) -> Screen:
        """A press that missed is known of only now. It is tried again, and in the end is Obstructed."""
        for _ in range(_MOST_RETRIES):
            with suppress(Obstructed):
                return self._settled(deadline)
            self._perform(self._action, deadline, wary=True)
        return self._settled(deadline)

    def _settled(self, deadline: Deadline) -> Screen:
        """Asked again, it spares no timer."""
        cause, self._cause = self._cause, self._cause and self._cause._replace(idle=None)
        frame = cause.view if cause and cause.view and cause.view.parent else None
        document = frame and frame.document
        screen, began = self._reader.screen(deadline, cause), self._tabs.writes.began
        awaited, tabs = self._tabs.writes.unhooked.awaited, self._tabs

        def is_due() -> bool:
            return bool(awaited) or (not tabs.newest.dialog and tabs.watch.awaits_script(began, screen.url))

        for _ in range(_MOST_UNHOOKED):
            if is_due() and self._bridge.wait(lambda: not is_due(), deadline.cap(_UNHOOKED_PATIENCE)):
                screen = self._reader.screen(deadline, cause and cause._replace(frames=2))
            else:
                awaited.clear()
                break
        # A frame in a process of its own does not tell of the forms that it posts.
        if frame and frame.document != document and frame.is_error_page:
            self._tabs.writes.latest.broke_frame = True
        return screen

    def idle_timers(self) -> tuple[int, ...]:
        return self._reader.idle_timers

    def longest_timer(self) -> int:
        return self._reader.longest_timer

    def spare(self, timers: tuple[int, ...]) -> None:
        self._idle = (*(self._idle or ()), *timers)

    def has_spared(self) -> bool:
        return self._reader.has_spared and not self._tabs.current.dialog

    def bystanders(self) -> frozenset[str]:
        view = self._cause and self._cause.view
        return frozenset(view.reply.get("bystanders", ()) if view else ())

    def aftermath(self) -> Aftermath:
        return self._tabs.writes.latest

    def may_write_later(self, deadline: Deadline) -> bool:
        tab = self._tabs.current
        has_work = not tab.dialog and any(view.reply.get("hasWork") for view in tab.top.walk())
        return has_work and any(self._ask_all("mayWriteLater", deadline).values())

    def take_problems(self) -> list[str]:
        return self._tabs.watch.take_problems(self.page.url)

    def traffic(self) -> Traffic:
        return self._tabs.watch.traffic

    def await_traffic(self, condition: Callable[[], bool], seconds: float) -> None:
        self._bridge.wait(condition, seconds)

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        if action.verb is Verb.WAIT:
            return self._wait(action, deadline)
        self._downloads_before = len(self._tabs.downloads)
        self._picks = "none" if self._picks == "none" else "used"
        if self._tabs.current.dialog:
            self._tabs.writes.carry_on()
            return self._answer_dialog(action, deadline)
        self._drop_load()
        self._action = action
        is_input, began, earlier = action.verb not in (Verb.GO_TO, Verb.RELOAD), _now(), self._cause
        self._tabs.writes.begin(is_input=is_input)
        try:
            return self._perform(action, deadline, wary=False) if is_input else self._go(action, deadline)
        finally:
            # The cause is the last of the action's inputs, so our own time is better where the clocks agree.
            since = self._cause.since if self._cause and self._cause is not earlier else began
            self._tabs.writes.date(int(began) if began <= since <= _now() else since)

    def _go(self, action: Action, deadline: Deadline) -> Receipt:
        tab, address = self._tabs.current, action.text.value if action.text else ""
        url = resolve(address, tab.page.url) if action.verb is Verb.GO_TO else None
        armed = self._ask_all("arm", deadline).get(tab.top)
        if tab.dialog:
            raise Obstructed("covered by a dialog")
        self._cause, self._idle = (
            Cause(armed["since"] if armed else _now(), arrivals=self._tabs.arrivals),
            None,
        )
        self._finish_load(Load(tab, url, self._gate, self._bridge), deadline)
        return Receipt(("go to <text>" if url else "reload",))

    def _finish_load(self, load: Load, deadline: Deadline) -> None:
        self._load = None
        if load.finish(deadline):
            self._reader.forget_page(self.page.url)
        else:
            self._load = load

    def _drop_load(self) -> None:
        if self._load:
            self._load.stop_watching()
        self._load = None

    def _perform(self, action: Action, deadline: Deadline, *, wary: bool) -> Receipt:
        from playwright.sync_api import Error

        sender = Sender(action, self._tabs, self._reader, self._bridge, deadline)
        sender.wary, sender.idle, self._idle = wary, self._idle, None
        try:
            sender.perform()
        except Obstructed:
            if not sender.commands:
                raise
        except (Error, Interrupted):
            # Input that was sent may be the very reason that the page is gone or held by a dialog.
            if not sender.commands:
                held = self._tabs.current.dialog
                raise Obstructed("covered by a dialog" if held else "the page has changed") from None
        self._cause = sender.cause
        return Receipt(tuple(sender.commands), sender.left_field, sender.fell_short)

    def changed_unseen(self, deadline: Deadline) -> bool:
        if any(not each.has_failed for each in self._tabs.downloads[self._downloads_before :]):
            return True
        return bool(
            self._cause and any(self._ask_all("changedUnseen", deadline, since=self._cause.since).values())
        )

    def confirm_visible(self, element: Element, deadline: Deadline) -> bool:
        if self._tabs.current.dialog:
            return element.ref.startswith("dialog")
        return element.in_sight and bool(
            self._ask_owner(element.ref, "confirmVisible", deadline, target=describe(element))
        )

    def screenshot(self, is_secret: Callable[[str], bool], deadline: Deadline) -> bytes:
        from playwright.sync_api import Error

        while True:
            screen = self.observe(deadline)
            if dialog := self._tabs.current.dialog:
                return draw_dialog("" if is_secret(dialog.message) else dialog.message)
            before = self._secret_boxes(is_secret, deadline)
            try:
                png = self._bridge.call(
                    lambda: self.page.screenshot(caret="initial", scale="css", timeout=0), deadline
                )
            except (Error, Interrupted):
                self._bridge.wait(self.page.is_closed, deadline.cap(0.05))
                continue
            # Looked for on both sides of the picture, in case something moved or appeared meanwhile.
            self.observe(deadline)
            return paint_over(
                png, before | self._secret_boxes(is_secret, deadline), screen.viewport or Box(0, 0, 1, 1)
            )

    def play(self, media: Media, rate: float | None, deadline: Deadline) -> None:
        self._ask_owner(media.ref, "play", deadline, ref=media.ref, rate=rate)

    def course_report(self, deadline: Deadline) -> Sequence[str]:
        # The outermost frame is the real host. A course may carry a stand-in of its own.
        reports = {} if self._tabs.current.dialog else self._ask_all("courseReport", deadline)
        return next(filter(None, reports.values()), ())

    def mark(self, elements: Sequence[Element], deadline: Deadline) -> None:
        self._clicks.watch(self.page)
        self.observe(deadline)
        self._clicks.clicked = None
        marks = [[number, element.ref] for number, element in enumerate(elements, 1)]
        self._ask_all("drawMarks", deadline, marks=marks)

    def person_click(self, deadline: Deadline) -> Element | None:
        if self._clicks.page and not self._clicks.clicked:
            self._clicks.watch(self.page)
            self.observe(deadline)  # Delivers the news, and sets new frames watching.
        clicked, self._clicks.clicked = self._clicks.clicked, None
        return clicked

    def locate_target(self, action: Action, deadline: Deadline) -> Sequence[Locator]:
        if action.verb is Verb.SCROLL:
            return []
        option = action.text.value if action.text and action.verb is Verb.SELECT else None
        return self._maestro_page(deadline, action.target, option).for_action(action)

    def locate_witness(self, element: Element, deadline: Deadline) -> Sequence[Locator]:
        return self._maestro_page(deadline, element).for_witness(element)

    def finder(self, deadline: Deadline) -> Finder:
        from surefoot.surfaces.mobile.selectors import finder

        return finder(self._maestro_page(deadline).tree)

    @property
    def tab(self) -> int:
        return self._tabs.newest.number

    @property
    def has_signed_in(self) -> bool:
        return self._gate.has_signed_in

    def address(
        self, element: Element, row: Sequence[str], is_private: Callable[[str], bool], deadline: Deadline
    ) -> Locator | None:
        from playwright.sync_api import Error

        from surefoot.surfaces.web.scripting import address

        if element.role != "pane" and not self._tabs.current.dialog:
            with suppress(Obstructed, Interrupted, Error):
                view = self._reader.view_of(element.ref)
                found = self._bridge.call(partial(address, view, element, row, is_private), deadline)
                return found and found._replace(tab=self.tab)
        return None

    def close(self) -> None:
        self._cleanup.close()

    def _maestro_page(
        self, deadline: Deadline, element: Element | None = None, option: str | None = None
    ) -> MaestroPage:
        from surefoot.surfaces.web.maestro_page import MaestroPage

        asked = {"ref": element and element.ref, "option": option}
        frames = {} if self._tabs.current.dialog else self._ask_all("maestroView", deadline, **asked)
        return MaestroPage(frames, {view: at.top for view, at in self._reader.composer.placements.items()})

    def _wait(self, action: Action, deadline: Deadline) -> Receipt:
        tab, since, ms = self._tabs.current, _now(), 1000 * deadline.cap(action.seconds)
        arrivals, dialog = self._tabs.arrivals, tab.dialog
        views = [] if dialog else [view for view in tab.top.walk() if view.readable]
        calls = [
            self._bridge.start(partial(view.ask, "changed", known=view.known, ms=ms, until=action.until))
            for view in views
        ]
        self._bridge.wait(
            lambda: (
                any(call.done for call in calls) or tab.dialog is not dialog or self._tabs.arrivals > arrivals
            ),
            ms / 1000,
        )
        if not deadline.remaining:
            raise OutOfTime
        # What the last action began is still its doing, and may now be worth waiting for.
        self._cause = self._cause._replace(frames=0) if self._cause else Cause(since)
        return Receipt(("wait",))

    def _answer_dialog(self, action: Action, deadline: Deadline) -> Receipt:
        from playwright.sync_api import Error

        tab = self._tabs.current
        dialog = tab.dialog
        accept = dialog.answer_to(action) if dialog else None
        if dialog is None or accept is None:
            return Receipt(("type <text>",))
        # The script that was held goes on, and what it does belongs to the action that began it.
        self._cause = self._cause or Cause(_now())
        tab.dialog = None
        with suppress(Error, Interrupted):
            self._bridge.call(lambda: dialog.close(accept), deadline)
        if accept and self._load:
            self._finish_load(self._load, deadline)
        else:
            self._drop_load()
        return Receipt(("accept dialog" if accept else "dismiss dialog",))

    def _ask_owner(self, owned: str, command: str, deadline: Deadline, **options: Any) -> Any:
        """None if the element, or its page, is gone."""
        from playwright.sync_api import Error

        with suppress(Obstructed, Interrupted, Error):
            return self._bridge.call(partial(self._reader.view_of(owned).ask, command, **options), deadline)
        return None

    def _ask_all(self, command: str, deadline: Deadline, **options: Any) -> dict[FrameView, Any]:
        """The answers of the frames that give one."""
        views = [view for view in self._tabs.current.top.walk() if view.readable]
        calls = {view: self._bridge.start(partial(view.ask, command, **options)) for view in views}
        with suppress(Interrupted):
            self._bridge.finish(list(calls.values()), deadline, FRAME_PATIENCE)
        return {view: call.result() for view, call in calls.items() if call.done and not call.error}

    def _secret_boxes(self, is_secret: Callable[[str], bool], deadline: Deadline) -> set[Box]:
        sightings = self._ask_all("sightings", deadline)
        composer = self._reader.composer
        boxes = set(composer.unread)
        for view, placement in composer.placements.items():
            if view not in sightings and placement.window:
                boxes.add(placement.window)
            for seen in sightings.get(view, ()) if placement.window else ():
                if seen["password"] or any(map(is_secret, seen["texts"])):
                    boxes.add(placement.box(Box(*seen["box"])))
        return boxes

    def _let_go(self) -> None:
        tab = self._tabs.newest
        watched = self._clicks.page
        self._clicks.stop()
        self._tabs.stop()
        for view in tab.top.walk() if watched else ():
            view.ask("drawMarks", marks=[])
            view.ask("report", watch="")
