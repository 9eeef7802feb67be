"""Calibre-Web, a shared e-book library: books' details, shelves, search, users and settings."""

from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...hosting import post
from ...install import from_pypi

PINS = ("calibreweb==0.6.27", "flask==3.1.3", "sqlalchemy==2.0.59", "tornado==6.5.10")


def linked(table, column, field="name"):
    """A subquery for what the library links to the book `b` in that table."""
    return f"""coalesce((select group_concat({field}) from (select t.{field} from books_{table}_link l
        join {table} t on t.id = l.{column} where book = b.id order by 1)), '')"""


class CalibreWeb(SqliteApp):
    name = "calibre-web"
    database = "app.db"
    attached = ("library/metadata.db",)
    tables: ClassVar = {
        "book": f"""select id, title, {linked("authors", "author")} authors, {linked("tags", "tag")} tags,
            {linked("series", "series")} series, series_index,
            {linked("publishers", "publisher")} publisher, {linked("ratings", "rating", "rating")} rating,
            {linked("languages", "lang_code", "lang_code")} languages, date(pubdate) published,
            coalesce((select text from comments where book = b.id), '') description,
            (select group_concat(format) from data where book = b.id) formats,
            coalesce((select group_concat(name) from (select name from book_shelf_link
                join shelf s on s.id = shelf where book_id = b.id order by name)), '') shelves,
            exists (select 1 from book_read_link where book_id = b.id and read_status = 1) read,
            exists (select 1 from archived_book where book_id = b.id and is_archived) archived
            from books b""",
        "shelf": "select uuid, name, is_public public from shelf",
        # The user form has no box for the sidebar's bit 512, so saving it clears that bit.
        "user": """select id, name, email, kindle_mail, password, role, locale, default_language,
            sidebar_view | 512 sidebar from user""",
        "settings": """select id, config_calibre_web_title title, config_books_per_page books_per_page,
            config_random_books random_books, config_authors_max, config_theme, config_default_role,
            config_default_locale, config_uploading uploading, config_anonbrowse, config_public_reg,
            config_remote_login, config_calibre_dir, mail_server, mail_port, mail_from from settings""",
    }

    def command(self, port):
        python = from_pypi(self.name, *PINS)
        return [python, self.source.parent / "offline.py", self.source / "server.py", port, PASSWORD]

    def sign_in(self, page, user):
        """Sessions are kept in the database, so the one with the new session becomes the seed."""
        self.reset()
        page.goto("login")
        page.fill("#username", user)
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url(self.url)
        (self.folder / "seed.db").unlink()

    def reset(self):
        super().reset()
        post(self.url + "reload")
