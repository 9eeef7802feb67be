"""Desktop apps as a target."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.deadline import Deadline
    from surefoot.core.protocols import Surface


def open_apps(options: Options, deadline: Deadline) -> Surface:
    from surefoot.surfaces.desktop import open_desktop

    return open_desktop(options.app, options.window, deadline=deadline)
