"""How often criteria are judged rightly with no key: python -m benchmarks.judging"""

import argparse
from collections import Counter
from itertools import chain
from pathlib import Path

from benchmarks.judging.run import SETS, judge_screen, screens_of
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web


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
