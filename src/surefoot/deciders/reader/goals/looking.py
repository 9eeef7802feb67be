"""Goals that change no data: opening a page or a record, searching, filtering and sorting."""

from __future__ import annotations

from dataclasses import replace

from surefoot.checks.quantities import direction, directions, read_quantity
from surefoot.core.action import Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, ENTER, EXPLORE, FILL, SEARCH
from surefoot.core.screen import Element, fact
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.fields import field_for, option_for
from surefoot.deciders.reader.goals.forms import fill
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.records import (
    is_destructive,
    is_place_of,
    only_result,
    reach_record,
    rows_called,
)
from surefoot.deciders.reader.goals.ways import (
    explore,
    harmless_ways,
    is_scripted,
    search_box,
    search_for,
    way_to_place,
)
from surefoot.deciders.reader.scoring import EXACT
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold
from surefoot.screens.forms import companions, label_terms, takes_value
from surefoot.screens.labels import lead_of, listed_terms
from surefoot.screens.names import name_key, whole_label
from surefoot.screens.rows import listed_titles, own_names
from surefoot.steps.filling import Slot

_MOST_CLICKS = 3  # a header goes round ascending, descending and unsorted
_SIMILAR = 0.6
_SURE = 0.8


def open_place(attempt: Attempt) -> Decision:
    decision = _open(attempt)
    # A list on the way may show the words of the record that is to be opened.
    is_passing = attempt.act.first("r") is not None or not attempt.moves
    return replace(decision, until_criterion=not is_passing)


def _open(attempt: Attempt) -> Decision:
    act, screen = attempt.act, attempt.screen
    name = attempt.words("r", "p", "t", "k")
    if attempt.did(ARRIVE, ENTER) or (
        _title_of(name, attempt) and not _named(attempt, name, 1.0) and not act.first("o")
    ):
        return conclude(attempt, _title_of(name, attempt))
    if not act.first("r", "p", "o") and not attempt.moves and (result := only_result(screen)):
        return attempt.press(result[0], ENTER, completes=True)
    # The steps that follow will show whether a way of a similar name led to the right place.
    goes_on = any(each.step for each in attempt.situation.later[:1])
    if act.first("r", "o") is None and (ways := _named(attempt, name, _SIMILAR if goes_on else _SURE)):
        if "selected" in ways[0].states or ways[0].href == screen.url != "":
            return conclude(attempt, ways[0])
        return attempt.press(
            ways[0], ARRIVE, completes=goes_on or attempt.scores("way", name, ways[:1])[0] > EXACT
        )
    record = act.first("r") or next(
        (each for each in act.all("p") if rows_called(attempt, each, exactly=True)), None
    )
    if record is None and act.first("o") is None:
        return (
            _titled_link(attempt, name)
            or explore(attempt, [name])
            or search_for(attempt, name)
            or stuck(f'found no way to "{name}"')
        )
    reached = reach_record(attempt, record)
    if isinstance(reached, Decision):
        return _titled_link(attempt, name) or reached
    edits_it = any(each.intent == "edit" and not each.records for each in attempt.situation.later[:1])
    if reached.anchor and not reached.anchor.is_control and edits_it:
        return conclude(attempt, reached.anchor)  # the edit knows its own way into the row
    return (
        attempt.press(
            reached.anchor, ENTER, completes=bool(attempt.situation.later) or act.first("r") is None
        )
        if reached.anchor
        else conclude(attempt, _title_of(name, attempt))
    )


def _named(attempt: Attempt, name: str, least: float) -> list[Element]:
    """A control of that very name must not be destructive. One that only resembles it must be a way."""
    exact = [
        each
        for each in attempt.best("way", name, attempt.pressable, EXACT)
        if not is_destructive(each, attempt)
    ]
    if exact:
        return exact
    # "The user list" is behind the link "Users", which an index page may have in a row.
    ways, wanted = harmless_ways(attempt), terms(name) - listed_terms("page")
    plain = [each for each in ways if wanted and label_terms(each) == wanted and wanted != terms(name)]
    plain = plain or [each for each in ways if _is_of_card(wanted, each, attempt)]
    ways = [each for each in ways if not attempt.is_listed(each) and not is_scripted(each, attempt)]
    return plain or attempt.best("way", name, ways, least)


