"""The Shaarli bookmark manager: links and notes, tags, icon buttons and settings."""

import hashlib
import json

from ...app import PASSWORD
from ..php import PhpApp

OPENING, CLOSING = "<?php /*", "*/ ?>"  # around the JSON of its settings
RESOURCES = ("datastore", "ban_file", "updates", "log", "update_check", "history")
CACHES = ("data_dir", "raintpl_tmp", "thumbnails_cache", "page_cache")
# What the settings page can change. It writes them all, so each is seeded.
SETTINGS = {
    "general": {
        "title": "Team links",
        "header_link": "/",
        "timezone": "Europe/London",
        "retrieve_description": False,
        "tags_separator": " ",
        "enabled_plugins": [],
    },
    "privacy": {"default_private_links": False, "hide_public_links": False},
    "security": {"session_protection_disabled": False},
    "feed": {"rss_permalinks": True},
    "updates": {"check_updates": False},
    "api": {"enabled": False, "secret": "unused"},
    "thumbnails": {"mode": "none"},
    "translation": {"language": "en"},
    "credentials": {"login": "admin", "hash": hashlib.sha1(f"{PASSWORD}adminsalt".encode()).hexdigest()},
}


class Shaarli(PhpApp):
    name = "shaarli"
    version = "0.12.1"
    extras = ("fonts-fork-awesome",)  # its icons

    def fill(self):
        for name in CACHES:
            (self.live / name).mkdir()
        resources = {name: str(self.live / name) for name in RESOURCES}
        resources |= {name: f"{self.live / name}/" for name in CACHES}
        settings = {
            **SETTINGS,
            "resource": resources,
            "credentials": {**SETTINGS["credentials"], "salt": "salt"},
        }
        (self.live / "config.json.php").write_text(OPENING + json.dumps(settings) + CLOSING, encoding="utf-8")

    def log_in(self, page, user):
        page.goto(self.url + "login")
        page.fill("#login-form [name=login]", user)
        page.fill("#login-form [name=password]", PASSWORD)
        page.press("#login-form [name=password]", "Enter")
        page.wait_for_selector("#shaarli-menu-shaare")

    def data(self, page):
        text = (self.live / "config.json.php").read_text(encoding="utf-8")
        saved = json.loads(text.strip().removeprefix(OPENING).removesuffix(CLOSING))
        return {
            "bookmark": {record.pop("id"): record for record in json.loads(self.script("bookmarks.php"))},
            "setting": {
                name: {"name": name, "value": saved[group][name]}
                for group, names in SETTINGS.items()
                for name in names
            },
        }
