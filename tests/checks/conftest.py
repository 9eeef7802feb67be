import pytest

from benchmarks.judging.run import JudgeAlone
from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline


@pytest.fixture
def judge():
    """`judge(criterion, screen, ...)` gives the Finding, with the keyless judge and no model."""

    def run(criterion, screen, baseline=None, moves=(), inputs=(), decider=None, surface=None):
        evidence = Evidence(surface, decider or JudgeAlone(entailment=False))
        return evidence.judge(criterion, Scene(screen, baseline, tuple(moves), tuple(inputs)), Deadline(60))

    return run
