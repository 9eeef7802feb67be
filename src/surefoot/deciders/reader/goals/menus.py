"""The settings in a desktop app's menus. Many do not show that they are toggles until their menu is open."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import COMMIT, EXPLORE, OPERATE
from surefoot.core.screen import TOGGLE_ROLES, Element, fact
from surefoot.core.step import Do, Target
from surefoot.deciders.reader.attempt import Attempt, do, stuck
from surefoot.deciders.reader.goals.documents import save
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.windows import is_called
from surefoot.language.phrasing import patterns_of
from surefoot.language.sums import TOPIC
from surefoot.steps.finding import find
from surefoot.steps.reaching import reach

_SAME = 0.96  # a name or its synonym; an item that only resembles a setting may be a command


def already_open(attempt: Attempt) -> Decision | None:
    """A click on a menu that is open would shut it."""
    words = attempt.words("t", "p")
    found = find(Target(words, kind="menu item"), Do.CLICK, attempt.screen) if words else []
    is_open = len(found) == 1 and found[0].role == "menuitem" and "expanded" in found[0].states
    return conclude(attempt, found[0]) if is_open and not attempt.act.first("m") else None


def set_in_menu(attempt: Attempt) -> Decision | None:
    act, words = attempt.act, attempt.words("f", "t", "p")
    # Only what is known to be a setting can be "opened" or "shown" by ticking it.
    if act.first("r", "s", "o") or (act.type == "open" and not _setting(words)):
        return None
    if attempt.did(COMMIT) and act.first("closing") and _item(words, attempt):
        return save(attempt)
    if (item := _item(words, attempt)) is None:
        return None
    wanted = None if act.type == "toggle" else act.type not in ("off", "untick")
    is_toggle, is_last = item.role in TOGGLE_ROLES, not act.first("closing")
    is_set = is_toggle and wanted == ("checked" in item.states)
    if is_set and item.in_sight and len(attempt.did(EXPLORE)) < len(item.groups):
        return do(Action(Verb.PRESS, key="Escape"), EXPLORE)
    is_toggled = any(
        each.action.verb is Verb.TOGGLE and each.effect.verified for each in attempt.did(OPERATE)
    )
    if (is_set or is_toggled) and not is_last:
        return save(attempt) or stuck(f'"{item.name}" is set, but there is nothing to save')
    if is_set:
        return conclude(attempt, fact(f"{item.name} is {'on' if wanted else 'off'}"))
    if attempt.did(OPERATE):
        return stuck(f'nothing shows whether "{item.name}" is on')
    if not item.in_sight or "disabled" in item.states:
        return reach(item, attempt.situation)
    if is_toggle:
        return Decision((Choice(Action(Verb.TOGGLE, item), purpose=OPERATE, completes=is_last),))
    # An item that draws no box may still get a tick, but clicking would not turn it off.
    return attempt.press(item, OPERATE) if wanted is not False else stuck(f'"{item.name}" shows no tick')


def _setting(name: str) -> str | None:
    """Editors have several names for each of their usual settings."""
    return next((key for key in patterns_of(TOPIC, None).keys("setting.") if is_called(key, name)), None)


def _item(words: str, attempt: Attempt) -> Element | None:
    screen = attempt.screen
    items = [
        each
        for each in screen.controls
        if each.group("menu") and each.states.isdisjoint({"collapsed", "expanded"})
        if not each.name.endswith(("...", "…"))
    ]
    toggles = [each for each in screen.usable if each.role in TOGGLE_ROLES and not each.group("menu")]
    if not items or attempt.best("field", words, toggles, _SAME):
        return None
    alike = [each for each in items if _setting(each.name) == key] if (key := _setting(words)) else []
    found = alike if len(alike) == 1 else attempt.best("field", words, items, _SAME)
    return found[0] if len(found) == 1 else None
