"""A vision model's point, made exact: snapped to an element, or refined by zooming where there is none."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Action, Effect, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.eyes import POINTED, Eyes, ReadsGrids
from surefoot.core.protocols import Decider
from surefoot.core.screen import TOGGLE_ROLES, Box, Element, Screen
from surefoot.core.step import TICKING, Do, Target
from surefoot.language.quoting import quotations, quote, unquote
from surefoot.language.values import text_of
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
_BY_POINTER = {
    Do.CLICK: Verb.CLICK,
    Do.DOUBLE_CLICK: Verb.DOUBLE_CLICK,
    Do.RIGHT_CLICK: Verb.RIGHT_CLICK,
    Do.HOVER: Verb.HOVER,
}


def _size(share: tuple[float, int], viewport: Box) -> float:
    return max(share[0] * max(viewport.width, viewport.height), share[1])


class _Grounding:
    def __init__(self, eyes: Eyes, sight: Sighted, redactor: Redactor) -> None:
        self._eyes, self._sight, self._redactor = eyes, sight, redactor

    def _grounded(self, decision: Decision, situation: Situation, deadline: Deadline) -> Decision:
        """The guard then sees the name of what is really there, or else the name that the model gave."""
        choice, screen, step = decision.choices[0], situation.screen, situation.part.step
        do, named = (step.do, _words_for(step.target, situation)) if step else (None, "")
        action, stated = choice.action, choice.action.target
        assert stated
        target = self._target(stated, action.verb, screen, deadline)
        if target is None:
            return Decision(why=f'the model points at "{stated.name}", but no control is there')
        wanted = next(map(unquote, quotations(named)), None) if do in _BY_POINTER else None
        if wanted and contradicts(wanted, target.name) and choice.completes:
            return Decision(why=f'the model points at "{target.name}", which is not "{wanted}"')
        if target.role in TOGGLE_ROLES and action.verb is Verb.CLICK:
            if do is (Do.TICK if "checked" in target.states else Do.UNTICK):
                return Decision(finished=True, reached=choice.probability, witness=target)
            action = action._replace(verb=Verb.TOGGLE)
        # An icon has no words for the guard, so those of the model and of the user count as well.
        words = (stated.name, named if choice.completes else "")
        feared = {
            name: classify(action._replace(target=stated._replace(name=name)), screen, screen.site)
            for name in words
        }
        known = classify(action._replace(target=target), screen, screen.site)
        unheeded = next((name for name, classes in feared.items() if classes - known), None)
        if unheeded and target.ref == POINTED:
            target, unheeded = target._replace(name=f"{target.name} ({unquote(unheeded)})"), None
        # A drawn switch may have been clicked, but nothing says which way it went.
        completes = choice.completes and (do not in TICKING or action.verb is Verb.TOGGLE)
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
        choice = Choice(action._replace(target=stated), seen.probability, completes=bool(situation.part.step))
        return self._grounded(Decision((choice,)), situation, deadline)


def _wanted(situation: Situation) -> tuple[str, Action] | None:
    """What to look for, and what to do to it."""
    part, step = situation.part, situation.part.step
    if step is None:
        is_one_click = part.intent in ("do", "open", None) and not part.values
        return (part.text, Action(Verb.CLICK)) if is_one_click else None
    if step.target is None or step.target.by != "name":
        return None
    scope = step.target.scope
    words = _words_for(step.target, situation) + (
        f" in {text_of(scope.name, situation.inputs).value}" if scope else ""
    )
    if step.do is Do.TYPE:
        return words, Action(Verb.TYPE, text=text_of(step.text, situation.inputs))
    is_pressed = step.do in _BY_POINTER or step.do in TICKING
    return (words, Action(_BY_POINTER.get(step.do, Verb.CLICK))) if is_pressed else None


def _words_for(target: Target | None, situation: Situation) -> str:
    if target is None:
        return ""
    name = text_of(target.name, situation.inputs).value
    return f"{quote(name) if target.quoted and name else name} {target.kind}".strip()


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
