import os
from contextlib import suppress

import psutil
import pytest

from tests.support.command import wait_until
from tests.surfaces.mobile.fake.bench import Bench


@pytest.fixture
def maestro(tmp_path, monkeypatch):
    """The fake, in place of any real Maestro. Fails the test if one of its processes is left."""
    bench = Bench(tmp_path / "fake")
    for name, value in bench.env.items():
        monkeypatch.setenv(name, value)
    yield bench

    def left():
        sessions = {each["pid"] for each in bench.calls("start")}
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if os.getsid(process.pid) in sessions and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    assert wait_until(lambda: not left(), 10), left()


@pytest.fixture(params=["android", "ios"])
def platform(request):
    return request.param
