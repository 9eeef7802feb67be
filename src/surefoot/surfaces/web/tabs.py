"""The pages of a run, and what happens to them unasked: popups, dialogs, downloads, crashes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from surefoot.core import traffic
from surefoot.core.errors import SurfaceError
from surefoot.surfaces.web.bridge import Bridge, Call, in_our_call
from surefoot.surfaces.web.devtools import DevTools
from surefoot.surfaces.web.dialogs import NativeDialog
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.script import BINDING, page_script, worker_script
from surefoot.surfaces.web.traffic import TrafficWatch
from surefoot.surfaces.web.writes import WriteLog

if TYPE_CHECKING:
    from playwright.sync_api import Dialog, Download, Page, Worker

_numbers = count()


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.number = next(_numbers)
        self.devtools = DevTools(page)
        self.top = FrameView(page.main_frame, self.devtools)
        self.dialog: NativeDialog | None = None
        self.crashed = False
        self.loading: set[str] = set()  # ids of frames that are fetching a new page


class Tabs:
    """The newest open tab is the current one."""

    def __init__(self, first: Page, bridge: Bridge, *, ours: bool, downloads: Path | None) -> None:
        self.first = Tab(first)
        self.arrivals = 0  # popups and downloads so far
        self.downloads: list[traffic.Download] = []
        self.saving: list[Call[None]] = []  # one for each of them
        self.writes = WriteLog(bridge.notify)
        self.watch = TrafficWatch(lambda page: any(page is tab.page for tab in self._tabs), bridge.notify)
        self._tabs = [self.first]
        self._bridge = bridge
        self._ours = ours
        self._chosen = self._folder = downloads
        self._hide: Callable[[str], str] = str
        self._undo = ExitStack()
        self._scripts: list[Callable[[], None]] = []  # each takes ours out of a user's page
        self._is_stopped = False

    @property
    def newest(self) -> Tab:
        return next((tab for tab in reversed(self._tabs) if not tab.page.is_closed()), self.first)

    @property
    def current(self) -> Tab:
        tab = self.newest
        if tab.page.is_closed():
            raise SurfaceError("The browser or its page was closed during the run; run it again.")
        if tab.crashed:
            raise SurfaceError("The page crashed, perhaps for want of memory; run it again.")
        return tab

    def download_into(self, folder: Path, hide: Callable[[str], str]) -> None:
        if self._chosen is None:
            self._folder, self._hide = folder, hide

    def start(self) -> None:
        """Blocks, so it is run through the Bridge."""
        self._follow(self.first)
        self.watch.listen(self.first.page.context, self._undo)
        if self._ours:
            self.first.page.context.add_init_script(page_script(late=False))

    def stop(self) -> None:
        """Leave the user's pages as they were. Blocks, so it is run through the Bridge."""
        from playwright.sync_api import Error

        self._is_stopped = True
        with self._undo:
            for tab in self._tabs:
                if tab.dialog:
                    with suppress(Error):
                        tab.dialog.close(accept=False)
                if session := tab.devtools.session:
                    tab.devtools.session = None
                    self._bridge.start(session.detach)
            for remove in self._scripts:
                with suppress(Error):
                    remove()

    def _follow(self, tab: Tab) -> None:
        page = tab.page
        handlers: dict[Any, Callable[[Any], None]] = {
            "dialog": lambda dialog: self._on_dialog(tab, dialog),
            "popup": self._on_popup,
            "download": lambda download: self._on_download(tab, download),
            "worker": self._on_worker,
            "response": self.writes.on_response,
            "crash": lambda _: self._on_crash(tab),
            "pageerror": self.watch.on_page_error,
            "close": lambda _: self._bridge.notify(),
        }
        for event, handler in handlers.items():
            page.on(event, handler)
            self._undo.callback(page.remove_listener, event, handler)
        self._bridge.start(partial(self._attach, tab))
        if not self._ours:
            self.writes.unhooked.listen(page, lambda: bool(tab.top.reply.get("late")), self._undo)
        for worker in page.workers:
            self._on_worker(worker)
        if not self._ours:
            self._scripts.append(page.add_init_script(page_script(late=False)).close)

    def _attach(self, tab: Tab) -> None:
        """Nothing waits for this, and it fails harmlessly in a browser that is not Chromium."""
        session = tab.page.context.new_cdp_session(tab.page)
        if self._is_stopped:
            session.detach()
            return
        session.on("Page.javascriptDialogClosed", lambda _: self._on_dialog_closed(tab))
        session.on("Page.frameStoppedLoading", lambda event: self._on_stopped(tab, event["frameId"]))
        session.on("Page.frameStartedLoading", lambda event: tab.loading.add(event["frameId"]))
        session.on("Page.frameNavigated", lambda event: tab.loading.discard(event["frame"]["id"]))
        tab.devtools.session = session
        self._bridge.start(lambda: self.watch.listen_to_console(session))
        self._bridge.start(lambda: self.writes.listen(session, tab.page))
        session.send("Page.enable")

    def _on_dialog(self, tab: Tab, dialog: Dialog) -> None:
        if in_our_call():
            tab.dialog = NativeDialog(dialog)
            self._bridge.notify()
        else:
            # The user's own call raised it. Unless their handler answers first, do what Playwright would.
            self._bridge.start(dialog.accept if dialog.type == "beforeunload" else dialog.dismiss, delay=0.1)

    def _on_dialog_closed(self, tab: Tab) -> None:
        tab.dialog = None
        self._bridge.notify()

    def _on_stopped(self, tab: Tab, frame_id: str) -> None:
        """A frame that stops loading with no new page got a download or an empty response."""
        if frame_id in tab.loading:
            tab.loading.discard(frame_id)
            self._stay(tab)

    def _stay(self, tab: Tab) -> None:
        for view in tab.top.walk():
            self._bridge.start(partial(view.ask, "stay"))

    def _on_popup(self, page: Page) -> None:
        tab = Tab(page)
        self._tabs.append(tab)
        self.arrivals += 1
        self._bridge.start(lambda: self._follow(tab))
        self._bridge.notify()

    def _on_worker(self, worker: Worker) -> None:
        self._bridge.start(lambda: worker.evaluate(worker_script(), BINDING))

    def _on_crash(self, tab: Tab) -> None:
        tab.crashed = True
        self._bridge.notify()

    def _on_download(self, tab: Tab, download: Download) -> None:
        self.arrivals += 1
        self.watch.traffic.add(noted := traffic.Download(download.suggested_filename))
        self.downloads.append(noted)
        self.saving.append(self._bridge.start(lambda: self._fetch(download, noted)))
        self._stay(tab)
        self._bridge.notify()

    def _fetch(self, download: Download, noted: traffic.Download) -> None:
        try:
            noted.file = self._save(download)
        finally:
            noted.has_failed = noted.file is None
        # Chrome closes a tab that was opened only for a download; the headless shell leaves it blank.
        for tab in self._tabs[1:]:
            if tab.page.url in ("", ":", "about:blank"):
                tab.page.close()

    def _save(self, download: Download) -> Path:
        if self._folder is None:
            return download.path()
        self._folder.mkdir(0o777 if self._chosen else 0o700, parents=True, exist_ok=True)
        name = Path(Path(self._hide(download.suggested_filename)).name or "download")
        for number in count(1):
            path = self._folder / (name if number == 1 else f"{name.stem} ({number}){name.suffix}")
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        try:
            download.save_as(path)
        finally:
            if download.failure():
                path.unlink(missing_ok=True)
        return path
