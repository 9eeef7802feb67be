"""The suite's conftest: it puts each worker's memory, with its browser's, into the JUnit file."""

from contextlib import suppress
from itertools import count

import psutil
import pytest

EVERY = 5
_numbers = count()


@pytest.fixture(autouse=True)
def weigh(request, worker_id):
    if next(_numbers) % EVERY == 1:
        worker, total = psutil.Process(), 0
        for process in (worker, *worker.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_info().rss
        request.node.user_properties.append(("memory", f"{worker_id} {worker.memory_info().rss} {total}"))
