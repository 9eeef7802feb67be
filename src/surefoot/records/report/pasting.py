"""A suggested step, written so that it can be pasted into a suite."""

from __future__ import annotations

import json
from contextlib import suppress

import yaml


def for_yaml(step: str) -> str:
    """In quotes only if YAML would read it as something else."""
    if not step.isprintable():
        return "".join(
            each if each.isprintable() else json.dumps(each)[1:-1]
            for each in json.dumps(step, ensure_ascii=False)
        )
    with suppress(yaml.YAMLError):
        if yaml.load(f"- {step}", yaml.BaseLoader) == [step]:
            return step
    return "'" + step.replace("'", "''") + "'"
