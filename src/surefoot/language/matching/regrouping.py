"""Where only the screen can tell how an instruction divides into clauses."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.clause import Clause
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.language.clauses import read_clause
from surefoot.language.matching.cutting import Cutter
from surefoot.language.matching.labels import Fit
from surefoot.language.matching.lists import each_of_list, each_record
from surefoot.language.matching.locate import locate
from surefoot.language.meaning import term_list
from surefoot.language.quoting import is_quoted


def regroup(
    clauses: list[Clause], screen: Screen, inputs: tuple[Input, ...], *, stepwise: bool, later: bool
) -> list[Clause]:
    """Join the first clause to the next, cut it into several or read it anew, as the screen demands."""
    first, *rest = clauses
    if rest and (joined := _one_label(first, rest[0], screen) or _one_choice(first, rest[0], screen)):
        return [joined, *rest[1:]]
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
