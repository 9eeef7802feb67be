"""Readers for option values. Each takes a flag's text or a Python value, and raises Invalid."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TypeVar

from surefoot.core.access import Header
from surefoot.core.task import LONGEST_CRITERION, ExpectedFailure, Sensitive

_N = TypeVar("_N", int, float)

MAX_TEXT = 10_000
MAX_FILE_BYTES = 1 << 20
FENCED = "remove the ``` lines around it"
_SWITCH_WORDS = {"1": True, "true": True, "yes": True, "on": True}
_SWITCH_WORDS |= {"0": False, "false": False, "no": False, "off": False}
_BROWSERS_OWN_HEADERS = re.compile(
    "host|connection|content-length|keep-alive|te|trailer|transfer-encoding|upgrade|cookie2?|set-cookie|proxy-.*"
)


class Invalid(Exception):
    """The rest of a sentence that starts with the option's name. It never repeats a value."""


def text(given: object, longest: int = MAX_TEXT) -> str:
    if not isinstance(given, str):
        raise Invalid("must be text")
    if not given.strip():
        raise Invalid("is empty; put it in words")
    if len(given) > longest:
        raise Invalid(f"is longer than {longest:,} characters; split it into steps")
    return unicode(given).strip()


def criterion(given: object) -> str:
    return text(given, LONGEST_CRITERION)


def texts(given: object) -> tuple[str, ...]:
    listed = given if isinstance(given, list | tuple) else [given]
    return tuple(text(os.fspath(each) if isinstance(each, os.PathLike) else each) for each in listed)


def unicode(given: str) -> str:
    if re.search("[\ud800-\udfff]", given):
        raise Invalid("is not valid Unicode; give it as UTF-8")
    return given


def switch(given: object) -> bool:
    if (state := _SWITCH_WORDS.get(str(given).strip().lower())) is None:
        raise Invalid("must be true or false")
    return state


def _number(given: object) -> float:
    try:
        return float(str(given))
    except ValueError:
        return math.nan


def _number_in(kind: type[_N], low: float, high: float, wanted: str) -> Callable[[object], _N]:
    def read(given: object) -> _N:
        number = _number(given)
        if not low <= number <= high or (kind is int and not number.is_integer()):
            raise Invalid(f"must be {wanted}")
        return kind(number)

    return read


count = _number_in(int, 0, math.inf, "a whole number, 0 or more")
options_cap = _number_in(int, 5, 255, "a whole number from 5 to 255")
seconds = _number_in(float, math.ulp(0), 1_000_000, "a number of seconds above 0, and at most 1,000,000")
patience = _number_in(float, 0, 3600, "a number of seconds from 0 to 3,600")
rate = _number_in(float, 0.25, 16, "a number from 0.25 to 16")
probability = _number_in(float, 0, 1, "a number from 0 to 1")


def one_of(choices: Collection[str]) -> Callable[[object], str]:
    def read(given: object) -> str:
        if (choice := str(given).strip().lower()) not in choices:
            raise Invalid(f"must be one of: {', '.join(choices)}")
        return choice

    return read


def consent(given: object) -> frozenset[Sensitive]:
    listed = given if isinstance(given, list | tuple | set | frozenset) else [given]
    names = " ".join(map(str, listed)).replace(",", " ").split()
    return frozenset(Sensitive(name) for name in map(one_of(list(Sensitive)), names))


def expected_failures(given: object) -> tuple[ExpectedFailure, ...]:
    found = []
    for each in given if isinstance(given, list | tuple) else [given]:
        parts = re.fullmatch(r"(?:([A-Za-z]+) +)?([/*][^\s?#]*)(?: +([1-5][0-9][0-9]))?", str(each).strip())
        if parts is None:
            raise Invalid('must be a path with no query, and any method and status: "POST /api/users/* 409"')
        found.append(ExpectedFailure(parts[2], (parts[1] or "").upper(), int(parts[3]) if parts[3] else None))
    return tuple(found)


