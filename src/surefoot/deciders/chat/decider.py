"""A chat model as a Decider. It is told a redacted Situation and may be shown a masked screenshot."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from surefoot.core.action import Move
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Situation
from surefoot.core.eyes import Camera
from surefoot.core.screen import Screen
from surefoot.deciders.chat import wording
from surefoot.deciders.chat.actions import Batch
from surefoot.deciders.chat.answers import Answer
from surefoot.deciders.chat.client import Blind
from surefoot.deciders.chat.conversation import Conversation, Turn
from surefoot.deciders.chat.formats import from_user
from surefoot.deciders.chat.model import ChatModel, for_sending
from surefoot.deciders.chat.service import Service
from surefoot.deciders.chat.step import Ending, More, Step, marked
from surefoot.deciders.prompting.history import recount, wait_for_content
from surefoot.deciders.prompting.lines import LINE, Lines
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, fingerprint, screen_facts
from surefoot.deciders.remote import TOO_LARGE_NOTE, TooLarge
from surefoot.language.tone import has_negation

T = TypeVar("T")

_SUMMARY_SECONDS = 90.0
_SMALLEST_SHARE = 1 / 16


class ChatDecider(ChatModel):
    is_model = True
    threshold = wording.ACT

    def __init__(self, service: Service, *, sees: bool) -> None:
        super().__init__(service)
        self.name = service.name
        self.eyes = self
        self._sees, self._share = sees, 1.0
        self._notes: set[str] = set()
        self._camera: Camera | None = None
        self._conversation = Conversation(self._summarise)
        self._last: Situation | None = None  # when the model was last asked
        self._batch: Batch | None = None
        # What has been answered about the current screen.
        self._screen: Hashable = None
        self._judged: dict[str, Judgement] = {}

    @property
    def notes(self) -> Sequence[str]:
        failed = (
            f"{self.service.summary_model} failed to summarise earlier turns, so they were sent as they were."
        )
        return [*sorted(self._notes), *([failed] if self._conversation.failures else [])]

    def use_camera(self, camera: Camera) -> None:
        self._camera = camera

    def asks_for_more(self, instruction: str, deadline: Deadline) -> bool:
        asked = [from_user(wording.as_text({"instruction": instruction}))]
        probability, _ = self.ask(
            wording.SCREEN_GOAL,
            asked,
            wording.PROBABILITY,
            lambda answer: answer.share("probability"),
            deadline,
        )
        return probability >= wording.MORE_THAN_A_COURSE

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        if self._batch and (following := self._batch.next(situation)):
            return following
        self._batch = None
        return wait_for_content(situation) or self._adapting(
            lambda png: self._step(situation, png, deadline), deadline
        )

    def _step(self, situation: Situation, png: bytes | None, deadline: Deadline) -> Decision:
        sees = png is not None and situation.screen.viewport is not None
        step, rules = Step(situation, self._share, sees=sees), wording.DECIDE + wording.POINTING * sees
        while True:
            # A hosted service caches the schema with the prompt and is slow to compile a new one, so only
            # a server of one's own is given this screen's keys in it. Code checks the keys in either case.
            schema = step.schema(with_keys=self.service.is_own)
            messages = self._conversation.ending_with(from_user(step.observation, png))
            found, said = self.ask(rules, messages, schema, step.read, deadline)
            made = "; then ".join(map(recount, _made_since(self._last, situation))) if self._last else ""
            self._conversation.add(Turn(f"Result: {made}. {step.brief}" if made else step.brief, said))
            self._last = situation
            if isinstance(found, More):
                step.show(found)
            elif isinstance(found, Ending):
                self._on(situation.screen, situation.moves, deadline).update(
                    {text: each for text, each in found.shown.items() if not has_negation(text)}
                )
                return found.decision
            else:
                self._batch = Batch(found, situation)
                return found[0].decision

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        """Unless the answer that ended the work has settled it, it is asked outside the conversation."""
        judged = self._on(claim.screen, claim.moves, deadline)
        known = judged.get(claim.text)
        if known is None or (
            known.witness and known.witness.ref not in {each.ref for each in claim.evidence}
        ):
            judged[claim.text] = self._adapting(lambda png: self._judgement(claim, png, deadline), deadline)
        return judged[claim.text]

    def _judgement(self, claim: Claim, png: bytes | None, deadline: Deadline) -> Judgement:
        room, relevance = int(wording.WHOLE_SCREEN_BYTES * self._share), Relevance([claim.text])
        shown = excerpt(
            Lines(claim.screen), claim.moves, relevance, room, witnesses=claim.evidence, longest=10 * LINE
        )
        state = {"statement": claim.text, **screen_facts(claim.screen, claim.moves), **shown.state}

        def read(answer: Answer) -> Judgement:
            probability, key = answer.share("probability"), (answer.text("witness") or "").rstrip("*")
            witness = shown.elements[key] if key in shown.witnesses else None
            # Only what is there can be proved from a part of the screen.
            sound = shown.whole or (witness is not None and not has_negation(claim.text))
            return Judgement(True if probability >= wording.YES and sound else None, probability, witness)

        asked = [from_user(wording.as_text(state | {"screen": marked(shown)}), png)]
        return self.ask(wording.JUDGE, asked, wording.VERDICT, read, deadline)[0]

    def _on(self, screen: Screen, moves: Sequence[Move], run: Deadline) -> dict[str, Judgement]:
        """What has been judged of this screen in this run, unless a drawing on it may have changed."""
        seen = fingerprint(screen), len(moves), run
        if seen != self._screen or "dark_zones" in screen.gaps:
            self._screen, self._judged = seen, {}
        return self._judged

    def _adapting(self, attempt: Callable[[bytes | None], T], deadline: Deadline) -> T:
        """Tries again with less whenever the server says that it cannot take so much, and keeps to that."""
        png = for_sending(self._camera(deadline)) if self._sees and self._camera else None
        while True:
            try:
                return attempt(png)
            except Blind:
                self._sees, png = False, None
                self._notes.add("The model takes no pictures, so it was shown only the text of each screen.")
            except TooLarge:
                if self._share <= _SMALLEST_SHARE:
                    raise
                self._share /= 2
                self._notes.add(TOO_LARGE_NOTE)

    def _summarise(self, record: str) -> str:
        return self.write(wording.SUMMARISE, record, Deadline(_SUMMARY_SECONDS), self.service.summary_model)


def _made_since(then: Situation, now: Situation) -> Sequence[Move]:
    """A situation holds the moves for its instruction, and only the last few from before it."""
    if now.part == then.part and len(now.moves) >= len(then.moves):
        return now.moves[len(then.moves) :]
    known = [recount(move) for move in (*then.earlier, *then.moves)]
    recent = [*now.earlier, *now.moves]
    told = [recount(move) for move in recent]
    shared = (size for size in range(min(len(known), len(told)), 0, -1) if known[-size:] == told[:size])
    return recent[next(shared, 0) :]
