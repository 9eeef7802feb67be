"""Run Surefoot on MiniWoB++. The even half is for development; of the odd half only the total is shown."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..tasks.attempt import Answer, ask
from ..tasks.hosting import chromium
from ..tasks.report import share
from .episodes import HALVES, SEEDS, episode, page_seeds, site

STEPS = 10


@dataclass(frozen=True)
class Outcome:
    task: str
    seed: int
    sentence: str
    reward: float | None
    answer: Answer

    @property
    def success(self) -> bool:
        return self.reward is not None and self.reward > 0


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.miniwob", description=__doc__)
    parser.add_argument("--half", choices=[*HALVES, "all"], default="even")
    parser.add_argument("--seeds", type=int, default=SEEDS)
    parser.add_argument("--task", nargs="+", action="extend", default=[], metavar="NAME")
    parser.add_argument("--decider", choices=["local", "jev"], default="local")
    parser.add_argument(
        "--json", type=Path, metavar="FILE", help="write the totals and the even outcomes here"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="print the steps of each miss")
    args = parser.parse_args()
    if args.half != "even" and (args.verbose or args.task):
        parser.error("the odd half is held out: -v and --task go with --half even only")
    if unknown := set(args.task) - set(HALVES["even"]):
        parser.error(f"not a task of the even half: {', '.join(sorted(unknown))}")
    if args.seeds < 1:
        parser.error("--seeds must be at least 1")
    return args


def play(names: list[str], args: argparse.Namespace) -> Iterator[list[Outcome]]:
    """The outcomes of each task in turn."""
    seeds = page_seeds(args.seeds)
    with chromium() as browser, site() as url:
        for name in names:
            outcomes = []
            for seed in seeds[name]:
                # Traces are thrown away, so that none of the odd half is left to read.
                with episode(browser, url, name, seed) as now, TemporaryDirectory() as traces:
                    answer = ask(
                        now.page, now.sentence, yes=True, max_steps=STEPS, decider=args.decider, output=traces
                    )
                    outcomes.append(Outcome(name, seed, now.sentence, now.reward(), answer))
            yield outcomes


def show(outcomes: list[Outcome], verbose: bool) -> None:
    misses = [o for o in outcomes if not o.success]
    passed = sum(o.answer.verdict == "PASS" for o in misses)
    note = f"  PASS without reward: {passed}" if passed else ""
    print(f"{outcomes[0].task:<32}{len(outcomes) - len(misses)}/{len(outcomes)}{note}", flush=True)
    for miss in misses if verbose else ():
        print(f"  {miss.sentence} (seed {miss.seed}, reward {miss.reward}, {miss.answer.verdict})")
        for detail in miss.answer.lines():
            print(f"    {detail}")


def main() -> None:
    args = arguments()
    played: dict[str, list[Outcome]] = {}
    for half in HALVES if args.half == "all" else [args.half]:
        for outcomes in play(args.task or HALVES[half], args):
            played.setdefault(half, []).extend(outcomes)
            if half == "even":
                show(outcomes, args.verbose)
    if args.half == "all":
        played["all"] = played["even"] + played["odd"]
    totals = {half: (sum(o.success for o in outcomes), len(outcomes)) for half, outcomes in played.items()}
    for half, total in totals.items():
        print(f"{half}: {share(*total)}")
    if args.json:
        document = {
            "version": 1,
            "decider": args.decider,
            "totals": {half: {"successes": won, "episodes": count} for half, (won, count) in totals.items()},
            "outcomes": [asdict(o) for o in played.get("even", [])],
        }
        args.json.write_text(json.dumps(document, indent=1, default=str), encoding="utf-8")


if __name__ == "__main__":
    main()
