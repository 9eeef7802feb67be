"""react-admin's stock lists and forms over a small blog, kept in localStorage."""

from itertools import product
from typing import ClassVar

from ...app import StorageApp
from ...hosting import static_server
from ...install import from_npm, once, run

PINS = (
    "react-admin@5.15.7",
    "ra-data-local-storage@5.15.3",
    "react@19.3.1",
    "react-dom@19.3.1",
    "esbuild@0.28.2",
)
PAGE = (
    '<!doctype html><meta charset="utf-8"><title>Blog</title>'
    '<div id="root"></div><script src="page.js"></script>'
)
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
        modules = from_npm(self.name, *PINS)
        source = (self.source / "page.jsx").read_text()

        def build(folder):
            (folder / "node_modules").symlink_to(modules)
            (folder / "index.html").write_text(PAGE)
            (folder / "page.jsx").write_text(source)
            flags = ("--bundle", "--minify", "--jsx=automatic", "--log-level=error")
            run(modules / ".bin/esbuild", folder / "page.jsx", *flags, f"--outfile={folder / 'page.js'}")

        return static_server(once(f"{self.name}-site", (PINS, PAGE, source), build), port)
