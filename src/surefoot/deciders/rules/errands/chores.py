"""Goals that are particular to apps with windows, menus and documents."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT
from surefoot.core.screen import fact
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.errands.calculate import calculate
from surefoot.deciders.rules.errands.documents import open_file, save, save_as
from surefoot.deciders.rules.errands.menus import follow_path, set_in_menu
from surefoot.deciders.rules.matching.carrying import carry
from surefoot.language.phrasing import reading
from surefoot.language.sums import TOPIC
from surefoot.screens.forms import dismissal, open_dialog


def chore(errand: Errand) -> Decision | None:
    """None when the clause is none of them. Pages have calculators too, but save and open in other ways."""
    native = () if errand.screen.url else (save_as, save, open_file, follow_path, set_in_menu, _close_dialog)
    return carry(errand.situation) or next(
        filter(None, (each(errand) for each in (calculate, *native))), None
    )


def _close_dialog(errand: Errand) -> Decision | None:
    """Its only close button may be on the title bar, which is not the app's."""
    if reading(errand.clause.text, TOPIC, "close_dialog") is None:
        return None
    dialog = open_dialog(errand.screen)
    if errand.did(COMMIT):
        closed = any(each.group("dialog") for each in errand.did(COMMIT)[0].change.vanished)
        return errand.conclude(fact("The dialog is closed")) if closed else stuck("the dialog stays open")
    if dialog is None:
        return None
    button = dismissal(dialog, errand.screen)
    if button:
        return errand.press(button, COMMIT)
    return act(Action(Verb.PRESS, key="Escape"), COMMIT) if Verb.PRESS in errand.situation.verbs else None
