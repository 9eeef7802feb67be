"""The file that "save it as notes.txt in /tmp" or "open notes.txt" names."""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.language.phrasing import reading
from surefoot.language.sums import TOPIC
from surefoot.language.values import resolve, text_for


def file_to_save(sentence: str, inputs: Sequence[Input]) -> Text | None:
    return _file(reading(sentence, TOPIC, "save_as"), inputs)


def file_to_open(sentence: str, inputs: Sequence[Input]) -> Text | None:
    path = _file(reading(sentence, TOPIC, "open_file"), inputs)
    return path if path and is_file_name(path.value) else None


def is_file_name(text: str) -> bool:
    return re.search(r"^[~.]?/|^\w:\\|\w\.\w+$", text) is not None


def _file(parts: dict[str, str] | None, inputs: Sequence[Input]) -> Text | None:
    if parts is None:
        return None
    name = text_for(parts["name"], inputs)
    if "folder" not in parts:
        return name
    folder = resolve(parts["folder"], inputs).value
    separator = "\\" if "\\" in folder else "/"
    return Text(folder.rstrip(separator) + separator + name.value)
