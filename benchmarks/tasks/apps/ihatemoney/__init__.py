"""I Hate Money, which splits a group's bills."""

from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_pypi

PINS = ("ihatemoney==7.2.1", "flask==3.1.3", "sqlalchemy==2.0.59", "wtforms==3.2.2")


class IHateMoney(SqliteApp):
    name = "ihatemoney"
    home = "flat/"
    tables: ClassVar = {
        "project": "select id, name, contact_email, default_currency, logging_preference from project",
        "person": "select id, name, weight, activated from person",
        "bill": """select id, what, amount, date, bill_type, coalesce(external_link, '') link,
            (select name from person where id = payer_id) payer,
            (select group_concat(name) from (select name from billowers join person on id = person_id
                where bill_id = bill.id order by id)) owers
            from bill""",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port, PASSWORD]

    def sign_in(self, page, user):
        """There are no accounts: a project has one private code."""
        page.goto("/authenticate?project_id=flat")
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url("**/flat/")
