"""Giving files to a page. These block, so they are run through the Bridge."""

from __future__ import annotations

from pathlib import Path

from surefoot.core.deadline import Deadline
from surefoot.surfaces.web.aiming import Aim
from surefoot.surfaces.web.script import HANDLE
from surefoot.surfaces.web.tabs import Tab

_CHOOSER_PATIENCE = 5.0
_COPY = 1  # of the operations that a drag allows


def give_files(paths: list[Path], aim: Aim, ref: str, tab: Tab, deadline: Deadline) -> bool:
    """False if the target turned out to take none."""
    way = aim.view.ask("wayOfUpload", ref=ref)
    if way == "input":
        field = aim.view.frame.evaluate_handle(f"ref => {HANDLE}.fileInputFor(ref)", ref).as_element()
        if field:
            field.set_input_files(paths)
        return field is not None
    return (way == "drop" and _drop(paths, aim, tab)) or _choose(paths, aim, tab, deadline)


def _drop(paths: list[Path], aim: Aim, tab: Tab) -> bool:
    if (session := tab.devtools.session) is None:
        return False
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": _COPY}

    def send(stage: str) -> None:
        session.send("Input.dispatchDragEvent", {"type": stage, "x": aim.x, "y": aim.y, "data": data})

    send("dragEnter")
    send("dragOver")
    is_taken = bool(aim.view.ask("takesDrop"))
    send("drop" if is_taken else "dragCancel")
    return is_taken


def _choose(paths: list[Path], aim: Aim, tab: Tab, deadline: Deadline) -> bool:
    from playwright.sync_api import TimeoutError as PlaywrightTimeout

    try:
        with tab.page.expect_file_chooser(timeout=1000 * deadline.cap(_CHOOSER_PATIENCE)) as chooser:
            # Playwright turns on the catching of file dialogs without waiting, so a click could beat it.
            tab.page.evaluate("0")
            tab.page.mouse.click(aim.x, aim.y)
    except PlaywrightTimeout:
        return False
    if len(paths) > 1 and not chooser.value.is_multiple():
        return False
    chooser.value.set_files(paths)
    return True
