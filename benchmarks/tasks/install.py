"""Install pinned packages, once, into the checkout's .cache/."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

CACHE = Path(__file__).resolve().parents[2] / ".cache" / "apps"
# `make setup` keeps a uv here when there is none on the PATH.
PROGRAMS = os.pathsep.join([*os.get_exec_path(), str(CACHE.parent / "uv" / "bin")])


def from_pypi(name: str, *pins: str, python: str = sys.executable) -> Path:
    """The Python of an environment that holds just these packages."""

    def build(folder: Path) -> None:
        run("uv", "venv", "-q", "--no-project", "--python", python, folder)
        run("uv", "pip", "install", "-q", "--python", folder / "bin" / "python", *pins)

    return once(name, pins, build) / "bin" / "python"


def files_from_pypi(name: str, pin: str) -> Path:
    """A folder with one package's files, without its dependencies."""
    command = ("uv", "pip", "install", "-q", "--no-deps", "--python", sys.executable, pin, "--target")
    return once(name, [pin], lambda folder: run(*command, folder))


def from_npm(name: str, *pins: str) -> Path:
    """A node_modules folder that holds these packages."""
    command = (
        "npm",
        "install",
        "--silent",
        "--no-audit",
        "--no-fund",
        "--no-update-notifier",
        "--ignore-scripts",
    )
    return once(name, pins, lambda folder: run(*command, "--prefix", folder, *pins)) / "node_modules"


def from_conda(name: str, pin: str) -> Path:
    """The folder that holds this conda-forge package's programs."""
    command = ("micromamba", "create", "-q", "-y", "-c", "conda-forge", pin, "-p")
    return once(name, pin, lambda folder: run(*command, folder / "env")) / "env" / "bin"


def from_go(name: str, pin: str) -> Path:
    """The folder that holds the program built from this Go package."""
    return once(name, pin, lambda folder: run("go", "install", pin, GOBIN=str(folder), CGO_ENABLED="0"))


def once(name: str, recipe: object, build: Callable[[Path], None]) -> Path:
    """A folder that `build` has filled. A new recipe gets a new folder."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / ".complete").exists():
            print(f"Installing {name}...", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / ".complete").touch()
    return folder


def run(*command: str | Path, **variables: str) -> None:
    if not (program := shutil.which(command[0], path=PROGRAMS)):
        raise SystemExit(f"This benchmark needs {command[0]}: install it and run again.")
    subprocess.run([program, *command[1:]], check=True, env=os.environ | variables)
