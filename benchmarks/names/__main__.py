"""Count the controls of the real apps that a person could not name from what `inspect` lists."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.tables import print_table
from benchmarks.tasks.apps import APPS
from benchmarks.tasks.hosting import chromium
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web

from .faults import BY_FORM_NAME, KINDS, faults
from .screens import saved, shown

FACTS = Path(__file__).with_name("facts.js").read_text("utf-8")
SAMPLES = {"development": slice(0, None, 7), "test": slice(3, None, 7)}  # of each app's tasks


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.names", description=__doc__)
    parser.add_argument("apps", nargs="*", metavar="APP", help=f"{', '.join(APPS)} (default: all)")
    parser.add_argument("--sample", choices=SAMPLES, default="development", help="which tasks are walked")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write every control here, one to a line")
    args = parser.parse_args()
    if unknown := set(args.apps) - set(APPS):
        parser.error(f"no such app: {', '.join(sorted(unknown))}")
    counts, lines = {}, []
    with chromium() as browser:
        for name in args.apps or APPS:
            app, count = APPS[name](), counts.setdefault(name, Counter())
            screens = saved(app, app.tasks[SAMPLES[args.sample]], browser, args.sample)
            for number, page in enumerate(shown(screens, browser)):
                found = [{"app": name, "screen": number, **each} for each in controls(page)]
                count.update(["screens", *["controls"] * len(found), *(each["fault"] for each in found)])
                lines += [json.dumps(each, ensure_ascii=False) + "\n" for each in found]
            if args.json:
                args.json.write_text("".join(lines), "utf-8")
    counts["all"] = sum(counts.values(), Counter())
    columns = ("screens", "controls", *KINDS)
    rows = (
        [name, *(count[each] for each in columns), sum(count[kind] for kind in KINDS), count[BY_FORM_NAME]]
        for name, count in counts.items()
    )
    print_table(["app", *columns, "faults", BY_FORM_NAME], list(rows))


def controls(page: Page) -> Iterator[dict[str, Any]]:
    with closing(open_web(None, page=page, deadline=Deadline(60))) as surface:
        screen = surface.observe(Deadline(60))
        listed = [each for each in screen.controls if each.in_sight]
        facts = {}
        for frame in page.frames:
            facts |= frame.evaluate(FACTS, [each.ref for each in listed])
    found = {each.ref: kind for kind, each in faults(screen, facts)}
    for each in listed:
        known = facts.get(each.ref, {})
        yield {
            "role": each.role,
            "name": each.name,
            "fault": found.get(each.ref, ""),
            "groups": [f"{group.kind} {group.name}".strip() for group in each.groups],
            "path": known.get("path"),
            "html": known.get("html"),
        }


if __name__ == "__main__":
    main()
