"""Make and seed a tracker in the current folder, and serve it: server.py PORT PASSWORD."""

import os
import pwd
import subprocess
import sys
from pathlib import Path

from roundup import date, instance
from roundup.password import Password

BIN = Path(sys.executable).parent
USERS = {"dana": "Dana Whitfield", "daniel": "Daniel Ortiz", "mei": "Mei Chen", "sam": "Sam Adeyemi"}
ISSUES = [
    ("Login page times out", "urgent", "dana"),
    ("Logout link is missing on mobile", "bug", None),
    ("Export to CSV drops the header row", "bug", "mei"),
    ("Export to PDF is slow", "bug", None),
    ("Add a dark theme", "wish", None),
    ("Typo on the pricing page", "bug", "sam"),
    ("导出报表时出现乱码", "bug", None),
    ("導入客戶名單失敗", "bug", None),
]


def seed(password):
    db = instance.open("tracker").open("admin")
    db.tx_Source = "cli"
    for name, real in USERS.items():
        secret = Password(password, config=db.config)
        db.user.create(
            username=name, realname=real, address=f"{name}@example.test", roles="User", password=secret
        )
    for name in ("backend", "frontend"):
        db.keyword.create(name=name)
    for title, priority, assignee in ISSUES:
        note = db.msg.create(content="Reported by a customer.", author="1", date=date.Date("."))
        db.issue.create(title=title, priority=priority, assignedto=assignee, messages=[note])
    db.commit()
    db.close()


def leave_root():
    nobody = pwd.getpwnam("nobody")
    os.chown(".", nobody.pw_uid, nobody.pw_gid)
    os.setgroups([])
    os.setgid(nobody.pw_gid)
    os.setuid(nobody.pw_uid)


if __name__ == "__main__":
    if os.geteuid() == 0:
        leave_root()
    port, password = sys.argv[1:]
    # With mail_debug, mail goes to that file instead of a mail server.
    config = (
        f"tracker_web=http://127.0.0.1:{port}/tracker/,mail_domain=example.test,mail_host=127.0.0.1,"
        "mail_debug=mail.log,password_pbkdf2_default_rounds=1000,web_login_attempts_min=0"
    )
    for command in (["install", "classic", "sqlite", config], ["initialise", password]):
        subprocess.run([sys.executable, BIN / "roundup-admin", "-i", "tracker", *command], check=True)
    seed(password)
    options = ["-n", "127.0.0.1", "-p", port, "-t", "thread", "tracker=tracker"]
    os.execv(sys.executable, [sys.executable, BIN / "roundup-server", *options])
