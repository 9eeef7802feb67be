"""Finish published courses with no key. What each course reports to a SCORM host is the judge."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

import surefoot

from ..tables import print_table
from ..tasks.hosting import chromium
from .host import hosted

VIEWPORT = {"width": 1280, "height": 800}
COLUMNS = ("course", "outcome", "verdict", "actions", "the host has", "score")


def attempt(package: Path, browser: Browser, args: argparse.Namespace) -> tuple[object, ...]:
    answers = package / args.answers
    with hosted(package) as host, browser.new_page(viewport=VIEWPORT) as tab, TemporaryDirectory() as scratch:
        with surefoot.web(host.url, page=tab, output=scratch, decider="local") as ui:
            result = ui.do(
                "Finish the course",
                answers=answers if answers.exists() else None,
                allow="submit,exit",
                media_rate=args.media_rate,
                max_steps=2000,
                max_seconds=args.max_seconds,
            )
        tab.wait_for_timeout(200)  # The last report is a beacon, which nothing waits for.
        has_passed = result.verdict == "PASS"
        outcome = ("finished" if host.is_complete else "false PASS") if has_passed else "not finished"
        print(f"{package.name}: {result.verdict}. {result.message}", flush=True)
        return package.name, outcome, result.verdict, len(result.steps), ", ".join(host.statuses), host.score


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.courses", description=__doc__)
    parser.add_argument("folder", type=Path, help="an unpacked SCORM package, or a folder of them")
    parser.add_argument(
        "--answers", default="answers.yaml", metavar="NAME", help="of the file in each package"
    )
    parser.add_argument("--media-rate", type=float, default=16, metavar="X")
    parser.add_argument("--max-seconds", type=float, default=900, metavar="N", help="for each course")
    args = parser.parse_args()
    manifests = [*args.folder.glob("imsmanifest.xml")] or sorted(args.folder.glob("*/imsmanifest.xml"))
    if not manifests:
        parser.error(f"{args.folder} has no imsmanifest.xml, nor has any folder in it; unpack a course there")
    with chromium() as browser:
        print_table(COLUMNS, [attempt(each.parent, browser, args) for each in manifests])


if __name__ == "__main__":
    main()
