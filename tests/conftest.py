import os

import pytest

pytest_plugins = [
    f"tests.support.{name}" for name in ("browser", "command", "desktop", "django_admin", "pages")
]

ABOUT_THE_MACHINE = {"SUREFOOT_BROWSER", "SUREFOOT_CACHE", "SUREFOOT_MODEL_DIR", "SUREFOOT_OFFLINE"}


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test works in a folder of its own, and sees none of the developer's settings or keys."""
    monkeypatch.chdir(tmp_path)
    for name in set(os.environ) - ABOUT_THE_MACHINE:
        if name.startswith(("SUREFOOT_", "TYPESAFE_")) or name.endswith(
            ("_API_KEY", "_BASE_URL", "OLLAMA_HOST")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SUREFOOT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("SUREFOOT_KEY_FILE", str(tmp_path / "no-keys.env"))


@pytest.fixture
def no_reader(tmp_path, monkeypatch):
    """As on a machine that has never had the reader's model. To begin its download fails the test."""
    from surefoot.deciders.reader import model
    from surefoot.deciders.reader.model import store

    monkeypatch.setenv("SUREFOOT_CACHE", str(tmp_path / "empty-cache"))
    monkeypatch.delenv("SUREFOOT_MODEL_DIR", raising=False)
    monkeypatch.delenv("SUREFOOT_OFFLINE", raising=False)
    fetch = store._fetch

    def fetch_offline(folder):
        assert os.environ.get("SUREFOOT_OFFLINE"), "the reader's model was asked for"
        fetch(folder)

    monkeypatch.setattr(store, "_fetch", fetch_offline)
    for name in ("_embeddings", "_tagger", "_ranker"):
        monkeypatch.setattr(model, name, getattr(model, name).__wrapped__)
