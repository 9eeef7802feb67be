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

VERDICTS = ("FAIL", "UNCERTAIN", "ERROR", "PASS", "SKIPPED")
_FLAKY = "FLAKY"  # a PASS that took more than one attempt
_IN_ORDER = (*VERDICTS[:3], _FLAKY, *VERDICTS[3:])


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
    attempts: int = 1
    flaky: str = ""  # how its first attempt ended, if a later one passed

    @property
    def status(self) -> str:
        return _FLAKY if self.flaky else self.verdict


class Shown(NamedTuple):
    """One run of a test."""

    trace: str
    label: str = ""  # such as "attempt 1 of 2, before"
    places: Sequence[str] = ()  # where each instruction is written


def details_of(runs: Sequence[Shown], failure: str = "") -> str:
    """The runs of one test, after the text of a failure that they do not explain."""
    parts = [tag("pre", failure)] if failure else []
    for run in (each for each in runs if Path(each.trace).is_file()):
        file = Path(run.trace)
        view = RunView(json.loads(file.read_bytes()), Gallery(file.parent, beside=False), run.places)
        heading = tag("summary", badge(view.verdict), tag("b", run.label), tag("span", view.title))
        is_open = view.verdict != "PASS" or not run.label
        parts.append(
            tag("details.stage", heading, view.html(), open="" if is_open else None)
            if runs[1:] or run.label
            else view.html()
        )
    return render(parts)


def suite_page(
    entries: Sequence[Entry], details: Callable[[Entry], str], started: str, seconds: float
) -> Iterator[str]:
    """In pieces, so that a large suite's pictures are never all in memory."""
    counts = Counter(each.status for each in entries)
    present = [verdict for verdict in _IN_ORDER if counts[verdict]]
    ran = len(entries) - counts["SKIPPED"]
    missed = ran - counts["PASS"] - counts[_FLAKY]
    title = (
        f"{missed:,} of {counted(ran, 'test')} did not pass" if missed else f"{counted(ran, 'test')} passed"
    )
    title += f", {counts[_FLAKY]:,} flaky" if counts[_FLAKY] else ""
    healed = sum(bool(each.healed) for each in entries)
    yield head(title)
    yield masthead(started, duration(seconds), f"{healed:,} healed" if healed else "")
    yield tag(
        "section.overview",
        tag("h1", title),
        tag("div.bar", (tag(f"i.{each.lower()}", style=f"flex:{counts[each]}") for each in present)),
        tag("nav", _filter("ALL", len(entries)), (_filter(each, counts[each]) for each in present)),
    )
    in_order = sorted(entries, key=lambda each: (_IN_ORDER.index(each.status), each.file))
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
        tag("span.why", f"Passed at attempt {entry.attempts}, after {entry.flaky}") if entry.flaky else None,
    )
    summary = tag(
        "summary", badge(entry.status), words, tag("code", entry.file), tag("time", duration(entry.seconds))
    )
    return tag(f"details.test.{entry.status.lower()}", summary, details, open="" if is_open else None)
