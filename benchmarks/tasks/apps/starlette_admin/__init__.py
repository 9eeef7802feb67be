"""Starlette-Admin's stock views over a lending library."""

from typing import ClassVar

from ...app import SqliteApp
from ...install import from_pypi

PINS = (
    "starlette-admin==1.0.3",
    "starlette==1.11.2",
    "sqlalchemy[asyncio]==2.1.10",
    "babel==2.19.0",
    "uvicorn==0.58.0",
)


class StarletteAdmin(SqliteApp):
    name = "starlette-admin"
    home = "admin/"
    tables: ClassVar = {
        "book": """select b.id, title, author, copies, lendable, b.format, r.name branch
            from book b left join branch r on r.id = branch_id""",
        "member": "select * from member",
        "branch": "select * from branch",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port]
