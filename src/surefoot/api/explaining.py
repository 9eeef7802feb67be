"""`surefoot explain`: reading an instruction, against a target's screen if one is given."""

from __future__ import annotations

from contextlib import closing

from surefoot.api.deciders import DECIDERS, decider_name
from surefoot.api.options import Options
from surefoot.api.session import Session
from surefoot.api.targets import TARGETS
from surefoot.api.tasks import build_task
from surefoot.course.aim import is_only_a_course
from surefoot.loop import explaining
from surefoot.safety.redaction import Redactor


def explain(options: Options) -> explaining.Explanation:
    if any(getattr(options, name) for target in TARGETS for name in target.chosen_by):
        with Session(options) as session:
            return session.explain()
    redactor = Redactor(options.inputs)
    with closing(DECIDERS[decider_name(options)](options)) as decider:
        return explaining.explain(
            build_task(options), decider, redactor, None, lambda target: (), is_only_a_course
        )
