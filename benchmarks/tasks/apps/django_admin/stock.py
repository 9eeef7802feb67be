"""Settings for Django's stock admin, which the tests' own site uses too."""

import django
from django.conf import settings


def configure(database, apps=(), **own):
    """With a LANGUAGE_CODE, the site speaks that language whatever the browser asks for."""
    contrib = ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
    processors = [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
    ]
    settings.configure(
        SECRET_KEY="only-on-loopback",
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF="__main__",
        STATIC_URL="/static/",
        INSTALLED_APPS=[*(f"django.contrib.{name}" for name in contrib), *apps],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", **database}},
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # keeps seeding quick
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            *(() if "LANGUAGE_CODE" in own else ["django.middleware.locale.LocaleMiddleware"]),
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
        **own,
    )
    django.setup()
