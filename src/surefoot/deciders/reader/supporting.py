"""How much a screen speaks for one reading of an instruction, among others that the model finds likely."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import EXPLORE, SEARCH, SIGN_IN, TURN
from surefoot.deciders.reader.attempt import Attempt, is_going
from surefoot.deciders.reader.parts import MOST_SUPPORT
from surefoot.deciders.reader.scoring import EXACT
from surefoot.screens.names import is_on_screen

_LOOKING = (EXPLORE, SEARCH, SIGN_IN, TURN)
_SOME_SUPPORT, _LITTLE_SUPPORT = 2.5, 1.4


def support(attempt: Attempt, decision: Decision) -> float:
    """Most if the act can be done here on what it names. A way to its kind of record counts too."""
    names = [attempt.filled(each) for each in attempt.act.all("t", "f", "r", "s")]
    are_here = bool(names) and all(is_on_screen(attempt.screen, each) for each in names)
    choice = decision.choices[0] if decision.choices and is_going(decision) else None
    if choice and choice.purpose not in _LOOKING:
        return MOST_SUPPORT if are_here else _SOME_SUPPORT
    way = choice.action.target if choice and choice.purpose == EXPLORE else None
    is_its_list = way and attempt.best("way", attempt.words("k"), [way], EXACT)
    return _SOME_SUPPORT if is_its_list else _LITTLE_SUPPORT if are_here else 1.0
