"""Gathers every worker's outcomes into one report. Pictures wait on disk, so that memory stays flat."""

from __future__ import annotations

import json
import os
import tempfile
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from time import localtime, strftime, time
from typing import Any

import pytest

from surefoot.api.options import flag
from surefoot.api.settings import resolve
from surefoot.core.errors import SetupError, SurefootError
from surefoot.core.files import replacing
from surefoot.core.inert import inert
from surefoot.records.folder import RunFolder
from surefoot.records.report.suite import VERDICTS, Entry, details_of, suite_page
from surefoot.suites.reading import recordings_beside
from surefoot.suites.settings import given_options

FORMAT_VERSION = 1
_REPORT = "surefoot-report.html"


class Ledger:
    def __init__(self, config: pytest.Config, began: float) -> None:
        self._config = config
        self._began = began
        self._entries: dict[str, Entry] = {}
        self._spans: dict[str, tuple[int, int]] = {}
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115 - closed by `finish`
        self.lines: list[str] = []
        self.is_complete = True  # whether every file could be written

    @property
    def counts(self) -> Counter[str]:
        return Counter(each.verdict for each in self._entries.values())

    def add(self, report: pytest.TestReport, payload: dict[str, Any], seconds: float) -> None:
        entry = Entry(**payload["entry"])
        self._keep(entry._replace(seconds=round(seconds, 3)), payload["details"])
        node = getattr(report, "node", None)
        if node and (node.gateway.spec.chdir or not node.gateway.spec.popen):
            self._bring_home(self._config.rootpath / entry.file, payload["recordings"])

    def add_error(self, nodeid: str, message: str) -> None:
        """Outside a test's task: a faulty file, a teardown, or a worker that died."""
        known = self._entries.get(nodeid)
        if known is None or known.verdict == "PASS":
            file, _, name = nodeid.partition("::")
            entry = Entry(nodeid, file, name or file, "ERROR", "could_not_run", message)
            self._keep(entry, details_of((), message))

    def finish(self) -> None:
        counts, entries = self.counts, sorted(self._entries.values(), key=lambda each: each.file)
        healed = [each for each in entries if each.healed]
        self.lines += [inert(f"healed {each.id}: {' '.join(each.healed)}") for each in healed]
        flaky = [each for each in entries if each.flaky]
        self.lines += [
            inert(f"flaky {each.id}: passed at attempt {each.attempts}, after {each.flaky}") for each in flaky
        ]
        tally = ", ".join(f"{counts[each]} {each}" for each in VERDICTS if counts[each])
        self.lines.append(tally + (f" ({len(flaky)} flaky)" if flaky else ""))
        started, seconds = strftime("%Y-%m-%d %H:%M:%S", localtime(self._began)), time() - self._began
        summary = {
            "format": "surefoot-suite-report",
            "version": FORMAT_VERSION,
            "started": started,
            "seconds": round(seconds, 3),
            "counts": {verdict: counts[verdict] for verdict in VERDICTS},
            "flaky": len(flaky),
            "tests": [each._asdict() for each in entries],
        }
        with self._spool:
            try:
                page = self._place()
                _write(page, map(str.encode, suite_page(entries, self._details, started, seconds)))
                encoded = json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(summary)
                _write(page.with_suffix(".json"), map(str.encode, chain(encoded, "\n")))
                self.lines.append(f"report {page}")
            except SurefootError as error:
                self._note(error)

    def _keep(self, entry: Entry, details: str) -> None:
        self._entries[entry.id] = entry
        self._spans[entry.id] = self._spool.seek(0, os.SEEK_END), self._spool.write(details.encode())

    def _details(self, entry: Entry) -> str:
        start, length = self._spans[entry.id]
        self._spool.seek(start)
        return self._spool.read(length).decode()

    def _place(self) -> Path:
        if chosen := self._config.getoption("surefoot_report"):
            return self._config.invocation_params.dir / Path(chosen).expanduser()
        output = resolve(given_options(self._config), flag)[0].output
        return (output.absolute() if output else RunFolder.fresh().path) / _REPORT

    def _bring_home(self, suite: Path, recordings: dict[str, bytes]) -> None:
        """A worker with a copy of the suite has written these beside its copy."""
        for name, content in recordings.items() if suite.is_file() else ():
            try:
                _write(recordings_beside(suite) / Path(name).name, [content])
            except SurefootError as error:
                self._note(error)

    def _note(self, error: SurefootError) -> None:
        self.lines.append(inert(str(error)))
        self.is_complete = False


def _write(file: Path, pieces: Iterable[bytes]) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft, draft.open("wb") as stream:
            stream.writelines(pieces)
    except OSError as error:
        raise SetupError(f"Cannot write {file} ({error.strerror}); choose another place.") from None
