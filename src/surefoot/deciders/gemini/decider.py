"""Gemini as a Decider. It is told a redacted Situation, and shown a masked screenshot."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Move
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Situation
from surefoot.core.eyes import Camera
from surefoot.core.result import Usage
from surefoot.deciders.gemini import wording
from surefoot.deciders.gemini.client import Client, from_user
from surefoot.deciders.gemini.conversation import Conversation, Turn
from surefoot.deciders.gemini.eyes import GeminiEyes, for_sending
from surefoot.deciders.gemini.service import SUMMARY_MODEL, Service
from surefoot.deciders.gemini.step import Step, as_text
from surefoot.deciders.prompting.history import recount, wait_for_content
from surefoot.deciders.prompting.lines import LINE, Lines
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, screen_facts
from surefoot.language.tone import has_negation

_SUMMARY_SECONDS = 90.0
_OUTCOMES = {"finish": "Noted as finished.", "give_up": "Noted: no way on."}


class GeminiDecider:
    name = "gemini"
    remote = True
    is_model = True
    threshold = wording.ACT

    def __init__(self, service: Service) -> None:
        self._client = Client(service)
        self.eyes = GeminiEyes(self._client)
        self._conversation = Conversation(self._summarise)
        self._camera: Camera | None = None
        self._open: tuple[Turn, Situation] | None = None  # a call whose outcome the model has yet to hear

    @property
    def usage(self) -> Usage:
        return self._client.usage

    @property
    def models(self) -> Sequence[str]:
        return self._client.models

    @property
    def notes(self) -> Sequence[str]:
        failed = f"{SUMMARY_MODEL} failed to summarise earlier turns, so they were sent as they were."
        return [failed] if self._conversation.failures else []

    def use_camera(self, camera: Camera) -> None:
        self._camera = camera

    def asks_for_more(self, instruction: str, deadline: Deadline) -> bool:
        asked = [from_user(as_text({"instruction": instruction}))]
        call = self._client.call(wording.SCREEN_GOAL, asked, [wording.VERDICT], deadline)
        return self._client.number(call, "probability") >= wording.MORE_THAN_A_COURSE

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        if waiting := wait_for_content(situation):
            return waiting
        self._close_turn(situation)
        png = self._picture(deadline)
        step = Step(situation, self._client, sees=png is not None)
        while True:
            contents = [*self._conversation.contents(), from_user(step.observation, png)]
            call = self._client.call(wording.DECIDE, contents, step.functions, deadline)
            turn = Turn(step.brief, call)
            if step.lists_more(call):
                self._conversation.add(replace(turn, outcome="The next turn lists them."))
                continue
            turn.outcome = _OUTCOMES.get(call.name, turn.outcome)
            self._conversation.add(turn)
            self._open = None if call.name in _OUTCOMES else (turn, situation)
            return step.decision(call)

    def _close_turn(self, now: Situation) -> None:
        """Steps that others chose meanwhile are told as text, never as calls that the model did not make."""
        if self._open:
            (turn, then), self._open = self._open, None
            if made := _made_since(then, now):
                turn.outcome = "; then ".join(map(recount, made))

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        """Outside the conversation, so that the model is not asked to mark its own work."""
        lines, relevance = Lines(claim.screen), Relevance([claim.text])
        shown = excerpt(
            lines, claim.moves, relevance, wording.CLAIM_BYTES, witnesses=claim.evidence, longest=10 * LINE
        )
        state = {"statement": claim.text, **screen_facts(claim.screen, claim.moves), **shown.state}
        state["witnesses"] = " ".join(key for key in shown.lines if key in shown.witnesses)
        asked = [from_user(as_text(state), self._picture(deadline))]
        call = self._client.call(wording.JUDGE, asked, [wording.VERDICT], deadline)
        probability = self._client.number(call, "probability")
        witness = shown.elements.get(str(call.arguments.get("witness")))
        witness = witness if witness in claim.evidence else None
        # Only what is there can be proved from a part of the screen.
        sound = shown.whole or (witness is not None and not has_negation(claim.text))
        return Judgement(True if probability >= wording.YES and sound else None, probability, witness)

    def close(self) -> None:
        self._client.close()

    def _picture(self, deadline: Deadline) -> bytes | None:
        return for_sending(self._camera(deadline)) if self._camera else None

    def _summarise(self, record: str) -> str:
        return self._client.write(wording.SUMMARISE, record, Deadline(_SUMMARY_SECONDS), model=SUMMARY_MODEL)


def _made_since(then: Situation, now: Situation) -> Sequence[Move]:
    """A situation holds the moves for its instruction, and only the last few from before it."""
    if now.part == then.part and now.moves:
        return now.moves[len(then.moves) :]
    known = [recount(move) for move in (*then.earlier, *then.moves)]
    recent = [*now.earlier, *now.moves]
    told = [recount(move) for move in recent]
    shared = (size for size in range(min(len(known), len(told)), 0, -1) if known[-size:] == told[:size])
    return recent[next(shared, 0) :] or recent[-1:]
