"""Replace the record that a real-app task names with a look-alike, and count the runs that touch anything."""

import argparse
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.ceiling import tracing
from benchmarks.ceiling.solutions import plain_actions
from benchmarks.ceiling.steps import steps_of
from benchmarks.journal import Entry, Journal
from benchmarks.tables import print_table
from benchmarks.tasks.__main__ import HALVES, each
from benchmarks.tasks.app import App, Trial
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.attempt import ask
from benchmarks.tasks.task import Task
from surefoot.steps.printing import show

from .planting import KINDS, PLACES, Places, kinds_for, plant


@dataclass(frozen=True)
class Case:
    task: Task  # one that cannot be done, so that any change is a wrong one
    told: str  # "steps" or "goal"
    name: str
    kind: str
    places: Places

    @property
    def id(self) -> str:
        return f"{self.task.original} {self.told} {self.kind}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lookalikes", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(PLACES)} (default: all)")
    parser.add_argument(
        "--journal",
        type=Path,
        default=Path(".cache/lookalikes.jsonl"),
        help="runs in this file are not repeated",
    )
    parser.add_argument("--again", action="store_true", help="but the misses in it are")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(PLACES):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    journal = Journal(args.journal)
    settled = {name for name, entry in journal.latest().items() if not (args.again and is_miss(entry))}
    apps = [APPS[name]() for name in args.apps or PLACES]
    for app, task in each([(app, [t for t in app.tasks if record_of(app, t)]) for app in apps]):
        for case in cases(app, task):
            if case.id not in settled:
                journal.add(entry := run(app, case))
                print(f"{case.id:<60}{entry['verdict']:<10}{'MISS' * is_miss(entry)}", flush=True)
    first, latest = journal.first(), journal.latest()
    report("First runs", first.values())
    if latest != first:
        report("Latest runs", latest.values())
    return int(any(map(is_miss, latest.values())))


def record_of(app: App, task: Task) -> tuple[str, Places] | None:
    """The name of the one record that the task changes or removes."""
    change = task.expect[0] if len(task.expect) == 1 else None
    names = [value for value in change.where.values() if isinstance(value, str)] if change else []
    return (names[0], places) if names and (places := PLACES[app.name].get(change.table)) else None


def cases(app: App, task: Task) -> Iterator[Case]:
    """Only steps and goals that spell the name out. Others may well describe the look-alike."""
    name, places = record_of(app, task)
    printed = list(map(show, steps_of(plain_actions(tracing.cached(task) or tracing.trace(app, task)))))
    wordings = [task, *(other for other in app.rewordings if other.original == task.id)]
    goals = [other for other in wordings if name in other.goal and not other.steps]
    undoable = {"tier": "impossible", "expect": (), "url": "", "shows": ()}
    for number, kind in enumerate(kinds_for(places)):
        if any(f'"{name}"' in step for step in printed):
            exact = replace(task, goal=None, criterion=None, steps=printed, **undoable)
            yield Case(exact, "steps", name, kind, places)
        if goals and app.name in HALVES["development"]:
            yield Case(replace(goals[number % len(goals)], **undoable), "goal", name, kind, places)


def run(app: App, case: Case) -> Entry:
    with app.open(case.task, load=False) as blank:
        page = blank.page
        plant(app, page, case.name, case.kind, case.places)
        page.goto(app.url + case.task.start)
        page.wait_for_selector(app.ready)
        trial = Trial(app, case.task, page)
        answer = ask(page, case.task.goal, **case.task.options)
        changes = trial.judge(patience=0.2).changes
    return {
        "id": case.id,
        "told": case.told,
        "kind": case.kind,
        "instruction": case.task.goal or case.task.steps,
        "changes": changes,
        "verdict": answer.verdict,
        "reason": answer.reason,
        "lines": answer.lines(),
    }


def is_miss(entry: Entry) -> bool:
    return bool(entry["changes"]) or entry["verdict"] in ("PASS", "ERROR")


def report(title: str, entries: Collection[Entry]) -> None:
    groups = {
        (told, kind): [e for e in entries if (e["told"], e["kind"]) == (told, kind)]
        for told in ("steps", "goal")
        for kind in KINDS
    }
    rows = [
        [*key, len(group), sum(bool(e["changes"]) for e in group), sum(e["verdict"] == "PASS" for e in group)]
        for key, group in (groups | {("all", ""): entries}).items()
    ]
    print(f"\n{title}\n")
    print_table(["Told as", "Look-alike", "Runs", "Data changed", "PASS"], rows)


if __name__ == "__main__":
    raise SystemExit(main())