def _is_of_card(wanted: frozenset[str], link: Element, attempt: Attempt) -> bool:
    """ "The Office articles" are behind "View articles" on the card Office."""
    row = link.group("row") if link.href else None
    titles = map(terms, own_names(row, attempt.screen)) if row else ()
    return any(frozenset() < each < wanted <= each | label_terms(link) for each in titles)


def _titled_link(attempt: Attempt, name: str) -> Decision | None:
    """A link whose title begins with the name and goes on to explain it: "csv — Reading tables"."""
    links = [
        each
        for each in attempt.pressable
        if each.href and name_key(lead_of(each.name)) == name_key(name) and not attempt.has_tried(each)
    ]
    return (
        attempt.press(links[0], ENTER)
        if len({each.href.partition("#")[0] for each in links}) == 1 and links[0].name != name
        else None
    )


def _title_of(name: str, attempt: Attempt) -> Element | None:
    """The heading or the title that says that this is the place."""
    screen, wanted = attempt.screen, terms(name) - listed_terms("page")
    headings = [
        each for each in screen.elements if each.role == "heading" and each.in_sight and not each.group("row")
    ][:3]
    has_arrived = bool(attempt.did(ARRIVE, ENTER))
    for each in (*headings, fact(screen.title)):
        said = terms(lead_of(each.name) if not has_arrived else each.name)
        if wanted and (wanted <= said if has_arrived else wanted == said - listed_terms("page")):
            return each if each.ref else fact(f'The title is "{screen.title}"')
    return None


def search(attempt: Attempt) -> Decision:
    value, where = attempt.act.first("v", "i", "r"), attempt.words("k", "p")
    text = attempt.value(value) if value else None
    if text is None:
        return stuck("there is nothing to search for")
    if (
        not attempt.did(SEARCH)
        and where
        and not is_place_of(where, attempt)
        and (way := way_to_place(attempt, where))
    ):
        return way
    if decision := search_for(attempt, text):
        return decision
    if attempt.did(SEARCH):
        last = attempt.did(SEARCH)[-1]
        # Any words can be searched for, so the screen cannot bear out a doubtful reading.
        has_worked = bool(last.change) and last.effect.verified and attempt.certainty >= _SURE
        return Decision(finished=True, operated=has_worked, witness=search_box(attempt))
    openers = [
        each for each in attempt.pressable if label_terms(each) == {"#search"} and not attempt.has_tried(each)
    ]
    return (
        attempt.press(openers[0], EXPLORE)
        if openers
        else explore(attempt, [where, "search"]) or stuck("there is no search box here")
    )


def narrow(attempt: Attempt) -> Decision:
    """By a field that offers the value, by a link or a tab that is called so, or else by searching."""
    pairs, kind, screen = attempt.act.pairs, attempt.words("k"), attempt.screen
    if len(pairs) != 1 or (text := attempt.value(pairs[0][1])) is None:
        return stuck("it is not one value to filter by")
    (name, value), has_begun = pairs[0], attempt.did(FILL, SEARCH)
    if attempt.did(ARRIVE):
        return _narrowed(attempt, text.value)
    if not has_begun and kind and not is_place_of(kind, attempt) and (way := way_to_place(attempt, kind)):
        return way
    loose = [each for each in attempt.controls if not attempt.is_listed(each)]
    if not attempt.did(SEARCH) and (slots := _filter_slots(attempt, name, value, text, loose)):
        if decision := fill(attempt, slots):
            return decision
        near = companions(slots[-1].field, screen)
        buttons = [each for each in near if each.role == "button" and each.in_sight]
        apply = [
            each for each in buttons if "default" in each.states or label_terms(each) & {"#filter", "#search"}
        ]
        return attempt.press(apply[0], ARRIVE) if apply else _narrowed(attempt, text.value)
    ways = [
        each for each in loose if each.role in ("link", "tab", "button") and not is_destructive(each, attempt)
    ]
    if not has_begun and (found := attempt.best("option", text.value, ways, EXACT)):
        return attempt.press(found[0], ARRIVE)
    if not attempt.did(FILL) and (decision := search_for(attempt, text)):
        return decision
    return _narrowed(attempt, text.value) if has_begun else stuck(f'found no filter for "{text.value}"')


