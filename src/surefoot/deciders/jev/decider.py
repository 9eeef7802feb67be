"""Jev as a Decider. It is told a redacted Situation."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Situation
from surefoot.core.result import Usage
from surefoot.core.screen import Screen
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev import statements
from surefoot.deciders.jev.answers import Answer, Question
from surefoot.deciders.jev.client import Client
from surefoot.deciders.jev.rounds import Limits
from surefoot.deciders.jev.service import Service
from surefoot.deciders.jev.statements import Opinion
from surefoot.deciders.jev.step import Step
from surefoot.deciders.prompting.history import wait_for_content
from surefoot.deciders.prompting.lines import LINE, Lines, size
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import PARAGRAPH, excerpt, fingerprint, screen_facts
from surefoot.deciders.remote import TOO_LARGE_NOTE, TooLarge, TooManyOptions
from surefoot.language.text import fold

T = TypeVar("T")

# Tried in turn when a server refuses a question's options. Ollama takes 26.
_LOWER_CAPS = (26, 16, 10, 5)
_FEW_QUESTIONS = 64  # in one request to such a server
_SMALLEST_STEP = 1000  # bytes


class JevDecider:
    remote = True
    is_model = True
    threshold = ask.ACT

    def __init__(self, service: Service) -> None:
        self.name = service.decider
        self.notes: list[str] = []
        self._client = Client(service)
        self._limits = Limits(service.most_options)
        self._last_size = 0
        # What has been answered about the current screen.
        self._screen: Hashable = None
        self._opinions: dict[str, Opinion] = {}

    @property
    def usage(self) -> Usage:
        return self._client.usage

    @property
    def models(self) -> Sequence[str]:
        return self._client.models

    def _ask(self, state: object, questions: Mapping[str, Question], deadline: Deadline) -> dict[str, Answer]:
        """Ollama refuses a choice of one option, whose answer is known anyway, and more than 64 questions."""
        answers = {
            name: {"type": "choice", "choice": option, "probabilities": {option: 1.0}}
            for name, each in questions.items()
            if each["type"] == "choice" and len(each["criteria"]) == 1
            for option in each["criteria"]
        }
        asked = [pair for pair in questions.items() if pair[0] not in answers]
        most = _FEW_QUESTIONS if self._limits.most_options <= _LOWER_CAPS[0] else len(questions)
        for at in range(0, len(asked), most):
            some = dict(asked[at : at + most])
            self._last_size = size([state, some])
            answers |= self._client.ask(state, some, deadline)
        return answers

    def is_compound(self, goal: str, deadline: Deadline) -> bool:
        answers = self._ask({"goal": goal}, {"compound": ask.compound()}, deadline)
        return bool(answers["compound"]["noul"] >= ask.COMPOUND)

    def asks_for_more(self, instruction: str, deadline: Deadline) -> bool:
        answers = self._ask({"instruction": instruction}, {"more": ask.more_than_a_course()}, deadline)
        return bool(answers["more"]["noul"] >= ask.MORE_THAN_A_COURSE)

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        self._look_at(situation.screen)
        return wait_for_content(situation) or self._shrinking(lambda: self._step(situation, deadline))

    def _step(self, situation: Situation, deadline: Deadline) -> Decision:
        step = Step(situation, self._limits, lambda state, asked: self._ask(state, asked, deadline))
        decision = step.decide()
        self._opinions |= {_wording(statement): opinion for statement, opinion in step.opinions.items()}
        if step.left_out:
            self._note(
                "A page had more controls than one request holds; the least relevant were not offered."
            )
        return decision

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        self._look_at(claim.screen)
        key = _wording(claim.text)
        if key not in self._opinions:
            self._opinions[key] = self._shrinking(lambda: self._opinion(claim, deadline, whole=False))
        opinion = self._opinions[key]
        if opinion.judgement(claim).holds is None and not opinion.saw_all and not opinion.final:
            self._opinions[key] = self._shrinking(lambda: self._opinion(claim, deadline, whole=True))
        return self._opinions[key].judgement(claim)

    def _opinion(self, claim: Claim, deadline: Deadline, *, whole: bool) -> Opinion:
        limits, facts = self._limits, screen_facts(claim.screen, claim.moves)
        room = min(ask.STATE_BYTES, limits.request_bytes) if whole else limits.step_bytes
        shown = excerpt(
            Lines(claim.screen),
            claim.moves,
            Relevance([claim.text]),
            room - size([facts, statements.about([claim.text])]),
            witnesses=claim.evidence,
            longest=PARAGRAPH if whole else 2 * LINE,
        )
        keys = [key for key in shown.lines if key in shown.witnesses]
        asked = statements.about([claim.text], keys, limits.most_options)
        answers = self._ask(facts | shown.state, asked, deadline)
        return statements.opinions([claim.text], answers, shown)[claim.text]._replace(final=whole)

    def close(self) -> None:
        self._client.close()

    def _look_at(self, screen: Screen) -> None:
        if (seen := fingerprint(screen)) != self._screen:
            self._screen, self._opinions = seen, {}

    def _shrinking(self, attempt: Callable[[], T]) -> T:
        """Try again with less whenever the server says that it is too much, and keep to that."""
        while True:
            limits = self._limits
            try:
                return attempt()
            except TooManyOptions:
                if (cap := next((cap for cap in _LOWER_CAPS if cap < limits.most_options), None)) is None:
                    raise
                self._limits = limits._replace(most_options=cap)
                self._note("The server caps a question's options; --max-options spares finding that out.")
            except TooLarge:
                half = min(self._last_size, limits.request_bytes) // 2
                if half < _SMALLEST_STEP:
                    raise
                self._limits = limits._replace(step_bytes=min(limits.step_bytes, half), request_bytes=half)
                self._note(TOO_LARGE_NOTE)

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)


def _wording(statement: str) -> str:
    """Signs count: what holds of "> 5" does not of "< 5"."""
    return fold(statement).rstrip(".。")
