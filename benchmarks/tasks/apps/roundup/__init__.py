"""The Roundup issue tracker with its classic template."""

import os
import sys
from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_pypi


class Roundup(SqliteApp):
    name = "roundup"
    home = "tracker/"
    database = "tracker/db/db"
    tables: ClassVar = {
        "issue": """select i.id, _title title, s._name status, p._name priority, u._username assignee,
            (select group_concat(_summary) from issue_messages join _msg m on m.id = linkid
                where nodeid = i.id) messages,
            (select group_concat(linkid) from issue_keyword where nodeid = i.id) keywords
            from _issue i left join _status s on s.id = _status left join _priority p on p.id = _priority
            left join _user u on u.id = _assignedto where not i.__retired__""",
        "keyword": "select id, _name name from _keyword where not __retired__",
        "status": "select id, _name name from _status where not __retired__",
        "priority": "select id, _name name from _priority where not __retired__",
        "user": """select id, _username username, _realname realname, _phone phone, _address address,
            _organisation organisation, _roles roles, _password password from _user where not __retired__""",
    }

    def command(self, port):
        # Roundup will not serve as root, and another user may have no access to root's own Python.
        base = "/usr/bin/python3" if os.geteuid() == 0 else sys.executable
        return [
            from_pypi(self.name, "roundup==2.6.0", python=base),
            self.source / "server.py",
            port,
            PASSWORD,
        ]

    def sign_in(self, page, user):
        page.goto(self.url)
        page.fill("[name=__login_name]", user)
        page.fill("[name=__login_password]", PASSWORD)
        page.click("[type=submit][value=Login]")
        page.wait_for_selector("text=Logout")
