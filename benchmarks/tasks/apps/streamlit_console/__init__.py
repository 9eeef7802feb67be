"""A console for evaluating models, made of Streamlit's widgets: a single page that reruns on each input."""

import sqlite3
from contextlib import closing
from typing import ClassVar

from ...app import SqliteApp
from ...install import from_pypi

PINS = ("streamlit==1.67.0", "pandas==3.1.2")
OPTIONS = (
    "--server.address=127.0.0.1",
    "--server.headless=true",
    "--server.fileWatcherType=none",
    "--browser.gatherUsageStats=false",
    "--client.toolbarMode=viewer",
)


class Streamlit(SqliteApp):
    name = "streamlit"
    writes_by_socket = True
    ready = "[data-test-script-state=notRunning] h1"
    tables: ClassVar = {table: f"select * from {table}" for table in ("run", "dataset", "answer", "settings")}

    def command(self, port):
        with closing(sqlite3.connect(self.folder / self.database)) as database:
            database.executescript((self.source / "seed.sql").read_text(encoding="utf-8"))
        python = from_pypi(self.name, *PINS)
        return [python, "-m", "streamlit", "run", self.source / "page.py", f"--server.port={port}", *OPTIONS]
