"""Fava, the single-page front end of a Beancount ledger: reports, filters, an entry form and an editor."""

import json
import shutil
import subprocess

from ...app import App
from ...install import from_pypi

PINS = ("fava==1.30.16", "beancount==3.2.3", "beanquery==0.2.0", "flask==3.1.3")
LEDGER = "household.beancount"


class Fava(App):
    name = "fava"
    home = "household/"
    ready = "article > *"

    def command(self, port):
        self.python = from_pypi(self.name, *PINS)
        self.reset()
        # The polling watcher looks at the file on each request, so a reset shows at once.
        return [
            self.python,
            self.python.with_name("fava"),
            "--poll-watcher",
            "-H",
            "127.0.0.1",
            "-p",
            port,
            LEDGER,
        ]

    def reset(self):
        shutil.copyfile(self.source / LEDGER, self.folder / LEDGER)

    def data(self, page):
        return json.loads(
            subprocess.check_output([self.python, self.source / "entries.py", self.folder / LEDGER])
        )
