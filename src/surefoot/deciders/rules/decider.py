"""The embedded decider: from the kind of clause to the errand that carries it out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Situation
from surefoot.core.purposes import WAITING
from surefoot.core.result import Usage
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, act, is_sure, stuck
from surefoot.deciders.rules.errands.apply import apply_verb
from surefoot.deciders.rules.errands.chores import chore
from surefoot.deciders.rules.errands.create import create, fill_form
from surefoot.deciders.rules.errands.edit import edit
from surefoot.deciders.rules.errands.explicit import carry_out
from surefoot.deciders.rules.errands.filtering import filter_list
from surefoot.deciders.rules.errands.look import open_place
from surefoot.deciders.rules.errands.membership import attach, detach
from surefoot.deciders.rules.errands.other import do
from surefoot.deciders.rules.errands.search import search
from surefoot.deciders.rules.errands.sign_in import pass_wall, sign_in
from surefoot.deciders.rules.errands.sorting import sort_list
from surefoot.deciders.rules.grasping import grasp, without_doubt
from surefoot.deciders.rules.judging import Judge
from surefoot.deciders.rules.models import Embedder
from surefoot.language.meaning import terms
from surefoot.screens.forms import password_to_sign_in, shows_captcha

_ERRANDS: dict[str | None, Callable[[Errand], Decision]] = {
    "sign_in": sign_in,
    "fill": fill_form,
    "create": create,
    "edit": edit,
    "delete": apply_verb,
    "attach": attach,
    "detach": detach,
    "search": search,
    "open": open_place,
    "filter": filter_list,
    "sort": sort_list,
    "do": do,
}
# Goals that are pursued on this side of a sign-in form.
_OUTSIDE = frozenset({"#sign_in", "#sign_up", "#sign_out", "#forgot"})


class LocalDecider:
    name = "local"
    remote = False
    is_model = False
    threshold = thresholds.ACT
    usage = Usage()

    def __init__(self) -> None:
        self._judge = Judge()
        self._embedder = Embedder()

    @property
    def models(self) -> Sequence[str]:
        return list(dict.fromkeys([*self._embedder.models, *self._judge.models]))

    @property
    def notes(self) -> Sequence[str]:
        return list(dict.fromkeys([*self._embedder.notes, *self._judge.notes]))

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        errand = Errand(situation, self._embedder.similarities)
        if particular := chore(errand):
            return particular
        grasped = grasp(errand)
        if grasped is None:
            return stuck("the names on this screen leave its meaning in doubt")
        errand = errand.recast(grasped.clause)
        return without_doubt(_pursue(errand), errand, grasped.doubts)

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        return self._judge.judge(claim)

    def close(self) -> None:
        """Models stay loaded for the next run in this process."""


def _pursue(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    if clause.verb is not None:
        return carry_out(errand)
    if errand.is_on_its_way():
        return act(Action(Verb.WAIT, seconds=2.0), WAITING)
    outside = clause.intent == "fill" or not _OUTSIDE.isdisjoint(terms(clause.text))
    if not outside and clause.intent != "sign_in" and (signing := pass_wall(errand)):
        return signing
    decision = _ERRANDS[clause.intent](errand)
    if decision.finished or is_sure(decision):
        return decision
    walled = shows_captcha(screen) or (not outside and password_to_sign_in(screen) is not None)
    return replace(decision, sign_in=decision.sign_in or walled)
