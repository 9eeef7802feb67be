"""A staff and leave console made of Ant Design's widgets, in English or Chinese, kept in localStorage."""

from typing import ClassVar

from ...app import StorageApp
from ...hosting import static_server
from ..bundle import react_site

PINS = ("antd@6.7.2", "@ant-design/icons@6.3.4", "dayjs@1.11.23")
EMPLOYEES = [
    ("Alice Moreau", "alice", "Finance"),
    ("Daniel Kim", "daniel", "Engineering"),
    ("Danielle King", "danielle", "Marketing"),
    ("王芳", "fang", "Support"),
    ("Grace Obi", "grace", "Engineering"),
    ("Ivan Petrov", "ivan", "Support"),
    ("王方", "wfang", "Engineering"),
    ("Lucia Ferro", "lucia", "Marketing"),
    ("Noah Berg", "noah", "Finance"),
    ("陳志豪", "chihhao", "Support"),
    ("Sofia Reyes", "sofia", "Engineering"),
]
REQUESTS = [
    ("Daniel Kim", "Annual", "2026-07-06", 5, "Pending"),
    ("Danielle King", "Annual", "2026-07-13", 3, "Pending"),
    ("Grace Obi", "Sick", "2026-06-02", 2, "Pending"),
    ("Grace Obi", "Unpaid", "2026-08-17", 10, "Pending"),
    ("王芳", "Annual", "2026-10-08", 2, "Pending"),
    ("Alice Moreau", "Annual", "2026-05-11", 4, "Approved"),
]


class AntDesign(StorageApp):
    name = "ant-design"
    ready = ".ant-card-body > *"
    key = "people"
    seed: ClassVar = {
        "employees": [
            {
                "id": n,
                "name": name,
                "email": f"{mailbox}@example.org",
                "department": department,
                "office": ["Germany", "Berlin"],
                "skills": [],
                "contract": "Full-time",
                "active": True,
            }
            for n, (name, mailbox, department) in enumerate(EMPLOYEES, 1)
        ],
        "requests": [
            dict(zip(("id", "employee", "kind", "start", "days", "state"), (n, *request), strict=True))
            for n, request in enumerate(REQUESTS, 1)
        ],
        "settings": [
            {
                "id": 1,
                "company": "Northwind Freight",
                "allowance": 25,
                "channels": ["Email"],
                "digest": True,
                "approvers": ["Alice Moreau"],
            }
        ],
    }

    def command(self, port):
        return static_server(react_site(self.name, "People", self.source / "page.jsx", *PINS), port)
