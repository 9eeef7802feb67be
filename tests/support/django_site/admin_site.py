"""Django's stock admin: `python admin_site.py DATABASE LANGUAGE PASSWORD` prints its port."""

import runpy
import sys
from pathlib import Path

from django.core.management import call_command

STOCK = Path(__file__).parents[3] / "benchmarks/tasks/apps/django_admin/stock.py"
urlpatterns = []


def configure(database, language):
    unsynced = {"NAME": database, "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}
    runpy.run_path(str(STOCK))["configure"](unsynced, LANGUAGE_CODE=language)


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
