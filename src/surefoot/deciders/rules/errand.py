"""A goal in progress. All its state is in the moves made so far, each marked with its purpose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from surefoot.core.action import Action, Effect, Move, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import SEARCH, WAITING
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.matching.outcomes import witness_of
from surefoot.deciders.rules.matching.places import echoes_of
from surefoot.deciders.rules.matching.records import route_of, topic_of
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.screens.forms import companions, password_to_sign_in, takes_value
from surefoot.screens.labels import Fit
from surefoot.screens.rows import record_row
from surefoot.steps.reaching import reach, way_to

_LONGEST_PLACE = 30  # characters

Similarities = Callable[[str, Sequence[str]], list[float] | None]


@dataclass(frozen=True)
class Errand:
    situation: Situation
    similarities: Similarities

    @property
    def clause(self) -> Clause:
        return self.situation.clause

    @property
    def screen(self) -> Screen:
        return self.situation.screen

    @property
    def inputs(self) -> tuple[Input, ...]:
        return self.situation.inputs

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Those whose input was sent."""
        return tuple(move for move in self.situation.moves if move.effect is not Effect.BLOCKED)

    @cached_property
    def topic(self) -> frozenset[str]:
        return topic_of(self.screen)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words by which the app knows its own places."""
        places = (
            each for each in self.pressable if not self.is_listed(each) and len(each.name) < _LONGEST_PLACE
        )
        return self.topic.union(
            *(terms(each.name) for each in places if terms(each.name).isdisjoint({"#edit", "#sign_out"}))
        )

    @cached_property
    def controls(self) -> list[Element]:
        """Those that can be used or revealed, but for a sign-in form's."""
        password = password_to_sign_in(self.screen)
        wall = {each.ref for each in companions(password, self.screen) if not each.href} if password else ()
        return [
            each
            for each in self.screen.controls
            if each.ref not in wall and "covered" not in each.states and (each.in_sight or each.opener)
        ]

    @cached_property
    def pressable(self) -> list[Element]:
        offered = (each for each in self.controls if not takes_value(each) and "disabled" not in each.states)
        offered = (each for each in offered if self.clause.intent in (None, "sort") or not self._sorts(each))
        return [each for each in offered if each.ref not in self.echoes and self._can_reach(each)]

    def _sorts(self, control: Element) -> bool:
        return control.name in self._headers and bool(control.group("list")) and not control.group("row")

    @cached_property
    def _headers(self) -> frozenset[str]:
        return frozenset(each.description for each in self.screen.elements if each.group("row")) - {""}

    def _can_reach(self, control: Element) -> bool:
        if control.in_sight:
            return True
        if control.opener not in self._revealing:
            self._revealing[control.opener] = way_to(control, self.situation) is not None
        return self._revealing[control.opener]

    @cached_property
    def _revealing(self) -> dict[str, bool]:
        return {}

    @cached_property
    def echoes(self) -> frozenset[str]:
        """The refs of what only says our search back, such as a link that offers to create it."""
        queries = [move.action.text.value for move in self.did(SEARCH) if move.action.text]
        return echoes_of(queries[-1], self.screen) if queries else frozenset()

    def brought_by(self, move: Move) -> list[Element]:
        """What can be pressed here and could not before the move. A site's standing menu is no part of it."""
        stood = {(each.name, each.href) for each in move.change.vanished}
        shown = {(each.name, each.href) for each in move.change.shown} - stood
        return [each for each in self.pressable if (each.name, each.href) in shown]

    @cached_property
    def newly_offered(self) -> frozenset[Element]:
        last = self.last()
        return frozenset(self.brought_by(last) if last else ())

    def is_listed(self, element: Element) -> bool:
        """Whether it belongs to one record among others. Toolbars, menus and layouts are made of rows too."""
        key = element.groups, element.role, element.states & {"collapsed", "expanded"}
        if key not in self._listed:
            self._listed[key] = record_row(element, self.screen) is not None
        return self._listed[key]

    @cached_property
    def _listed(self) -> dict[object, bool]:
        return {}

    def did(self, *purposes: str) -> list[Move]:
        return [move for move in self.moves if move.purpose in purposes]

    def last(self) -> Move | None:
        return next((move for move in reversed(self.moves) if move.action.verb is not Verb.WAIT), None)

    def just_did(self, *purposes: str) -> bool:
        last = self.last()
        return last is not None and last.purpose in purposes

    def is_on_its_way(self) -> bool:
        """A link to another page has only emptied this one. What comes by a socket may be slow to follow."""
        last = self.moves[-1] if self.moves else None
        link = last.action.target if last and last.action.verb is Verb.CLICK else None
        if last is None or link is None or link.role != "link" or last.effect is not Effect.CHANGED:
            return False
        return (
            bool(link.group("nav"))
            and route_of(link.href) != route_of(self.screen.url)
            and not last.change.shown
        )

    def has_tried(self, control: Element) -> bool:
        """Also on an earlier load of the page, when the control had another ref."""
        return any(
            target.ref == control.ref
            or (
                not control.group("row")
                and (target.name, move.url) == (control.name, self.screen.url)
                and target.href == control.href
            )
            or (_is_standing_menu(target) and _is_standing_menu(control) and target.name == control.name)
            or ("/" in control.href and target.href == control.href and not control.href.endswith("#"))
            for move in self.situation.moves
            if (target := move.action.target) and move.action.verb is Verb.CLICK
        )

    def recast(self, clause: Clause) -> Errand:
        return Errand(replace(self.situation, clause=clause), self.similarities)

    def press(self, control: Element, purpose: str, score: float = thresholds.SURE) -> Decision:
        """Click it, or first do what reveals it."""
        if not control.in_sight or "disabled" in control.states:
            return reach(control, self.situation, Fit.SYNONYM)
        return act(Action(Verb.CLICK, control), purpose, score)

    def conclude(self, witness: Element | None = None) -> Decision:
        """There is nothing more to do. Whether it worked is for the screen to say."""
        witness = witness or witness_of(self.situation)
        if witness is None and "loading" in self.screen.gaps and len(self.did(WAITING)) < 3:
            return act(Action(Verb.WAIT, seconds=5.0), WAITING)
        return Decision(finished=True, reached=thresholds.WITNESSED if witness else None, witness=witness)


def _is_standing_menu(control: Element) -> bool:
    return "collapsed" in control.states and control.group("nav") is not None


def act(action: Action, purpose: str, score: float = thresholds.SURE) -> Decision:
    return Decision((Choice(action, score, purpose),))


def stuck(why: str, *guesses: Element) -> Decision:
    choices = (Choice(Action(Verb.CLICK, each), thresholds.GUESS) for each in guesses if each.in_sight)
    return Decision(tuple(choices), why=why)


def is_sure(decision: Decision) -> bool:
    return any(choice.probability >= thresholds.ACT for choice in decision.choices)
