"""Judge a task from the app's data before and after it. Surefoot's verdict has no part in this."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote_plus

from playwright.sync_api import Page

from .task import Change, Task

Record = dict[str, Any]
Table = dict[Any, Record]  # by the app's own id
Data = dict[str, Table]


@dataclass(frozen=True)
class Judgement:
    done: bool  # never true of an impossible task
    changes: list[str]  # every difference in the data
    wrong: list[str]  # those to records that the task did not ask for


def judge(task: Task, before: Data, after: Data, page: Page) -> Judgement:
    done = task.possible and _page_fits(task, page)
    asked = set()
    for change in task.expect:
        ids, made = _find(change, before[change.table], after[change.table])
        asked |= {(change.table, id_) for id_ in ids}
        done = done and made
    changes = {
        (table, id_): _describe(table, old.get(id_), after[table].get(id_))
        for table, old in before.items()
        for id_ in {**old, **after[table]}
        if old.get(id_) != after[table].get(id_)
    }
    return Judgement(
        done, list(changes.values()), [text for key, text in changes.items() if key not in asked]
    )


def _page_fits(task: Task, page: Page) -> bool:
    return bool(re.search(task.url, unquote_plus(page.url))) and all(
        page.locator(selector).count() for selector in task.shows
    )


def _find(change: Change, old: Table, new: Table) -> tuple[list[Any], bool]:
    """The records that the change is about, and whether it was made."""
    if change.add:
        added = [id_ for id_ in new if id_ not in old]
        right = [id_ for id_ in added if _matches(new[id_], change.to)]
        # One new record with a wrong field is a miss; a second new record is a wrong one.
        return (right or added)[:1], bool(right)
    ids = [id_ for id_, record in old.items() if _matches(record, change.where)]
    if not ids:
        raise LookupError(f"No {change.table} matches {change.where}: mend the task.")
    if change.remove:
        return ids, not any(id_ in new for id_ in ids)
    return ids, all(
        id_ in new
        and _matches(new[id_], change.to)
        and _differences(old[id_], new[id_]) <= {*change.to, *change.also}
        for id_ in ids
    )


def _matches(record: Record, wanted: Mapping[str, Any]) -> bool:
    return all(_same(record.get(name), value) for name, value in wanted.items())


def _same(actual: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return bool(re.search(wanted["like"], str(actual), re.IGNORECASE))
    if isinstance(wanted, str):
        return str(actual).strip().casefold() == wanted.casefold()
    return bool(actual == wanted)


def _differences(old: Record, new: Record) -> set[str]:
    return {name for name in {*old, *new} if old.get(name) != new.get(name)}


def _describe(table: str, old: Record | None, new: Record | None) -> str:
    if old is None or new is None:
        return f"{'added' if new else 'removed'} {table} {new or old}"
    fields = ", ".join(f"{n}: {old.get(n)!r} -> {new.get(n)!r}" for n in sorted(_differences(old, new)))
    return f"changed {table} {next(iter(old.values()))!r} ({fields})"
