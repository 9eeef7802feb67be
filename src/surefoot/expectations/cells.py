"""Judging an expectation about a table. Whatever speaks of all its rows needs all of them read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import inf

from surefoot.checks.scene import Finding, decided, unsure
from surefoot.checks.view import View
from surefoot.expectations.syntax import Amount, Test, listed
from surefoot.expectations.tables import Row, Table, tables_named
from surefoot.language.templates import fill
from surefoot.language.text import fold
from surefoot.screens.rows import own_names
from surefoot.steps.rules import Slots
from surefoot.steps.scopes import rows_named

_MOST_QUOTED = 8
_MARKS = {"checked", "unchecked"}
_EMPTY = "The table has no rows."
Condition = Callable[[Row], bool | None]


class _Undecided(Exception):
    """With the sentence that says why."""


def judge_table(slots: Slots, view: View, values: Mapping[str, str]) -> Finding:
    try:
        return _Judge(slots, view, values, _the_table(slots, view, values)).finding()
    except _Undecided as why:
        return unsure(str(why))


def _quoted(texts: list[str]) -> str:
    return ", ".join(f'"{each}"' for each in texts[:_MOST_QUOTED]) + (", …" if texts[_MOST_QUOTED:] else "")


def _the_table(slots: Slots, view: View, values: Mapping[str, str]) -> Table:
    name = fill(slots.get("table", ""), values)
    wanted = [
        fill(each["column"], values) for each in (slots, *listed(slots.get("where"))) if "column" in each
    ]
    if not (there := tables_named(name, view.screen)):
        raise _Undecided(f'No table is called "{name}".' if name else "No table with headers is in sight.")
    fitting = [table for table in there if all(map(table.columns_named, wanted))]
    if not fitting:
        columns = "; ".join(_quoted(table.columns) for table in there[:_MOST_QUOTED])
        raise _Undecided(f"No table has the column {_quoted(wanted)}. The columns are {columns}.")
    if fitting[1:]:
        raise _Undecided(f'{len(fitting)} tables fit; say which, with `in the "Orders" table`.')
    if twice := [each for each in wanted if fitting[0].columns_named(each)[1:]]:
        raise _Undecided(f'Several columns are called "{twice[0]}".')
    return fitting[0]


@dataclass
class _Judge:
    slots: Slots
    view: View
    values: Mapping[str, str]
    table: Table

    def finding(self) -> Finding:
        if self.table.may_be_a_notice:
            notice = self.table.rows[0].members[0].name
            raise _Undecided(f'The table has only "{notice}", which may be a notice and no record.')
        form: Callable[[], Finding] = getattr(self, f"_{self.slots['form']}")
        return form()

    def _column_of(self, slots: Slots) -> str:
        return self.table.columns_named(fill(slots["column"], self.values))[0]

    def _columns_of(self, slots: Slots) -> list[str]:
        return [self._column_of(slots)] if "column" in slots else self.table.columns

    def _where(self, *, denies: bool = False) -> Condition:
        conditions = listed(self.slots["where"])
        tests = [(self._columns_of(each), Test.of(each["test"], self.values)) for each in conditions]

        def fits(row: Row) -> bool | None:
            return all_of(
                {_any({self._tried(test, row, each, denies) for each in columns}) for columns, test in tests}
            )

        return fits

    def _tried(self, test: Test, row: Row, column: str, denies: bool = False) -> bool | None:
        """`denies` is for a statement that holds if rows do not fit, such as "there is no row where"."""
        cell, holds = row.cell(column), test(row.text(column))
        if holds != test.is_negated or not test.text or not cell:
            return holds
        # What else stands in the cell may be no part of its value, so a piece of it is not absent.
        if denies != test.is_negated and any(test(each) is (not holds) for each in row.pieces(column)):
            return None
        if any(each.role != "image" for each in cell):
            return holds
        # A picture may mean the text though it is called otherwise, unless the column has one so called.
        names = self.table.pictures.get(column, set())
        names = names | _MARKS if names & _MARKS else names
        return holds if any(test(name) != test.is_negated for name in names) else None

    def _of_all_rows(self, holds: bool, why: str) -> Finding:
        """It stands only if no row went unread."""
        finding = self.view.by_absence(holds, why, any_page="this_page" not in self.slots)
        gap = "part of the table is covered" if self.table.is_partly_covered else ""
        gap = gap or ("" if self.table.rows else self.view.failed_read(of_last_step=True))
        if gap and finding.holds is not None:
            return Finding(None, why=f"{why.removesuffix('.')}, but {gap}.", incomplete=True)
        is_of_none = not self.table.rows or str(self.slots.get("count")) == "0"
        return replace(finding, absence=finding.absence and is_of_none)

    def _shown(self, row: Row, columns: list[str]) -> str:
        cells = ", ".join(f'{column} is "{row.text(column)}"' for column in columns)
        rows = self.table.rows
        return f"In {f'row {rows.index(row) + 1}' if row in rows else 'the totals'}, {cells}."

    def _against(self, row: Row, columns: list[str], holds: bool | None) -> Finding:
        witness = next((each for column in columns for each in row.cell(column)), row.members[0])
        if holds is None:
            return Finding(
                None, witness, why=f"{self._shown(row, columns)} That cannot be compared for certain."
            )
        return decided(False, self._shown(row, columns), witness)

    def _cell(self) -> Finding:
        column, rows = self._column_of(self.slots), self._records()
        if not rows:
            return self._of_all_rows(False, f"The table has no such row{self._names_of_rows()}.")
        if rows[1:]:
            raise _Undecided(f"{len(rows)} rows fit; tell them apart with `the row where`.")
        row, why = rows[0], self._shown(rows[0], [column])
        if not (holds := self._tried(Test.of(self.slots["test"], self.values), row, column)):
            return self._against(row, [column], holds)
        needs_all = "nth" in self.slots or not row.cell(column)
        if needs_all and not (whole := self._without_gaps(why)).holds:
            return whole
        if (witness := self.view.first_seen(row.cell(column) or row.members)) is None:
            raise _Undecided(f"{why} But it cannot be seen.")
        return decided(True, why, witness if row.cell(column) else None)

    def _names_of_rows(self) -> str:
        rows = self.table.rows[: _MOST_QUOTED + 1] if "record" in self.slots else []
        names = [name for row in rows for name in own_names(row.group, self.view.screen)[:1]]
        return f"; its rows are {_quoted(names)}" if names else ""

    def _without_gaps(self, why: str) -> Finding:
        """Only the last row depends on further pages."""
        if self.slots.get("nth") == "-1" or self.table.is_partly_covered:
            return self._of_all_rows(True, why)
        return self.view.by_absence(True, why)

    def _records(self) -> list[Row]:
        rows = self.table.rows
        if "nth" in self.slots:
            nth = int(self.slots["nth"])
            return rows[-1:] if nth < 0 else rows[nth - 1 : nth]
        if "where" in self.slots:
            fits = self._where()
            if any(fits(row) is None for row in rows):
                raise _Undecided("Some rows cannot be compared for certain.")
            return list(filter(fits, rows))
        name = fill(self.slots["record"], self.values)
        groups = rows_named(name, self.view.screen)
        found = [row for row in self.table.listed.values() if row.group in groups]  # the totals too
        mentions = (
            column for row in rows for column in self.table.columns if fold(row.text(column)) == fold(name)
        )
        if not found and (column := next(mentions, None)):
            raise _Undecided(f'No row is called "{name}"; write `the row where "{column}" is "{name}"`.')
        return found

    def _every(self) -> Finding:
        test, columns = Test.of(self.slots["test"], self.values), self._columns_of(self.slots)
        test = test._replace(is_negated=test.is_negated != ("none" in self.slots))
        return self._in_every_row(
            lambda row: all_of({self._tried(test, row, each) for each in columns}), columns
        )

    def _rows(self) -> Finding:
        columns = (column for each in listed(self.slots["where"]) for column in self._columns_of(each))
        return self._in_every_row(self._where(), list(dict.fromkeys(columns)))

    def _in_every_row(self, fits: Condition, columns: list[str]) -> Finding:
        """With no rows it would hold of anything, so there it fails."""
        found = [(fits(row), row) for row in self.table.rows]
        for verdict in (False, None):
            if row := next((row for holds, row in found if holds is verdict), None):
                return self._against(row, columns, verdict)
        return self._of_all_rows(
            bool(found), f"Every row matches, of {_rows(len(found))}." if found else _EMPTY
        )

    def _count(self) -> Finding:
        amount = Amount.of(self.slots)
        fits = self._where(denies=amount.low <= 0)
        found = [fits(row) for row in self.table.rows]
        sure, unclear = found.count(True), found.count(None)
        why = f"The count of matching rows is {sure}, of {_rows(len(found))}."
        first = self.table.rows[found.index(True)].members[0] if sure else None
        if sure > amount.high:
            return decided(False, why, first)
        if sure >= amount.low > 0 and amount.high == inf:
            return decided(True, why)
        if unclear:
            raise _Undecided(f"{why} Another {unclear} cannot be compared for certain.")
        if not found and amount.low <= 0 < amount.high:  # only a count of none can be meant of no rows
            return self._of_all_rows(False, _EMPTY)
        return self._of_all_rows(sure >= amount.low, why)

    def _column(self) -> Finding:
        column = self._column_of(self.slots)
        shown = [row.text(column) for row in self.table.rows]
        wanted = [fold(fill(str(each), self.values)) for each in listed(self.slots["texts"])]
        found, why = list(map(fold, shown)), f"The column {column} is {_quoted(shown)}." if shown else _EMPTY
        holds = Counter(found) == Counter(wanted) if "any_order" in self.slots else found == wanted
        if Counter(found) - Counter(wanted):
            return decided(False, why)
        return self._of_all_rows(holds, why)

    def _read(self) -> Finding:
        return self._of_all_rows(True, f"The table has {_rows(len(self.table.rows))}.")


def _rows(count: int) -> str:
    return f"{count} row{'' if count == 1 else 's'}"


def _any(found: set[bool | None]) -> bool | None:
    return True if True in found else None if None in found else False


def all_of(found: set[bool | None]) -> bool | None:
    return False if False in found else None if None in found else True
