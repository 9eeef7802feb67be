"""An app that Debian packages, which runs on PHP's own server and keeps its data in files."""

import shutil
import subprocess
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Page

from ..app import App
from ..hosting import Command

SETTINGS = (
    # These apps fetch titles, look for updates and send mail; no request may leave this machine.
    "allow_url_fopen=0",
    "disable_functions=curl_init,fsockopen,stream_socket_client",
    "sendmail_path=cat >/dev/null",
    "opcache.revalidate_freq=0",  # their settings are PHP files, which each task resets
)


class PhpApp(App):
    """Its router.php and seed.php find the data folder in get_cfg_var('data')."""

    version: ClassVar[str]  # upstream's part of the version of the Debian package `name`
    extras: ClassVar[tuple[str, ...]] = ()  # packages that it needs and does not depend on

    @property
    def live(self) -> Path:
        return self.folder / "data"

    def fill(self) -> None:
        """Write the settings that seed.php needs."""
        raise NotImplementedError

    def log_in(self, page: Page, user: str) -> None:
        raise NotImplementedError

    def command(self, port: int) -> Command:
        packages = ("php-cli", self.name, *self.extras)
        if not (all(map(_installed, packages)) and _installed(self.name).startswith(self.version)):
            raise SystemExit(
                f"The {self.name} tasks need Debian 12's {self.name} {self.version}: "
                f"apt-get install --no-install-recommends php-cgi {' '.join(packages)}"
            )
        (self.live / "sessions").mkdir(parents=True)
        self.fill()
        self.script("seed.php")
        self._keep()
        root = f"/usr/share/{self.name}"
        return [*self._php(), "-S", f"127.0.0.1:{port}", "-t", root, self.source / "router.php"]

    def sign_in(self, page: Page, user: str) -> None:
        """Sessions are files too, so a new one joins the seed."""
        self.reset()
        self.log_in(page, user)
        page.wait_for_load_state()
        self._keep()

    def reset(self) -> None:
        _mirror(self.folder / "seed", self.live)

    def script(self, name: str) -> str:
        return subprocess.check_output([*self._php(), self.source / name], encoding="utf-8")

    def _keep(self) -> None:
        _mirror(self.live, self.folder / "seed")

    def _php(self) -> list[str]:
        settings = (*SETTINGS, f"data={self.live}", f"session.save_path={self.live}/sessions")
        return ["php", *(f"-d{setting}" for setting in settings)]


def _installed(package: str) -> str:
    """Its version, or nothing."""
    if not shutil.which("dpkg-query"):
        return ""
    query = ("dpkg-query", "--show", "--showformat=${Version}", package)
    return subprocess.run(query, capture_output=True, text=True, check=False).stdout


def _mirror(source: Path, target: Path) -> None:
    # The last page's background request may still be writing here.
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target, dirs_exist_ok=True)
