"""Finding the questions on a screen from its structure: options in a run, under the line that asks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.course.keys import is_direction, is_marker
from surefoot.course.words import WORDS, is_content, is_timer, says
from surefoot.language.comparing import exact_key
from surefoot.language.lexicon import is_one_of
from surefoot.language.text import fold, same, tokens
from surefoot.screens.forms import is_search_box
from surefoot.screens.order import as_seen

Kind = Literal["radio", "checkbox", "button", "select", "text"]
_LINES_ABOVE = 4
_OPENING = 60  # characters; a group's name is cut short
_BLANK = "___"
_SENTENCE_END = re.compile(r"(?<=[.?!]) |(?<=[。？！])")


class Gap(NamedTuple):
    """Where a field stands in a sentence that may have several."""

    sentence: str
    place: int
    total: int


@dataclass(frozen=True)
class Asked:
    """One question, or one row of a matrix."""

    kind: Kind
    controls: tuple[Element, ...]
    lines: tuple[str, ...]  # that may be its text, nearest first, as far up as the first that asks
    directions: tuple[str, ...] = ()
    stem: tuple[str, ...] = ()  # the same for the matrix that it is a row of
    after: str = ""  # the rest of the sentence, for a blank in the middle of one
    passage: tuple[str, ...] = ()  # like `lines`, but on up through what sets the scene
    gap: Gap | None = None

    @property
    def options(self) -> tuple[str, ...]:
        if self.kind in ("select", "text"):
            return tuple(each for each in self.controls[0].options if not _is_blank(each))
        # A cell of a matrix may be named after its row as well as its column.
        return tuple(
            each.description if self.stem and each.description and each.group("row") else each.name
            for each in self.controls
        )

    @property
    def text(self) -> str:
        own = _main_line(self.lines) or next(iter(self.directions), "") or self.controls[0].name
        return f"{_main_line(self.stem)}: {own}" if self.stem else own

    @cached_property
    def identity(self) -> tuple[object, ...]:
        """The same when it is drawn again, or shuffled."""
        numbers = [line for line in self.directions if says(line, "quiz_sign")]
        return exact_key(self.text), *numbers, frozenset(map(exact_key, self.options))

    @property
    def asks(self) -> bool:
        """Whether it is worded as a question, rather than as the label of a setting."""
        numbered = map(_is_numbered, (*self.lines[:1], *self.stem[:1]))
        said = (*self.lines, *self.stem, *self.directions)
        return any(numbered) or any(says(line, "asks") or says(line, "quiz_sign") for line in said)

    @property
    def takes_several(self) -> bool:
        if self.kind == "button":
            return any(says(line, "several") for line in (*self.lines, *self.directions))
        return self.kind == "checkbox" or "multiple" in self.controls[0].states

    @property
    def is_blank(self) -> bool:
        if self.kind in ("select", "text"):
            control = self.controls[0]
            return _is_blank(control.name if shows_its_choice(control) else control.value or "")
        return not any(map(is_chosen, self.controls))

    def goes_with(self, other: Asked) -> bool:
        """The same question, or another row of the same matrix."""
        if self.identity == other.identity:
            return True
        stem = self.stem or self.lines[1:]
        if not (self.stem or other.stem) or stem != (other.stem or other.lines[1:]):
            return False
        # Statements that are numbered, or have only a title such as "Quiz" above them, each stand alone.
        is_title = says(stem[0], "quiz_sign") and not _is_numbered(stem[0])
        return not is_title and not any(map(_is_numbered, (*self.lines[:1], *other.lines[:1])))


def is_chosen(option: Element) -> bool:
    return "checked" in option.states or (
        option.role not in ("radio", "checkbox") and "selected" in option.states
    )


def _is_numbered(line: str) -> bool:
    return WORDS.any("numbering").match(fold(line)) is not None


def _is_blank(option: str) -> bool:
    return not option.strip("-–—. …") or (is_one_of(option, "labels", "blank") and says(option, "asks"))


def _main_line(lines: Sequence[str]) -> str:
    return next((line for line in lines if says(line, "asks")), lines[0] if lines else "")


def find_questions(screen: Screen) -> list[Asked]:
    """Everything that takes an answer now, be it a quiz or a form."""
    found: list[Asked] = []
    # An open list may lie over its own question.
    is_open = any(_is_dropdown(each) and "expanded" in each.states for each in screen.usable)
    elements = [each for each in screen.elements if _counts(each, or_covered=is_open)]
    options = {each.name for each in elements if each.role in ("radio", "checkbox")}
    # What is drawn for an option may take clicks too.
    elements = [each for each in elements if each.role != "button" or each.name not in options]
    if _is_drawn_out_of_order(elements):
        elements = as_seen([each for each in elements if each.role != "button"])
    following = {one.ref: other for one, other in pairwise(elements)}
    gaps = _gaps(elements)
    for kind, above, run in _runs(elements):
        if kind != "button" or len(run) > 1:
            asked = _read(kind, above, run, found[-1] if found else None)
            asked = replace(asked, gap=gaps.get(run[0].ref))
            rest = following.get(run[0].ref) if kind in ("select", "text") else None
            found.append(replace(asked, after=rest.name) if rest and rest.role == "text" else asked)
    return [each for each in found if any("disabled" not in control.states for control in each.controls)]


def _gaps(elements: list[Element]) -> dict[str, Gap]:
    """A field in running text is named by the words before it, so the names spell that text."""
    fields, pieces, was_field = [], [], False
    for each in elements:
        is_field = _kind_of(each) in ("select", "text")
        if is_field:
            fields.append(each.ref)
            pieces.append(f"{each.name.replace('_', '')} {_BLANK}")
        elif was_field:
            pieces.append(f"{each.name.replace('_', '') if each.role == 'text' else ''}.")
        was_field = is_field
    sentences = _SENTENCE_END.split(" ".join(pieces))
    gaps = (Gap(each, at, each.count(_BLANK)) for each in sentences for at in range(each.count(_BLANK)))
    return dict(zip(fields, gaps, strict=True))


def _is_drawn_out_of_order(elements: list[Element]) -> bool:
    """A slide may list its shapes from back to front, so that a question comes after its options."""
    at = next((at for at, each in enumerate(elements) if _kind_of(each) not in (None, "button")), None)
    if at is None or (first := elements[at].box) is None:
        return False
    later = (each.box for each in elements[at:] if not each.is_control and each.box)
    above = (box for box in later if box.y + box.height <= first.y)
    return any(box.x < first.x + first.width and first.x < box.x + box.width for box in above)


def shows_its_choice(control: Element) -> bool:
    """A dropdown that is a button with no label, so that its name is its value."""
    return control.role == "button" and control.input_type == "listbox"


def _is_dropdown(control: Element) -> bool:
    return control.role == "combobox" or shows_its_choice(control)


def _counts(element: Element, *, or_covered: bool) -> bool:
    if not (element.in_sight or (or_covered and "hidden" not in element.states)) or element.group("nav"):
        return False
    return element.is_control or (element.role in TEXT_ROLES and bool(element.name) and not is_timer(element))


def _kind_of(element: Element) -> Kind | None:
    if element.role in ("radio", "checkbox"):
        return "radio" if element.role == "radio" else "checkbox"
    if _is_dropdown(element) or element.role == "listbox":
        return "select"
    if element.takes_text:
        return None if "password" in element.states or is_search_box(element) else "text"
    if element.role == "option" or (element.role in ("button", "link") and is_content(element)):
        return "button"
    return None


def _runs(elements: list[Element]) -> Iterator[tuple[Kind, list[Element], list[Element]]]:
    """Each run of controls that belong together, with the lines since the run before."""
    above: list[Element] = []
    between: list[Element] = []
    run: list[Element] = []
    kind: Kind | None = None
    dropdown = False
    for element in elements:
        dropdown = dropdown or (_is_dropdown(element) and "expanded" in element.states)
        if not element.is_control:
            between.append(element)
        elif (own := _kind_of(element)) and not (dropdown and element.role == "option"):
            if kind == own and _continues(run, between, element):
                run.append(element)
            else:
                if kind:
                    yield kind, above, run
                # A lone button, such as one that reads the question aloud, does not part it from its options.
                lone = kind == "button" and len(run) == 1
                above = [*(above if lone else ()), *(line for line in between if not _labels(line, run))]
                kind, run = own, [element]
            between = []
    if kind:
        yield kind, above, run


def _labels(line: Element, controls: Sequence[Element]) -> bool:
    return is_marker(line.name) or any(same(line.name, each.name) for each in controls[-1:])


def _continues(run: list[Element], between: list[Element], control: Element) -> bool:
    last = run[-1]
    if control.takes_text or _kind_of(control) == "select":
        return False
    if any(control.group(kind) != last.group(kind) for kind in ("fieldset", "dialog", "form")):
        return False
    if control.role == "radio" and control.identifier:
        if control.identifier == last.identifier:
            return True
        if len(run) > 1 and run[0].identifier == last.identifier:
            return False
    if control.role != "button" and control.name and any(each.name == control.name for each in run):
        if not (control.box and last.box and control.box.x == last.box.x and not between):
            return False  # The options begin again, for the next row.
    lines = [line for line in between if not _labels(line, [last]) and not _labels(line, [control])]
    # An option may have a line of its own beneath it.
    shares_name = bool(control.identifier) and control.identifier == last.identifier
    own_row = last.group("row") is not None and (len(run) == 1 or run[-2].group("row") != last.group("row"))
    return not lines or (
        not any(says(line.name, "asks") for line in lines)
        and (shares_name or (own_row and all(line.group("row") == last.group("row") for line in lines)))
    )


def _read(kind: Kind, above: list[Element], run: list[Element], before: Asked | None) -> Asked:
    first = run[0]
    above = [line for line in above if line.group("dialog") == first.group("dialog")]
    names = {fold(name) for each in run for name in (each.name, each.description)}
    said = [line.name for line in above if fold(line.name) not in names and not is_marker(line.name)]
    fieldset = first.group("fieldset")
    shared = before is not None and fieldset is not None and before.controls[0].group("fieldset") == fieldset
    # A group's name may be the question that is shown, with more words for a screen reader.
    if fieldset and fieldset.name and not shared:
        shown = (line for line in said[-_LINES_ABOVE:] if line == fieldset.name or len(tokens(line)) > 2)
        if not any(line[:_OPENING] in fieldset.name and not is_direction(line) for line in shown):
            said.append(fieldset.name)
    # Where questions share an id, each field is named after the first of them.
    is_misnamed = before and first.name in before.lines and said and says(said[-1], "asks")
    if (kind in ("select", "text") or len(run) == 1) and not (is_misnamed or shows_its_choice(first)):
        said.append(first.name)
    lines, directions = _nearest(said)
    row = first.group("row")
    in_row = row is not None and all(each.group("row") == row for each in run)
    in_row = in_row and not any(row in line.groups and says(line.name, "asks") for line in above)
    stem: tuple[str, ...] = ()
    if lines and not says(lines[0], "asks") and kind != "button":
        if in_row:
            stem = lines[1:]
        if len(lines) == 1 and before and _is_next_row(before, kind, run):
            stem = before.stem or before.lines[1:]
    passage = tuple(line for line in reversed(said[-2 * _LINES_ABOVE :]) if line not in directions)
    return Asked(kind, tuple(run), lines[:1] if stem else lines, directions, stem, passage=passage)


def _nearest(said: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    lines: list[str] = []
    directions = []
    for above, line in reversed([*pairwise(["", *said[-2 * _LINES_ABOVE :]])]):
        # Right under a question, a line that says to choose only tells how to answer it.
        if is_direction(line) or (above.endswith(("?", "？")) and says(line, "choosing")):
            directions.append(line)
        elif len(lines) == _LINES_ABOVE or (lines and says(lines[-1], "asks")):
            break
        else:
            lines.append(line)
    return tuple(lines), tuple(directions)


def _is_next_row(before: Asked, kind: Kind, run: list[Element]) -> bool:
    if shows_its_choice(run[0]):
        return False  # Its name changes with its answer.
    if before.kind != kind or says(before.lines[0] if before.lines else "?", "asks"):
        return False
    table = run[0].group("list")
    if table is not None:
        return table == before.controls[0].group("list")
    return [each.options or each.name for each in run] == [
        each.options or each.name for each in before.controls
    ]
