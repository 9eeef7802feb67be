"""Flask-Admin's stock views over a staff directory."""

from typing import ClassVar

from ...app import SqliteApp
from ...install import from_pypi

PINS = (
    "flask-admin==2.2.1",
    "flask==3.1.3",
    "flask-babel==4.0.0",
    "flask-sqlalchemy==3.1.1",
    "sqlalchemy==2.1.10",
    "wtforms==3.3.2",
)


class FlaskAdmin(SqliteApp):
    name = "flask-admin"
    home = "admin/"
    tables: ClassVar = {
        "department": "select * from department",
        "employee": """select e.id, e.name, email, job_title, salary, remote, d.name department
            from employee e left join department d on d.id = department_id""",
        "office": "select * from office",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port]
