"""The connection to the X server."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

from Xlib import error
from Xlib.display import Display

from surefoot.core.errors import SetupError, SurfaceError


class Connection:
    def __init__(self) -> None:
        self._name = os.environ.get("DISPLAY", "")
        self._display: Any = None
        self._display = self._connect()

    def _connect(self) -> Any:
        try:
            with redirect_stdout(io.StringIO()):  # it prints warnings there
                display = Display(self._name)
        except (error.DisplayError, error.XauthError, error.ConnectionClosedError, OSError, OverflowError):
            raise SetupError(
                f"The X display {self._name} cannot be opened; check DISPLAY and XAUTHORITY."
            ) from None
        # A window may close between any two requests.
        display.set_error_handler(lambda *_: None)
        return display

    @contextmanager
    def use(self) -> Iterator[Any]:
        if self._display is None:
            self._display = self._connect()
        try:
            yield self._display
        except (error.ConnectionClosedError, ConnectionError):
            self._display = None
            raise SurfaceError("The X display went away; start it again.") from None
        except KeyboardInterrupt:
            # Half a request may have been written, and the next would wait for ever.
            if self._display is not None:
                self._display.display.socket.close()
            self._display = None
            raise

    def close(self) -> None:
        if self._display is not None:
            with suppress(error.ConnectionClosedError, OSError):
                self._display.close()
            self._display = None
