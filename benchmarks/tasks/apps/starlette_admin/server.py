"""Seed data.db in the current folder and serve it: server.py PORT."""

import enum
import re
import sys
from importlib.resources import files

import uvicorn
from jinja2 import DictLoader
from sqlalchemy import Boolean, Column, Enum, ForeignKey, Integer, String, create_engine
from sqlalchemy.orm import Session, declarative_base, relationship
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette_admin import DropDown, I18nConfig, RowActionsDisplayType
from starlette_admin.contrib.sqla import Admin, ModelView
from starlette_admin.exceptions import FormValidationError

BOOKS = [
    ("The Salt Road", "Ines Moreau"),
    ("The Salt Road Home", "Ines Moreau"),
    ("Winter Orchard", "Pavel Rusu"),
    ("A Field Guide to Moss", "Ada Whitlock"),
    ("Night Ferry", "Pavel Rusu"),
    ("山中来信", "林秋"),
    ("海邊的鐘錶店", "許文德"),
    ("Bread for Beginners", "Omar Haddad"),
    ("Paper Bridges, Volume 1", "Keiko Arai"),
    ("Paper Bridges, Volume 2", "Keiko Arai"),
    ("Small Engines", "Omar Haddad"),
    ("The Glass Beekeeper", "Ada Whitlock"),
    ("Tides and Tables", "Keiko Arai"),
]
MEMBERS = ["Nora Quinn", "Nora Quinlan", "Felix Adler", "Samir Rao", "Grace Obi", "张伟", "张薇", "黃淑芬"]
LOCALES = {"zh-CN": "zh", "zh-TW": "zh_Hant"}

Format = enum.StrEnum("Format", {name: name for name in ("Paperback", "Hardcover", "Audiobook")})
Base = declarative_base()


class Branch(Base):
    __tablename__ = "branch"
    id = Column(Integer, primary_key=True)
    name = Column(String(80), nullable=False)
    seats = Column(Integer)

    async def __admin_repr__(self, request):
        return self.name

    async def __admin_select2_repr__(self, request):
        return f"<span>{self.name}</span>"


class Book(Base):
    __tablename__ = "book"
    id = Column(Integer, primary_key=True)
    title = Column(String(80), nullable=False)
    author = Column(String(80))
    copies = Column(Integer)
    format = Column(Enum(Format))
    lendable = Column(Boolean, default=True)
    branch_id = Column(ForeignKey(Branch.id))
    branch = relationship(Branch)


class Member(Base):
    __tablename__ = "member"
    id = Column(Integer, primary_key=True)
    name = Column(String(80), nullable=False)
    phone = Column(String(20))
    active = Column(Boolean, default=True)


class BookView(ModelView):
    async def validate(self, request, data):
        if (data.get("copies") or 0) > 20:
            raise FormValidationError({"copies": "A branch holds at most 20 copies of a book"})
        await super().validate(request, data)


class MemberView(ModelView):
    row_actions_display_type = RowActionsDisplayType.KEBAB


class BranchView(ModelView):
    def can_delete(self, request):
        return False

    def can_create(self, request):
        return False


def seed(session):
    branches = [Branch(name=name, seats=40) for name in ("Central", "Riverside", "Riverside East")]
    session.add_all(branches)
    session.add_all(
        Book(title=title, author=author, copies=2, format="Paperback", branch=branches[0])
        for title, author in BOOKS
    )
    session.add_all(Member(name=name, phone=f"555-01{10 + n}") for n, name in enumerate(MEMBERS))
    session.commit()


def in_browser_language(app):
    """Starlette-Admin knows the Chinese locales by other names than browsers do."""

    async def translated(scope, receive, send):
        headers = MutableHeaders(scope=scope)
        headers["accept-language"] = LOCALES.get(headers.get("accept-language", "")[:5], "en")
        await app(scope, receive, send)

    return translated


def without_web_font():
    page = (files("starlette_admin") / "templates" / "base.html").read_text(encoding="utf-8")
    return DictLoader({"base.html": re.sub(r"@import url\('https:.*", "", page)})


if __name__ == "__main__":
    engine = create_engine("sqlite:///data.db")
    Base.metadata.create_all(engine)
    with Session(engine) as session:
        seed(session)
    admin = Admin(
        engine,
        title="Town library",
        secret_key="benchmark",
        i18n_config=I18nConfig(),
        additional_loaders=[without_web_font()],
    )
    admin.add_view(BookView(Book, menu_label="Books"))
    admin.add_view(MemberView(Member, menu_label="Members"))
    admin.add_view(DropDown("Setup", views=[BranchView(Branch, menu_label="Branches")], always_open=False))
    app = Starlette()
    admin.mount_to(app)
    uvicorn.run(in_browser_language(app), host="127.0.0.1", port=int(sys.argv[1]), lifespan="off")
