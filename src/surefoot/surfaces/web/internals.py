"""Every use of Playwright's private API. pyproject.toml caps Playwright at the version that is tested."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Page, Playwright

# Chromium keeps only the last --disable-features, so ours repeats what Playwright turns off.
DISABLED_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "LensOverlay",
    "MediaRouter",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "TcpPortRandomizationWin",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "AimEnabled",
    "PreconnectToSearch",
    "msForceBrowserSignIn",
    "msEdgeUpdateLaunchServicesPreferredVersion",
)


def event_loop(owner: Page | Playwright) -> asyncio.AbstractEventLoop:
    loop: asyncio.AbstractEventLoop = owner._loop
    return loop


def loop_runner(owner: Page | Playwright) -> Callable[[Any], Any]:
    """The function that runs the event loop until a coroutine is done, and returns its result."""
    return owner._sync


def driver_process(manager: Any) -> asyncio.subprocess.Process | None:
    """The Node.js process behind `sync_playwright()`, once it has been started."""
    return getattr(manager._client._transport, "_proc", None) if manager._client else None


def driver_failure(manager: Any) -> asyncio.Future[None] | None:
    """The future that gets an exception when the driver dies."""
    return manager._client._transport.on_error_future if manager._client else None
