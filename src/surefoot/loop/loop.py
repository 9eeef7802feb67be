"""The loop: observe, choose, guard, act, verify the effect, and judge, until one part is carried out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from time import perf_counter

from surefoot.core.action import Move, Source
from surefoot.core.decision import Choice, Situation
from surefoot.core.purposes import EXPLORE, PLAY
from surefoot.core.result import Reason
from surefoot.core.task import Sensitive, Task
from surefoot.loop.person.helping import Help, Pick
from surefoot.loop.proof import Proof, Unmet
from surefoot.loop.seams import Answer, Ask, Layer, Taken, Work
from surefoot.loop.sources.chain import Chain, Proposal
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Redirected, Skipped, Stop
from surefoot.safety.guard import classify
from surefoot.safety.sites import leaves_site
from surefoot.screens.forms import question_in
from surefoot.steps.passwords import passwords_in


@dataclass
class Loop:
    task: Task
    stepper: Stepper
    chain: Chain  # the step language, taught buttons, the decider and vision
    layers: Sequence[Layer]  # what stands in front of the chain, outermost first
    help: Help  # the person
    home: str  # the site that the run began on
    allowed: frozenset[Sensitive] = frozenset()
    _confirmed: frozenset[Sensitive] | None = None  # by a person, for the last action

    def carry_out(self, situation: Situation, work: Work) -> Proof:
        """Returns what shows that the part was done, or raises Stop."""
        first, self._confirmed = len(situation.earlier), None
        for layer in self.layers:
            layer.begin(situation, work)
        ask: Ask = partial(self.chain.consult, work=work)
        for layer in reversed(self.layers):
            ask = partial(layer.propose, ask=ask)
        unmet = ""
        while True:
            began = perf_counter()
            situation = self._observe(situation, first, unmet)
            try:
                answer, unmet = self._choose(situation, work, ask), ""
                if isinstance(answer, Proposal):
                    answer = self._act(answer, situation, work, began)
            except Unmet as criterion:
                unmet = criterion.why
                continue
            except Redirected as person:
                self.help.heed(person.step)
                continue
            except Skipped:
                work.is_live = True  # A recording must not keep the half that was done.
                return Proof("skipped")
            if answer:
                return reduce(lambda proof, layer: layer.end(proof, situation), self.layers, answer)

    def _observe(self, situation: Situation, first: int, unmet: str) -> Situation:
        """The last action has settled, so its screen is the present one."""
        stepper = self.stepper
        stepper.deadline.cap(0)
        said = (
            situation.part.text,
            situation.goal,
            *(each.text for each in situation.later),
            *self.help.hints,
        )
        for password in passwords_in(said, stepper.screen, situation.inputs):
            stepper.redactor.add_password(password)
        return replace(
            situation,
            screen=stepper.screen,
            moves=tuple(stepper.moves[first:]),
            hints=tuple(self.help.hints),
            verbs=stepper.surface.verbs,
            unmet=unmet,
        )

    def _choose(self, situation: Situation, work: Work, ask: Ask) -> Answer:
        stepper, prover = self.stepper, work.prover
        if proof := prover.on_arrival(situation):
            return proof
        answer = ask(situation)
        if isinstance(answer, Proposal) and not work.is_led:
            answer = prover.of_decision(answer, situation) or answer
        # The last action may have begun something that no surface could see.
        if _is_empty_handed(answer) and not work.is_led and stepper.catch_up():
            return None
        # What is wanted may be drawn right here, where the tree cannot see it.
        if isinstance(answer, Proposal) and answer.source is not Source.REPLAY:
            choice = answer.choice
            if (choice is None or choice.purpose == EXPLORE or choice.search) and stepper.look_closer():
                return None
        return answer

    def _act(self, proposal: Proposal, situation: Situation, work: Work, began: float) -> Proof | None:
        """The surface checks the target once more before the input. None means that the part goes on."""
        stepper, decision = self.stepper, proposal.decision
        choice, source, by_hand = proposal.choice, proposal.source, False
        if choice is None:
            helped = self.help.at_dead_end(proposal, situation, work, self.chain.threshold)
            if not isinstance(helped, Pick):
                return helped
            (choice, by_hand), source = helped, Source.PERSON
        classes = classify(choice.action, situation.screen, self.home, situation.inputs)
        is_guess = source in (Source.DECIDER, Source.VISION) or (work.is_led and source is Source.LITERAL)
        if is_guess and leaves_site(choice.action, situation.screen, self.home):
            classes |= {Sensitive.OFFSITE}
        for layer in self.layers:
            classes = layer.classes(choice.action, situation, classes)
        if not by_hand:
            self._check_budget(choice)
            by_hand = self._guard(choice, classes, decision.irreversible)
        tests = [] if by_hand else [layer.before(choice) for layer in self.layers]
        unseen = next(filter(None, tests), None)
        move = stepper.perform(choice, source, began, decision.choices, done=by_hand, unseen=unseen)
        work.tried.note(situation.screen, choice.action, move.effect, sensitive=bool(classes))
        for layer in self.layers:
            layer.after(Taken(move, situation.screen, choice, classes, decision.irreversible))
        if refusal := work.prover.refusal_of(move, situation):
            self.help.at_refusal(refusal, situation)
        return work.prover.of_operation(move, situation) if choice.completes and not work.is_led else None

    def _check_budget(self, choice: Choice) -> None:
        """Starting a video and searching a list are free, since there may be any number of either."""

        def is_free(one: Choice | Move) -> bool:
            return one.purpose == PLAY or one.search is not None

        free = sum(map(is_free, self.stepper.moves))
        if not is_free(choice) and len(self.stepper.steps) - free >= self.task.max_steps:
            message = f"The budget of {self.task.max_steps} actions is spent; see --max-steps."
            raise Stop(Reason.MAX_STEPS, message)

    def _guard(self, choice: Choice, classes: frozenset[Sensitive], irreversible: bool) -> bool:
        """Returns only with consent. True if a person gave it by doing the thing themselves."""
        needed, earlier, self._confirmed = classes - self.allowed, self._confirmed, None
        if unvouched := frozenset().union(*(layer.unvouched(classes) for layer in self.layers)):
            return self.help.asking.confirm(
                choice, needed | unvouched, cure="to record it, delete the recording"
            )
        if not needed and not (irreversible and not classes and self.allowed != frozenset(Sensitive)):
            return False
        # A person's yes also covers the app's own "Are you sure?".
        is_covered = (
            earlier is not None and needed <= earlier and question_in(self.stepper.moves[-1].change.shown)
        )
        by_hand = not is_covered and self.help.asking.confirm(choice, needed)
        self._confirmed = needed
        return by_hand


def _is_empty_handed(answer: Answer) -> bool:
    if isinstance(answer, Proof):
        return answer.kind == "none" and answer.probability is None
    return answer is not None and answer.choice is None and not answer.decision.choices
