"""A third group of apps. They are kept apart from apps/, so that nothing runs or reads them unasked."""

from .calibre_web import CalibreWeb
from .changedetection import ChangeDetection
from .pocketbase import PocketBase

NEW_APPS = {app.name: app for app in (PocketBase, CalibreWeb, ChangeDetection)}
