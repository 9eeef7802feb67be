"""A file with a line for each run, so that a long benchmark can be stopped and taken up again."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Entry = dict[str, Any]  # its "id" names the run


@dataclass(frozen=True)
class Journal:
    path: Path

    def add(self, entry: Entry) -> None:
        """In one write, since several processes may share the file."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab", buffering=0) as file:
            file.write(f"{json.dumps(entry, ensure_ascii=False)}\n".encode())

    def first(self) -> dict[str, Entry]:
        return {entry["id"]: entry for entry in reversed(self._entries())}

    def latest(self) -> dict[str, Entry]:
        return {entry["id"]: entry for entry in self._entries()}

    def _entries(self) -> list[Entry]:
        return list(map(json.loads, self.path.read_bytes().splitlines())) if self.path.exists() else []
