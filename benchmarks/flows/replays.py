"""Writing a case's flow, and judging its replays by the page's own record."""

from pathlib import Path
from typing import NamedTuple

import surefoot
from benchmarks.flows.site import Site

GOOD, NOT_WRITTEN, NO_PASS = "replays, and fails when broken", "not written", "the run did not pass"
NO_REPLAY, WRONG, BLIND = "does not replay", "replays, but does something else", "passes when broken"
OUTCOMES = (GOOD, NOT_WRITTEN, NO_PASS, NO_REPLAY, WRONG, BLIND)
_PLACE = "http://start.invalid/"
# Maestro waits 17 s for an element. These pages answer within one, so waiting longer changes no outcome.
_PATIENCE, _PATIENCE_WHEN_BROKEN, _LONGEST_FLOW = 4, 1, 45


class Written(NamedTuple):
    flow: str = ""  # with a stand-in for the page's address
    outcome: str = ""
    why: str = ""


def write(case, pages, page):
    site, file = Site(pages, case), Path("flow.yaml")
    task = {key: case[key] for key in ("steps", "criterion", "inputs") if key in case}
    result = surefoot.verify(url=site.url, page=page, emit_flow=file, yes=True, **task)
    if not result:
        return Written(outcome=NO_PASS, why=result.message)
    if not result.artifacts.flow:
        return Written(outcome=NOT_WRITTEN, why=" ".join(result.notes))
    return Written(file.read_text("utf-8").replace(site.url, _PLACE))


def replay(case, flow, pages, engine):
    """The outcome, and what the engine or the page had to say."""
    inputs = {f"MAESTRO_{name.upper()}": value for name, value in case.get("inputs", {}).items()}

    def on(site, seconds):
        return engine.run(flow.replace(_PLACE, site.url), inputs, seconds=seconds, limit=_LONGEST_FLOW)

    working, broken = Site(pages, case), Site(pages, case, works=False)
    if failure := on(working, _PATIENCE):
        return NO_REPLAY, failure
    if working.did != case["did"]:
        return WRONG, f"The page did {working.did}"
    failure = on(broken, _PATIENCE_WHEN_BROKEN)
    assert broken.did != case["did"], "the twin is not broken"
    return (GOOD, failure) if failure else (BLIND, "")
