import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def lean(monkeypatch):
    """The pytest under test loads only the plugins that a test names, and no model."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    for name in ("PYTEST_XDIST_WORKER", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def verdicts():
    """By name, from the summary beside report.html."""
    return lambda: {
        each["name"]: each["verdict"] for each in json.loads(Path("report.json").read_bytes())["tests"]
    }
