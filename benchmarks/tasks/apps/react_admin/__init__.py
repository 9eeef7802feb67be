"""react-admin's stock lists and forms over a small blog, kept in localStorage."""

from itertools import product
from typing import ClassVar

from ...app import StorageApp
from ...hosting import static_server
from ..bundle import react_site

PINS = ("react-admin@5.15.7", "ra-data-local-storage@5.15.3")
TITLES = product(
    ("Spring", "Summer", "Autumn", "Winter"), ("recipes", "reading list", "hiking guide", "sale")
)
AUTHORS = ("Clara Jensen", "Clara Jansen", "Marco Bellini", "Tariq Aziz")


class ReactAdmin(StorageApp):
    name = "react-admin"
    ready = "tbody tr"
    key = "ra-data-local-storage"
    seed: ClassVar = {
        "posts": [
            {
                "id": n + 1,
                "title": " ".join(words),
                "body": "To be written.",
                "category": ("News", "Guides")[n % 2],
                "author_id": n % 3 + 1,
                "published": n % 3 == 0,
            }
            for n, words in enumerate(TITLES)
        ],
        "authors": [
            {"id": n, "name": name, "email": f"writer{n}@example.test"} for n, name in enumerate(AUTHORS, 1)
        ],
    }

    def command(self, port):
        return static_server(react_site(self.name, "Blog", self.source / "page.jsx", *PINS), port)
