"""Seed a Django site in the current folder and serve it: python -P django_server.py SITE PORT PASSWORD.

SITE is a file that defines APPS, MIDDLEWARE, CONTEXT, TEMPLATES, SETTINGS, routes() and seed(password).
"""

import runpy
import sys

import django
from django.conf import settings
from django.core.management import call_command

CONTRIB = ("auth", "contenttypes", "sessions", "messages", "staticfiles")

urlpatterns = []


def configure(site):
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
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # quick to seed
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
        INSTALLED_APPS=[*(f"django.contrib.{name}" for name in CONTRIB), *site["APPS"]],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.locale.LocaleMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            *site["MIDDLEWARE"],
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": site["TEMPLATES"],
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                        *site["CONTEXT"],
                    ]
                },
            }
        ],
        **site["SETTINGS"],
    )


if __name__ == "__main__":
    file, port, password = sys.argv[1:]
    site = runpy.run_path(file)
    configure(site)
    django.setup()
    urlpatterns.extend(site["routes"]())
    call_command("migrate", verbosity=0, skip_checks=True)
    site["seed"](password)
    call_command("runserver", f"127.0.0.1:{port}", use_reloader=False, skip_checks=True)
