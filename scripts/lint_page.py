"""Lints the page script as the browser gets it, joined, and reports each fault at its own file and line."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from surefoot.studio import PAGE, SCRIPTS
from surefoot.surfaces.web.script import FILES, FOLDER, script_parts

ROOT = Path(__file__).parent.parent
BIOME = ROOT / ".cache/biome/node_modules/.bin/biome"
_FAULT = re.compile(r"^::\w+ title=([^,]+),.*?,line=(\d+),.*?::(.*)$", re.MULTILINE)


def faults_in(parts: Sequence[tuple[Path, str]]) -> list[str]:
    places = [f"{file}:{line}" for file, text in parts for line in range(1, len(text.splitlines()) + 1)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "joined.js").write_text("".join(text for _, text in parts), "utf-8")
        shutil.copy(ROOT / "scripts/page-rules.json", Path(folder, "biome.json"))
        flags = ["--reporter=github", "--max-diagnostics=none", "--error-on-warnings"]
        done = subprocess.run(
            [BIOME, "lint", *flags, "joined.js"], cwd=folder, capture_output=True, text=True
        )
    faults = [
        f"{places[min(int(line), len(places)) - 1]}: {message} ({rule})"
        for rule, line, message in _FAULT.findall(done.stdout)
    ]
    return faults or ([f"Biome could not run: {done.stderr}"] if done.returncode else [])


def main() -> int:
    if not BIOME.exists():
        sys.exit("Biome is not installed; run `make setup`.")
    faults = [
        f"{file}: it is never loaded; add it to FILES in script.py"
        for file in sorted(FOLDER.glob("*.js"))
        if file.stem not in FILES
    ]
    faults += faults_in(script_parts(late=False))
    for file in FOLDER.parent.glob("*.js"):  # These are evaluated by themselves.
        faults += faults_in([(file, file.read_text("utf-8"))])
    faults += faults_in([(PAGE / name, (PAGE / name).read_text("utf-8")) for name in SCRIPTS])
    print("\n".join(faults) or "The page scripts passed.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
