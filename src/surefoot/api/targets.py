"""The kinds of target, and how each is opened. A surface is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from surefoot.api.access import access_of
from surefoot.api.devices import open_device, open_saved
from surefoot.api.options import Options, flag
from surefoot.core.deadline import Deadline
from surefoot.core.errors import UsageError
from surefoot.core.protocols import Surface


class Target(NamedTuple):
    chosen_by: tuple[str, ...]  # any of these options; messages name the first
    open: Callable[[Options, Deadline], Surface]


def _open_web(options: Options, deadline: Deadline) -> Surface:
    from surefoot.api.preloading import preloading
    from surefoot.api.warm_browser import emulation_of
    from surefoot.surfaces.web import open_web

    with preloading(options):
        return open_web(
            options.url,
            page=options.page,
            headed=options.headed,
            profile=options.profile,
            storage_state=options.storage_state,
            cdp=options.cdp,
            downloads=options.downloads,
            emulation=emulation_of(options),
            access=access_of(options),
            deadline=deadline,
        )


def _open_apps(options: Options, deadline: Deadline) -> Surface:
    from surefoot.surfaces.desktop import open_desktop

    return open_desktop(options.app, options.window, deadline=deadline)


TARGETS = (
    Target(("url", "page", "cdp"), _open_web),
    Target(("device",), open_device),
    Target(("app", "window"), _open_apps),
    Target(("screen",), open_saved),
)


def choose_target(options: Options) -> Target:
    chosen = [target for target in TARGETS if any(getattr(options, name) for name in target.chosen_by)]
    if len(chosen) != 1:
        flags = " or ".join(flag(target.chosen_by[0]) for target in chosen or TARGETS)
        raise UsageError(f"{'Give only one target' if chosen else 'There is no target; give one'}: {flags}.")
    return chosen[0]
