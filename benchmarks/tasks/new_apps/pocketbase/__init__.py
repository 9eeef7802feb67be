"""PocketBase's dashboard, a single-page admin of a bike rental's records, collections and settings."""

from typing import ClassVar
from urllib.parse import urljoin

from ...app import PASSWORD, SqliteApp
from ...hosting import post
from ...install import from_go

PIN = "github.com/pocketbase/pocketbase/examples/base@v0.36.8"


class PocketBase(SqliteApp):
    name = "pocketbase"
    home = "_/"
    ready = ".page-wrapper:not(:has(.loader, .skeleton-loader, .table-loading))"
    tables: ClassVar = {
        "user": "select id, name, email, verified, emailVisibility, password from users",
        "superuser": "select id, email, password from _superusers",
        "station": "select id, name, docks, open from stations",
        "bike": """select id, code, model, status, daily_rate, electric,
            (select name from stations where id = station) station from bikes""",
        "repair": """select id, problem, priority, done, cost,
            (select code from bikes where id = bike) bike from repairs""",
        "coupon": "select id, code, percent, active from coupons",
        "collection": """select id, name, type, listRule, viewRule, createRule, updateRule, deleteRule,
            json_array_length(indexes) indexes,
            (select group_concat(json_extract(value, '$.name') || ':' || json_extract(value, '$.type')
                || iif(json_extract(value, '$.required'), '!', '')) from json_each(fields)) fields
            from _collections""",
        "setting": """select fullkey, fullkey name, atom value
            from _params, json_tree(cast(_params.value as text)) where atom is not null""",
    }

    def command(self, port):
        return [
            "env",
            f"SEED_PASSWORD={PASSWORD}",
            from_go(self.name, PIN) / "base",
            "serve",
            f"--http=127.0.0.1:{port}",
            "--dir=.",
            "--dev=false",
            "--automigrate=false",
            "--hooksWatch=false",
            f"--hooksDir={self.source / 'hooks'}",
            f"--migrationsDir={self.source / 'migrations'}",
        ]

    def sign_in(self, page, user):
        page.goto(self.url)
        page.fill("[type=email]", f"{user}@example.org")
        page.fill("[type=password]", PASSWORD)
        page.click("[type=submit]")
        page.wait_for_selector(".collection-sidebar")

    def reset(self):
        super().reset()
        post(urljoin(self.url, "/reload"))
