"""The apps, in the order in which they joined the suite."""

from .django_admin import DjangoAdmin
from .todomvc import TodoMVC

APPS = {app.name: app for app in (DjangoAdmin, TodoMVC)}
