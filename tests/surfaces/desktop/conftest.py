import json
import shlex
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from surefoot.core.deadline import Deadline
from surefoot.surfaces.desktop import open_desktop
from tests.support.command import wait_until
from tests.support.desktop import SYSTEM_PYTHON


class SampleApp:
    """One of the apps beside this file: its command, and the state that it reports."""

    def __init__(self, script, title, *extras):
        self.file = Path(f"{title}.json").absolute()
        words = (SYSTEM_PYTHON, Path(__file__).parent / "apps" / f"{script}.py", self.file, title, *extras)
        self.command = shlex.join(map(str, words))

    @property
    def state(self):
        return json.loads(self.file.read_text()) if self.file.exists() else {}

    def wait_for(self, key):
        assert wait_until(lambda: key in self.state), self.state
        return self.state[key]


@pytest.fixture
def sample(desktop):
    if not desktop.run(f"{SYSTEM_PYTHON} -c 'import gi, tkinter; print(1)'"):
        pytest.skip("needs the system's Python with GTK and Tk; see scripts/system-packages.txt")
    return SampleApp


@pytest.fixture
def surface(desktop):
    """Opens a surface that is closed after the test."""
    with ExitStack() as stack:
        yield lambda *apps, **options: stack.enter_context(
            closing(open_desktop(apps, deadline=Deadline(90), **options))
        )
