"""Run Surefoot on tasks in real apps, and judge each by the app's own data."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from . import report
from .app import App, chromium
from .apps import APPS
from .attempt import attempt, flaw
from .new_apps import NEW_APPS
from .task import Task

HALVES = {"development": list(APPS)[0::2], "test": list(APPS)[1::2], "new": list(NEW_APPS)}
TOTALS_ONLY = ("test", "new")
KNOWN = APPS | NEW_APPS

Selection = list[tuple[App, list[Task]]]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tasks", description=__doc__)
    parser.add_argument(
        "apps", nargs="*", metavar="APP", help=f"{', '.join(KNOWN)} (default: all but the new ones)"
    )
    parser.add_argument(
        "--half", choices=list(HALVES), help="only those apps; of `test` and `new`, only the totals"
    )
    parser.add_argument("--task", nargs="+", action="extend", default=[], metavar="ID", help="APP.NAME[#N]")
    parser.add_argument(
        "--wording",
        action="append",
        choices=["0", "1", "2", "3", "4", "all"],
        help="run each task's Nth rewording; repeatable (default: 0, the task's own)",
    )
    parser.add_argument("--decider", choices=["local", "jev"], default="local")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write every outcome here")
    parser.add_argument("--solve", action="store_true", help="prove the checkers by script, without Surefoot")
    parser.add_argument("-v", "--verbose", action="store_true", help="print the steps of each miss")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(KNOWN):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    names = args.apps or (KNOWN if args.half or args.task else APPS)
    apps = [KNOWN[name]() for name in names if name in HALVES.get(args.half, KNOWN)]
    if unknown := set(args.task) - {task.id for app in apps for task in app.tasks + app.rewordings}:
        parser.error(f"no such task: {', '.join(sorted(unknown))}")
    selection = [(app, [t for t in app.tasks + app.rewordings if chosen(t, args)]) for app in apps]
    return prove(selection) if args.solve else measure(selection, args)


def chosen(task: Task, args: argparse.Namespace) -> bool:
    if task.wording and task.id in args.task:
        return True
    named = task.original in args.task or not args.task
    return named and bool({str(task.wording), "all"} & set(args.wording or ["0"]))


def each(selection: Selection) -> Iterator[tuple[App, Task]]:
    with chromium() as browser:
        for app, tasks in selection:
            if tasks:
                with app.running(browser):
                    yield from ((app, task) for task in tasks)


def prove(selection: Selection) -> int:
    flawed = False
    for app, task in each(selection):
        with app.open(task) as trial:
            found = flaw(trial)
        print(f"{task.id:<40}{found or 'sound'}", flush=True)
        flawed |= bool(found)
    return int(flawed)


def measure(selection: Selection, args: argparse.Namespace) -> int:
    outcomes = []
    for app, task in each(selection):
        outcomes.append(outcome := attempt(app, task, decider=args.decider))
        if args.half in TOTALS_ONLY:
            continue
        print(report.line(outcome), flush=True)
        if args.verbose and outcome.miss:
            for detail in [f"goal: {task.goal} {task.options}", *outcome.answer.lines(), *outcome.changes]:
                print(f"    {detail}")
    print(f"\n{report.table(outcomes)}")
    if args.json and args.half not in TOTALS_ONLY:
        document = {"version": 1, "decider": args.decider, "outcomes": [asdict(o) for o in outcomes]}
        args.json.write_text(
            json.dumps(document, indent=1, ensure_ascii=False, default=str), encoding="utf-8"
        )
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
