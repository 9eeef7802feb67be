"""Seed a Trac project in the current folder and serve it: server.py PORT."""

import sys
import time
from pathlib import Path

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket
from trac.web import standalone
from trac.wiki.model import WikiPage

TICKETS = [
    ("Checkout button does nothing in Safari", "Checkout", "maria"),
    ("Checkout total ignores the coupon", "Checkout", "maria"),
    ("Search is slow on large catalogues", "Search", "tom"),
    ("Search is slow on mobile", "Search", "tom"),
    ("Typo on the shipping page", "Website", "tom"),
    ("Invoice PDF has no logo", "Billing", "priya"),
    ("Invoice email is sent twice", "Billing", "priya"),
    ("订单导出乱码", "Billing", "priya"),
    ("登入頁面載入太慢", "Website", "maria"),
    ("Password reset link expires too soon", "Website", "tom"),
]
PAGES = {
    "WikiStart": "= Lantern Shop =\nSee ReleaseChecklist, MeetingNotes and OldRoadmap.",
    "ReleaseChecklist": "= Release checklist =\n * Run the tests\n * Tag the release",
    "MeetingNotes": "= Meeting notes =\nWe meet on Tuesdays.",
    "OldRoadmap": "= Old roadmap =\nNothing here is planned any more.",
}


def save(record, **fields):
    for name, value in fields.items():
        setattr(record, name, value)
    record.insert()


def seed(env):
    PermissionSystem(env).grant_permission("admin", "TRAC_ADMIN")
    for user in ("admin", "tom"):
        env.db_transaction(
            "insert into auth_cookie values (%s, %s, '127.0.0.1', %s)", (user, user, int(time.time()))
        )
    env.db_transaction("delete from component")
    env.db_transaction("delete from milestone")
    for name in ("Billing", "Checkout", "Legacy API", "Search", "Website"):
        save(Component(env), name=name, owner="tom")
    for name in ("Spring release", "Summer release", "Winter cleanup"):
        save(Milestone(env), name=name)
    for number, (summary, component, owner) in enumerate(TICKETS, 1):
        ticket = Ticket(env)
        ticket.populate({"summary": summary, "component": component, "owner": owner, "reporter": "sam"})
        ticket.populate({"type": "defect", "priority": "major", "milestone": "Spring release"})
        ticket["status"], ticket["resolution"] = ("closed", "fixed") if number == 10 else ("new", "")
        ticket.insert()
    for name, text in PAGES.items():
        page = WikiPage(env, name)
        page.text = text
        page.save("admin", "")


if __name__ == "__main__":
    project = str(Path("project").resolve())
    options = [
        ("project", "name", "Lantern Shop"),
        ("header_logo", "src", ""),
        ("trac", "database", "sqlite:db/trac.db"),
    ]
    seed(Environment(project, create=True, options=options))
    sys.argv[1:] = ["-s", "-b", "127.0.0.1", "-p", sys.argv[1], project]
    standalone.main()
