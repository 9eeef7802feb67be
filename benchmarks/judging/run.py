"""Judging the labelled criteria of a set of screens, in a real browser."""

from pathlib import Path
from typing import NamedTuple

import yaml

from surefoot.checks import Evidence, Finding, Scene
from surefoot.core.deadline import Deadline
from surefoot.deciders.judging import Judge

DEVELOPMENT = Path(__file__).with_name("development.yaml")
NAMES = ("development", "records", "lookalikes", "held_out", "paraphrases")
SETS = [DEVELOPMENT.with_stem(name) for name in NAMES]


class Outcome(NamedTuple):
    screen: str
    criterion: str
    truth: bool
    finding: Finding


class JudgeAlone:
    """The keyless decider, less its choice of actions."""

    is_model = False

    def __init__(self, entailment):
        self._judge = Judge(entailment=entailment)

    def judge(self, claim, deadline):
        return self._judge.judge(claim)


def screens_of(path):
    return yaml.safe_load(path.read_text("utf-8"))["screens"]


def judge_screen(surface, screen, entailment):
    surface.page.goto("about:blank")
    surface.page.set_content(f"<!doctype html>{screen['html']}")
    deadline = Deadline(600)
    evidence, scene = Evidence(surface, JudgeAlone(entailment)), Scene(surface.settle(deadline))
    return [
        Outcome(screen["name"], criterion, key == "holds", evidence.judge(criterion, scene, deadline))
        for key in ("holds", "does_not_hold")
        for criterion in screen[key]
    ]
