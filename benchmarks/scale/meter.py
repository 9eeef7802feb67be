"""Takes the figures of one job, in the job's own process."""

import resource
from contextlib import chdir, suppress
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from surefoot import Result


class Meter:
    def __init__(self):
        self.figures = {}

    def time(self, name, work, rounds=1):
        """The median time of the work, whose last outcome is returned. A run must pass."""
        times = []
        for _ in range(rounds):
            start = perf_counter()
            outcome = work()
            times.append(1000 * (perf_counter() - start))
            if isinstance(outcome, Result):
                expect(outcome, f"{name}: {outcome.message}")
        self.figures[f"{name}, ms"] = median(times)
        return outcome

    def own_memory(self, name="Our peak memory"):
        self.figures[f"{name}, MiB"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    def browser_memory(self):
        """With Playwright's driver. Pages that processes share are counted once."""
        held = 0
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                held += child.memory_full_info().pss
        self.figures["The browser's memory, MiB"] = held / 2**20


def measure(job, size):
    meter = Meter()
    with TemporaryDirectory() as folder, chdir(folder):
        job(size, meter)
    return meter.figures


def expect(truth, complaint):
    if not truth:
        raise RuntimeError(complaint)
