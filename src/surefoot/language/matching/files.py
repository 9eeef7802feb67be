"""The file that "save it as notes.txt in /tmp" names."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.language.matching.values import resolve, text_for
from surefoot.language.phrasing import reading
from surefoot.language.sums import TOPIC


def file_to_save(sentence: str, inputs: Sequence[Input]) -> Text | None:
    if (parts := reading(sentence, TOPIC, "save_as")) is None:
        return None
    name = text_for(parts["name"], inputs)
    if "folder" not in parts:
        return name
    folder = resolve(parts["folder"], inputs).value
    separator = "\\" if "\\" in folder else "/"
    return Text(folder.rstrip(separator) + separator + name.value)
