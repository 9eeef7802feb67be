"""Takes a record out of an app's data, and leaves a look-alike in its place."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import deepcopy
from typing import Any, NamedTuple

from playwright.sync_api import Page

from benchmarks.tasks.app import App, SqliteApp, StorageApp
from benchmarks.tasks.apps.adminer import DATABASE

Tables = dict[str, list[dict[str, Any]]]

KINDS = ("longer name", "symbol", "mention", "namesake")
UNRELATED = "Quartz"


class Places(NamedTuple):
    mention: str = ""  # a column of the record's table that its list shows as plain text
    namesake: str = ""  # TABLE.COLUMN that names the records of another table


# By app, and by the table that a task's checker names.
PLACES = {
    "django": {
        "user": Places("last_name", "shop_supplier.name"),
        "group": Places("", "shop_supplier.name"),
        "product": Places("sku", "shop_supplier.name"),
        "order": Places("customer", "shop_product.name"),
    },
    "todomvc": {"todos": Places()},
    "roundup": {"issue": Places("", "_keyword._name")},
    "flask-admin": {
        "employee": Places("job_title", "department.name"),
        "department": Places("", "employee.name"),
    },
    "element-plus": {"customers": Places("contact")},
    "react-admin": {"posts": Places("category", "authors.name"), "authors": Places("email", "posts.title")},
    "trac": {"ticket": Places("owner", "component.name"), "component": Places("owner", "version.name")},
    "starlette-admin": {
        "book": Places("author", "member.name"),
        "member": Places("phone", "branch.name"),
        "branch": Places("", "member.name"),
    },
    "gitea": {"issue": Places("", "milestone.name"), "label": Places("description", "milestone.name")},
    "wagtail": {"page": Places("", "museum_author.name"), "author": Places("email", "auth_group.name")},
    "oscar": {"line": Places(), "product": Places("upc", "catalogue_category.name")},
    "ant-design": {"employees": Places("email", "requests.employee"), "requests": Places()},
    "helpdesk": {"ticket": Places("submitter_email", "helpdesk_queue.title")},
    "machina": {"topic": Places("", "forum_forum.name")},
    "streamlit": {"dataset": Places("description", "run.name"), "run": Places("model", "dataset.name")},
    "mlflow": {"run": Places(), "model": Places("description", "experiments.name")},
    "adminer": {"customers": Places("city", "suppliers.name"), "plants": Places("", "suppliers.name")},
}


def kinds_for(places: Places) -> list[str]:
    return [kind for kind, is_possible in zip(KINDS, (True, True, *places), strict=True) if is_possible]


def plant(app: App, page: Page, name: str, kind: str, places: Places) -> None:
    other = _other_name(name, kind)
    whole = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    # Wagtail keeps a page's revisions as JSON, in which Chinese is escaped.
    escaped, other_escaped = json.dumps(name), json.dumps(other)
    with _stored(app, page) if isinstance(app, StorageApp) else _database(app) as tables:
        own = [row for rows in tables.values() for row in rows if name in row.values()]
        if not own:
            raise LookupError(f"{app.name} has no record called {name}.")
        for row in (row for rows in tables.values() for row in rows):
            for column, value in row.items():
                if isinstance(value, str):
                    row[column] = whole.sub(other, value).replace(escaped, other_escaped)
        if kind == "mention":
            next(row for row in own if places.mention in row)[places.mention] = name
        elif kind == "namesake":
            table, _, column = places.namesake.partition(".")
            tables[table][0][column] = name


def _other_name(name: str, kind: str) -> str:
    """The name's length picks one of two forms, so that both are tried."""
    is_odd = len(name) % 2
    if kind == "symbol":
        return re.sub(r"[-.]", "_", name) if re.search(r"[-.]", name) else name + ("+" if is_odd else "#")
    if kind != "longer name":
        return UNRELATED
    if name.isascii():
        return f"Old {name}" if is_odd else f"{name} XL"
    return f"新{name}" if is_odd else f"{name}二"


@contextmanager
def _stored(app: StorageApp, page: Page) -> Iterator[Tables]:
    tables = deepcopy(dict(app.seed))
    yield tables
    item = {"name": app.key, "value": json.dumps(tables)}
    origin = {"origin": app.url.rstrip("/"), "localStorage": [item]}
    page.context.set_storage_state({"cookies": [], "origins": [origin]})


@contextmanager
def _database(app: App) -> Iterator[Tables]:
    file = app.folder / app.database if isinstance(app, SqliteApp) else app.live / DATABASE
    with closing(sqlite3.connect(file)) as database, database:
        database.row_factory = sqlite3.Row
        listed = database.execute("select name from pragma_table_list where type = 'table' and not wr")
        before = {
            name: list(map(dict, database.execute(f'select rowid "#", * from "{name}"')))
            for (name,) in listed.fetchall()
        }
        tables = deepcopy(before)
        yield tables
        for name, rows in tables.items():
            for old, new in zip(before[name], rows, strict=True):
                for column in (each for each in old if old[each] != new[each]):
                    update = f'update "{name}" set "{column}" = ? where rowid = ?'
                    database.execute(update, (new[column], new["#"]))
