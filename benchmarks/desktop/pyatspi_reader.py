"""Runs under the system's Python. For each process id that it is sent, it times one snapshot by pyatspi."""

import sys
from contextlib import suppress
from time import perf_counter

import pyatspi


def read(node, shown):
    states = node.getState()
    if not states.contains(shown):
        return 0
    facts = [node.getRoleName(), node.name]
    with suppress(NotImplementedError):
        facts.append(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))
    with suppress(NotImplementedError):
        facts.append(node.queryText().getText(0, -1))
    return 1 + sum(read(child, shown) for child in node if child is not None)


for line in sys.stdin:
    app = next(each for each in pyatspi.Registry.getDesktop(0) if each.get_process_id() == int(line))
    shown = pyatspi.STATE_VISIBLE if app.toolkitVersion.startswith("4") else pyatspi.STATE_SHOWING
    began = perf_counter()
    count = read(app[0], shown)
    print(perf_counter() - began, count, flush=True)
