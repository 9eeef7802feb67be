"""The Trac project tracker: tickets, wiki, roadmap and its admin panels."""

from typing import ClassVar

from ...app import SqliteApp
from ...install import from_pypi

# Trac imports pkg_resources, which later versions of setuptools lack.
PINS = ("trac==1.6", "babel==2.19.0", "jinja2==3.1.6", "setuptools==79.0.1")


class Trac(SqliteApp):
    name = "trac"
    database = "project/db/trac.db"
    tables: ClassVar = {
        "ticket": """select id, summary, type, status, coalesce(resolution, '') resolution, priority, owner,
            component, milestone, coalesce(version, '') version, coalesce(keywords, '') keywords,
            coalesce(cc, '') cc, coalesce(description, '') description,
            (select group_concat(newvalue) from ticket_change
                where ticket = id and field = 'comment' and newvalue != '') comments
            from ticket""",
        "wiki": "select name id, name, text from wiki w where version = "
        "(select max(version) from wiki where name = w.name)",
        "milestone": """select name id, name, due, completed > 0 completed,
            coalesce(description, '') description from milestone""",
        "component": "select name id, name, owner, coalesce(description, '') description from component",
        "version": "select name id, name from version",
        "enum": "select type || name, name, value from enum",
        "report": "select id, title, query from report",
        "permission": "select username || action, username, action from permission",
        "preference": """select sid || name, name, value from session_attribute
            where authenticated and name in ('name', 'email') and value != ''""",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port]

    def sign_in(self, page, user):
        """Trac keeps sign-ins in the database, which each task resets, so they are seeded."""
        page.context.add_cookies([{"name": "trac_auth", "value": user, "url": self.url}])
