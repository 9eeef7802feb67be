"""Python's documentation and its search, as Debian ships them. Read-only: the final page is the judge."""

from pathlib import Path

from ...app import App
from ...hosting import static_server

HTML = Path("/usr/share/doc/python3.11/html")


class PythonDocs(App):
    name = "pydocs"

    def command(self, port):
        if not HTML.is_dir():
            raise SystemExit(
                "The pydocs tasks need Debian 12's python3.11-doc: apt-get install python3.11-doc"
            )
        return static_server(HTML, port)
