"""What every tool is put through. The server is the judge of each click."""

import sys
import time
from contextlib import suppress
from itertools import cycle
from statistics import median

from benchmarks.step import cases
from benchmarks.step.pages import COUNTED, Case
from benchmarks.step.peers import Running, StepFailed
from tests.support.pages import PageServer

SECONDS_TO_HEAR = 5
TYPED, FAR = "Passphrase", "Distant"
IDLE_SHARE, IDLE_WINDOW, MOST_SECONDS_TO_LOAD = 0.2, 0.4, 30


def step_times(tools: list[Running], server: PageServer, case: Case, rounds: int) -> dict[str, float | None]:
    """Median milliseconds by tool, or None where a click failed. The order of the tools turns each round."""
    turns = {tool: range(0, rounds, tool.every) for tool in tools}
    controls = {tool: cycle(case.controls) for tool in tools}
    for tool in tools:  # with an untimed click before the rounds, and one after
        tool.call("open", f"{case.url}{'&' if '?' in case.url else '?'}clicks={len(turns[tool]) + 2}")
    _until_idle(tools)
    for tool in tools:
        tool.call("observe")
    server.requests.clear()
    times = {tool: [_step(tool, next(controls[tool]))] for tool in tools}
    for number in range(rounds):
        first = number % len(tools)
        for tool in tools[first:] + tools[:first]:
            if number in turns[tool] and None not in times[tool]:
                times[tool].append(_step(tool, next(controls[tool])))
                if server.received(COUNTED):
                    sys.exit(f"{tool.name} clicked more than once in a step on {case.url}")
    sound = [
        tool
        for tool in tools
        if None not in times[tool] and _every_click_landed(tool, server, next(controls[tool]))
    ]
    return {tool.name: median(times[tool][1:]) if tool in sound else None for tool in tools}


def hard_controls_reached(tool: Running) -> set[str]:
    """A click that the tool makes by script counts too."""
    with PageServer() as server, PageServer() as other_port:
        tool.call("open", cases.hard_controls_page(server, other_port))
        tool.call("observe")
        for name in cases.HARD_CONTROLS:
            with suppress(StepFailed):
                if name == FAR:  # after typing, some tools show nothing new
                    tool.call("observe")
                    tool.call("scroll_to", name)
                tool.call("step", name, "x" if name == TYPED else None)
        _until_idle([tool])
        scripted = cases.reached(server, other_port, path="/scripted")
        return (cases.reached(server, other_port) | scripted) & set(cases.HARD_CONTROLS)


def late_content_seen(tool: Running, server: PageServer) -> set[str]:
    seen = set()
    for name, wait in cases.LATE_CASES.items():
        tool.call("open", cases.late_page(server, wait))
        tool.call("observe")
        if _step(tool, "Load") and tool.call("sees", cases.LATE_TEXT):
            seen.add(name)
    return seen


def _step(tool: Running, control: str) -> float | None:
    try:
        if (taken := tool.call("step", control)) is None:
            print(f'{tool.name} does not offer "{control}"', file=sys.stderr)
    except StepFailed as error:
        print(f'{tool.name} failed on "{control}": {error}', file=sys.stderr)
        return None
    return taken


def _every_click_landed(tool: Running, server: PageServer, control: str) -> bool:
    """One more click, untimed, must complete the page's count."""
    server.requests.clear()
    _step(tool, control)
    end = time.monotonic() + SECONDS_TO_HEAR
    while not server.received(COUNTED):
        if time.monotonic() > end:
            print(f'Not every click by {tool.name} reached "{control}"', file=sys.stderr)
            return False
        time.sleep(0.01)
    return True


def _until_idle(tools: list[Running]) -> None:
    """An app goes on starting after its load event."""
    end = time.monotonic() + MOST_SECONDS_TO_LOAD
    while time.monotonic() < end:
        before = sum(tool.cpu_seconds() for tool in tools)
        time.sleep(IDLE_WINDOW)
        if sum(tool.cpu_seconds() for tool in tools) - before < IDLE_SHARE * IDLE_WINDOW:
            return
