"""Phones as targets, saved screens, and what `devices` and `doctor` tell of them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from surefoot.api import values
from surefoot.api.options import Options
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SetupError, UsageError
from surefoot.core.protocols import Surface

if TYPE_CHECKING:
    from surefoot.core.screen import Screen
    from surefoot.surfaces.mobile.maestro.devices import Device

MAX_SCREEN_MEBIBYTES = 16
_LIST_SECONDS = 180.0


def open_device(options: Options, deadline: Deadline) -> Surface:
    from surefoot.surfaces.mobile.opening import open_mobile

    return open_mobile(
        options.device or "",
        app_id=options.app_id,
        relaunch=options.relaunch,
        clear_state=options.clear_state,
        mcp=not options.no_mcp,
        lock=not options.no_lock,
        deadline=deadline,
    )


def open_saved(options: Options, deadline: Deadline) -> Surface:
    from surefoot.surfaces.mobile.saved import SavedSurface

    if options.goal or options.steps:
        raise UsageError("A saved screen takes no actions; use `check` or `inspect`, or give --device.")
    try:
        return SavedSurface(saved_screen(options.screen or Path()))
    except values.Invalid as error:
        raise UsageError(f"--screen {error}.") from None


def saved_screen(file: Path) -> Screen:
    import json

    from surefoot.surfaces.mobile.saved import screen_in
    from surefoot.surfaces.mobile.tree import Unreadable

    content = values.file_bytes(file, MAX_SCREEN_MEBIBYTES)
    try:
        return screen_in(content.decode(json.detect_encoding(content), "replace"))
    except Unreadable as error:
        raise values.Invalid(f"names {file}, which {error}; save the screen again") from None


def known_devices() -> list[Device]:
    from surefoot.surfaces.mobile.maestro.devices import list_devices
    from surefoot.surfaces.mobile.maestro.program import Program

    try:
        return list_devices(Program(), Deadline(_LIST_SECONDS))
    except OutOfTime:
        raise SetupError("Maestro did not list the devices in time; run `surefoot doctor`.") from None


def examine_maestro() -> tuple[bool, str]:
    """Whether all is well, and a sentence on it. Raises if Maestro is there but broken."""
    from surefoot.surfaces.mobile.maestro.program import Program

    try:
        program = Program()
    except SetupError as error:
        return False, f"{error} Only --device needs it."
    version = program.version(Deadline(_LIST_SECONDS))
    name = f"Maestro {'.'.join(map(str, version))}"
    if version < (2, 6):
        return False, f"{name} starts its driver anew for every step; upgrade it to 2.7 or later."
    ready = [each.id for each in known_devices() if each.ready and each.platform != "web"]
    found = f"it reaches {', '.join(ready)}" if ready else "no phone or simulator is connected"
    if version < (2, 7):
        return False, f"{name} types only ASCII on Android, so upgrade it to 2.7 or later; {found}."
    return bool(ready), f"{name} serves MCP, and {found}."
