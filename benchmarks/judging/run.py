"""How often criteria are judged rightly with no key: python -m benchmarks.judging.run"""

import argparse
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import yaml

from surefoot.core.deadline import Deadline
from surefoot.deciders.local.judging import Judge
from surefoot.loop.evidence import Evidence, Finding, Scene
from surefoot.surfaces.web import open_web

DEVELOPMENT = Path(__file__).with_name("development.yaml")
SETS = [DEVELOPMENT, DEVELOPMENT.with_name("held_out.yaml"), DEVELOPMENT.with_name("paraphrases.yaml")]


class Outcome(NamedTuple):
    screen: str
    criterion: str
    truth: bool
    finding: Finding


class JudgeAlone:
    """The keyless decider, less its choice of actions."""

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


def report(name, outcomes, misses):
    counts = Counter((outcome.truth, outcome.finding.holds) for outcome in outcomes)
    print(f"{name}: {len(outcomes)} criteria")
    for truth in (True, False):
        passed, failed, uncertain = (counts[truth, holds] for holds in (True, False, None))
        print(f"  {truth!s:5}  PASS {passed:3}  FAIL {failed:3}  UNCERTAIN {uncertain:3}")
    for screen, criterion, truth, finding in outcomes if misses else ():
        if finding.holds is not truth and (truth or finding.holds):
            label = "missed" if finding.holds is None else "WRONG"
            print(f"  {label} [{screen}] {criterion}: {finding.why}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=SETS)
    parser.add_argument("--misses", action="store_true", help="list wrong verdicts and missed truths")
    parser.add_argument("--entailment", action="store_true", help="also use the entailment model")
    arguments = parser.parse_args()
    surface = open_web("about:blank", deadline=Deadline(60))
    try:
        for path in arguments.files:
            judged = (judge_screen(surface, screen, arguments.entailment) for screen in screens_of(path))
            report(path.stem, list(chain.from_iterable(judged)), arguments.misses)
    finally:
        surface.close()


if __name__ == "__main__":
    main()
