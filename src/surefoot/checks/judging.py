"""Judging a criterion: code checks what it can, and the decider is asked only about the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property
from math import inf
from typing import TypeGuard

from surefoot.checks.criteria import read_criterion
from surefoot.checks.criteria.parts import (
    Explained,
    Joined,
    Part,
    Presence,
    Reading,
    Says,
    Statement,
    Value,
)
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.differences import facts_of
from surefoot.checks.dispatch import check
from surefoot.checks.layout.places import lines_of_kind
from surefoot.checks.loose.keywords import is_misread
from surefoot.checks.matching import differs_by_marks, has_words
from surefoot.checks.outcomes import Structure, witnesses_of
from surefoot.checks.scene import Finding, Scene, decided
from surefoot.checks.view import View
from surefoot.checks.witnesses import may_witness, speaks_against
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim
from surefoot.core.protocols import Decider, ReadsThoroughly, SeesTraffic, Surface
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.language import tone
from surefoot.language.text import fold, tokens


class Evidence:
    def __init__(self, surface: Surface, decider: Decider) -> None:
        self._surface = surface
        self._decider = decider

    def judge(self, criterion: str, scene: Scene, deadline: Deadline) -> Finding:
        return _Evaluation(self._surface, self._decider, self._with_traffic(scene), deadline).of(criterion)

    def held_on(self, criterion: str, screen: Screen, inputs: Iterable[Input] = ()) -> bool | None:
        """What code alone finds of a criterion on an earlier screen. It asks no decider and no surface."""
        scene = Scene(screen, inputs=tuple(inputs))
        return _Evaluation(None, None, scene, Deadline(inf)).of(criterion).holds

    def witnesses(self, scene: Scene) -> tuple[Element, ...]:
        """All that may show a model the outcome of a goal. One with no ref states a fact."""
        return witnesses_of(View(self._with_traffic(scene), scene.screen, bool))

    def _with_traffic(self, scene: Scene) -> Scene:
        return (
            replace(scene, traffic=self._surface.traffic())
            if isinstance(self._surface, SeesTraffic)
            else scene
        )

    def admits(self, witness: Element, scene: Scene, deadline: Deadline) -> bool:
        """Whether this may stand as the witness of a goal's outcome. One with no ref states a fact."""
        view = _Evaluation(self._surface, self._decider, self._with_traffic(scene), deadline).view
        if not witness.ref:
            return not (self._decider.is_model or view.failed_read()) or witness.name in facts_of(view)
        element = scene.screen.by_ref.get(witness.ref)
        if element is None:
            return False
        if self._decider.is_model:
            is_fit = element in witnesses_of(view)
        else:
            is_fit = may_witness(view, element) and not speaks_against(view, element)
        return is_fit and view.first_seen([element]) is not None


def _names_in(criterion: str, view: View) -> set[str]:
    """The records of the screen that it names, where a name would be taken apart: "Tides and Tables"."""
    named = (each for each in view.cells_seen if each.name and each.name in criterion and each.value is None)
    names = {each.name for each in named} | {text for text in view.typed if text in criterion}
    return {name for name in names if len(tokens(name)) > 2 and _has_joining_word(name)}


def _has_joining_word(*texts: str | None) -> bool:
    text = fold(" ".join(filter(None, texts))).replace("&", "and")
    return any(GRAMMAR.search(word, text) for word in ("and", "or", "comma"))


def _undecided(statement: Statement, probability: float | None, is_model: bool) -> Finding:
    why = f"Nothing on the screen shows that {statement.text}."
    is_unread = not is_model and not any(map(_is_specific, statement.readings))
    if is_unread:
        why = (
            f"The wording was not understood: no check can read `{statement.text}`, and no line on the screen"
            ' says the same. Quote the app\'s own words, as in `"Saved" is shown`.'
        )
    return Finding(None, None, probability, why, exact=False, unread=is_unread)


def is_understood(part: Part) -> bool:
    """Whether some check can read every statement in it, as far as its words tell."""
    if isinstance(part, Statement):
        return any(map(_is_specific, part.readings))
    return all(map(is_understood, part.parts if isinstance(part, Joined) else [part.explanation]))


def _is_specific(reading: Reading) -> bool:
    """Nearly any sentence can be read as "something is something", so that alone is no understanding."""
    if isinstance(reading, Value):
        return bool(reading.quoted or reading.bounds or reading.thing.kind or reading.relation == "emptiness")
    if isinstance(reading, Presence):
        thing = reading.thing
        return thing.quoted or thing.proper or (bool(thing.kind) and not thing.guessed)
    return not isinstance(reading, Says)


