"""Where options come from: what was given beats SUREFOOT_* variables, which beat surefoot.toml."""

from __future__ import annotations

import os
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from surefoot.api import values
from surefoot.api.options import OPTIONS, Options, Reach, variable
from surefoot.core.errors import UsageError

SETTINGS_FILE = "surefoot.toml"
_MOST_POINTS = 2_000


def read_options(given: Mapping[str, object], label: Callable[[str], str] = str) -> dict[str, Any]:
    """Check each value. `label` gives an option's name as the user wrote it."""
    checked = {}
    for name, value in given.items():
        if name not in OPTIONS:
            raise UsageError(f"{label(name)} is not an option; {_suggestion(name)}.")
        try:
            if value is not None:
                checked[name] = OPTIONS[name].read(value)
        except values.Invalid as error:
            raise UsageError(f"{label(name)} {error}.") from None
    return checked


def _suggestion(name: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name, OPTIONS, n=1)
    return f"the nearest is {close[0]}" if close else "remove it"


def resolve(
    given: Mapping[str, object], label: Callable[[str], str] = str, defaults: Mapping[str, Any] | None = None
) -> tuple[Options, list[str]]:
    """The options in force, and notes on settings that were ignored. `defaults` yield to any setting."""
    chosen = read_options(given, label)
    ambient = (name for name, option in OPTIONS.items() if option.reach >= Reach.ENVIRONMENT)
    environment = {name: os.environ.get(variable(name)) or None for name in ambient if name not in chosen}
    from_file, notes = _read_file()
    return Options(**dict(defaults or {}) | from_file | read_options(environment, variable) | chosen), notes


def _find_file() -> Path | None:
    """The nearest one, from the working folder up to the root of its repository."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / SETTINGS_FILE).is_file():
            return folder / SETTINGS_FILE
        if (folder / ".git").exists():
            break
    return None


def _read_file() -> tuple[dict[str, Any], list[str]]:
    if (file := _find_file()) is None:
        return {}, []
    try:
        content = values.file_bytes(file)
        # The parser's time and memory grow with the square of a dotted key's length.
        if content.count(b".") > _MOST_POINTS:
            raise values.Invalid(f"has more than the limit of {_MOST_POINTS:,} full stops; shorten it")
        table = tomllib.loads(content.decode("utf-8-sig"))
    except values.Invalid as error:
        raise UsageError(f"{SETTINGS_FILE} {error}.") from None
    except UnicodeError:
        raise UsageError(f"{file} is not UTF-8; save it as UTF-8.") from None
    except ValueError as error:
        raise UsageError(f"{file} is not valid TOML: {error}.") from None
    except RecursionError:
        raise UsageError(f"{file} is nested too deeply; settings are plain keys and values.") from None
    table = {key.replace("-", "_"): value for key, value in table.items()}
    barred = [name for name in table if name in OPTIONS and OPTIONS[name].reach < Reach.FILE]
    allowed = {name: value for name, value in table.items() if name not in barred}
    settings = read_options(allowed, lambda name: f'"{name}" in {file}')
    return (
        {name: file.parent / value if isinstance(value, Path) else value for name, value in settings.items()},
        [
            f'Ignored "{name}" in {file}: a settings file cannot set it, so give it as a flag.'
            for name in barred
        ],
    )
