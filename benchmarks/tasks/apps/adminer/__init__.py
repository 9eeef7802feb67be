"""Adminer, a database client, on the SQLite database of a plant nursery."""

import sqlite3
from contextlib import closing

from ...app import PASSWORD
from ..php import PhpApp

DATABASE = "nursery.db"
SCHEMA = {
    "object": "select type || ' ' || name id, name, type from sqlite_master where type in ('table', 'view')",
    "column": """select t.name || '.' || c.name id, t.name "table", c.name, lower(c.type) type
        from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'""",
    "index": """select name id, tbl_name "table", sql like 'create unique%' "unique",
        (select group_concat(name) from pragma_index_info(i.name)) columns
        from sqlite_master i where type = 'index' and sql is not null""",
}
TABLES = ("customers", "plants", "orders", "suppliers", "import_log")


class Adminer(PhpApp):
    name = "adminer"
    version = "4.8.1"
    extras = ("php-sqlite3",)
    ready = "#content"

    def fill(self):
        (self.live / "password").write_text(PASSWORD)

    def log_in(self, page, user):
        page.goto(self.url)
        page.fill("[name='auth[password]']", PASSWORD)
        page.press("[name='auth[password]']", "Enter")
        page.wait_for_selector("#tables")

    def data(self, page):
        with closing(sqlite3.connect(self.live / DATABASE)) as database:
            database.row_factory = sqlite3.Row

            def read(query):
                # An empty field and a missing one are alike, so a new column changes no row.
                return {
                    row["id"]: {name: value for name, value in dict(row).items() if value not in (None, "")}
                    for row in database.execute(query)
                }

            data = {table: read(query) for table, query in SCHEMA.items()}
            # A table that is added, renamed or dropped is one change, whatever its columns.
            data["column"] = {id_: c for id_, c in data["column"].items() if c["table"] in TABLES}
            for table in TABLES:
                data[table] = read(f"select * from {table}") if f"table {table}" in data["object"] else {}
            return data
