"""What stands between the loop and a remote decider."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from surefoot.core.action import Action, Change, Move, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Part, Situation
from surefoot.core.protocols import Decider, ScreensGoals
from surefoot.core.result import Usage
from surefoot.core.screen import MESSAGE_ROLES, Element, Screen
from surefoot.safety.redaction import Redactor
from surefoot.safety.stand_ins import StandIns

_MOST_EARLIER = 12  # moves from before this instruction
_MOVES_WITH_TEXTS = 12
_MOST_TEXTS = 30  # of what one of those moves showed, and of what it took away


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
    def is_model(self) -> bool:
        return self._decider.is_model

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

    def asks_for_more(self, instruction: str, deadline: Deadline) -> bool:
        told = self._redactor.text(instruction)
        return isinstance(self._decider, ScreensGoals) and self._decider.asks_for_more(told, deadline)

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        said = (situation.goal, situation.part.text, situation.task, *situation.hints)
        stand_ins = StandIns(said, situation.inputs, self._redactor)
        decision = self._decider.decide(self._told(situation, stand_ins), deadline)
        choices = tuple(
            each._replace(action=self._real_action(each.action, situation.screen, stand_ins))
            for each in decision.choices
        )
        witness = decision.witness
        if witness and not witness.ref:
            facts = (each for each in situation.witnesses if not each.ref)
            witness = next((each for each in facts if self._redactor.apply(each) == witness), None)
        return replace(decision, choices=choices, witness=_real(witness, situation.screen))

    def _told(self, situation: Situation, stand_ins: StandIns) -> Situation:
        earlier = situation.earlier[-_MOST_EARLIER:]
        history = _brief((*earlier, *situation.moves))
        moves = tuple(_with_name(each, self._redactor.apply(each), stand_ins.names) for each in history)
        screen = self._redactor.apply(situation.screen)
        if stand_ins.names:
            pairs = zip(situation.screen.elements, screen.elements, strict=True)
            named = (
                told._replace(value=stand_ins.names.get(real.value or "", told.value)) for real, told in pairs
            )
            screen = replace(screen, elements=tuple(named))
        return Situation(
            stand_ins.told(situation.goal),
            Part(stand_ins.told(situation.part.text)),
            screen,
            task=stand_ins.told(situation.task),
            criterion=situation.criterion and stand_ins.told(situation.criterion),
            moves=moves[len(earlier) :],
            earlier=moves[: len(earlier)],
            inputs=self._redactor.apply(situation.inputs),
            hints=tuple(map(stand_ins.told, situation.hints)),
            verbs=situation.verbs,
            texts=tuple(map(Text, stand_ins.names.values())),
            witnesses=tuple(
                screen.by_ref.get(each.ref) or self._redactor.apply(each) for each in situation.witnesses
            ),
            unmet=self._redactor.text(situation.unmet),
        )

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        told = self._redactor.apply(replace(claim, evidence=(), moves=_brief(claim.moves)))
        evidence = tuple(told.screen.by_ref[each.ref] for each in claim.evidence)
        judgement = self._decider.judge(replace(told, evidence=evidence), deadline)
        return judgement._replace(witness=_real(judgement.witness, claim.screen))

    def close(self) -> None:
        self._decider.close()

    def _real_action(self, told: Action, screen: Screen, stand_ins: StandIns) -> Action:
        target, text = _real(told.target, screen), told.text
        if text and target and told.verb is Verb.SELECT:
            text = next(
                (Text(each) for each in target.options if self._redactor.text(each) == text.value), text
            )
        elif text and text.input:
            text = stand_ins.real(f"{{{text.input}}}")
        elif text and target and told.target and told.verb is Verb.TYPE:
            text = _real_entry(text.value, told.target.value or "", target.value or "", stand_ins)
        elif text:
            text = stand_ins.real(text.value)
        return told._replace(target=target, text=text, destination=_real(told.destination, screen))


def _real_entry(told: str, told_value: str, value: str, stand_ins: StandIns) -> Text:
    """What a field holds is kept as it is, though its redacted spelling may stand for another."""
    if told_value and told != told_value:
        if told.startswith(told_value):
            return Text(value + _real_addition(told.removeprefix(told_value), stand_ins))
        if told.endswith(told_value):
            return Text(_real_addition(told.removesuffix(told_value), stand_ins) + value)
    return stand_ins.real(told)


def _real_addition(told: str, stand_ins: StandIns) -> str:
    words = told.strip(" ,\n")
    return told.replace(words, stand_ins.real(words).value, 1)


def _with_name(real: Move, told: Move, names: Mapping[str, str]) -> Move:
    name = names.get(real.action.text.value) if real.action.text else None
    return replace(told, action=told.action._replace(text=Text(name))) if name else told


def _brief(moves: Sequence[Move]) -> tuple[Move, ...]:
    """Redacting takes time, so only the last action, and any waiting after it, keeps all that it changed."""
    last = max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0)
    older = (
        replace(move, change=_in_brief(move, _MOST_TEXTS if last - at <= _MOVES_WITH_TEXTS else 1))
        for at, move in enumerate(moves[:last])
    )
    return (*older, *moves[last:])


def _in_brief(move: Move, most: int) -> Change:
    """What became of its target, its messages, and some text that may yet have to be typed elsewhere."""
    change, target = move.change, move.action.target
    own = tuple(pair for pair in change.altered if target and pair[1].ref == target.ref)
    shown, gone = (tuple(sorted(each, key=_rank)[:most]) for each in (change.shown, change.vanished))
    return Change(shown, gone, own, change.navigated)


def _rank(element: Element) -> tuple[bool, ...]:
    is_label = element.is_control and not element.value
    return element.role not in MESSAGE_ROLES, is_label, element.group("nav") is not None


def _real(element: Element | None, screen: Screen) -> Element | None:
    if element is None:
        return None
    return screen.by_ref.get(element.ref) or next(
        (pane for pane in screen.panes if pane.ref == element.ref), element
    )