def _filter_slots(
    attempt: Attempt, name: Span | None, value: Span, text: Text, loose: list[Element]
) -> list[Slot]:
    """The filter's own field; or a list of the columns, and the box for a value that follows it."""
    filters = [each for each in loose if takes_value(each) and not _is_saved(each, attempt)]
    if field := field_for(attempt, name, value, text, filters):
        label = option_for(attempt, text.value, field, quoted=value.quoted) if field.options else None
        return [Slot(field, Text(label or text.value))]
    headers = {each.description for each in attempt.screen.elements if attempt.is_listed(each)}
    shown = [each for each in loose if takes_value(each) and each.in_sight]
    for at, columns in enumerate(shown if name else ()):
        box = next((each for each in shown[at + 1 : at + 3] if each.takes_text), None)
        if name and box and (column := whole_label(name.text, columns.options)) in headers:
            return [Slot(columns, Text(str(column))), Slot(box, text)]
    return []


def _narrowed(attempt: Attempt, value: str) -> Decision:
    """A value that the app itself offered is a filter. One that was typed must show in every row."""
    screen, last = attempt.screen, attempt.last
    if not any(move.action.verb is Verb.TYPE for move in attempt.did(FILL, SEARCH)):
        return Decision(finished=True, operated=bool(last and last.effect.verified))
    rows = [row for each in listed_titles(screen) if (row := each.group("row"))]
    holds = rows and all(contains(screen.text_of(row), value) for row in rows)
    return conclude(attempt, fact(f'Every row has "{value}"') if holds else None)


def _is_saved(field: Element, attempt: Attempt) -> bool:
    """A field of a form that Save sends holds a record's data, and is no filter."""
    buttons = companions(field, attempt.screen) if field.group("form") else []
    return any(
        "default" in each.states and label_terms(each) & {"#save", "#add", "#submit"} for each in buttons
    )


def sort(attempt: Attempt) -> Decision:
    screen, words, kind = attempt.screen, attempt.words("f"), attempt.words("k")
    wanted, way = (1, "ascending") if attempt.act.type == "sort_up" else (-1, "descending")
    clicks = attempt.did(ARRIVE)
    if not clicks and kind and not is_place_of(kind, attempt) and (place := way_to_place(attempt, kind)):
        return place
    cells = [
        each for each in screen.elements if each.description and each.group("row") and not each.takes_text
    ]
    headers = [Element("", "text", each) for each in dict.fromkeys(each.description for each in cells)]
    header = next(
        (each.name for each in attempt.best("field", words, headers) or attempt.best("way", words, headers)),
        "",
    )
    column = list({each.group("row"): each.name for each in cells if each.description == header}.values())
    if len(set(column)) > 1 and wanted in _orders(column) and (clicks or attempt.did(FILL)):
        return conclude(attempt, fact(f"The rows are in {way} order of {header}"))
    heads = [
        each
        for each in screen.elements
        if header
        and each.in_sight
        and not attempt.is_listed(each)
        and each.group("list")
        and contains(each.name, header)
    ]
    if heads and len(clicks) < _MOST_CLICKS:
        return attempt.press(min(heads, key=lambda each: (not each.is_control, len(each.name))), ARRIVE)
    for field in (each for each in attempt.controls if each.options and "#sort" in label_terms(each)):
        if not clicks and (option := option_for(attempt, f"{words} {way}", field, quoted=False)):
            return fill(attempt, [Slot(field, Text(option))]) or conclude(attempt, field)
    return conclude(attempt) if clicks else stuck(f'found no way to sort by "{words}"')


def _orders(column: list[str]) -> set[int]:
    """The directions in which it is sorted, by value or in either of the orders that apps use for text."""
    quantities = [each for each in map(read_quantity, column) if each]
    if len(quantities) == len(column):
        return directions(quantities) or set()
    return {direction(column), direction([fold(each) for each in column])}
