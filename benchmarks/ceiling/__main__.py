"""Measure how many of the real-app tasks Surefoot can do when the right actions are known."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from benchmarks.tasks.__main__ import each
from benchmarks.tasks.app import App
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.attempt import Answer
from benchmarks.tasks.task import Task

from . import model, report, steps, tracing
from .solutions import plain_actions

PARTS = {"steps": steps.attempt, "model": model.attempt}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ceiling", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(APPS)} (default: all)")
    parser.add_argument("--part", choices=PARTS, help="run only this part")
    parser.add_argument("--task", nargs="+", action="extend", default=[], metavar="ID", help="APP.NAME")
    parser.add_argument("--retrace", action="store_true", help="trace again, as after a change to a surface")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write every outcome here")
    parser.add_argument("-v", "--verbose", action="store_true", help="print the steps of each miss")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(APPS):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    apps = [APPS[name]() for name in args.apps or APPS]
    possible = {task.id for app in apps for task in app.tasks if task.possible}
    if unknown := set(args.task) - possible:
        parser.error(f"no such task that can be done: {', '.join(sorted(unknown))}")
    outcomes = []
    for app, task in each([(app, [t for t in app.tasks if t.id in (args.task or possible)]) for app in apps]):
        trace = (not args.retrace and tracing.cached(task)) or tracing.trace(app, task)
        for part in [args.part] if args.part else PARTS:
            outcomes.append(outcome := measure(part, app, task, trace))
            print(report.line(outcome), flush=True)
            for detail in report.details(outcome) if args.verbose and outcome.miss else ():
                print(f"    {detail}", flush=True)
    print(f"\n{report.table(outcomes)}")
    if args.json:
        document = {"version": 1, "outcomes": [asdict(outcome) for outcome in outcomes]}
        args.json.write_text(json.dumps(document, indent=1, ensure_ascii=False), encoding="utf-8")
    return 0


def measure(part: str, app: App, task: Task, trace: tracing.Trace) -> report.Outcome:
    if trace.problem:
        untraced = report.Attempt(Answer("ERROR", "not traced", trace.problem, [], 0.0))
        return report.Outcome(part, task.id, False, [], untraced)
    with app.open(task) as trial:
        attempt = PARTS[part](trial, plain_actions(trace))
        found = trial.judge()
    return report.Outcome(part, task.id, found.done and not attempt.faults, found.wrong, attempt)


if __name__ == "__main__":
    raise SystemExit(main())
