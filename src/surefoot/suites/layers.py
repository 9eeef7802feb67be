"""The options of one test: flags beat the test, which beats its suite, which beats the settings."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from surefoot.api.options import Options
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.task import Input
from surefoot.suites.definition import TARGET_KEYS
from surefoot.suites.document import Table, located
from surefoot.suites.fields import Fields, kinds_in, target_of
from surefoot.suites.reading import Stage, Suite
from surefoot.surfaces.web.addresses import to_url

_WHOLE_ADDRESS = re.compile(r"[\w.+-]+:")  # a scheme, or a host and its port
_ADDED_UP = ("inputs", "allow", "header")


def options_for(
    suite: Suite, block: Table, settings: Options, flags: Mapping[str, Any], values: Sequence[Input] = ()
) -> Options:
    """`settings` already hold the `flags`. Inputs, headers and consent add up; `each` comes last."""
    folder = suite.file.parent
    fields = Fields(folder, os.environ, {each.name for each in flags.get("inputs", ())})
    fixed = [name for name in flags if name not in _ADDED_UP]
    with located(suite.file):
        shared = fields.options(suite.block, without=fixed)
        own = fields.options(block, without=[name for name in fixed if name != "url"])
        kinds = kinds_in(_target_keys(block)) or kinds_in(_target_keys(suite.block)) or kinds_in(flags)
        if not kinds:
            raise InvalidAt('There is no "target"; give one here, to the suite, or as a flag', block.line)
    chosen = shared | own
    for kind in kinds_in(TARGET_KEYS):
        if kind != kinds[0]:
            chosen |= dict.fromkeys(kind)
    if "url" in kinds[0]:
        base = flags.get("url") or (shared.get("url") and _address(shared["url"], None, folder))
        chosen["url"] = _address(own["url"], base, folder) if "url" in own else base
    inputs = (*settings.inputs, *shared.get("inputs", ()), *own.get("inputs", ()), *values)
    chosen["inputs"] = tuple({each.name: each for each in inputs}.values())
    headers = (*settings.header, *shared.get("header", ()), *own.get("header", ()), *flags.get("header", ()))
    chosen["header"] = tuple({each.name.lower(): each for each in headers}.values())
    chosen["allow"] = settings.allow.union(shared.get("allow", ()), own.get("allow", ()))
    return replace(settings, **chosen)


def staged(options: Options, stage: Stage, recording: Path | None) -> Options:
    """With the stage's task. One that only checks has nothing to record."""
    return replace(options, **stage.options, recording=recording if stage.steps or stage.goal else None)


def _target_keys(block: Table) -> list[str]:
    return list(target_of(block["target"])) if "target" in block else []


def _address(written: str, base: str | None, folder: Path) -> str:
    """As a link is read: relative to the suite's address, or with none, to the suite's file."""
    if _WHOLE_ADDRESS.match(written):
        return written
    if base:
        return urljoin(to_url(base), written)
    is_file = os.path.isfile(folder / unquote(urlsplit(written).path))  # noqa: PTH113 - Path raises on a bad name
    return urljoin(f"{folder.absolute().as_uri()}/", written) if is_file else written
