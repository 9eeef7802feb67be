"""Screens that only a person, or the inputs, can get past."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen
from surefoot.language.lexicon import mentions, starts_with
from surefoot.screens.forms import password_to_sign_in, shows_captcha

_FEW_CONTROLS = 8


def is_captcha(control: Element) -> bool:
    return control.role in ("checkbox", "textbox", "slider") and mentions(control.name, "labels", "captcha")


def is_walled(screen: Screen) -> bool:
    """A sign-in form or a CAPTCHA; also the page before the password, and the one for a code after it."""
    if password_to_sign_in(screen) or shows_captcha(screen):
        return True
    fields = [each for each in screen.usable if each.takes_text]
    if len(screen.usable) > _FEW_CONTROLS or len(fields) > 1:
        return False
    if any(mentions(each.name, "labels", "verification") for each in fields):
        return True
    titled = any(
        each.role == "heading" and each.in_sight and mentions(each.name, "labels", "sign_in")
        for each in screen.elements
    )
    asks_who = any(mentions(each.name, "labels", "who") for each in fields)
    return titled and (asks_who or any(starts_with(each.name, "labels", "sign_in") for each in screen.usable))
