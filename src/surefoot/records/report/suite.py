"""A suite's report. A test's part is made where the test ran, and the parts are joined at the end."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from surefoot.records.report.markup import FOOT, Html, badge, counted, duration, head, masthead, render, tag
from surefoot.records.report.pictures import Gallery
from surefoot.records.report.run import RunView

VERDICTS = ("FAIL", "UNCERTAIN", "ERROR", "PASS", "SKIPPED")  # in the order of the report


class Entry(NamedTuple):
    """How one test went."""

    id: str
    file: str
    name: str
    verdict: str
    reason: str = ""
    message: str = ""
    seconds: float = 0.0
    tags: Sequence[str] = ()
    healed: Sequence[str] = ()
    traces: Sequence[str] = ()


def details_of(traces: Sequence[str], failure: str = "") -> str:
    """The runs of one test, after the text of a failure that they do not explain."""
    parts = [tag("pre", failure)] if failure else []
    for file in map(Path, traces):
        if file.is_file():
            parts.append(RunView(json.loads(file.read_bytes()), Gallery(file.parent, beside=False)).html())
    return render(parts)


def suite_page(
    entries: Sequence[Entry], details: Callable[[Entry], str], started: str, seconds: float
) -> Iterator[str]:
    """In pieces, so that a large suite's pictures are never all in memory."""
    counts = Counter(each.verdict for each in entries)
    present = [verdict for verdict in VERDICTS if counts[verdict]]
    ran = len(entries) - counts["SKIPPED"]
    missed = ran - counts["PASS"]
    title = (
        f"{missed:,} of {counted(ran, 'test')} did not pass" if missed else f"{counted(ran, 'test')} passed"
    )
    healed = sum(bool(each.healed) for each in entries)
    yield head(title)
    yield masthead(started, duration(seconds), f"{healed:,} healed" if healed else "")
    yield tag(
        "section.overview",
        tag("h1", title),
        tag("div.bar", (tag(f"i.{each.lower()}", style=f"flex:{counts[each]}") for each in present)),
        tag("nav", _filter("ALL", len(entries)), (_filter(each, counts[each]) for each in present)),
    )
    in_order = sorted(entries, key=lambda each: (VERDICTS.index(each.verdict), each.file))
    for at, entry in enumerate(in_order):
        yield _row(entry, Html(details(entry)), is_open=at == 0 and missed > 0)
    yield FOOT


def _filter(verdict: str, count: int) -> Html:
    name = verdict.lower()
    choice = tag("input", type="radio", name="show", id=f"show-{name}", checked="" if name == "all" else None)
    return tag(f"label.{name}", choice, tag("b", f"{count:,}"), verdict)


def _row(entry: Entry, details: Html, *, is_open: bool) -> Html:
    labels = [tag("span.tag", each) for each in entry.tags]
    labels += [tag("span.tag.healed", "healed")] if entry.healed else []
    words = tag(
        "span.about",
        tag("b", entry.name),
        labels,
        tag("span.why", entry.message) if entry.verdict != "PASS" else None,
    )
    summary = tag(
        "summary", badge(entry.verdict), words, tag("code", entry.file), tag("time", duration(entry.seconds))
    )
    return tag(f"details.test.{entry.verdict.lower()}", summary, details, open="" if is_open else None)
