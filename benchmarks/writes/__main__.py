"""Break the writes of the real-app tasks from outside, and count the runs that pass all the same."""

import argparse
import multiprocessing
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from benchmarks.journal import Entry, Journal
from benchmarks.tables import print_table
from benchmarks.tasks.apps import APPS

from .proxy import FAULTS
from .runs import Job, is_miss

VERDICTS = ("PASS", "FAIL", "UNCERTAIN", "ERROR")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.writes", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(APPS)} (default: all)")
    parser.add_argument("--task", nargs="+", action="extend", default=[], metavar="ID", help="APP.NAME")
    parser.add_argument(
        "--journal", type=Path, default=Path(".cache/writes.jsonl"), help="runs in this file are not repeated"
    )
    parser.add_argument("--again", action="store_true", help="but the misses in it are")
    parser.add_argument("--cores", type=int, default=2, help="how many runs may be busy at once")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(APPS):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    journal = Journal(args.journal)
    # Most of a run's time goes in waiting for hung writes, so more apps are open than there are cores.
    with multiprocessing.Manager() as manager, ProcessPoolExecutor(4 * args.cores) as pool:
        cores = manager.Semaphore(args.cores)
        jobs = {
            pool.submit(Job(app, args.task, journal, args.again, cores)): app for app in args.apps or APPS
        }
        for job in as_completed(jobs):
            if error := job.exception():
                print(f"{jobs[job]} stopped: {error!r}", flush=True)
    first, latest = journal.first(), journal.latest()
    report("First runs", first.values())
    if latest != first:
        report("Latest runs", latest.values())
    wrong = (is_miss(each) if each["fault"] else each["verdict"] == "FAIL" for each in latest.values())
    return int(any(wrong) or any(job.exception() for job in jobs))


def report(title: str, entries: Collection[Entry]) -> None:
    plain = [each for each in entries if not each["fault"]]
    # A run shows nothing if it never got as far as the write, or was done without it.
    broken = [each for each in entries if each["hit"] and not each["done"]]
    groups = {
        "None, and done": [each for each in plain if each["done"]],
        "None, and not done": [each for each in plain if not each["done"]],
        **{fault: [each for each in broken if each["fault"] == fault] for fault in FAULTS},
        "Any": broken,
        "Without effect": [each for each in entries if each["fault"] and (each["done"] or not each["hit"])],
    }
    print(f"\n{title}\n")
    rows = []
    for name, group in groups.items():
        counts = Counter(each["verdict"] for each in group)
        rows.append([name, len(group), *map(counts.__getitem__, VERDICTS)])
    print_table(["Fault", "Runs", *VERDICTS], rows)


if __name__ == "__main__":
    raise SystemExit(main())
