"""One act on the present screen. Its only memory is the moves so far, each marked with its purpose."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from surefoot.core.action import Action, Effect, Move, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import Element, Screen
from surefoot.deciders.reader.acts import Act, Sort, Span
from surefoot.deciders.reader.scoring import EXACT, LEAST, LIKELY, Fit, label_of, scores
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.values import named_input, text_of
from surefoot.screens.forms import takes_value
from surefoot.screens.inputs import is_password
from surefoot.screens.names import name_key
from surefoot.screens.rows import record_row
from surefoot.steps.reaching import reach, way_to

_CLEAR_LEAD = 0.05


@dataclass(frozen=True)
class Attempt:
    act: Act
    situation: Situation
    fit: Fit
    text: str  # the words that the act's spans point into
    subject: Span | None = None  # the record of the act before, which "it" means
    certainty: float = 1.0  # how much of the model's probability is on this type of act with this record

    @property
    def screen(self) -> Screen:
        return self.situation.screen

    def words(self, *roles: str) -> str:
        """Of the first of these roles that the act has, filled in. "Mark ... as read" is one command."""
        spans = next(filter(None, map(self.act.all, roles)), ())
        if spans and spans[0].role == "c":
            spans = tuple(each for each in spans if not self.is_parted(each, spans[-1]))
            return " ".join(map(self.filled, spans))
        return self.filled(spans[0]) if spans else ""

    def is_parted(self, one: Span, later: Span) -> bool:
        """Whether a clause ends between the two."""
        return any(each in ",;.，；。" for each in self.text[one.end : later.start])

    def filled(self, span: Span) -> str:
        return text_of(span.text, self.situation.inputs).value

    def value(self, span: Span) -> Text | None:
        """What a value stands for. None for an input that is spoken of and was not given."""
        inputs = self.situation.inputs
        given = None if span.quoted else named_input(span.text, inputs)
        if span.role == "i" and given is None:
            asks_password = "#password" in terms(span.text)
            alike = [each for each in inputs if is_password(each) == asks_password]
            labels = [f"{identifier_words(each.name)} {each.description}".strip() for each in alike]
            fits = self.fit("field", span.text, labels) if alike[1:] else [1.0] * len(alike)
            given = alike[fits.index(max(fits))] if alike and max(fits) >= LIKELY / 2 else None
            return Text(given.value, given.name) if given else None
        return Text(given.value, given.name) if given else text_of(span.text, inputs)

    def scores(self, sort: Sort, words: str, elements: Sequence[Element]) -> list[float]:
        return scores(self.fit, sort, words, elements)

    def best(self, sort: Sort, words: str, elements: Sequence[Element], least: float = 0.0) -> list[Element]:
        """The element that the words mean, with any that bear the same label. Nothing if it is a toss-up."""
        scored = [
            pair
            for pair in zip(self.scores(sort, words, elements), elements, strict=True)
            if pair[0] >= max(least, LEAST[sort])
        ]
        if not scored:
            return []
        top = max(scored, key=lambda pair: pair[0] + _CLEAR_LEAD / 2 * pair[1].in_sight)[1]
        same = [each for _, each in scored if name_key(label_of(each)) == name_key(label_of(top))]
        score = max(score for score, _ in scored)
        rivals = [each for other, each in scored if score - other < _CLEAR_LEAD / 2 and each not in same]
        if sort != "way" and score < EXACT and any(each.in_sight == top.in_sight for each in rivals):
            return []
        return [each for each in same if each.in_sight] or same

    def means(self, sort: Sort, words: str, labels: Iterable[str]) -> float:
        """How well the words fit the best of some labels that are on no control."""
        return max(
            self.scores(sort, words, [Element("", "text", each) for each in labels if each]), default=0.0
        )

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Those whose input was sent."""
        return tuple(move for move in self.situation.moves if move.effect is not Effect.BLOCKED)

    def did(self, *purposes: str) -> list[Move]:
        return [move for move in self.moves if move.purpose in purposes]

    @cached_property
    def last(self) -> Move | None:
        return next((move for move in reversed(self.moves) if move.action.verb is not Verb.WAIT), None)

    def brought_by(self, moves: Iterable[Move]) -> list[Element]:
        """What these moves put on the screen, and is still there."""
        refs = {each.ref for move in moves for each in move.change.shown}
        return [each for each in self.screen.elements if each.ref in refs and each.in_sight]

    def has_tried(self, control: Element) -> bool:
        """Also on an earlier load of the page, when the control had another ref."""
        is_address = "/" in control.href and not control.href.endswith("#")
        for move in self.situation.moves:
            if (target := move.action.target) and move.action.verb is Verb.CLICK:
                is_standing = not control.group("row") and (
                    control.group("nav") or move.url == self.screen.url
                )
                is_same = (target.role, target.name, target.href) == (
                    control.role,
                    control.name,
                    control.href,
                )
                if (
                    target.ref == control.ref
                    or (is_address and target.href == control.href)
                    or (is_standing and is_same)
                ):
                    return True
        return False

    @cached_property
    def controls(self) -> list[Element]:
        """Those that can be used, or revealed."""
        reachable: dict[str, bool] = {}

        def can_reach(control: Element) -> bool:
            if control.opener not in reachable:
                reachable[control.opener] = (
                    bool(control.opener) and way_to(control, self.situation) is not None
                )
            return "covered" not in control.states and reachable[control.opener]

        return [each for each in self.screen.controls if each.in_sight or can_reach(each)]

    @cached_property
    def pressable(self) -> list[Element]:
        return [each for each in self.controls if not takes_value(each) and "disabled" not in each.states]

    def is_listed(self, element: Element) -> bool:
        """Whether it belongs to one record among others."""
        return element.group("row") is not None and record_row(element, self.screen) is not None

    def press(self, control: Element, purpose: str, *, completes: bool = False) -> Decision:
        """Click it, or first do what reveals it."""
        if not control.in_sight or "disabled" in control.states:
            return reach(control, self.situation)
        return Decision((Choice(Action(Verb.CLICK, control), purpose=purpose, completes=completes),))


def do(action: Action, purpose: str) -> Decision:
    return Decision((Choice(action, purpose=purpose),))


def stuck(why: str, *guesses: Element) -> Decision:
    """The guesses are only for a person to pick from."""
    return Decision(
        tuple(Choice(Action(Verb.CLICK, each), 0.0) for each in guesses if each.in_sight), why=why
    )


def is_going(decision: Decision | None) -> bool:
    return decision is not None and (decision.finished or any(each.probability for each in decision.choices))
