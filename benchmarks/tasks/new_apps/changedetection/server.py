"""Seed a small firm's watches in the current folder and serve them: server.py PORT."""

import os
import shutil
import sys
import time
from pathlib import Path

import changedetectionio
from changedetectionio import flask_app, worker_pool
from changedetectionio.store import ChangeDetectionStore

DATA = Path("data").resolve()
DAY = 24 * 60 * 60
# Title, address, groups, and the page's text on each day that it changed.
WATCHES = [
    ("Acme pricing", "acme.test/pricing", "Competitors", ["Team plan 29", "Team plan 35"]),
    ("Acme pricing (EU)", "acme.test/eu/pricing", "Competitors", ["Team plan 27", "Team plan 31"]),
    ("Acme careers", "acme.test/careers", "Competitors,Jobs", ["Two openings"]),
    ("Borealis blog", "borealis.test/blog", "Competitors", ["Hello", "Our new office"]),
    ("Council tenders", "council.test/tenders", "Legal", ["Road salt", "Road salt and school meals"]),
    ("Mailhost privacy policy", "mailhost.test/privacy", "Legal", ["Logs are kept for 30 days"]),
    ("Payhub privacy policy", "payhub.test/privacy", "Legal", ["We share nothing"]),
    ("Paper stock", "papermill.test/a4", "Suppliers", ["In stock", "Sold out"]),
    ("Toner prices", "inkworks.test/toner", "Suppliers", ["Black 54"]),
    ("Old status page", "status.oldhost.test/", "", ["All is well"]),
    ("招标公告", "zhaobiao.test/gonggao", "采购", ["暂无公告", "办公家具采购"]),
    ("中标公告", "zhaobiao.test/zhongbiao", "采购", ["暂无公告"]),
    ("汇率牌价", "yinhang.test/huilv", "", ["美元 7.1"]),
]
PAUSED = ("Toner prices", "汇率牌价")
EMPTY_GROUPS = ("Suppliers 2024", "临时")


def seed(store):
    now = int(time.time())
    for title, address, groups, texts in WATCHES:
        extras = {"title": title, "paused": title in PAUSED}
        watch = store.data["watching"][store.add_watch(f"https://{address}", groups, extras)]
        for age, text in zip(range(len(texts), 0, -1), texts, strict=True):
            watch.save_history_blob(text, now - age * DAY, f"snapshot{age}")
        watch["last_checked"] = now
        watch.commit()
    for title in EMPTY_GROUPS:
        store.add_tag(title)
    # The default sidebar opens over the list under a pointer that has not yet left the page's corner.
    store.data["settings"]["application"]["ui"]["sidebar_mode"] = "pinned-expanded"
    store.commit()


def reload():
    """The store lives in memory as well as on disk, so only the server can put it back."""
    store = changedetectionio.datastore
    shutil.rmtree(DATA)
    DATA.mkdir()
    store.reload_state(str(DATA), include_default_watches=False, version_tag=changedetectionio.__version__)
    seed(store)
    return ""


if __name__ == "__main__":
    os.environ.update(DISABLE_VERSION_CHECK="true", FETCH_WORKERS="1")
    # Every check passes through here, so none is ever made.
    worker_pool.queue_item_async_safe = lambda *arguments, **options: True
    DATA.mkdir()
    # A store that exists does not get the two sample watches.
    ChangeDetectionStore(str(DATA), include_default_watches=False)
    # Paths under /api/ stay open even if a task has set a password.
    flask_app.app.add_url_rule("/api/reload", view_func=flask_app.csrf.exempt(reload), methods=["POST"])
    sys.argv[1:] = ["-h", "127.0.0.1", "-p", sys.argv[1], "-d", str(DATA), "-l", "WARNING"]
    changedetectionio.main()
