"""Django's own admin on loopback, judged by its database."""

import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

SITE = Path(__file__).parent / "django_site" / "admin_site.py"


class DjangoAdmin:
    """Starts with the users admin, alice, bob, bobby and carol.smith, and four empty groups."""

    username = "admin"
    password = "Tr41l-mix&raisins"

    def __init__(self, folder, language="en"):
        self._database = Path(folder) / "site.sqlite3"
        with (Path(folder) / "server.log").open("w") as log:
            arguments = [sys.executable, SITE, self._database, language, self.password]
            self._process = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=log, text=True)
        self.url = f"http://127.0.0.1:{int(self._process.stdout.readline())}/admin/"
        self._pristine = sqlite3.connect(":memory:")
        with self._connect() as database:
            database.backup(self._pristine)

    @property
    def inputs(self):
        return {"username": self.username, "password": self.password}

    def _connect(self):
        return closing(sqlite3.connect(self._database, isolation_level=None))

    def reset(self):
        with self._connect() as database:
            self._pristine.backup(database)

    def query(self, sql, *parameters):
        with self._connect() as database:
            return database.execute(sql, parameters).fetchall()

    def users(self):
        return {name for (name,) in self.query("SELECT username FROM auth_user")}

    def memberships(self):
        """Pairs of a user's name and a group's."""
        return set(
            self.query(
                "SELECT username, name FROM auth_user_groups"
                " JOIN auth_user ON auth_user.id = user_id JOIN auth_group ON auth_group.id = group_id"
            )
        )

    def signed_in(self):
        return bool(self.query("SELECT 1 FROM auth_user WHERE last_login IS NOT NULL"))

    def changes(self):
        """The names of whatever was added, changed or deleted through the admin, in order."""
        return [name for (name,) in self.query("SELECT object_repr FROM django_admin_log ORDER BY id")]

    def close(self):
        self._process.kill()
        self._process.communicate()
        self._pristine.close()


@pytest.fixture(scope="session")
def django_admin(tmp_path_factory):
    """`django_admin("zh-hans")` gives that language's site (en, zh-hans, zh-hant), with its data reset."""
    sites = {}
    with ExitStack() as stack:

        def fresh(language="en"):
            if language not in sites:
                site = DjangoAdmin(tmp_path_factory.mktemp("django"), language)
                sites[language] = stack.enter_context(closing(site))
            sites[language].reset()
            return sites[language]

        yield fresh
