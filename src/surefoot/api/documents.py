"""Readers for the options that take JSON or @FILE: inputs and steps."""

from __future__ import annotations

import math
import os
import re
from collections import UserString
from collections.abc import Mapping
from decimal import Decimal

from surefoot.api import values
from surefoot.api.json_text import NotJson, parse_json
from surefoot.api.values import Invalid
from surefoot.core.task import Input, Instruction

MAX_INPUTS = 200
MAX_INPUT_LENGTH = 100_000
MAX_INSTRUCTIONS = 1_000
_INPUTS, _STEPS = '{"user": "ann"}', '["Log in", "Open Orders"]'


class _Number(UserString):
    """As it was written: a price of 1.50 is typed as 1.50. No `str`, so it cannot pass for a goal."""


def _document(given: object, example: str) -> object:
    """The data that JSON text, "@FILE" or a Path holds. Anything else is data already."""
    if isinstance(given, str) and given.startswith("@"):
        given = values.path(given[1:])
    if isinstance(given, os.PathLike):
        given = values.file_bytes(values.path(given))
    if not isinstance(given, str | bytes):
        return given
    if len(given) > values.MAX_FILE_BYTES:
        raise Invalid("is larger than the limit of 1 MiB")
    hooks = {"parse_float": _Number, "parse_int": _Number, "object_pairs_hook": _without_repeats}
    try:
        return parse_json(given, "is nested too deeply", **hooks)
    except NotJson as error:
        raise Invalid(
            str(error) if isinstance(given, bytes) else f"{error}, as in {example}, or name a file as @FILE"
        ) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    merged = dict(pairs)
    if len(merged) < len(pairs):
        raise Invalid("has the same key twice; keep one")
    return merged


def inputs(given: object) -> tuple[Input, ...]:
    named = _document(given, _INPUTS)
    if not isinstance(named, Mapping):
        raise Invalid(f"must be an object of names and values, such as {_INPUTS}")
    if len(named) > MAX_INPUTS:
        raise Invalid(f"has more than the limit of {MAX_INPUTS} entries")
    return tuple(_input(name, entry) for name, entry in named.items())


def _input(name: object, entry: object) -> Input:
    if not isinstance(name, str) or not re.fullmatch(r"[^{}]{1,100}", name.strip()) or not name.isprintable():
        raise Invalid("has a name that is empty, over 100 characters long, or holds braces or control codes")
    name = name.strip()
    form = entry if isinstance(entry, Mapping) else {"value": entry}
    if not set(form) <= {"value", "env", "desc", "description", "secret"}:
        raise Invalid(f'entry "{name}" has an unknown key; use value or env, desc and secret')
    if ("value" in form) == ("env" in form):
        raise Invalid(f'entry "{name}" needs either "value" or "env"')
    value = form["value"] if "value" in form else _from_environment(name, form["env"])
    description, secret = form.get("desc") or form.get("description") or "", form.get("secret", True)
    if not isinstance(value, str | int | Decimal | _Number) and not (
        isinstance(value, float) and math.isfinite(value)
    ):
        raise Invalid(f'entry "{name}" must be text or a number, not null, NaN, a list or an object')
    if not isinstance(description, str) or not isinstance(secret, bool):
        raise Invalid(f'entry "{name}" needs text for "desc", and true or false for "secret"')
    written = str(value).lower() if isinstance(value, bool) else str(value)
    if max(len(written), len(description)) > MAX_INPUT_LENGTH:
        raise Invalid(f'entry "{name}" is longer than the limit of {MAX_INPUT_LENGTH:,} characters')
    return Input(name, values.unicode(written), values.unicode(description), secret, str(form.get("env", "")))


def _from_environment(name: str, variable: object) -> str:
    if isinstance(variable, str) and variable.isprintable() and variable in os.environ:
        return os.environ[variable]
    # A shell may have put the secret itself where the variable's name belongs.
    shown = f" ({variable})" if re.fullmatch(r"[A-Z][A-Z_]*\d?", str(variable)) else ""
    raise Invalid(f'entry "{name}" names an environment variable that is not set{shown}; set it')


def steps(given: object) -> tuple[Instruction, ...]:
    listed = _document(given, _STEPS)
    if not isinstance(listed, list | tuple) or not listed:
        raise Invalid(f"must be a list of one or more instructions, such as {_STEPS}")
    if len(listed) > MAX_INSTRUCTIONS:
        raise Invalid(f"has more than the limit of {MAX_INSTRUCTIONS:,} instructions")
    return tuple(_instruction(number, entry) for number, entry in enumerate(listed, 1))


def _instruction(number: int, entry: object) -> Instruction:
    form = {"goal": entry} if isinstance(entry, str) else entry
    if not isinstance(form, Mapping) or "goal" not in form or not set(form) <= {"goal", "criterion"}:
        raise Invalid(f'entry {number} must be text, or an object with "goal" and optionally "criterion"')
    try:
        criterion = form.get("criterion")
        return Instruction(
            values.text(form["goal"]), None if criterion is None else values.criterion(criterion)
        )
    except Invalid as error:
        raise Invalid(f"entry {number} has a goal or criterion that {error}") from None