class _Evaluation:
    """One criterion on one scene."""

    def __init__(
        self, surface: Surface | None, decider: Decider | None, scene: Scene, deadline: Deadline
    ) -> None:
        self._thorough = surface if isinstance(surface, ReadsThoroughly) else None
        self._decider = decider
        self._is_model = decider is not None and decider.is_model
        self._scene = scene
        self._deadline = deadline
        self._confirm: Callable[[Element], bool] = cache(self._is_visible)
        self.view = self._view_of(scene.screen)

    def _is_visible(self, element: Element) -> bool:
        return self._thorough is None or self._thorough.confirm_visible(element, self._deadline)

    def _view_of(self, screen: Screen) -> View:
        return View(self._scene, screen, self._confirm)

    @cached_property
    def _whole(self) -> View:
        return self._view_of(self._thorough.read_all(self._deadline)) if self._thorough else self.view

    def of(self, criterion: str) -> Finding:
        inputs = {each.name: each.value for each in self._scene.inputs}
        return self.judge(read_criterion(criterion, inputs, _names_in(criterion, self.view)))

    def judge(self, part: Part) -> Finding:
        if isinstance(part, Joined):
            return self._joined(part)
        if isinstance(part, Explained):
            return self._explained(part)
        return self._concluded(part, self._exactly(part))

    def _stands(self, finding: Finding | None) -> TypeGuard[Finding]:
        """Whether what code found is final. A model is asked about what only a loose reading left open."""
        return finding is not None and (finding.exact or finding.holds is True or not self._is_model)

    def _concluded(self, statement: Statement, found: Finding | None) -> Finding:
        if self._stands(found):
            return found
        finding = self._by_decider(statement)
        # A model cannot vouch for the part of a list that nobody read.
        return found if found and found.incomplete and finding.holds is not False else finding

    def _exactly(self, statement: Statement, is_one: bool = True) -> Finding | None:
        self.view.rests_on_absence = False
        finding = check(self.view, statement, is_one)
        if self.view.rests_on_absence and self._whole is not self.view:
            self.view = self._whole
            return check(self.view, statement, is_one)
        return finding

    def _joined(self, joined: Joined) -> Finding:
        found = self._exactly(joined.whole) if joined.whole else None
        witness = found.witness if found else None
        if found and witness and witness.ref and _has_joining_word(witness.name, witness.value):
            return found
        deciding = joined.word == "or"
        # Exact checks first: they may settle it with no question to the decider.
        exact = [self._exactly(part) if isinstance(part, Statement) else None for part in joined.parts]
        findings = list(filter(self._stands, exact))
        for part, finding in zip(joined.parts, exact, strict=True):
            if self._stands(finding) or any(each.holds is deciding and not each.absence for each in findings):
                continue
            findings.append(
                self._concluded(part, finding) if isinstance(part, Statement) else self.judge(part)
            )
        findings.sort(key=lambda finding: finding.absence)
        if first := next((finding for finding in findings if finding.holds is deciding), None):
            return first
        if first := next((finding for finding in findings if finding.holds is None), None):
            return self._of_one_record(joined) or first
        probabilities = [each.probability for each in findings if each.probability is not None]
        return replace(
            findings[0],
            probability=(max if deciding else min)(probabilities, default=None),
            why=" ".join(dict.fromkeys(finding.why for finding in findings)),
            exact=all(finding.exact for finding in findings),
        )

    def _of_one_record(self, joined: Joined) -> Finding | None:
        """ "Kim is listed, and the role is Admin": the first part says whose role."""
        parts = [part for part in joined.parts if isinstance(part, Statement)]
        if joined.word == "or" or len(parts) < len(joined.parts):
            return None
        quotations = tuple(quoted for part in parts for quoted in part.quotations)
        together = joined.whole or Statement(" ".join(part.text for part in parts), quotations, ())
        finding = self._exactly(replace(together, readings=()), is_one=joined.whole is not None)
        return finding if finding and finding.holds else None

    def _explained(self, explained: Explained) -> Finding:
        """The explanation is the user's own test of the statement, unless something speaks against it."""
        explanation = self.judge(explained.explanation)
        if not explanation.holds:
            return explanation
        statement = self.judge(explained.statement)
        errors = [line for line in lines_of_kind(self.view.visible, "error") if line != explanation.witness]
        if statement.holds is False or (statement.holds is None and (explanation.absence or errors)):
            return statement
        return statement if explanation.absence else explanation

    def _evidence_for(self, claim: str) -> list[Element]:
        """For a model, word lists can add to what structure admits, but they take nothing away."""
        view = self.view
        structure = Structure(view) if self._is_model else None
        return [
            each
            for each in view.visible
            if may_witness(view, each, claim)
            or (structure and structure.tells(each) and not view.is_left_over(each))
        ]

    def _by_decider(self, statement: Statement) -> Finding:
        view, text = self.view, statement.text
        if self._decider is None:
            return _undecided(statement, None, is_model=False)
        evidence = {each.ref: each for each in self._evidence_for(text)}
        claim = Claim(text, view.screen, tuple(evidence.values()), self._scene.moves)
        holds, probability, proposed = self._decider.judge(claim, self._deadline)
        undecided = _undecided(statement, probability, self._is_model)
        if holds is False:
            why = f"The decider finds it untrue that {text}."
            return undecided if "loading" in view.screen.gaps else replace(undecided, holds=False, why=why)
        if not holds:
            return undecided
        if proposed is None and tone.has_negation(text):
            finding = view.by_absence(True, f"The decider finds that {text}.")
            return replace(finding, probability=probability, exact=False)
        witness = evidence.get(proposed.ref) if proposed else None
        if witness is None or not view.first_seen([witness]):
            return undecided
        if not self._is_model and (
            speaks_against(view, witness, text)
            or is_misread(view, statement, witness)
            or any(differs_by_marks(witness.name, word) for word in text.split())
        ):
            return undecided
        shown = [f"{each.name} {each.value or ''}" for each in evidence.values()] + view.typed
        shown += [move.context for move in self._scene.moves]
        if not all(any(has_words(line, quoted) for line in shown) for quoted in statement.quotations):
            return undecided
        finding = decided(True, f'The screen shows "{witness.name}".', witness)
        return replace(finding, probability=probability, exact=False)
