"""The three things that xa11y does not tell: the monitors' scales, the pointer, and whose window is where."""

from __future__ import annotations

import ctypes
import sys
from contextlib import closing

import mss

from surefoot.core.screen import Box
from surefoot.vision.coordinates import Monitor, Point

_PLAIN_DPI = 96


def monitors() -> list[Monitor]:
    """macOS measures everything in points, so there they stand in for pixels."""
    with mss.MSS() as screen:
        boxes = [
            Box(each["left"], each["top"], each["width"], each["height"]) for each in screen.monitors[1:]
        ]
    return [Monitor(box, _scale_at(box)) for box in boxes]


if sys.platform == "win32":
    from ctypes import wintypes

    _user = ctypes.WinDLL("user32")
    _user.MonitorFromPoint.restype = _user.WindowFromPoint.restype = _user.GetAncestor.restype = (
        wintypes.HANDLE
    )
    _NEAREST = _ROOT = 2

    def _scale_at(box: Box) -> float:
        monitor = _user.MonitorFromPoint(wintypes.POINT(*map(int, box.center)), _NEAREST)
        across, down = wintypes.UINT(_PLAIN_DPI), wintypes.UINT(_PLAIN_DPI)
        ctypes.windll.shcore.GetDpiForMonitor(
            wintypes.HANDLE(monitor), 0, ctypes.byref(across), ctypes.byref(down)
        )
        return across.value / _PLAIN_DPI

    def pointer() -> Point:
        point = wintypes.POINT()
        _user.GetCursorPos(ctypes.byref(point))
        return point.x, point.y

    def process_at(point: Point) -> int | None:
        window = _user.GetAncestor(
            wintypes.HANDLE(_user.WindowFromPoint(wintypes.POINT(*map(int, point)))), _ROOT
        )
        pid = wintypes.DWORD()
        _user.GetWindowThreadProcessId(wintypes.HANDLE(window), ctypes.byref(pid))
        return pid.value

else:

    def _scale_at(box: Box) -> float:
        return 1

    def process_at(point: Point) -> int | None:
        """None where the system does not say."""
        return None

    class _CGPoint(ctypes.Structure):
        _fields_ = (("x", ctypes.c_double), ("y", ctypes.c_double))

    def pointer() -> Point:
        if sys.platform == "darwin":
            services = ctypes.CDLL(
                "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"
            )
            services.CGEventCreate.restype = ctypes.c_void_p
            services.CGEventGetLocation.restype = _CGPoint
            event = ctypes.c_void_p(services.CGEventCreate(None))
            point = services.CGEventGetLocation(event)
            services.CFRelease(event)
            return int(point.x), int(point.y)
        from Xlib.display import Display

        with closing(Display()) as display:
            found = display.screen().root.query_pointer()
        return found.root_x, found.root_y
