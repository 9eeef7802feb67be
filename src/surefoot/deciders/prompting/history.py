"""What has been tried, and the truth about what came of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import takewhile

from surefoot.core.action import Action, Effect, Move, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import MESSAGE_ROLES
from surefoot.deciders.prompting.lines import clip, named, phrase

_MOST_WAITS = 3
_MOST_BLOCKS = 2
_LOADING_LINES = 2  # a loading screen may have a title and a spinner


def recount(move: Move) -> str:
    target = move.action.target
    name = target.name if target else ""
    # A control that stands first in its row names the record by itself.
    cells = [] if name and name in move.context.partition(" | ")[0] else move.context.split(" | ")
    where = (
        f" ({context})" if (context := clip(" | ".join(each for each in cells if each != name), 40)) else ""
    )
    return f"{phrase(move.action, named(target) if target else '')}{where}: {_outcome(move)}{_answer(move)}"


def _outcome(move: Move) -> str:
    action, effect = move.action, move.effect
    if effect is Effect.BLOCKED:
        return f"not done, because {clip(move.obstacle)}" if move.obstacle else "not done"
    if _did_nothing(move):
        return "no effect"
    if effect is Effect.UNEXPECTED:
        held = (now.value for _, now in move.change.altered if action.target and now.ref == action.target.ref)
        value = next(held, None)
        return "the field is not as asked" + (f', and holds "{clip(value)}"' if value else "")
    if effect is Effect.CHANGED and action.verb is Verb.TYPE:
        return "the screen changed, but the field was not seen to take the text"
    return effect.value


def _answer(move: Move) -> str:
    if move.refusal:
        return f'; the app said "{clip(move.refusal.name, 120)}", which may be a refusal'
    said = (each.name for each in move.change.shown if each.role in MESSAGE_ROLES and each.in_sight)
    message = next(filter(None, said), None)
    return f'; the app said "{clip(message, 50)}"' if message else ""


def _did_nothing(move: Move) -> bool:
    """The loop asks no effect of a hover or a wait, but the model should know when there was none."""
    return move.effect is Effect.NONE or (move.action.verb in (Verb.HOVER, Verb.WAIT) and not move.change)


def answering(moves: Sequence[Move]) -> Sequence[Move]:
    """The last action, and any waiting after it."""
    return moves[max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0) :]


def has_acted(moves: Sequence[Move]) -> bool:
    """Whether there was an action other than waiting, and the last one had its effect."""
    return any(move.effect.verified and move.action.verb is not Verb.WAIT for move in answering(moves))


class Spent:
    """The actions that have failed since the screen last answered to one."""

    def __init__(self, moves: Sequence[Move]) -> None:
        failed = list(takewhile(lambda move: _did_nothing(move) or not move.effect.verified, reversed(moves)))
        blocks = Counter(_identity(move.action) for move in failed if move.effect is Effect.BLOCKED)
        self.waits = sum(move.action.verb is Verb.WAIT for move in failed)
        self._spent = {_identity(move.action) for move in failed if move.effect is not Effect.BLOCKED}
        self._spent |= {identity for identity, times in blocks.items() if times >= _MOST_BLOCKS}

    def __contains__(self, action: Action) -> bool:
        return self.waits >= _MOST_WAITS if action.verb is Verb.WAIT else _identity(action) in self._spent


def _identity(action: Action) -> Hashable:
    refs = (each and each.ref for each in (action.target, action.destination))
    return action.verb, *refs, action.text and action.text.value, action.key, action.direction


def wait_for_content(situation: Situation) -> Decision | None:
    """A screen with nothing on it yet is not worth a request."""
    screen = situation.screen
    if screen.usable or "dark_zones" in screen.gaps:
        return None
    lines = [each for each in screen.elements if each.in_sight and each.role != "progressbar"]
    if "loading" in screen.gaps:
        is_early = len(lines) <= _LOADING_LINES and Action(Verb.WAIT) not in Spent(situation.moves)
    else:
        is_early = not lines and not Spent(situation.moves).waits
    return Decision((Choice(Action(Verb.WAIT)),)) if is_early else None
