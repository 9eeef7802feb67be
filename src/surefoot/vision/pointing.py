"""A vision model's point, made exact: snapped to an element, or refined by zooming where there is none."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Action, Effect, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.eyes import POINTED, Eyes, ReadsGrids
from surefoot.core.protocols import Decider
from surefoot.core.screen import TOGGLE_ROLES, Box, Element, Screen
from surefoot.language.quoting import quotations, unquote
from surefoot.language.values import text_for
from surefoot.safety.guard import classify
from surefoot.safety.redaction import Redactor
from surefoot.vision import grid
from surefoot.vision.coordinates import Point, holds
from surefoot.vision.pixels import decode, extent, rescaled
from surefoot.vision.snapping import contradicts, near
from surefoot.vision.surface import Sighted
from surefoot.vision.zones import dark_zones

# Shares of the viewport's longer side, each with its least in the viewport's units.
_REACH = 0.02, 24
_FIRST_ZOOM = 0.125, 160
_FINE_ENOUGH = 8  # pixels in a cell's side
_NEIGHBOURHOOD = 3  # cells in the side of the next zoom
_MOST_ZOOMS = 3
_BY_POINTER = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.RIGHT_CLICK, Verb.HOVER)


def _size(share: tuple[float, int], viewport: Box) -> float:
    return max(share[0] * max(viewport.width, viewport.height), share[1])


class _Grounding:
    def __init__(self, eyes: Eyes, sight: Sighted, redactor: Redactor) -> None:
        self._eyes, self._sight, self._redactor = eyes, sight, redactor

    def _grounded(self, decision: Decision, situation: Situation, deadline: Deadline) -> Decision:
        """The guard then sees the name of what is really there, or else the name that the model gave."""
        choice, screen, clause = decision.choices[0], situation.screen, situation.clause
        action, stated = choice.action, choice.action.target
        assert stated
        target = self._target(stated, action.verb, screen, deadline)
        if target is None:
            return Decision(why=f'the model points at "{stated.name}", but no control is there')
        wanted = next(map(unquote, quotations(clause.target)), None) if clause.verb in _BY_POINTER else None
        if wanted and contradicts(wanted, target.name) and choice.completes:
            return Decision(why=f'the model points at "{target.name}", which is not "{wanted}"')
        if target.role in TOGGLE_ROLES and action.verb is Verb.CLICK:
            if clause.turn_on == ("checked" in target.states):
                return Decision(finished=True, reached=choice.probability, witness=target)
            action = action._replace(verb=Verb.TOGGLE)
        # An icon has no words for the guard, so those of the model and of the user count as well.
        words = (stated.name, clause.target if choice.completes else "")
        feared = {
            name: classify(action._replace(target=stated._replace(name=name)), screen, screen.site)
            for name in words
        }
        known = classify(action._replace(target=target), screen, screen.site)
        unheeded = next((name for name, classes in feared.items() if classes - known), None)
        if unheeded and target.ref == POINTED:
            target, unheeded = target._replace(name=f"{target.name} ({unquote(unheeded)})"), None
        # A drawn switch may have been clicked, but nothing says which way it went.
        completes = choice.completes and (clause.verb is not Verb.TOGGLE or action.verb is Verb.TOGGLE)
        choice = Choice(action._replace(target=target), choice.probability, POINTED, completes)
        return replace(decision, choices=(choice,), irreversible=decision.irreversible or bool(unheeded))

    def _target(self, stated: Element, verb: Verb, screen: Screen, deadline: Deadline) -> Element | None:
        assert stated.box
        assert screen.viewport
        point, label = stated.box.center, stated.name
        found = near(point, label, verb, screen.elements, _size(_REACH, screen.viewport))
        # In the dark, the nearest word may only be the neighbour of the icon that was meant.
        is_doubtful = _zone_at(point, screen) and all(contradicts(label, each.name) for each in found)
        if len(found) == 1 and not is_doubtful:
            return found[0]
        if (
            not (found or is_doubtful)
            or (exact := self._refined(point, label, screen.viewport, deadline)) is None
        ):
            return None
        # Whatever lies right there names it, even if it is only text.
        under = [each for each in screen.elements if each.by_sight and each.box and holds(each.box, exact)]
        found = near(exact, label, verb, screen.elements, 2) or (under if verb is not Verb.TYPE else [])
        zone = _zone_at(exact, screen)
        if found or zone is None:
            return found[0] if found else None
        return stated._replace(box=Box(*exact, 0, 0), site=zone.site, groups=zone.groups)

    def _refined(self, point: Point, label: str, viewport: Box, deadline: Deadline) -> Point | None:
        """None if, on a closer look, the model no longer sees it."""
        eyes, pixels = self._eyes, decode(self._sight.picture_for_model(deadline))
        picture, label = extent(pixels), self._redactor.text(label)
        spot = rescaled(Box(*point, 0, 0), viewport, picture)
        side = _size(_FIRST_ZOOM, viewport) * picture.width / viewport.width
        for _ in range(_MOST_ZOOMS):
            square = grid.square_around(spot.center, side, picture)
            if not isinstance(eyes, ReadsGrids):
                if (seen := eyes.find(label, grid.zoomed(pixels, square), deadline)) is None:
                    return None
                spot = rescaled(Box(seen.x, seen.y, 0, 0), Box(0, 0, 1, 1), square)
                break
            if (cell := eyes.pick_cell(label, grid.gridded(pixels, square), grid.CELLS, deadline)) is None:
                return None
            spot = grid.cell_box(cell, square)
            if spot.width <= _FINE_ENOUGH:
                break
            side = _NEIGHBOURHOOD * spot.width
        return rescaled(spot, picture, viewport).center


def _zone_at(point: Point, screen: Screen) -> Element | None:
    return next((zone for zone in dark_zones(screen) if zone.box and holds(zone.box, point)), None)


class Pointing(_Grounding):
    """The last link of the chain: with nothing else sure, a model is asked where the target is."""

    source = Source.VISION

    def propose(self, situation: Situation, deadline: Deadline) -> Decision | None:
        viewport, wanted = situation.screen.viewport, _wanted(situation)
        has_pointed = any(
            move.purpose == POINTED and move.effect is not Effect.BLOCKED for move in situation.moves
        )
        if viewport is None or wanted is None or has_pointed or self._sight.can_look_closer:
            return None
        words, action = wanted
        seen = self._eyes.find(self._redactor.text(words), self._sight.picture_for_model(deadline), deadline)
        if seen is None:
            return None
        box = rescaled(Box(seen.x, seen.y, 0, 0), Box(0, 0, 1, 1), viewport)
        stated = Element(
            POINTED, "textbox" if action.text else "button", seen.label or unquote(words), box=box
        )
        choice = Choice(
            action._replace(target=stated), seen.probability, completes=bool(situation.clause.verb)
        )
        return self._grounded(Decision((choice,)), situation, deadline)


def _wanted(situation: Situation) -> tuple[str, Action] | None:
    """What to look for, and what to do to it."""
    clause = situation.clause
    where = f" in {clause.record}" if clause.record else ""
    if clause.verb in _BY_POINTER and clause.target:
        return clause.target + where, Action(clause.verb)
    if clause.verb is Verb.TOGGLE:
        return clause.target + where, Action(Verb.CLICK)
    if clause.verb is Verb.TYPE and clause.assignments[0].field:
        given = clause.assignments[0]
        return given.field + where, Action(Verb.TYPE, text=text_for(given.value, situation.inputs))
    is_one_click = clause.verb is None and clause.intent in ("do", "open") and not clause.assignments
    return (clause.text, Action(Verb.CLICK)) if is_one_click else None


class SeeingDecider(_Grounding):
    """A decider that looks at pictures, as a link of the chain."""

    source = Source.DECIDER

    def __init__(self, decider: Decider, eyes: Eyes, sight: Sighted, redactor: Redactor) -> None:
        super().__init__(eyes, sight, redactor)
        self._decider = decider

    def propose(self, situation: Situation, deadline: Deadline) -> Decision | None:
        decision = self._decider.decide(situation, deadline)
        target = decision.choices[0].action.target if decision.choices else None
        if target is None or target.ref != POINTED:
            return decision
        # OCR goes first: it may know the control by name.
        return None if self._sight.can_look_closer else self._grounded(decision, situation, deadline)
