"""Noting a run's way as it goes, so that a PASS can be written down without its detours."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from surefoot.checks import Evidence, Scene
from surefoot.checks.criteria import read_criterion
from surefoot.checks.criteria.parts import ANYWHERE, Explained, Joined, Part, Presence, Statement
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.protocols import Finds, Locates, Surface
from surefoot.core.purposes import WANDERING
from surefoot.core.route import Checkpoint, Finder, Locator, Route, RouteStep, Sighting
from surefoot.core.screen import MESSAGE_ROLES, TEXT_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Instruction
from surefoot.language.text import fold, tells_time
from surefoot.screens.changes import content
from surefoot.screens.forms import holder_of, label_terms
from surefoot.screens.labels import listed_terms

_IDLE = frozenset({Verb.SCROLL, Verb.BACK, Verb.WAIT, Verb.HOVER})


class RouteBuilder:
    def __init__(self, surface: Surface | Locates) -> None:
        self._locator = surface if isinstance(surface, Locates) else None
        self._finds = surface if isinstance(surface, Finds) else None
        self._found: Finder | None = None  # on the screen that the action under way was aimed at
        self._stages: list[RouteStep | Checkpoint] = []

    def aim(self, action: Action, deadline: Deadline) -> tuple[Locator, ...]:
        """Before the input, while the target is still there."""
        self._found = self._finds.finder(deadline) if self._finds else None
        return tuple(self._locator.locate_target(action, deadline)) if self._locator else ()

    def add(self, act: RouteStep) -> None:
        self._stages.append(replace(act, found_before=self._found))

    def passed(
        self, what: Instruction, witness: Element | None, scene: Scene, evidence: Evidence, deadline: Deadline
    ) -> None:
        statement, screen = what.criterion or what.goal, scene.screen
        shown = (
            _witnesses_of(what.criterion, witness, scene, evidence, deadline) if what.criterion else [witness]
        )
        asked = shown if what.criterion else []
        absent = tuple(_absent(what.criterion, scene)) if what.criterion else ()
        is_told = sum(not (each and each.ref) for each in asked) == len(absent)
        last = self._stages[-1] if self._stages else None
        if isinstance(last, RouteStep) and all(each and _proves_nothing(each, last) for each in shown):
            stretch = takewhile(lambda stage: isinstance(stage, RouteStep), reversed(self._stages))
            acts = [each for each in stretch if isinstance(each, RouteStep)]
            shown = [_novelty(acts), *_echoes(acts), *shown]
        sightings = [
            Sighting(
                each,
                tuple(self._locator.locate_witness(each, deadline)) if self._locator else (),
                is_extra=each not in asked,
            )
            for each in dict.fromkeys(shown)
            if each and each.ref
        ]
        whole = all(each and each.ref for each in shown)
        found = self._finds.finder(deadline) if self._finds else None
        self._stages.append(
            Checkpoint(statement, tuple(sightings), whole, screen, absent if is_told else None, found)
        )

    @property
    def route(self) -> Route:
        stages: list[RouteStep | Checkpoint] = []
        acts: list[RouteStep] = []
        for stage in self._stages:
            if isinstance(stage, RouteStep):
                acts.append(stage)
            else:
                stages += [*without_detours(acts), stage]
                acts = []
        first = self._stages[0]
        return Route(first.before if isinstance(first, RouteStep) else first.screen, tuple(stages))


def _proves_nothing(witness: Element, act: RouteStep) -> bool:
    """A test finds it by its words, which were there before: the row "Settings" opens the page "Settings"."""
    if not witness.ref:  # a fact that no element shows
        return True
    if witness.ref in act.before.by_ref:
        return witness == act.move.action.target
    return not witness.takes_text and any(
        fold(each.name) == fold(witness.name) for each in act.before.elements
    )


def _novelty(acts: Sequence[RouteStep]) -> Element | None:
    """What only the last action brought, and is the likeliest to be there next time. `acts` run backwards."""
    # A test sees through a dialog, to what the page showed before that opened.
    on_this_page = (
        acts[0],
        *takewhile(lambda act: not act.move.change.navigated, acts[1:]),
    )
    old = {fold(each.name) for act in on_this_page for each in act.before.elements}
    new = (each for each in acts[0].move.change.shown if each.in_sight and each.name)

    def fickleness(element: Element) -> tuple[bool, ...]:
        is_data = element.group("row") is not None
        return any(map(str.isdigit, element.name)), is_data, element.role in TOGGLE_ROLES, element.takes_text

    return min(
        (each for each in new if fold(each.name) not in old and not tells_time(each.name)),
        key=fickleness,
        default=None,
    )


def _echoes(acts: Sequence[RouteStep]) -> Iterator[Element]:
    """Typed text that the app now shows as its own, such as a comment."""
    old = {fold(each.name) for each in acts[-1].before.elements}
    actions = (act.move.action for act in acts)
    typed = {fold(each.text.value) for each in actions if each.verb is Verb.TYPE and each.text} - old
    lines = (each for each in acts[0].after.elements if each.in_sight and each.role in TEXT_ROLES)
    return islice((each for each in lines if fold(each.name) in typed), 1)


def _witnesses_of(
    criterion: str, witness: Element | None, scene: Scene, evidence: Evidence, deadline: Deadline
) -> list[Element | None]:
    """A result names one witness, but "this and that" has one for each part. None stands for an absence."""

    def of(part: Part) -> Iterator[Element | None]:
        if isinstance(part, Explained):
            yield from of(part.explanation)
        elif isinstance(part, Statement):
            finding = evidence.judge(part.text, scene, deadline)
            yield finding.witness if finding.holds and not finding.absence else None
        elif part.word == "and":
            for each in part.parts:
                yield from of(each)
        else:
            found = (list(of(each)) for each in part.parts)
            yield from next((each for each in found if all(each)), [None])

    whole = read_criterion(criterion, {each.name: each.value for each in scene.inputs})
    whole = whole.explanation if isinstance(whole, Explained) else whole
    if not isinstance(whole, Joined) or whole.word == "or":
        return [witness]
    found = list(of(whole))
    # "The Terms and Conditions link" is one thing after all.
    is_one_name = not all(found) and witness and witness.ref and GRAMMAR.search("and", fold(witness.name))
    return [witness] if is_one_name else found


def _absent(criterion: str, scene: Scene) -> Iterator[str]:
    """The quotations that the criterion says are nowhere on the screen."""
    whole = read_criterion(criterion, {each.name: each.value for each in scene.inputs})
    for part in whole.parts if isinstance(whole, Joined) and whole.word == "and" else [whole]:
        reading = next(iter(part.readings), None) if isinstance(part, Statement) else None
        if isinstance(reading, Presence) and reading.negated and reading.place == ANYWHERE:
            if reading.thing.quoted and not reading.thing.also:
                yield reading.thing.name


def without_detours(acts: Sequence[RouteStep]) -> list[RouteStep]:
    """Only what is sure to have changed no data is left out."""
    kept: list[RouteStep] = []
    for act in acts:
        if act.move.effect is Effect.BLOCKED or (act.move.effect is Effect.NONE and _only_looks(act)):
            continue
        while kept and _is_passing_visit(kept[-1], act):
            kept.pop()
        kept.append(act)
        here = _place(act.after)
        for at in reversed(range(len(kept))):
            if not _only_looks(kept[at]):
                break
            if _place(kept[at].before) == here and _came_back(kept[at:]):
                del kept[at:]
                break
    return kept


def _place(screen: Screen) -> Hashable:
    return screen.url, tuple(content(each) for each in screen.elements if "ticking" not in each.states)


def _came_back(acts: Sequence[RouteStep]) -> bool:
    """A lone hover or scroll may change no element, and yet be needed."""
    return len(acts) > 1 and any(act.move.change for act in acts)


def _only_looks(act: RouteStep) -> bool:
    move, target = act.move, act.move.action.target
    if act.asked_for or move.source not in (Source.DECIDER, Source.VISION):
        return False
    if move.action.verb in _IDLE or move.purpose in WANDERING:
        return True
    # A remote decider gives no purposes, so the control itself must be plainly a way to somewhere.
    if move.purpose or move.action.verb is not Verb.CLICK or target is None or _tells(move):
        return False
    is_way = target.role in ("link", "tab") or target.group("nav") is not None
    return is_way and holder_of(target) is None and label_terms(target).isdisjoint(listed_terms("acts"))


def _tells(move: Move) -> bool:
    return any(each.role in MESSAGE_ROLES for each in move.change.shown)


def _is_passing_visit(earlier: RouteStep, later: RouteStep) -> bool:
    """One tab or section was tried, and then another that could have been chosen at once."""
    tried, chosen = earlier.move.action.target, later.move.action.target
    if not (tried and chosen and _only_looks(earlier) and later.move.action.verb is Verb.CLICK):
        return False
    if not all(each.role == "tab" or each.group("nav") for each in (tried, chosen)):
        return False
    was_there = any(
        (each.role, each.name, each.href) == (chosen.role, chosen.name, chosen.href)
        and "selected" not in each.states
        for each in earlier.before.usable
    )
    by_name_alone = bool(later.locators) and later.locators[0].nth is None
    return was_there and by_name_alone and (chosen.role == "tab" or "/" in chosen.href)
