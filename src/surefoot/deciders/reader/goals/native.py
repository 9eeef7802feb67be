"""Acts that mean something of their own in an app with windows, menus and documents."""

from __future__ import annotations

from collections.abc import Callable

from surefoot.core.decision import Decision
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.documents import open_file, save, save_as
from surefoot.deciders.reader.goals.menus import already_open, set_in_menu
from surefoot.deciders.reader.goals.windows import switch_window, write_in_window

_PROCEDURES: dict[str, tuple[Callable[[Attempt], Decision | None], ...]] = {
    "save_as": (save_as,),
    "open_file": (open_file,),
    "submit": (save,),
    "open": (switch_window, already_open, set_in_menu),
    "click": (switch_window, already_open),
    **dict.fromkeys(("on", "off", "tick", "untick", "toggle"), (set_in_menu,)),
    **dict.fromkeys(("type", "clear", "append", "replace"), (write_in_window,)),
}


def in_native_app(attempt: Attempt) -> Decision | None:
    """None on a page, and wherever the act is done as it would be on a page."""
    procedures = () if attempt.screen.url else _PROCEDURES.get(attempt.act.type, ())
    return next(filter(None, (each(attempt) for each in procedures)), None)
