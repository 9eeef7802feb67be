"""What stands between the loop and a remote decider."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Change, Move, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Claim, Decision, Judgement, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Usage
from surefoot.core.screen import Element, Screen
from surefoot.language.values import resolve
from surefoot.safety.redaction import Redactor

_RECENT = 4  # clauses ahead, and moves made before this clause


class Shielded:
    """A decider that is told names in place of values. Its answers are turned back."""

    remote = True

    def __init__(self, decider: Decider, redactor: Redactor) -> None:
        self._decider = decider
        self.is_model = decider.is_model
        self._redactor = redactor

    @property
    def name(self) -> str:
        return self._decider.name

    @property
    def threshold(self) -> float:
        return self._decider.threshold

    @property
    def usage(self) -> Usage:
        return self._decider.usage

    @property
    def models(self) -> Sequence[str]:
        return self._decider.models

    @property
    def notes(self) -> Sequence[str]:
        return self._decider.notes

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        texts = self._stand_ins(situation.texts)
        needed = replace(
            situation,
            answers={},
            texts=(),
            later=situation.later[:_RECENT],
            moves=_brief(situation.moves),
            earlier=_brief(situation.earlier[-_RECENT:], keep_last=False),
        )
        told = replace(self._redactor.apply(needed), texts=tuple(texts))
        decision = self._decider.decide(told, deadline)
        choices = tuple(self._real_choice(choice, situation, texts) for choice in decision.choices)
        return replace(decision, choices=choices, witness=_real(decision.witness, situation.screen))

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        told = self._redactor.apply(replace(claim, evidence=(), moves=_brief(claim.moves)))
        evidence = tuple(told.screen.by_ref[each.ref] for each in claim.evidence)
        judgement = self._decider.judge(replace(told, evidence=evidence), deadline)
        return judgement._replace(witness=_real(judgement.witness, claim.screen))

    def close(self) -> None:
        self._decider.close()

    def _stand_ins(self, texts: Sequence[Text]) -> dict[Text, Text]:
        """The real text behind each that is told. Two passwords must not become the same {password}."""
        real: dict[Text, Text] = {}
        meanings: dict[str, list[str]] = {}
        for text in texts:
            told = self._redactor.apply(text)
            values = meanings.setdefault(told.value, [])
            if text.value not in values:
                values.append(text.value)
            if at := values.index(text.value):
                told = told._replace(value=f"{told.value} (number {at + 1})")
            real[told] = text
        return real

    def _real_choice(self, choice: Choice, situation: Situation, texts: dict[Text, Text]) -> Choice:
        action, screen = choice.action, situation.screen
        target, text = _real(action.target, screen), action.text
        if text and target and action.verb is Verb.SELECT:
            options = (Text(each) for each in target.options if self._redactor.text(each) == text.value)
            text = next(options, texts.get(text, text))
        elif text:
            text = texts.get(text) or resolve(f'"{text.value}"', situation.inputs)
        return choice._replace(
            action=action._replace(target=target, text=text, destination=_real(action.destination, screen))
        )


def _brief(moves: Sequence[Move], *, keep_last: bool = True) -> tuple[Move, ...]:
    """Redacting takes time, so only the last action, and any waiting after it, keeps what it changed."""
    acted = [at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT]
    last = max(acted, default=0) if keep_last else len(moves)
    older = (replace(move, change=Change(navigated=move.change.navigated)) for move in moves[:last])
    return (*older, *moves[last:])


def _real(element: Element | None, screen: Screen) -> Element | None:
    if element is None:
        return None
    return screen.by_ref.get(element.ref) or next(
        (pane for pane in screen.panes if pane.ref == element.ref), element
    )
