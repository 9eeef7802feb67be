"""Seed a book club's library in the current folder and serve it: server.py PORT PASSWORD."""

import os
import shutil
import sys
from datetime import datetime
from functools import cache
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Float, create_engine
from sqlalchemy.orm import Session
from werkzeug.security import generate_password_hash

PORT, PASSWORD = sys.argv[1:]
HERE = Path.cwd()
# Calibre-Web reads these as it is imported, and would otherwise write to the home folder.
os.environ.update(HOME=str(HERE), CALIBRE_DBPATH=str(HERE), CACHE_DIR=str(HERE / "cache"), CALIBRE_PORT=PORT)

import calibreweb  # noqa: E402
from cps import app, config, config_sql, constants, csrf, db, ub  # noqa: E402

# Title, author, tags, series and place in it, publisher, stars.
BOOKS = [
    ("The Salt Road", "Maren Holt", ["Fantasy"], ("Tidelands", 1), "Gull Press", 4),
    ("The Salt Road Home", "Maren Holt", ["Fantasy"], ("Tidelands", 2), "Gull Press", 0),
    ("Crown of Reeds", "Maren Holt", ["Fantasy"], None, "Gull Press", 0),
    ("Winter Orchard", "Tobias Wren", ["Poetry"], None, "Larkspur", 3),
    ("Winter Orchard", "Ines Calloway", ["Mystery"], None, "Northgate", 0),
    ("A Quiet Alibi", "Ines Calloway", ["Mystery"], None, "Northgate", 5),
    ("Bread for Beginners", "Paulo Mendes", ["Cooking"], None, "Larkspur", 4),
    ("Soups for Beginners", "Paulo Mendes", ["Cooking"], None, "Larkspur", 0),
    ("Practical Beekeeping", "Ruth Adeyemi", ["Nature"], None, "Fieldbook", 0),
    ("Maps of Small Rivers", "Ruth Adeyemi", ["Nature", "Travel"], None, "Fieldbook", 3),
    ("Scanner Test Page", "Unknown", [], None, None, 0),
    ("南方的灯塔", "沈知遥", ["小说"], None, "青禾出版社", 4),
    ("北方的灯塔", "沈知遥", ["小说"], None, "青禾出版社", 0),
    ("茶山笔记", "陆明川", ["散文"], None, None, 0),
]
READ = (1, 6, 7)
# Owner, whether it is public, and its books by their place above.
SHELVES = {
    "Book club": ("admin", True, [1, 6, 10]),
    "Book club 2025": ("admin", True, [4]),
    "Holiday reads": ("admin", False, [2, 7]),
    "Odds and ends": ("admin", False, []),
    "待读": ("meilin", False, [14]),
    "已读": ("meilin", False, []),
}
READERS = ("jonas", "jonas.k", "farah")


def seed_library(folder):
    """The package ships no empty library, so the tables are made from Calibre-Web's own models."""
    folder.mkdir()
    engine = create_engine(
        f"sqlite:///{folder}/metadata.db", execution_options={"schema_translate_map": {"calibre": None}}
    )
    # The model calls this column text, but the pages count on the number that Calibre stores.
    db.Books.__table__.c.series_index.type = Float()
    db.Base.metadata.create_all(engine)
    shared = cache(lambda model, *values: model(*values))
    with Session(engine) as session, session.begin():
        session.add(db.Library_Id(uuid=str(uuid4())))
        for number, (title, author, tags, series, publisher, stars) in enumerate(BOOKS, 1):
            added, published = datetime(2026, 1, number), datetime(2008 + number, 5, 1)
            path, sort = f"{author}/{title} ({number})", ", ".join(reversed(author.split()))
            place = series[1] if series else 1
            book = db.Books(title, title, sort, added, published, place, added, path, None, [], [])
            book.id, book.uuid = number, str(uuid4())
            session.add(book)
            book.authors = [shared(db.Authors, author, sort)]
            book.tags = [shared(db.Tags, tag) for tag in tags]
            book.series = [shared(db.Series, series[0], series[0])] if series else []
            book.publishers = [shared(db.Publishers, publisher, publisher)] if publisher else []
            book.ratings = [shared(db.Ratings, stars * 2)] if stars else []
            book.languages = [shared(db.Languages, "eng" if title.isascii() else "zho")]
            book.data = [db.Data(number, "TXT", 2048, "book")]
            (folder / path).mkdir(parents=True)
            (folder / path / "book.txt").write_text(title, encoding="utf-8")


def seed_accounts():
    ub.init_db(str(HERE / "app.db"))
    session, password = ub.session, generate_password_hash(PASSWORD)
    # Without the row of random books, a page is the same at each visit.
    sidebar = constants.ADMIN_USER_SIDEBAR & ~constants.DETAIL_RANDOM
    users = {"admin": session.query(ub.User).filter_by(name="admin").one()}
    users["meilin"] = ub.User(role=constants.ADMIN_USER_ROLES, locale="zh_Hans_CN")
    users |= {name: ub.User(role=constants.ROLE_VIEWER) for name in READERS}
    for name, user in users.items():
        user.name, user.email = name, f"{name}@example.org"
        user.password, user.sidebar_view = password, sidebar
        session.add(user)
    session.flush()
    for name, (owner, public, books) in SHELVES.items():
        shelf = ub.Shelf(name=name, user_id=users[owner].id, is_public=public)
        session.add(shelf)
        for order, book in enumerate(books, 1):
            shelf.books.append(ub.BookShelf(book_id=book, order=order))
    session.add_all(ub.ReadBook(book_id=book, user_id=users["admin"].id, read_status=1) for book in READ)
    session.commit()
    config_sql.load_configuration(session, config_sql.get_encryption_key(str(HERE))[0])
    settings = session.query(config_sql._Settings).one()
    settings.config_calibre_dir, settings.config_ratelimiter = str(HERE / "library"), False
    settings.config_session = 0
    session.commit()


@app.post("/reload")
@csrf.exempt
def reload():
    """Put the library back, and forget what was read from app.db before the caller put that back."""
    shutil.rmtree(HERE / "library")
    shutil.copytree(HERE / "seed", HERE / "library")
    ub.session.rollback()
    ub.session.expire_all()
    config.load()
    return ""


seed_library(HERE / "seed")
shutil.copytree(HERE / "seed", HERE / "library")
seed_accounts()
sys.argv[1:] = ["-i", "127.0.0.1"]
calibreweb.main()
