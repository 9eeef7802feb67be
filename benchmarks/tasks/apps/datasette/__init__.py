"""Datasette over a small, made-up library. Read-only: the final page is the judge."""

import sqlite3
from contextlib import closing
from itertools import product

from ...app import App
from ...install import from_pypi

SCHEMA = """
create table authors (id integer primary key, name text, country text, born integer);
create table books (id integer primary key, title text, author_id integer references authors(id),
    genre text, year integer, pages integer);
create table branches (id integer primary key, name text, city text, seats integer);
create virtual table books_fts using fts5(title, content="books");
"""
AUTHORS = [
    ("Nora Vance", "Ireland", 1961),
    ("Nora Vane", "Canada", 1978),
    ("Kenji Mori", "Japan", 1954),
    ("Amara Obi", "Nigeria", 1983),
    ("Luc Perrin", "Canada", 1949),
]
BRANCHES = [("Central", "Leeds", 240), ("Riverside", "York", 60), ("Old Mill", "Leeds", 35)]
GENRES = ("Mystery", "Poetry", "Travel", "History")
TITLES = product(
    ("Silent", "Hidden", "Last", "Burning", "Northern", "Paper", "Winter"),
    ("Harbour", "Garden", "Letter", "Orchard", "Station", "Lighthouse"),
)
BOOKS = [
    (f"The {' '.join(words)}", n % 5 + 1, GENRES[n % 4], 1980 + n * 11 % 43, 120 + n * 37 % 400)
    for n, words in enumerate(TITLES)
]


class Datasette(App):
    name = "datasette"

    def command(self, port):
        with closing(sqlite3.connect(self.folder / "library.db")) as database, database:
            database.executescript(SCHEMA)
            database.executemany("insert into authors values (null, ?, ?, ?)", AUTHORS)
            database.executemany("insert into branches values (null, ?, ?, ?)", BRANCHES)
            database.executemany("insert into books values (null, ?, ?, ?, ?, ?)", BOOKS)
            database.execute("insert into books_fts(books_fts) values ('rebuild')")
        python = from_pypi(self.name, "datasette==0.65.7")
        options = ["--port", port, "--setting", "default_page_size", 25]
        return [python, "-m", "datasette", "--immutable", "library.db", *options]
