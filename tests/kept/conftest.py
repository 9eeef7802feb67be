from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


@pytest.fixture
def sessions_folder(monkeypatch):
    """Not under tmp_path, which is too long for a socket's address."""
    with TemporaryDirectory() as folder:
        monkeypatch.setenv("TMPDIR", folder)
        yield Path(folder)
