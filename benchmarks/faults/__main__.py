"""Kill, starve and stall runs at random points. The app's own record judges each."""

import argparse
import json
import os
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from . import harms, memory, services
from .errands import App, Errand, Phone, Web, Window
from .trial import Moment, Trial

AMPLE_SECONDS = 90
PART_WEIGHTS = (3, 5, 2, 1)  # starting and typing, the click, judging and writing, closing
SIGNALS = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT)
KILLS = [
    *product((Web,), ("browser", "surefoot", "renderer", "driver")),
    *product((Phone,), ("maestro", "surefoot")),
    *product((App,), ("app", "surefoot")),
    (Window, "app"),
    (Web, "surefoot"),
]
STALLS = [(Web, "browser"), (Web, "driver"), (Phone, "maestro"), (App, "app")]
STUCK = {
    "on load": "for (;;);",
    "on typing": "who.oninput = () => { for (;;); }",
    "on the click": "onclick = (event) => { while (event.target.matches('button')); }",
    "after the reply": "new MutationObserver(() => { for (;;); }).observe(news, { childList: true })",
}

Row = tuple[str, str, list[str]]  # what was done, how the run ended, and what went wrong


class Bench:
    def __init__(self, closers: ExitStack) -> None:
        self.errand = cache(lambda kind: kind(closers))
        self.rehearsal = cache(self._rehearse)
        self.overruns = [0.0]

    def _rehearse(self, kind: type[Errand]) -> tuple[list[float], str]:
        """From an unharmed run: how long each part takes, and a recording that needs healing."""
        for _ in ("cold", "warm"):
            with TemporaryDirectory() as folder:
                trial = Trial(self.errand(kind), Path(folder), AMPLE_SECONDS)
                if (faults := trial.run()) or trial.verdict != "PASS":
                    raise SystemExit(f"An unharmed run did not pass: {faults}\n{trial.stderr}")
                recording = json.loads(trial.recording.read_text())
        recording["instructions"][0]["parts"][0]["steps"][0]["target"] = {
            "role": "textbox",
            "name": "Long gone",
        }
        return [two - one for one, two in pairwise(trial.ticks)], json.dumps(recording)

    def tight_budget(self, kind: type[Errand]) -> int:
        return round(4 + 2 * sum(self.rehearsal(kind)[0]))

    def strike(
        self, kind, chance: Random, harm: Callable, place=TemporaryDirectory, budget=AMPLE_SECONDS
    ) -> Trial:
        """Drawn again whenever the run is over before the harm can be done."""
        parts, recording = self.rehearsal(kind)
        while True:
            with place() as folder:
                trial = Trial(self.errand(kind), Path(folder), budget)
                trial.flags["criterion"] = chance.choice((kind.criterion, None))
                if chance.random() < 0.5:
                    Path(folder, "recording.json").write_text(recording)
                if place is harms.small_disk and chance.random() < 0.5:
                    trial.env["TMPDIR"] = str(folder)
                (part,) = chance.choices(range(len(parts)), PART_WEIGHTS)
                trial.faults = trial.run(Moment(part, chance.uniform(0, parts[part])), harm)
            if trial.struck or trial.faults:
                return trial

    def row(self, label: str, trial: Trial, faults: list[str]) -> Row:
        self.overruns.append(trial.seconds - trial.budget)
        ending = trial.ending + (", processes left" if trial.killed_outright and trial.left else "")
        return label, ending, [*faults, trial.stderr[-2500:]] if faults else []


def kills(bench: Bench, number: int, chance: Random) -> Row:
    (kind, victim), sent = KILLS[number % len(KILLS)], SIGNALS[number % len(SIGNALS)]
    trial = bench.strike(kind, chance, harms.sending(sent, victim))
    return bench.row(f"{kind.__name__}, {victim}, {sent.name}", trial, trial.faults)


