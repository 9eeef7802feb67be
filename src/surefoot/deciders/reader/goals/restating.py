"""Other ways to put a goal, since one app has a command for what another has as a field."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from surefoot.deciders.reader.acts import Act, Span
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.records import is_place_of, rows_called


def restatements(attempt: Attempt) -> Iterator[Act]:
    """Each means the same of the same record, and drops none of the user's values."""
    act = attempt.act
    record, holder, kind, values = act.first("r"), act.first("p"), act.first("k"), act.all("v", "i", "n")
    if act.type == "set" and len(values) == 1 and _is_a_state(values[0]) and not act.first("f", "w"):
        yield _retyped(act, "command", v="c")  # "set him to inactive"
    if act.type in ("on", "off") and record:
        yield _retyped(act, "command", a="c", f="c")  # "turn on sharing for the folder"
    if act.type == "create" and record and kind and [each.role for each in values] == ["v"]:
        yield replace(_retyped(act, "set", k="f"), pairs=((replace(kind, role="f"), values[0]),))
    if holder and record and is_place_of(attempt.filled(holder), attempt):
        if act.type == "take_out" and (attempt.moves or rows_called(attempt, record, exactly=True)):
            yield Act("command", (Span("c", "remove", 0, 0), record, holder))


def _is_a_state(value: Span) -> bool:
    return value.role == "v" and not value.quoted and not any(each in "0123456789@{" for each in value.text)


def _retyped(act: Act, kind: str, **roles: str) -> Act:
    return Act(kind, tuple(replace(span, role=roles.get(span.role, span.role)) for span in act.spans))
