"""One app's runs: each task with no fault, and then with each fault on each of its writes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Lock, Semaphore
from urllib.parse import urlsplit

from benchmarks.ceiling import steps, tracing
from benchmarks.ceiling.solutions import plain_actions
from benchmarks.journal import Entry, Journal
from benchmarks.tasks.app import App, chromium
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.task import Task
from surefoot.core.events import Event, SegmentStarted

from .proxy import FAULTS, SOCKET, SOCKET_FAULTS, Proxy, Run, Write, running_proxy

# A hung form takes a run's whole budget. This much outlasts every wait that has an end of its own.
HUNG_SECONDS = 40


class Turn:
    """The right to keep a core busy. A run gives it up as soon as it only waits for a hung write."""

    def __init__(self, cores: Semaphore) -> None:
        self._cores, self._lock, self._is_held = cores, Lock(), False

    def take(self) -> None:
        self.give_up()
        self._cores.acquire()
        self._is_held = True

    def give_up(self) -> None:
        with self._lock:
            if self._is_held:
                self._is_held = False
                self._cores.release()


def is_miss(entry: Entry) -> bool:
    passed = entry["verdict"] == "PASS"
    return passed and not entry["done"] if entry["fault"] else not (passed and entry["done"])


@dataclass(frozen=True)
class Job:
    app: str
    tasks: Sequence[str]  # all that can be done, if empty
    journal: Journal
    again: bool
    cores: Semaphore

    def __call__(self) -> None:
        app, turn = APPS[self.app](), Turn(self.cores)
        tasks = [task for task in app.tasks if task.possible and (task.id in self.tasks or not self.tasks)]
        known = self.journal.latest()

        def is_due(name: str) -> bool:
            return name not in known or (self.again and is_miss(known[name]))

        if not any(is_due(t.id) or any(is_due(name) for name, *_ in _faults(known[t.id])) for t in tasks):
            return
        turn.take()
        try:
            with running_proxy() as proxy, chromium(proxy.server_port) as browser, app.running(browser):
                proxy.app = urlsplit(app.url).netloc
                for task in tasks:
                    self._run_task(_Runner(app, task, proxy, turn), known.get(task.id), is_due)
        finally:
            turn.give_up()

    def _run_task(self, runner: "_Runner", plain: Entry | None, is_due: Callable[[str], bool]) -> None:
        if plain is None or is_due(plain["id"]):
            self._keep(plain := runner.run(runner.task.id))
        for name, write, fault in _faults(plain):
            if is_due(name):
                self._keep(runner.run(name, write, fault, 2 * plain["seconds"] + HUNG_SECONDS))

    def _keep(self, entry: Entry) -> None:
        self.journal.add(entry)
        state, mark = "done" if entry["done"] else "not done", "  MISS" * is_miss(entry)
        print(f"{entry['id']:<48}{state:<10}{entry['verdict']:<10}{entry['reason']}{mark}", flush=True)


def _faults(plain: Entry) -> list[tuple[str, Write, str]]:
    writes = [] if is_miss(plain) else [Write(*each) for each in plain["writes"]]
    return [
        (f"{plain['id']} {number} {fault}", write, fault)
        for number, write in enumerate(writes, 1)
        for fault in (SOCKET_FAULTS if write.method == SOCKET else FAULTS)
    ]


@dataclass(frozen=True)
class _Runner:
    app: App
    task: Task
    proxy: Proxy
    turn: Turn

    def run(self, name: str, broken: Write | None = None, fault: str = "", seconds: float = 0) -> Entry:
        app, task = self.app, self.task
        self.turn.take()
        self.proxy.run = Run()
        solution = plain_actions(tracing.cached(task) or tracing.trace(app, task))
        with app.open(task) as trial:
            run = Run(None if fault else app.server_data, broken=broken, fault=fault)
            run.on_hit = self.turn.give_up if fault == "hung" else run.on_hit
            self.proxy.run = run

            def end_step(following: int) -> None:
                if app.writes_by_socket:
                    run.note(Write(SOCKET, "", run.step))
                run.step = following

            def follow(event: Event) -> None:
                if isinstance(event, SegmentStarted):
                    end_step(event.index)

            budget = {"max_seconds": seconds} if fault == "hung" else {}
            attempt = steps.attempt(trial, solution, follow, **budget)
            found = trial.judge(patience=0 if fault else 1)
            end_step(run.step)
        answer = attempt.answer
        return {
            "id": name,
            "app": app.name,
            "fault": fault,
            "writes": [broken] if fault else run.writes,
            "hit": run.was_hit,
            "done": found.done and not attempt.faults,
            "wrong": found.wrong,
            "verdict": answer.verdict,
            "reason": answer.reason,
            "lines": answer.lines(),
            "seconds": round(answer.seconds, 1),
        }
