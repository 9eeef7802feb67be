"""The admin of the Wagtail content management system, on a museum's site."""

from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_pypi

PINS = ("wagtail==8.0.1", "django==5.2.20", "django-treebeard==5.3.1")


class Wagtail(SqliteApp):
    name = "wagtail"
    home = "admin/"
    ready = ".sidebar-main-menu, .login-form"
    tables: ClassVar = {
        # A page as its editors see it: the latest revision, published or not.
        "page": """select p.id, p.draft_title title, p.live, p.locked,
            p.live and p.has_unpublished_changes pending,
            (select title from wagtailcore_page
                where path = substr(p.path, 1, length(p.path) - 4)) parent,
            coalesce(json_extract(content, '$.slug'), p.slug) slug,
            coalesce(json_extract(content, '$.seo_title'), p.seo_title) seo_title,
            coalesce(json_extract(content, '$.summary'), a.summary) summary,
            coalesce(json_extract(content, '$.body'), a.body) body,
            coalesce(json_extract(content, '$.featured'), a.featured) featured,
            (select name from museum_author
                where id = iif(content is null, a.author_id, json_extract(content, '$.author'))) author
            from wagtailcore_page p left join museum_article a on a.page_ptr_id = p.id
            left join wagtailcore_revision r on r.id = p.latest_revision_id""",
        "author": "select id, name, email from museum_author",
        "redirect": """select id, old_path, redirect_link, is_permanent from wagtailredirects_redirect
            where not automatically_created""",
        "user": """select id, username, first_name, last_name, email, is_active, is_superuser,
            (select group_concat(name) from auth_user_groups join auth_group g on g.id = group_id
                where user_id = auth_user.id) groups
            from auth_user""",
        "group": "select id, name from auth_group",
        "collection": "select id, name from wagtailcore_collection",
        "site": "select id, hostname, site_name, root_page_id from wagtailcore_site",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port, PASSWORD]

    def sign_in(self, page, user):
        page.goto("login/")
        page.fill("#id_username", user)
        page.fill("#id_password", PASSWORD)
        page.press("#id_password", "Enter")
        page.wait_for_url(self.url)