def stalls(bench: Bench, number: int, chance: Random) -> Row:
    kind, victim = STALLS[number % len(STALLS)]
    trial = bench.strike(kind, chance, harms.sending(signal.SIGSTOP, victim), budget=bench.tight_budget(kind))
    return bench.row(f"{kind.__name__}, {victim}, SIGSTOP", trial, trial.faults)


def disk(bench: Bench, number: int, chance: Random) -> Row:
    kind, spare = (Web, Phone, App)[number % 3], chance.choice((0, 4096, 16384))
    trial = bench.strike(kind, chance, lambda trial: harms.fill(trial.folder, spare), harms.small_disk)
    return bench.row(f"{kind.__name__}, full disk", trial, trial.faults)


@contextmanager
def _web_trial(bench: Bench, script: str = "", **given: dict) -> Iterator[Trial]:
    budget, errand = bench.tight_budget(Web), bench.errand(Web)
    with TemporaryDirectory() as folder:
        errand.script = script
        yield Trial(errand, Path(folder), budget, **given)
        errand.script = ""


def service(bench: Bench, number: int, chance: Random) -> Row:
    fake, manner = (
        (services.jev, services.gemini)[number % 2],
        services.MANNERS[number % len(services.MANNERS)],
    )
    first = chance.randint(1, 2)  # before the order is sent, or after
    failing = range(first, first + chance.choice((1, 99)))
    for stretch in (1, 2, 4):  # on a busy machine the budget may be spent before the service is asked
        with (
            fake(manner, failing) as (env, served),
            _web_trial(bench, flags={"steps": services.STEPS}, env=env) as trial,
        ):
            trial.budget *= stretch
            faults = trial.run()
        if served or faults:
            break
    return bench.row(f"{fake.__name__}, {manner}", trial, faults or ["it was never asked"] * (not served))


def stuck(bench: Bench, number: int, chance: Random) -> Row:
    when = list(STUCK)[number % len(STUCK)]
    with _web_trial(bench, STUCK[when], flags={"criterion": Web.criterion}) as trial:
        faults = trial.run()
    return bench.row(f"stuck {when}", trial, faults)


def taught(bench: Bench, number: int, chance: Random) -> Row:
    with harms.small_disk() as folder:
        faults = memory.faults(folder, chance, disk_fills=bool(number % 2))
    return f"taught buttons, {'full disk' if number % 2 else 'SIGKILL'}", "killed", faults


GROUPS = {kills: 200, stalls: 8, disk: 12, service: 10, stuck: 4, taught: 20}


def main() -> int:
    named = {group.__name__: group for group in GROUPS}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(named)} (default: all)")
    parser.add_argument("--trials", type=int, nargs="+", metavar="N", help="only those of these numbers")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.groups) - set(named):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    groups = [named[name] for name in args.groups or named]
    if {disk, taught} & set(groups):
        harms.enter_own_mounts(sys.orig_argv)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # or a background job's children would ignore it
    endings, failed, loads = defaultdict(Counter), 0, []
    with ExitStack() as closers:
        bench = Bench(closers)
        for group in groups:
            for number in args.trials or range(GROUPS[group]):
                label, ending, faults = group(bench, number, Random(f"{args.seed} {group.__name__} {number}"))
                print(f"{group.__name__} {number}: {label}: {ending}", *faults, sep="\n  FAULT ", flush=True)
                endings[label][ending] += 1
                failed += bool(faults)
                loads.append(os.getloadavg()[0])
    print()
    for label, counts in sorted(endings.items()):
        print(f"{label:<30}{', '.join(f'{count} {ending}' for ending, count in counts.most_common())}")
    print(f"\n{failed} of {len(loads)} trials went wrong. Load average {min(loads):.1f} to {max(loads):.1f}.")
    print(f"The longest that a process outlived its budget, its start included: {max(bench.overruns):.1f} s")
    return int(bool(failed))


if __name__ == "__main__":
    raise SystemExit(main())
