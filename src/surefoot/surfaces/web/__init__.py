"""The browser surface, on Playwright and Chromium."""

from surefoot.surfaces.web.browsers import find_browser
from surefoot.surfaces.web.opening import open_web
from surefoot.surfaces.web.surface import WebSurface

__all__ = ["WebSurface", "find_browser", "open_web"]
