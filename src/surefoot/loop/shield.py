"""What stands between the loop and a remote decider."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Text
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Claim, Decision, Judgement, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Usage
from surefoot.core.screen import Element, Screen
from surefoot.loop.redaction import Redactor


class Shielded:
    """A decider that is told names in place of values. Its answers are turned back."""

    remote = True

    def __init__(self, decider: Decider, redactor: Redactor) -> None:
        self._decider = decider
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
        told = self._redactor.apply(replace(situation, answers={}))
        decision = self._decider.decide(told, deadline)
        texts = dict(zip(told.texts, situation.texts, strict=True))
        choices = tuple(self._real_choice(choice, situation.screen, texts) for choice in decision.choices)
        return replace(decision, choices=choices, witness=_real(decision.witness, situation.screen))

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        judgement = self._decider.judge(self._redactor.apply(claim), deadline)
        return judgement._replace(witness=_real(judgement.witness, claim.screen))

    def close(self) -> None:
        self._decider.close()

    def _real_choice(self, choice: Choice, screen: Screen, texts: dict[Text, Text]) -> Choice:
        action = choice.action
        target = _real(action.target, screen)
        if target and target.options:
            texts = {Text(self._redactor.text(option)): Text(option) for option in target.options} | texts
        text = action.text and texts.get(action.text, action.text)
        return choice._replace(
            action=action._replace(target=target, text=text, destination=_real(action.destination, screen))
        )


def _real(element: Element | None, screen: Screen) -> Element | None:
    if element is None:
        return None
    return screen.by_ref.get(element.ref) or next(
        (pane for pane in screen.panes if pane.ref == element.ref), element
    )
