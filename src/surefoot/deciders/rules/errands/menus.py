"""The menus of a desktop app: paths through them, and the settings in them."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import EXPLORE, OPERATE
from surefoot.core.screen import TOGGLE_ROLES, Element, fact
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.matching.locate import locate
from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.quoting import unquote
from surefoot.language.sums import TOPIC
from surefoot.language.text import fold, same
from surefoot.screens.labels import Fit
from surefoot.steps.reaching import reach


def follow_path(errand: Errand) -> Decision | None:
    """ "File > Save As", or "open the File menu"."""
    text = errand.clause.text
    parts = reading(text, TOPIC, "menu_path") or reading(text, TOPIC, "menu")
    if parts is None or errand.clause.verb is Verb.TYPE:
        return None
    *menus, name = (unquote(part.strip()) for part in re.split("-?[>»›]", unquote(parts["path"])))
    controls = errand.screen.controls
    if not any(each.role == "menuitem" and same(each.name, (*menus, name)[0]) for each in controls):
        return None

    def is_there(item: Element) -> bool:
        held = [group.name for group in reversed(item.groups) if group.kind == "menu"]
        in_menus = len(held) == len(menus) and all(map(same, held, menus))
        return in_menus and same(item.name, name) and (item.role == "menuitem" or bool(menus))

    if (item := next(filter(is_there, controls), None)) is None:
        return stuck(f"the menus have no {parts['path']}")
    if "expanded" in item.states:
        return errand.conclude(item)
    if not item.in_sight or "disabled" in item.states:
        return reach(item, errand.situation, Fit.SYNONYM)
    verb = Verb.TOGGLE if item.role == "checkbox" else Verb.CLICK
    return Decision((Choice(Action(verb, item), thresholds.SURE, OPERATE, completes=True),))


def set_in_menu(errand: Errand) -> Decision | None:
    """Many do not show that they are toggles until their menu is open."""
    phrase, wanted = _wish(errand)
    if not phrase or (item := _item(phrase, errand)) is None:
        return None
    is_toggle = item.role in TOGGLE_ROLES
    if is_toggle and wanted == ("checked" in item.states):
        if item.in_sight and len(errand.did(EXPLORE)) < len(item.groups):
            return act(Action(Verb.PRESS, key="Escape"), EXPLORE)
        return errand.conclude(fact(f"{item.name} is {'on' if wanted else 'off'}"))
    if errand.did(OPERATE):
        return stuck(f'nothing shows whether "{item.name}" is on')
    if not item.in_sight or "disabled" in item.states:
        return reach(item, errand.situation, Fit.SYNONYM)
    if is_toggle:
        return Decision((Choice(Action(Verb.TOGGLE, item), thresholds.SURE, OPERATE, completes=True),))
    if errand.clause.turn_on is None and errand.clause.verb is None:
        return None
    # An item that draws no box may still get a tick; but clicking would not turn it off.
    return errand.press(item, OPERATE) if wanted is not False else stuck(f'"{item.name}" shows no tick')


def _wish(errand: Errand) -> tuple[str, bool | None]:
    """The setting, and whether it is wanted on; None to flip it."""
    clause = errand.clause
    if clause.turn_on is not None or clause.verb is Verb.TOGGLE:
        return clause.target, clause.turn_on
    for key, wanted in (("show", True), ("hide", False)):
        if (parts := reading(clause.text, TOPIC, key)) and _kind(parts["name"]):
            return parts["name"], wanted
    return "", None


def _kind(phrase: str) -> str | None:
    words = patterns_of(TOPIC, None)
    name = fold(unquote((reading(phrase, TOPIC, "setting") or {}).get("name", phrase)))
    return next((key for key in words.keys("setting.") if words.fits(key, name)), None)


def _item(phrase: str, errand: Errand) -> Element | None:
    screen = errand.screen
    toggles = [each for each in screen.usable if each.role in TOGGLE_ROLES and not each.group("menu")]
    if locate(phrase, screen, toggles, errand.inputs, least=Fit.SYNONYM).elements:
        return None
    items = [
        each
        for each in screen.controls
        if each.group("menu") and each.states.isdisjoint({"collapsed", "expanded"})
        if not each.name.endswith(("...", "…"))
    ]
    if found := locate(phrase, screen, items, errand.inputs, least=Fit.SYNONYM).one:
        return found
    alike = [each for each in items if _kind(each.name) == kind] if (kind := _kind(phrase)) else []
    return alike[0] if len(alike) == 1 else None
