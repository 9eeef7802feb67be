"""Which of this machine's files a caller may reach, and where the server keeps its own."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from surefoot.core.action import Verb
from surefoot.core.decision import Choice
from surefoot.core.errors import UsageError
from surefoot.core.task import Input
from surefoot.loop.seams import Layer
from surefoot.records.folder import runs_folder
from surefoot.surfaces.web.addresses import is_local_file

_SUITE_ENDING = ".surefoot.yaml"
_CURE = "only your user can allow that, by starting the server with --allow-files"


def check_address(address: str) -> None:
    if is_local_file(address):
        raise UsageError(f"A caller cannot open a local file; {_CURE}.")


class NoLocalFiles(Layer):
    """An upload would hand a file to any page that the caller chooses."""

    def __init__(self, servers_inputs: Sequence[Input]) -> None:
        self._allowed = {each.value for each in servers_inputs}

    def before(self, choice: Choice) -> None:
        action = choice.action
        if action.verb is Verb.UPLOAD and action.text and action.text.value not in self._allowed:
            raise UsageError(f"A caller cannot upload a local file; {_CURE}.")


def spare_folder() -> Path | None:
    """None if the working folder can be written to. Some clients start their servers in `/`."""
    with suppress(OSError):
        if os.access(runs_folder(), os.W_OK):
            return None
    return user_state_path("surefoot") / "mcp"


def place_for_suite(file: str, folder: Path) -> Path:
    with suppress(ValueError):
        place = Path(os.path.realpath(folder / file))
        if place.name.endswith(_SUITE_ENDING) and place.is_relative_to(folder.resolve()):
            return place
    raise UsageError(f"A caller can save only as NAME{_SUITE_ENDING} within {folder}; give such a name.")
