"""A session's steps as a test in a suite file. What a file holds already stays as it was written."""

from __future__ import annotations

import os
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from surefoot.api.options import Options, flag
from surefoot.core.access import HTTP_PASSWORD, HTTP_USERNAME
from surefoot.core.errors import UsageError
from surefoot.core.task import LIKENESS, Input
from surefoot.kept.journal import Entry, Journal
from surefoot.language.templates import names_in
from surefoot.safety.redaction import Redactor
from surefoot.suites.definition import MAX_NAME
from surefoot.suites.reading import Suite, read_suite
from surefoot.suites.writing import content_of, draft_of, dump, text_in
from surefoot.surfaces.web.addresses import is_local_file, to_url

_DEFAULT_NAME = "Saved session"
_TARGET_KEYS = ("url", "device", "app_id", "relaunch", "clear_state", "app", "window")
# These have no key in a suite, or a secret value, so its tests need the flag.
_FLAGS = ("storage_state", "profile", "cdp", "vision", "header")


class Saved(NamedTuple):
    file: Path
    name: str
    steps: list[str]
    notes: list[str]


def save(file: Path, name: str | None, journal: Journal, options: Options, redactor: Redactor) -> Saved:
    held = text_in(content_of(file) or b"", file)
    existing = read_suite(file) if held.strip() else None
    test = _Test(journal, options, redactor)
    if not test.steps:
        raise UsageError("No step has passed in this session, so there is nothing to save.")
    name = _free_name(name and redactor.text(name), existing)
    settings = test.settings(None if existing else file.parent)
    if existing is None:
        text = dump({**settings, "tests": [{"name": name, "steps": test.steps}]})
    else:
        own = {key: value for key, value in settings.items() if existing.block.get(key) != value}
        # The session signed in by its own steps, if it did at all.
        own |= {"sign_in": False} if existing.sign_in is not None else {}
        text = _with_test(file, held, {"name": name, **own, "steps": test.steps})
    _write(file, text, existing)
    return Saved(file, name, test.steps, test.notes())


def settings_of(options: Options, redactor: Redactor, folder: Path) -> dict[str, Any]:
    """The keys with which a new suite in that folder opens the same target."""
    return _Test(Journal(), options, redactor).settings(folder)


class _Test:
    def __init__(self, journal: Journal, options: Options, redactor: Redactor) -> None:
        self._journal, self._options, self._redactor = journal, options, redactor
        # No step names the inputs that let the browser into the server.
        self._inputs = {
            each.name: each for each in options.inputs if each.name in (HTTP_USERNAME, HTTP_PASSWORD)
        }
        self._variables: list[str] = []
        self._unwritable = 0
        # From the end, so that an input which was given anew keeps its name for its last value.
        steps = [self._step(each) for each in reversed(journal.entries)]
        self.steps = [each for each in reversed(steps) if each]

    def _step(self, entry: Entry) -> str | None:
        text = self._journal.printed(entry.step)
        if LIKENESS.search(text) and entry.is_check:
            self._unwritable += 1
            return None
        known = {each.name: each for each in entry.inputs}
        typed = (each.move.action.text for each in entry.taken)
        for name in dict.fromkeys([*names_in(text), *(each.input for each in typed if each and each.input)]):
            if name in self._journal.values:
                continue
            given = known.get(name, Input(name, ""))
            names = (name if number == 0 else f"earlier_{name}_{number}" for number in count())
            free = next(each for each in names if self._inputs.setdefault(each, given).value == given.value)
            text = text.replace(f"{{{name}}}", f"{{{free}}}")
        return text

    def settings(self, folder: Path | None) -> dict[str, Any]:
        """A local page is named from the `folder`, if there is one."""
        consent = frozenset().union(*(each.consent for each in self._journal.entries))
        settings = {
            "target": self._target(folder),
            "inputs": {name: self._input(name, each) for name, each in sorted(self._inputs.items())},
            "allow": sorted(map(str, consent)),
            "expect_failure": [_literal(str(each)) for each in self._journal.expected],
            "viewport": "x".join(map(str, self._options.viewport or ())),
            "locale": self._options.locale,
            "ignore_https_errors": self._options.ignore_https_errors,
        }
        return {key: value for key, value in settings.items() if value}

    def _target(self, folder: Path | None) -> object:
        target = {key: value for key in _TARGET_KEYS if (value := getattr(self._options, key))}
        if url := target.get("url"):
            if not is_local_file(url) or url.lower().startswith("file:"):
                return self._public(to_url(url), "START_URL")
            with suppress(ValueError):  # on another drive
                if folder:
                    url = Path(os.path.relpath(Path(url).expanduser(), folder)).as_posix()
                    return self._public(url, "START_URL")
            return self._public(Path(url).expanduser().absolute().as_uri(), "START_URL")
        for key, value in target.items():
            if isinstance(value, tuple):
                target[key] = [self._public(each, key.upper()) for each in value]
            elif isinstance(value, str):
                target[key] = self._public(value, key.upper())
        return target

    def _public(self, text: str, stem: str) -> str:
        return f"${{{self._variable(stem)}}}" if self._redactor.is_secret(text) else _literal(text)

    def _input(self, name: str, given: Input) -> dict[str, Any]:
        form: dict[str, Any]
        if given.variable:
            form = {"env": given.variable}
            self._variables += [] if given.variable in self._variables else [given.variable]
        elif given.secret or self._redactor.is_secret(given.value):
            form = {"env": self._variable("_".join(["INPUT", *re.findall("[A-Z0-9]+", name.upper())]))}
        else:
            form = {"value": _literal(given.value)}
        form |= {"desc": self._redactor.text(given.description)} if given.description else {}
        return form if given.secret else form | {"secret": False}

    def _variable(self, stem: str) -> str:
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        self._variables.append(next(each for each in names if each not in self._variables))
        return self._variables[-1]

    def notes(self) -> list[str]:
        """After `settings`."""
        flags = [flag(name) for name in _FLAGS if getattr(self._options, name)]
        unsaved = self._journal.unsaved
        notes = (
            self._variables and f"To run it, set {', '.join(self._variables)}.",
            flags and f"The session had {', '.join(flags)}; give that to `surefoot test` too.",
            unsaved and f"Steps that reached the app, did not pass and are left out: {unsaved}.",
            self._unwritable and f"Checks left out, since they quote part of an input: {self._unwritable}.",
            any(map(LIKENESS.search, self.steps)) and "Replace each {~name} in it with an input.",
            not any(each.is_check for each in self._journal.entries)
            and "It checks no outcome; add an `expect` step.",
        )
        return [each for each in notes if isinstance(each, str)]


