"""Work real widgets by exact steps. Each page's own state is the judge."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from ..tables import print_table
from ..tasks.hosting import chromium
from .cases import GALLERY, Case, Outcome, attempt, build, read_cases, served

KINDS = ("held", "missed", "false PASS")
VIEWPORT = {"width": 1280, "height": 800}


def arguments() -> tuple[argparse.Namespace, list[Case]]:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.widgets", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=GALLERY, help="of pages and their cases")
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="in a case's `page: name`")
    parser.add_argument("--build", action="store_true", help="install and bundle the pages, and run nothing")
    parser.add_argument(
        "--results", type=Path, metavar="FILE", help="add each outcome to this file, and skip those it has"
    )
    args = parser.parse_args()
    cases = [case for case in read_cases(args.folder) if any(text in str(case) for text in args.only)]
    if not cases:
        parser.error(f"{args.folder} has no such case; benchmarks/widgets/README.md says how to write one")
    return args, cases


def run(cases: list[Case]) -> Iterator[tuple[Case, Outcome]]:
    with chromium() as browser, browser.new_context(viewport=VIEWPORT) as window:
        window.new_page()  # keeps the window open, since a new tab costs half as much
        for page, some in groupby(cases, lambda case: case.page):
            with served(page) as url:
                for case in some:
                    with window.new_page() as tab, TemporaryDirectory() as scratch:
                        outcome = attempt(case, url, tab, Path(scratch))
                    yield case, outcome


def main() -> None:
    args, cases = arguments()
    if args.build:
        for page in dict.fromkeys(case.page for case in cases):
            build(page)
        return
    lines = args.results.read_text().splitlines() if args.results and args.results.exists() else []
    outcomes = {name: Outcome(*fields) for name, *fields in map(json.loads, lines)}
    for case, outcome in run([case for case in cases if str(case) not in outcomes]):
        outcomes[str(case)] = outcome
        if outcome.kind != "held":
            print(f"{outcome.kind}: {case}\n  {outcome.verdict}: {outcome.message}", flush=True)
            print(
                f"  kept {outcome.state}, not {case.state}" if outcome.state != case.state else "", flush=True
            )
        if args.results:
            with args.results.open("a") as file:
                print(json.dumps([str(case), *outcome]), file=file)
    counts: dict[str, Counter[str]] = {}
    for case in cases:
        counts.setdefault(case.page.stem, Counter())[outcomes[str(case)].kind] += 1
    counts["all"] = sum(counts.values(), Counter())
    rows = ([page, count.total(), *(count[kind] for kind in KINDS)] for page, count in counts.items())
    print_table(["page", "cases", *KINDS], rows)


if __name__ == "__main__":
    main()
