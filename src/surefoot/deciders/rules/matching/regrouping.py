"""Where only the screen can tell how an instruction divides into clauses."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.clauses import TOPIC, read_clause
from surefoot.deciders.rules.instructions import read_steps
from surefoot.deciders.rules.matching.cutting import Cutter
from surefoot.deciders.rules.matching.lists import each_of_list, each_record
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.records import find_records
from surefoot.language.meaning import term_list
from surefoot.language.phrasing import split
from surefoot.language.quoting import is_quoted
from surefoot.screens.labels import Fit
from surefoot.screens.rows import record_row


def regroup(
    clauses: list[Clause], screen: Screen, inputs: tuple[Input, ...], *, stepwise: bool, later: bool
) -> list[Clause]:
    """Join the first clause to the next, cut it into several or read it anew, as the screen demands."""
    first, *rest = clauses
    if rest and (joined := _one_label(first, rest[0], screen) or _one_choice(first, rest[0], screen)):
        return [joined, *rest[1:]]
    if stepwise and (steps := _in_its_row(clauses, screen, inputs)):
        return steps
    if first.loose and not stepwise:
        return clauses
    cutter = Cutter(screen, inputs, stepwise, bool(later or rest or first.closing))
    if stepwise and rest and cutter.is_needless(first, rest[0]):
        return regroup(rest, screen, inputs, stepwise=stepwise, later=later)
    first, *others = each_of_list(first, screen)
    bare = replace(first, text=first.text.removesuffix(f", {first.closing}")) if first.closing else first
    if (steps := cutter.first_step(bare)) == [bare]:
        return [*(each_record(first, screen) if first.record and not first.verb else [first]), *others, *rest]
    # An operation sends no form by itself, so the "and save" after it is a clause again.
    return [*steps, *others, *([read_clause(first.closing)] if first.closing else []), *rest]


def _in_its_row(clauses: list[Clause], screen: Screen, inputs: tuple[Input, ...]) -> list[Clause]:
    """ "Ann > Edit" and "Ann's post, delete icon" name a row, and then one of its controls."""
    first, *rest = clauses
    if first.verb or first.assignments or (first.intent != "do" and first.verb_words):
        return []
    name, *others = split(first.text, TOPIC, "comma")
    if others:
        rest = [*read_steps(", ".join(others)), *rest]
    if not rest or rest[0].assignments or len(found := find_records(name, screen, inputs)) != 1:
        return []
    label, *more = split(rest[0].text, TOPIC, "comma")
    row = found[0].row if record_row(found[0].anchor, screen) else None
    control = locate(label, screen, screen.members(row), least=Fit.SYNONYM).one if row else None
    if control is None or not control.is_control or control == found[0].anchor:
        return []
    click = Clause(f"{name}, {label}", Verb.CLICK, target=label, record=name)
    return [click, *read_steps(", ".join(more)), *rest[1:]]


def _one_label(first: Clause, second: Clause, screen: Screen) -> Clause | None:
    """ "Click Save and continue editing" may be a single button."""
    words = first.target if first.verb is Verb.CLICK else first.text if first.intent == "do" else ""
    if not words or is_quoted(words):
        return None
    whole = term_list(words) + term_list(second.text)
    label = next((control.name for control in screen.usable if term_list(control.name) == whole), None)
    if label is None or not term_list(second.text):
        return None
    return Clause(f"{first.text}, {second.text}", Verb.CLICK, verb_words=first.verb_words, target=label)


def _one_choice(first: Clause, second: Clause, screen: Screen) -> Clause | None:
    """ "Open the City dropdown and pick Paris" is one choice, however that dropdown is opened."""
    opens = first.intent == "open" or first.verb is Verb.CLICK
    if not opens or second.verb is not Verb.SELECT or second.assignments[0].field:
        return None
    field = locate(first.target, screen, screen.usable, least=Fit.SYNONYM).one
    if field is None or field.role != "combobox":
        return None
    given = second.assignments[0]._replace(field=first.target)
    return replace(second, text=f"{first.text}, {second.text}", assignments=(given,))
