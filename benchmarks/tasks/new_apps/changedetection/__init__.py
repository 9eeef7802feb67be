"""changedetection.io, which watches web pages for changes: watches, groups, bulk actions and settings."""

import json

from ...app import App
from ...hosting import post
from ...install import from_pypi

PINS = ("changedetection.io==0.60.10", "flask==3.1.3", "wtforms==3.3.2")
FIELDS = (
    "title",
    "url",
    "paused",
    "notification_muted",
    "notification_urls",
    "include_filters",
    "subtractive_selectors",
    "ignore_text",
    "trigger_text",
)
SETTINGS = (
    "all_paused",
    "all_muted",
    "password",
    "pager_size",
    "ignore_whitespace",
    "global_ignore_text",
    "global_subtractive_selectors",
    "notification_urls",
    "api_access_token",
    "api_access_token_enabled",
    "empty_pages_are_a_change",
)
MINUTES = {"weeks": 10080, "days": 1440, "hours": 60, "minutes": 1, "seconds": 1 / 60}


class ChangeDetection(App):
    name = "changedetection"
    writes_by_socket = True

    def command(self, port):
        python = from_pypi(self.name, *PINS)
        return [python, self.source.parent / "offline.py", self.source / "server.py", port]

    def reset(self):
        post(self.url + "api/reload")

    def data(self, page):
        groups = self._stored("*/tag.json")
        (stored,) = self._stored("changedetection.json").values()
        application, requests = stored["settings"]["application"], stored["settings"]["requests"]
        settings = {name: application.get(name) for name in SETTINGS} | application["ui"]
        settings |= {"minutes": _minutes(requests), "timeout": requests["timeout"]}
        return {
            "watch": {id_: self._watch(watch, groups) for id_, watch in self._stored("*/watch.json").items()},
            "group": {id_: _fields(group) for id_, group in groups.items()},
            "setting": {name: {"name": name, "value": _plain(value)} for name, value in settings.items()},
        }

    def _watch(self, watch, groups):
        history = self.folder / "data" / watch["uuid"] / "history.txt"
        return _fields(watch) | {
            "groups": ",".join(sorted(groups[id_]["title"] for id_ in watch["tags"] if id_ in groups)),
            "minutes": "default" if watch["time_between_check_use_default"] else _minutes(watch),
            "snapshots": len(history.read_text().splitlines()) if history.exists() else 0,
        }

    def _stored(self, pattern):
        paths = (self.folder / "data").glob(pattern)
        return {path.parent.name: json.loads(path.read_bytes()) for path in paths}


def _fields(record):
    return {name: _plain(record.get(name)) for name in FIELDS}


def _plain(value):
    """A saved form turns what was unset into empty text or an empty list, which is no change."""
    return ",".join(value) if isinstance(value, list) else value or ""


def _minutes(record):
    return sum(MINUTES[unit] * (count or 0) for unit, count in record["time_between_check"].items())