def viewport(given: object) -> tuple[int, int]:
    """From "390x844", a pair, or Playwright's {"width": 390, "height": 844}."""
    if isinstance(given, Mapping):
        given = [given.get("width"), given.get("height")]
    sides = list(map(_number, given if isinstance(given, list | tuple) else re.split("[xX×]", str(given))))
    if len(sides) != 2 or not all(side.is_integer() and 100 <= side <= 10_000 for side in sides):
        raise Invalid("must be a width and a height from 100 to 10,000 pixels, such as 390x844")
    return int(sides[0]), int(sides[1])


def locale(given: object) -> str:
    tag = given.strip().replace("_", "-") if isinstance(given, str) else ""
    parts = re.fullmatch(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?", tag, re.IGNORECASE | re.ASCII)
    if parts is None:
        raise Invalid("must be a language tag, such as de, en-GB or zh-Hant-TW")
    language, script, region = parts.groups("")
    return language.lower() + script.title() + region.upper()


def headers(given: object) -> tuple[Header, ...]:
    """From a mapping, or "Name: value" in a list or one to a line. A name's last value holds."""
    if isinstance(given, Mapping):
        lines = [f"{key}:{each}" if isinstance(each, str | int) else "" for key, each in given.items()]
    else:
        listed = given if isinstance(given, list | tuple) else [given]
        lines = [line for each in listed for line in str(each).strip().split("\n")]
    found = {}
    for line in lines:
        parts = re.fullmatch(r"([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][ -~]*)", line.strip(), re.ASCII)
        if parts is None:
            raise Invalid('must be a name and a value in printable ASCII, such as "X-Api-Key: abc"')
        if _BROWSERS_OWN_HEADERS.fullmatch(parts[1].lower()):
            raise Invalid(f"cannot set {parts[1]}, which is the browser's own; cookies go in --storage-state")
        found[parts[1].lower()] = Header(parts[1], parts[2])
    return tuple(found.values())


def path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not str(given).strip() or "\0" in str(given):
        raise Invalid("must be a path")
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path.expanduser raises on an unknown user


def existing_file(given: object) -> Path:
    if not os.path.isfile(file := path(given)):  # noqa: PTH113 - Path.is_file raises on a bad name
        raise Invalid(f"names {file}, which is not a file")
    return file


def flow_file(given: object) -> Path:
    file = file_place(given)
    if file.suffix.lower() not in (".yaml", ".yml", ".py"):
        raise Invalid("must end in .yaml or .py")
    if not os.access(_nearest_folder(file), os.W_OK):
        raise Invalid(f"names {file}, where no file can be written; choose another place")
    return file


def file_place(given: object) -> Path:
    """Where a file is, or could be."""
    file = path(given)
    if os.path.isdir(file) or not os.path.isdir(_nearest_folder(file)):  # noqa: PTH112
        raise Invalid(f"names {file}, where no file can be written; choose another place")
    return file


def _nearest_folder(file: Path) -> Path:
    return next(folder for folder in file.absolute().parents if os.path.lexists(folder))


def name(given: object) -> str:
    """Of a device or an app. It goes on a command line, where it must not pass for a flag."""
    if (
        not isinstance(given, str)
        or not re.fullmatch(r"[^\s-]\S{0,1999}", given.strip())
        or not given.isprintable()
    ):
        raise Invalid("must be one word, such as emulator-5554 or com.example.app")
    return given.strip()


def file_bytes(file: Path, mebibytes: int = 1) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read((mebibytes << 20) + 1)
    except OSError as error:
        raise Invalid(f"cannot be read from {file}: {error.strerror}") from None
    if len(content) > mebibytes << 20:
        raise Invalid(f"is larger than the limit of {mebibytes} MiB")
    return content


def url(given: object) -> str:
    """The web surface reads the address itself."""
    if isinstance(given, os.PathLike):
        return path(given).absolute().as_uri()
    if not isinstance(given, str) or not given.strip():
        raise Invalid("must be an address such as http://localhost:8000")
    return unicode(given).strip()
