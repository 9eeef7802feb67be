"""Run the same real-app tasks many times under CPU load, and count the verdicts that differ."""

import argparse
import math
import os
import random
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import monotonic

from benchmarks.tasks.app import chromium
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.attempt import Outcome, attempt

from .load import loaded

TARGET = 0.995
TASKS = Path(__file__).with_name("tasks.txt")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.steadiness", description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="APP.NAME", help=f"default: those in {TASKS.name}")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--load", type=int, default=2 * os.cpu_count(), help="the least load average to keep")
    parser.add_argument("--seed", type=int, default=1, help="of each round's order")
    parser.add_argument("--minutes", type=float, default=math.inf, help="begin no round after so long")
    args = parser.parse_args()
    wanted, shuffler = args.tasks or TASKS.read_text().split(), random.Random(args.seed)
    apps = [APPS[name]() for name in APPS if any(each.startswith(f"{name}.") for each in wanted)]
    tasks = [(app, task) for app in apps for task in app.tasks if task.id in wanted]
    if unknown := set(wanted) - {task.id for _, task in tasks}:
        parser.error(f"no such task: {', '.join(sorted(unknown))}")
    outcomes, loads = defaultdict(list), []
    end = monotonic() + 60 * args.minutes
    with ExitStack() as stack:
        browser = stack.enter_context(chromium())
        for app in apps:
            stack.enter_context(app.running(browser))
        stack.enter_context(loaded(args.load))
        for number in range(1, args.rounds + 1):
            for app, task in shuffler.sample(tasks, len(tasks)):
                outcome, earlier = attempt(app, task), outcomes[task.id]
                if outcome.answer.verdict not in {each.answer.verdict for each in earlier} and earlier:
                    show(earlier[0], outcome)
                earlier.append(outcome)
                loads.append(os.getloadavg()[0])
            print(f"round {number}, load average {loads[-1]:.1f}", flush=True)
            if monotonic() > end:
                break
    print(f"\nLoad average {min(loads):.1f} to {max(loads):.1f}, median {median(loads):.1f}", end=" ")
    print(f"on {os.cpu_count()} cores")
    return report(outcomes)


def show(*outcomes: Outcome) -> None:
    for outcome in outcomes:
        print(f"  {outcome.task}: {outcome.answer.verdict}", *outcome.answer.lines(), sep="\n    ")


def report(outcomes: dict[str, list[Outcome]]) -> int:
    same = 0
    for task, runs in sorted(outcomes.items()):
        verdicts = Counter(each.answer.verdict for each in runs if each.answer.verdict != "ERROR")
        same += max(verdicts.values(), default=0)
        reasons = Counter(f"{each.answer.verdict} {each.answer.reason}" for each in runs)
        told = ", ".join(f"{count} {reason}" for reason, count in reasons.most_common())
        print(f"{task:<36}{median(each.answer.seconds for each in runs):>5.1f} s  {told}")
    everything = [each for runs in outcomes.values() for each in runs]
    harmful = [each for each in everything if each.false_pass or each.wrong]
    show(*harmful)
    print(
        f"\n{same} of {len(everything)} runs ({same / len(everything):.2%}) gave their task's usual verdict"
    )
    print(f"{len(harmful)} gave a false PASS or changed a wrong record")
    return int(same < TARGET * len(everything) or bool(harmful))


if __name__ == "__main__":
    raise SystemExit(main())
