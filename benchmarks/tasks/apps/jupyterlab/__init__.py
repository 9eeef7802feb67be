"""JupyterLab's file browser, editor, menus and settings. Without kernels or terminals, no code runs."""

import json
import re
import shutil

from ...app import PASSWORD, App
from ...install import from_pypi

PINS = ("jupyterlab==4.7.0", "jupyter-server==2.21.3", "jupyterlab-language-pack-zh-CN==4.5.post3")
OPTIONS = (
    "--ip=127.0.0.1",
    "--no-browser",
    "--allow-root",
    f"--IdentityProvider.token={PASSWORD}",
    "--ServerApp.root_dir=live/files",
    "--ServerApp.quit_button=False",
    "--ServerApp.terminals_enabled=False",
    "--KernelSpecManager.allowed_kernelspecs=none",
    "--FileContentsManager.delete_to_trash=False",
    "--LabApp.user_settings_dir=live/settings",
    "--LabApp.workspaces_dir=live/workspaces",
    # These three would each reach for the network.
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
FILES = {
    "README.md": "# River survey\n\nWater samples from three stations.\n",
    "config.yaml": "threshold: 0.5\nstation: north\n",
    "clean.py": "def clean(rows):\n    return [row for row in rows if row]\n",
    "todo.txt": "Calibrate the probe\n",
    "scratch.txt": "Nothing worth keeping\n",
    "report-draft.md": "# Findings\n\nNitrate rose in May.\n",
    "data/samples-2025.csv": "station,nitrate\nnorth,1.2\nsouth,2.4\n",
    "data/samples-2026.csv": "station,nitrate\nnorth,1.5\nsouth,3.1\n",
    "data/samples-2026-backup.csv": "station,nitrate\nnorth,1.5\n",
    "data/stations.csv": "station,river\nnorth,Alder\nsouth,Alder\neast,Wick\n",
    "archive/methods.md": "# Methods\n\nGrab samples, weekly.\n",
    "实验记录.txt": "周一：取样\n",
    "會議紀錄.md": "# 會議紀錄\n\n下週再次採樣。\n",
}
SEEDED_SETTINGS = {"@jupyterlab/apputils-extension/notification": {"fetchNews": "false"}}
# The settings that are watched: each one's plugin, its keys there and its default.
SETTINGS = {
    "theme": ("apputils-extension/themes", ["theme"], "JupyterLab Light"),
    "system theme": ("apputils-extension/themes", ["adaptive-theme"], False),
    "autosave": ("docmanager-extension/plugin", ["autosave"], True),
    "autosave interval": ("docmanager-extension/plugin", ["autosaveInterval"], 120),
    "editor font": ("fileeditor-extension/plugin", ["editorConfig", "customStyles", "fontSize"], None),
    "size column": ("filebrowser-extension/browser", ["showFileSizeColumn"], False),
    "language": ("translation-extension/plugin", ["locale"], "default"),
}


class JupyterLab(App):
    name = "jupyterlab"
    ready = "body:not(:has(#jupyterlab-splash)) .jp-DirListing-item"

    def command(self, port):
        self.reset()
        homes = (f"JUPYTER_{kind}_DIR={self.folder / kind.lower()}" for kind in ("CONFIG", "DATA", "RUNTIME"))
        return ["env", *homes, from_pypi(self.name, *PINS), "-m", "jupyterlab", f"--port={port}", *OPTIONS]

    def sign_in(self, page, user):
        page.goto("login?next=/api")
        page.fill("#password_input", PASSWORD)
        with page.expect_navigation():
            page.click("#login_submit")

    def reset(self):
        live = self.folder / "live"
        shutil.rmtree(live, ignore_errors=True)
        texts = {f"files/{name}": text for name, text in FILES.items()} | {
            f"settings/{plugin}.jupyterlab-settings": json.dumps(values)
            for plugin, values in SEEDED_SETTINGS.items()
        }
        for name, text in texts.items():
            (live / name).parent.mkdir(parents=True, exist_ok=True)
            (live / name).write_text(text, encoding="utf-8")

    def data(self, page):
        settings = {name: {"name": name, "value": self._setting(*where)} for name, where in SETTINGS.items()}
        return {"file": self._files(), "setting": settings}

    def _files(self):
        """A file's id is its path, so a move removes one record and adds another. A folder has no text."""
        root = self.folder / "live" / "files"
        paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*")}
        return {
            name: {"path": name, "text": path.read_text(encoding="utf-8") if path.is_file() else None}
            for name, path in paths.items()
            if not re.search(r"(^|/)\.", name)  # checkpoints, and the copy that is made during a save
        }

    def _setting(self, plugin, keys, default):
        path = self.folder / "live" / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        value = json.loads(re.sub(r"(?m)^\s*//.*", "", text) or "{}")
        for key in keys[:-1]:
            value = value.get(key, {})
        return value.get(keys[-1], default)
