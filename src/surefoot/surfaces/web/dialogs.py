"""A native alert, confirm, prompt or leave-page question, shown as a screen of its own."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from surefoot.core.action import Action, Verb
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Element, Group, Role, Screen, State

if TYPE_CHECKING:
    from playwright.sync_api import Dialog

_serials = count(1)
# The browser's own wording, which it does not pass on.
_LEAVING = "Leave site? Changes you made may not be saved."


class NativeDialog:
    def __init__(self, dialog: Dialog) -> None:
        self._dialog = dialog
        self._ref = f"dialog{next(_serials)}"
        self._text = dialog.default_value
        self.asks_to_leave = dialog.type == "beforeunload"
        self.message = _LEAVING if self.asks_to_leave else " ".join(dialog.message.split())

    def screen(self, behind: Screen) -> Screen:
        kind = self._dialog.type
        group = Group(self._ref, "dialog", self.message)

        def part(name: str, role: Role, label: str, *states: State, value: str | None = None) -> Element:
            ref = f"{self._ref}:{name}"
            return Element(
                ref, role, label, value, states=frozenset(states), groups=(group,), site=behind.site
            )

        parts = [part("message", "status" if kind == "alert" else "text", self.message)]
        if kind == "prompt":
            parts.append(part("text", "textbox", self.message, "focused", value=self._text))
        parts.append(part("accept", "button", "Leave" if kind == "beforeunload" else "OK", "default"))
        if kind != "alert":
            parts.append(part("dismiss", "button", "Cancel"))
        covered = [element._replace(states=element.states | {"covered"}) for element in behind.elements]
        return replace(behind, elements=(*covered, *parts), gaps=frozenset(), panes=(), media=())

    def answer_to(self, action: Action) -> bool | None:
        """Whether the action accepts the dialog; None if it leaves it open."""
        ref, _, part = action.target.ref.partition(":") if action.target else (self._ref, "", "")
        if ref == self._ref:
            if action.verb is Verb.TYPE and part == "text" and action.text:
                self._text = action.text.value
                return None
            if action.verb is Verb.PRESS and action.key in ("Enter", "Escape"):
                return action.key == "Enter" and part != "dismiss"
            if action.verb is Verb.CLICK and part in ("accept", "dismiss"):
                return part == "accept"
        raise Obstructed("covered by a dialog")

    def close(self, accept: bool) -> None:
        if accept:
            self._dialog.accept(self._text)
        else:
            self._dialog.dismiss()
