from pathlib import Path

import pytest

import surefoot


@pytest.fixture
def file():
    return Path("task.recording.json")


@pytest.fixture
def run(monkeypatch, file):
    """Carry out a goal on a Stage, with the test's one recording."""

    def run(stage, goal=None, **options):
        monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: stage)
        with surefoot.web("http://app.test/") as ui:
            return ui.do(goal, **{"recording": file, **options})

    return run
