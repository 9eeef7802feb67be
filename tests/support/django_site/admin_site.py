"""Django's stock admin in one file: `python admin_site.py DATABASE LANGUAGE PASSWORD` prints its port."""

import sys

import django
from django.conf import settings
from django.core.management import call_command

urlpatterns = []


def configure(database, language):
    apps = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
    processors = [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
    ]
    settings.configure(
        SECRET_KEY="only-for-tests",
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF=__name__,
        LANGUAGE_CODE=language,
        STATIC_URL="/static/",
        INSTALLED_APPS=[f"django.contrib.{app}" for app in apps],
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": database,
                "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
            }
        },
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {"context_processors": processors},
            }
        ],
    )
    django.setup()


def populate(password):
    from django.contrib.auth.models import Group, User

    call_command("migrate", verbosity=0)
    User.objects.create_superuser("admin", password=password)
    for name in ("alice", "bob", "bobby", "carol.smith"):
        User.objects.create_user(name, f"{name}@example.com")
    for name in ("Editors", "Senior Editors", "Viewers", "编辑组"):
        Group.objects.create(name=name)


def serve():
    from django.contrib import admin
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.servers.basehttp import run
    from django.core.wsgi import get_wsgi_application
    from django.urls import path

    urlpatterns.append(path("admin/", admin.site.urls))
    application = StaticFilesHandler(get_wsgi_application())
    run("127.0.0.1", 0, application, threading=True, on_bind=lambda port: print(port, flush=True))


if __name__ == "__main__":
    configure(*sys.argv[1:3])
    populate(sys.argv[3])
    serve()
