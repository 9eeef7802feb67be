"""Seed a museum's Wagtail site in the current folder and serve it: server.py PORT PASSWORD."""

import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.urls import include, path

WAGTAIL = (
    "contrib.redirects",
    "embeds",
    "sites",
    "users",
    "snippets",
    "documents",
    "images",
    "search",
    "admin",
)
DJANGO = ("auth", "contenttypes", "sessions", "messages", "staticfiles")
SECTIONS = {
    "News": [
        "New cafe opens",
        "Summer opening hours",
        "Winter opening hours",
        "Roof repairs",
        "春节闭馆通知",
    ],
    "Exhibitions": ["Maps of the deep", "Lighthouse keepers", "Ships in bottles", "燈塔攝影展"],
    "Archive": ["Annual report 2019"],
}
DRAFTS = ("Roof repairs", "Ships in bottles", "春节闭馆通知")
AUTHORS = ("Hana Sato", "Omar Haddad", "Omar Hassan", "Guest writer")

urlpatterns = []


def configure(port):
    settings.configure(
        DEBUG=True,
        SECRET_KEY="benchmark",
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": "data.db",
                "OPTIONS": {"transaction_mode": "IMMEDIATE"},
            }
        },
        CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}},
        MIGRATION_MODULES={"museum": "museum_migrations"},
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
        INSTALLED_APPS=[
            "museum",
            *(f"wagtail.{name}" for name in WAGTAIL),
            "wagtail",
            "taggit",
            "django_filters",
            *(f"django.contrib.{name}" for name in DJANGO),
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.locale.LocaleMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                    ]
                },
            }
        ],
        WAGTAIL_SITE_NAME="Harbour Museum",
        WAGTAILADMIN_BASE_URL=f"http://127.0.0.1:{port}",
        WAGTAIL_ENABLE_UPDATE_CHECK=False,
        WAGTAIL_GRAVATAR_PROVIDER_URL=None,
        WAGTAIL_WORKFLOW_ENABLED=False,
        WAGTAILEMBEDS_FINDERS=[],
    )
    django.setup()
    urlpatterns.extend([path("admin/", include("wagtail.admin.urls")), path("", include("wagtail.urls"))])


def seed(port, password):
    from django.contrib.auth.models import Group, User
    from museum.models import Article, Author, Section
    from wagtail.contrib.redirects.models import Redirect
    from wagtail.models import Page, Site

    admin = User.objects.create_superuser("admin", "admin@example.org", password)
    for name, first, last in (("eddie", "Eddie", "Novak"), ("nora", "Nora", "Lind")):
        user = User.objects.create_user(
            name, f"{name}@example.org", password, first_name=first, last_name=last
        )
        user.groups.add(Group.objects.get(name="Editors"))
    authors = {name: Author.objects.create(name=name) for name in AUTHORS}
    Page.objects.get(depth=2).delete()
    home = Page.get_first_root_node().add_child(instance=Section(title="Harbour Museum", slug="home"))
    Site.objects.create(hostname="127.0.0.1", port=port, root_page=home, is_default_site=True)
    for name, titles in SECTIONS.items():
        section = home.add_child(instance=Section(title=name))
        for title in titles:
            page = Article(title=title, author=authors["Hana Sato"], live=False, owner=admin)
            revision = section.add_child(instance=page).save_revision(admin)
            if title not in DRAFTS:
                revision.publish(admin)
    Redirect.objects.create(old_path="/shop", redirect_link="/news/")


if __name__ == "__main__":
    configure(sys.argv[1])
    Path("museum_migrations").mkdir()
    Path("museum_migrations/__init__.py").touch()
    sys.path.insert(0, str(Path.cwd()))
    call_command("makemigrations", "museum", verbosity=0)
    call_command("migrate", verbosity=0)
    seed(*sys.argv[1:])
    call_command("update_index", verbosity=0)
    call_command("runserver", f"127.0.0.1:{sys.argv[1]}", use_reloader=False, skip_checks=True)
