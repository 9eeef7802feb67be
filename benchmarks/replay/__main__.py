"""Replay real-app tasks beside their emitted tests, and after harmless changes and regressions."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from ..tasks.app import chromium
from ..tasks.apps import APPS
from . import changes, suite

PARTS = {"suite": suite, "changes": changes}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replay", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(APPS)} (default: all)")
    parser.add_argument("--part", choices=PARTS, help="only this part")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORDS", help="tasks or changes so named")
    parser.add_argument("--jobs", type=int, default=2, help="apps measured at a time (default: 2)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the recordings and tests here")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(APPS):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(args.jobs) as pool:
        by_app = list(pool.map(partial(measure, args, args.keep or Path(scratch)), args.apps or APPS))
    for name, part in PARTS.items():
        if outcomes := [outcome for each in by_app for outcome in each[name]]:
            print(f"\n{part.table(outcomes)}")


def measure(args: argparse.Namespace, scratch: Path, name: str) -> dict[str, list]:
    scratch.mkdir(parents=True, exist_ok=True)
    app, folder = APPS[name](), Path(mkdtemp(prefix=f"{name}-", dir=scratch))
    jobs = [("suite", task.id, task) for task in app.tasks if task.possible]
    jobs += [("changes", case.name, case) for case in changes.cases() if case.task.startswith(f"{name}.")]
    jobs = [job for job in jobs if args.part in (None, job[0])]
    jobs = [job for job in jobs if not args.only or any(words in job[1] for words in args.only)]
    outcomes: dict[str, list] = {part: [] for part in PARTS}
    if jobs:
        with chromium() as browser, app.running(browser):
            for part, label, job in jobs:
                outcome = PARTS[part].measure(app, job, folder)
                outcomes[part] += [outcome] if outcome else []
                print(
                    PARTS[part].line(outcome) if outcome else f"{label:<36}does not pass unaided", flush=True
                )
    return outcomes


if __name__ == "__main__":
    main()
