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
        if name.startswith(("SUREFOOT_", "TYPESAFE_")) or name.endswith(("_API_KEY", "_BASE_URL")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SUREFOOT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("SUREFOOT_KEY_FILE", str(tmp_path / "no-keys.env"))
