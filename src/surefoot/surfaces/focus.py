"""What must hold before text is typed at the focus, on any surface."""

from __future__ import annotations

import unicodedata

from surefoot.core.errors import Obstructed
from surefoot.core.screen import TOGGLE_ROLES, Screen

_PRESSED_BY_SPACE = TOGGLE_ROLES | {"button", "menuitem"}


def check_typing_at_focus(text: str, screen: Screen) -> None:
    """A key that works a control would send a form or a command that nobody has checked."""
    if not text:
        raise Obstructed("there is no text to type")
    if any(unicodedata.category(each) == "Cc" for each in text):
        raise Obstructed("the text holds a line break or a control code, which would act as a key")
    if " " in text:
        for control in screen.controls:
            if "focused" in control.states and control.role in _PRESSED_BY_SPACE:
                raise Obstructed(
                    f"a {control.role} has the focus, and a space would press it; click where the text goes"
                )
