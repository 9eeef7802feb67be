"""Give goal tasks of the development apps to a chat model, and judge each by the app's own data.

With no --decider, requests go to a relay, and whoever runs answer.py on the same folder is the model.
A run that is stopped goes on from the folder's outcomes.jsonl.
"""

import argparse
import json
import os
import random
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.tasks import report
from benchmarks.tasks.__main__ import HALVES, each
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.attempt import Outcome, attempt
from surefoot.api.deciders import CHAT_SERVICES

from .relay import relay

SEED = 2027


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chat", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the outcomes, and the relay's requests and answers")
    parser.add_argument("--count", type=int, default=30, help="how many tasks to draw (default: 30)")
    parser.add_argument("--task", nargs="+", metavar="ID", help="these tasks, in place of those drawn")
    parser.add_argument("--decider", choices=CHAT_SERVICES)
    parser.add_argument("--model")
    parser.add_argument("--max-seconds", type=float, default=3600, help="for each task (default: 3600)")
    args = parser.parse_args()
    apps = [APPS[name]() for name in HALVES["development"]]
    goals = sorted(task.id for app in apps for task in app.tasks if task.tier == "goal")
    if unknown := set(args.task or ()) - set(goals):
        parser.error(f"no such goal task of a development app: {', '.join(sorted(unknown))}")
    random.Random(SEED).shuffle(goals)
    args.folder.mkdir(parents=True, exist_ok=True)
    file = args.folder / "outcomes.jsonl"
    file.touch()
    wanted = set(args.task or goals[: args.count]) - {row["task"] for row in _rows(file)}
    options = {"decider": args.decider or "openai", "model": args.model, "max_seconds": args.max_seconds}
    with ExitStack() as stack:
        if not args.decider:
            os.environ.update(OPENAI_BASE_URL=stack.enter_context(relay(args.folder)), OPENAI_API_KEY="none")
        for app, task in each([(app, [t for t in app.tasks if t.id in wanted]) for app in apps]):
            outcome = attempt(app, task, output=args.folder / "runs" / task.id, **options)
            with file.open("a", encoding="utf-8") as lines:
                print(json.dumps(_row(outcome), ensure_ascii=False), file=lines)
            print(f"{report.line(outcome)}  requests: {outcome.answer.requests}", flush=True)
    print(_summary(_rows(file)))
    return 0


def _row(outcome: Outcome) -> dict:
    answer = outcome.answer
    found = {"task": outcome.task, "done": outcome.done, "wrong": outcome.wrong}
    return found | {"verdict": answer.verdict, "requests": answer.requests, "account": answer.lines()}


def _rows(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def _summary(rows: list[dict]) -> str:
    passed = [row for row in rows if row["verdict"] == "PASS"]
    counted = [row["requests"] for row in rows if row["verdict"] != "ERROR"]
    figures = {
        "tasks": len(rows),
        "done": sum(row["done"] for row in rows),
        "done and PASS": sum(row["done"] for row in passed),
        "false PASS": sum(not row["done"] for row in passed),
        "wrong record": sum(bool(row["wrong"]) for row in rows),
        "ended in an error": len(rows) - len(counted),
        "median requests of the others": median(counted) if counted else "-",
    }
    return "\n".join(f"{name}: {figure}" for name, figure in figures.items())


if __name__ == "__main__":
    raise SystemExit(main())
