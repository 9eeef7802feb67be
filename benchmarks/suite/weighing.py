"""The suite's conftest: it puts the memory of each worker, its driver and its browser into the JUnit file."""

from contextlib import suppress
from itertools import count

import psutil
import pytest

EVERY = 5
_numbers = count()


@pytest.fixture(autouse=True)
def weigh(request, worker_id):
    if next(_numbers) % EVERY == 1:
        worker = psutil.Process()
        drivers = worker.children()
        browser = [process for driver in drivers for process in driver.children(recursive=True)]
        sizes = " ".join(str(sum(map(resident, some))) for some in ([worker], drivers, browser))
        request.node.user_properties.append(("memory", f"{worker_id} {sizes}"))


def resident(process):
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0
