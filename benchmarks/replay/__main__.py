"""Replay real-app tasks beside their emitted tests, and after harmless changes and regressions."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import monotonic

from ..tasks.app import App, chromium
from ..tasks.apps import APPS
from . import changes, suite, timing

PARTS = {"suite": suite, "changes": changes, "timing": timing}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replay", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(APPS)} (default: all)")
    parser.add_argument("--part", choices=PARTS, help="only this part (default: suite and changes)")
    parser.add_argument(
        "--seconds", type=float, default=150, help="for timing; each app gets one task at least"
    )
    parser.add_argument("--only", nargs="+", default=[], metavar="WORDS", help="tasks or changes so named")
    parser.add_argument("--jobs", type=int, default=2, help="apps measured at a time (default: 2)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the recordings and tests here")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(APPS):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    args.apps, args.began = args.apps or list(APPS), monotonic()
    at_a_time = 1 if args.part == "timing" else args.jobs
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(at_a_time) as pool:
        by_app = list(pool.map(partial(measure, args, args.keep or Path(scratch)), args.apps))
    for name, part in PARTS.items():
        if outcomes := [outcome for each in by_app for outcome in each[name]]:
            print(f"\n{part.table(outcomes)}")


def measure(args: argparse.Namespace, scratch: Path, name: str) -> dict[str, list]:
    scratch.mkdir(parents=True, exist_ok=True)
    app, folder = APPS[name](), Path(mkdtemp(prefix=f"{name}-", dir=scratch))
    jobs = [job for job in jobs_for(app, args) if not args.only or any(each in job[1] for each in args.only)]
    # The apps share the time, and what one overruns is taken from the next.
    share = (args.apps.index(name) + 1) / len(args.apps)
    end = args.began + share * args.seconds if args.part == "timing" else inf
    outcomes: dict[str, list] = {part: [] for part in PARTS}
    if jobs:
        with chromium() as browser, app.running(browser):
            for part, label, job in jobs:
                outcome = PARTS[part].measure(app, job, folder)
                outcomes[part] += [outcome] if outcome else []
                print(PARTS[part].line(outcome) if outcome else f"---- {label} does not pass", flush=True)
                if monotonic() > end:
                    break
    return outcomes


def jobs_for(app: App, args: argparse.Namespace) -> list[tuple[str, str, object]]:
    if args.part == "timing":
        return [("timing", task.id, task) for task in timing.in_turn(app.tasks)]
    jobs = [("suite", task.id, task) for task in app.tasks if task.possible]
    jobs += [("changes", case.name, case) for case in changes.cases() if case.task.startswith(f"{app.name}.")]
    return [job for job in jobs if args.part in (None, job[0])]


if __name__ == "__main__":
    main()
