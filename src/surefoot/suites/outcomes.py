"""How a test went, put on pytest's report as plain data: that is all that travels from a worker."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from surefoot.core.errors import SurefootError
from surefoot.core.inert import inert
from surefoot.core.result import Result
from surefoot.records.report.suite import Entry, Shown, details_of
from surefoot.suites.collecting import SuiteTest
from surefoot.suites.verdicts import NotPassed

if TYPE_CHECKING:
    from surefoot.suites.resources import Resources
    from surefoot.suites.session import Run


def attach(
    item: pytest.Item, call: pytest.CallInfo[None], report: pytest.TestReport, resources: Resources | None
) -> None:
    runs, failures = (resources.runs, resources.failures) if resources else ([], [])
    results = [each.result for each in runs]
    error = call.excinfo.value if call.excinfo else None
    verdict, reason, message = _verdict(error, report)
    if isinstance(error, SurefootError) or (isinstance(error, NotPassed) and isinstance(item, SuiteTest)):
        if report.failed:  # our frames say nothing to the user, and their arguments may hold secrets
            report.longrepr = _failure_text(error, item, call, runs)
    traces = [each.artifacts.trace for each in results if each.artifacts.trace]
    healed = [each.message for result in results if result.replay for each in result.replay.healed]
    own = next((each.result for each in reversed(runs) if not _is_after(each)), None)
    entry = Entry(
        id=report.nodeid,
        file=report.nodeid.partition("::")[0],
        name=report.nodeid.partition("::")[2],
        verdict=verdict,
        reason=reason or (own.reason.value if own is not None and verdict == "PASS" else ""),
        message=message or (own.message if own is not None else ""),
        seconds=round(report.duration, 3),
        tags=list(item.case.tags) if isinstance(item, SuiteTest) else [],
        healed=healed,
        traces=traces,
        attempts=len(failures) + 1,
        flaky=failures[0] if failures and verdict == "PASS" else "",
    )
    item.user_properties += [("surefoot_verdict", verdict), ("surefoot_reason", entry.reason)]
    item.user_properties += [("surefoot_attempts", entry.attempts)] if failures else []
    item.user_properties += [("surefoot_flaky", inert(entry.flaky))] if entry.flaky else []
    # Not pytest's traceback: it quotes the test's source, inputs and all.
    failure = "" if isinstance(error, NotPassed) or verdict == "PASS" else entry.message
    payload: dict[str, Any] = {
        "entry": _plain(entry),
        "details": details_of([_shown(each, entry.attempts) for each in runs], failure),
        "recordings": _written(results) if isinstance(item, SuiteTest) else {},
    }
    report.__dict__["surefoot"] = payload


def _is_after(run: Run) -> bool:
    return run.stage is not None and run.stage.name in ("after", "suite's after")


def _shown(run: Run, attempts: int) -> Shown:
    stage = run.stage
    words = (f"attempt {run.attempt} of {attempts}" if attempts > 1 else "", stage.name if stage else "")
    places = [each.trail for each in stage.instructions] if stage else []
    return Shown(run.result.artifacts.trace or "", ", ".join(filter(None, words)), places)


def _verdict(error: BaseException | None, report: pytest.TestReport) -> tuple[str, str, str]:
    if report.skipped:
        return "SKIPPED", "", getattr(report, "wasxfail", None) or str(error)
    if report.passed:
        return "PASS", "", ""
    if isinstance(error, NotPassed):
        return error.result.verdict.value, error.result.reason.value, error.result.message
    if isinstance(error, SurefootError):
        return "ERROR", "could_not_run", str(error).partition("\n")[0]
    if report.when == "call" and isinstance(error, AssertionError | pytest.fail.Exception | None):
        return "FAIL", "assertion", "One of the test's own assertions failed; see pytest's output."
    return "ERROR", "could_not_run", f"{type(error).__name__} was raised; see pytest's output."


def _failure_text(
    error: Exception, item: pytest.Item, call: pytest.CallInfo[None], runs: Sequence[Run]
) -> str:
    file, line, _ = item.location
    for frame in call.excinfo.traceback if call.excinfo else ():
        line = frame.lineno if frame.path == item.path else line
    details = [("after", note) for note in getattr(error, "__notes__", ())]
    for result, stage, attempt in runs:
        if stage and isinstance(error, NotPassed) and result is error.result:
            at = result.failed_segment
            written = stage.written[-1] if at is None or not stage.steps else stage.steps[at]
            details.append(("written at", written.trail + (f" ({stage.name})" if stage.name else "")))
            details += [("attempts", str(attempt))] if attempt > 1 else []
    details.append(("test", f"{file}:{(line or 0) + 1}"))
    return "\n".join(
        map(inert, [*str(error).split("\n"), *(f"  {label:<12}{text}" for label, text in details)])
    )


def _plain(entry: Entry) -> dict[str, object]:
    """xdist sends only the built-in types themselves, and only valid Unicode."""

    def plain(value: object) -> object:
        if isinstance(value, list):
            return list(map(plain, value))
        return value.encode("utf-8", "backslashreplace").decode() if isinstance(value, str) else value

    return {name: plain(value) for name, value in entry._asdict().items()}


def _written(results: Sequence[Result]) -> dict[str, bytes]:
    written = (each.artifacts.recording for each in results if each.replay and each.replay.written)
    return {Path(file).name: Path(file).read_bytes() for file in written if file}