def _literal(text: str) -> str:
    """A suite fills in ${NAME} from the environment."""
    return re.sub(r"\$(?=\{[A-Za-z_]\w*(:-[^{}]*)?\})", "$$", text, flags=re.ASCII)


def _free_name(name: str | None, suite: Suite | None) -> str:
    taken = {each.name for each in suite.cases} if suite else set()
    if name is None:
        names = (_DEFAULT_NAME if number == 1 else f"{_DEFAULT_NAME} {number}" for number in count(1))
        return next(each for each in names if each not in taken)
    if not 0 < len(name := " ".join(name.split())) <= MAX_NAME or "::" in name:
        raise UsageError(f'A test\'s name has 1 to {MAX_NAME} characters, without "::"; give another.')
    if name in taken:
        raise UsageError("The suite has a test of that name, which is left alone; give another name.")
    return name


def _with_test(file: Path, text: str, test: dict[str, Any]) -> str:
    """The file's own text, with the test after its last one."""
    root: Any = yaml.compose(text, yaml.BaseLoader)
    tests = next((value for key, value in root.value if key.value == "tests"), None)
    if tests is None or tests.flow_style:
        raise _cannot_add(file)
    end, newline = tests.end_mark, "\r\n" if "\r\n" in text else "\n"
    at = len(text) if end.index == len(text) else end.index - end.column
    # Comments and blank lines before the next key belong to that key.
    before = re.sub(r"(?m)(?:^(?:#.*|[ \t\r]*)\n)+\Z", "", text[:at])
    added = indent(dump([test]), " " * tests.start_mark.column).replace("\n", newline)
    return before + ("" if before.endswith("\n") else newline) + added + text[len(before) :]


def _cannot_add(file: Path) -> UsageError:
    return UsageError(f"A test cannot be added to {file} as it is laid out; give another file.")


def _write(file: Path, text: str, existing: Suite | None) -> None:
    """All or nothing, and only if the suite reads back with all that it had."""
    with draft_of(file) as draft:
        draft.write_bytes(text.encode())
        try:
            written = read_suite(draft)
        except UsageError as error:
            if existing:
                raise _cannot_add(file) from None
            raise UsageError(f"The steps do not make a valid suite: {error}") from None
        if existing:
            tests = written.block["tests"]
            if not isinstance(tests, list) or {**written.block, "tests": tests[:-1]} != existing.block:
                raise _cannot_add(file)
            shutil.copymode(file, draft)
