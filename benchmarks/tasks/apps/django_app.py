"""A reusable Django app, set in the small site that its site.py describes."""

from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Page

from ..app import PASSWORD, SqliteApp
from ..hosting import Command
from ..install import from_pypi


class DjangoApp(SqliteApp):
    pins: ClassVar[tuple[str, ...]]
    login: ClassVar[str]  # the path of its sign-in page

    def command(self, port: int) -> Command:
        server = Path(__file__).with_name("django_server.py")
        # Without -P, the folders beside the server would hide the packages that they are named after.
        return [from_pypi(self.name, *self.pins), "-P", server, self.source / "site.py", port, PASSWORD]

    def sign_in(self, page: Page, user: str) -> None:
        page.goto(self.login)
        page.fill("[name=username]", user)
        page.fill("[name=password]", PASSWORD)
        with page.expect_navigation():
            page.press("[name=password]", "Enter")
