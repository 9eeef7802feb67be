"""Seed a Gitea in the current folder and become its server: server.py PORT PASSWORD BIN_FOLDER."""

import base64
import encodings.idna  # noqa: F401 (Python's own files may be unreadable once root is given up)
import getpass
import json
import os
import pwd
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

SETTINGS = """\
APP_NAME = Lantern Git
RUN_USER = {user}
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {folder}/data.db
SQLITE_TIMEOUT = 10000
[repository]
ROOT = {folder}/repositories
DISABLE_MIGRATIONS = true
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[cache]
ITEM_TTL = -1
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[openid]
ENABLE_OPENID_SIGNIN = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""
LABELS = {"bug": "d73a4a", "docs": "0075ca", "feature": "a2eeef", "urgent": "ff9900", "wontfix": "cccccc"}
ISSUES = [
    ("Cart badge shows the wrong count", "bug"),
    ("Dark mode for the product page", "feature"),
    ("Dark mode for the checkout", "feature"),
    ("Document the refund API", "docs"),
    ("Coupon field rejects lowercase codes", "bug"),
    ("Sitemap is out of date", "docs"),
    ("搜索结果分页错乱", "bug"),
    ("結帳頁面缺少運費說明", "docs"),
    ("Images load twice on the home page", "bug"),
]


def seed(port, password):
    def call(path, method="POST", user="morgan", **fields):
        credentials = base64.b64encode(f"{user}:{password}".encode()).decode()
        headers = {"Authorization": f"Basic {credentials}", "Content-Type": "application/json"}
        connection = HTTPConnection("127.0.0.1", port)
        connection.request(method, f"/api/v1/{path}", json.dumps(fields), headers)
        response = connection.getresponse()
        body = response.read()
        if response.status >= 300:
            raise SystemExit(f"{path}: {body.decode()}")
        return json.loads(body or "{}")

    for name in ("ines", "kofi", "yuki"):
        email = f"{name}@example.org"
        call("admin/users", username=name, email=email, password=password, must_change_password=False)
    for name in ("storefront", "storefront-legacy", "scratch"):
        call("user/repos", name=name, auto_init=True, readme="Default")
    shop = "repos/morgan/storefront"
    call(f"{shop}/collaborators/ines", "PUT", permission="write")
    labels = {name: call(f"{shop}/labels", name=name, color=color)["id"] for name, color in LABELS.items()}
    for title in ("v1.0", "v1.1", "v2.0"):
        call(f"{shop}/milestones", title=title)
    for number, (title, label) in enumerate(ISSUES, 1):
        body = "Seen on the staging site."
        call(f"{shop}/issues", title=title, body=body, labels=[labels[label]], closed=number == 9)


def configure(port):
    text = SETTINGS.format(user=getpass.getuser(), folder=Path.cwd(), port=port)
    Path("app.ini").write_text(text)


def main(port, password, programs):
    # Gitea does not run as root.
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(".", nobody.pw_uid, nobody.pw_gid)
        os.setgroups([])
        os.setgid(nobody.pw_gid)
        os.setuid(nobody.pw_uid)
    os.environ.clear()
    os.environ.update(
        PATH=f"{programs}:{os.defpath}", HOME=str(Path.cwd()), USER=pwd.getpwuid(os.getuid()).pw_name
    )
    gitea = ["gitea", "--config", str(Path("app.ini").resolve())]

    # Seeded on another port, as whoever waits for ours takes the data to be ready.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        spare = probe.getsockname()[1]
    configure(spare)
    subprocess.run([*gitea, "migrate"], check=True)
    account = ["--username", "morgan", "--email", "morgan@example.org", "--password", password]
    subprocess.run([*gitea, "admin", "user", "create", "--admin", *account], check=True)
    seeder = subprocess.Popen([*gitea, "web"])
    try:
        while seeder.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", spare)) == 0:
                    break
            time.sleep(0.1)
        seed(spare, password)
    finally:
        seeder.terminate()
        seeder.wait()
    configure(port)
    os.execvp("gitea", [*gitea, "web"])


if __name__ == "__main__":
    main(*sys.argv[1:])
