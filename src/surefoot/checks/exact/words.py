"""Whether given words are on the screen."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from surefoot.checks.criteria.framing import means
from surefoot.checks.criteria.parts import ANYWHERE, Presence, Thing
from surefoot.checks.criteria.things import GRAMMAR, GRAMMARS, NUMBER
from surefoot.checks.exact.near_misses import is_nearly_shown, is_signed, is_spread, nearest_line
from surefoot.checks.layout.lists import rows_of
from surefoot.checks.layout.naming import Rows, is_whole
from surefoot.checks.layout.places import is_longer_name, lines_of_kind, names, region
from surefoot.checks.matching import has_words, same
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View, record_of
from surefoot.core.screen import FIELD_ROLES, MESSAGE_ROLES, TOGGLE_ROLES, Element
from surefoot.language import tone
from surefoot.language.meaning import coverage, terms
from surefoot.language.text import contains, fold, has_han, spaced, tokens
from surefoot.screens.forms import is_search_box

_MESSAGE_KINDS = frozenset({"error", "success", "message"})
_LABELS = TOGGLE_ROLES | FIELD_ROLES | {"combobox", "listbox", "heading"}
_GONE = "is only in a message about its removal"
_OTHER = "is only a part of another record's name"
_MENTION = "is only a part of a longer name, or a mention in another record's row"
_LONGEST_VARIANT = 4  # the words that a name may have more than another and still be taken for it


def check_words(view: View, reading: Presence) -> Finding | None:
    thing, place = reading.thing, reading.place
    if thing.amount or not thing.name.strip():
        return None
    inside = region(view, place)
    pool = _pool(view.visible, thing, ANYWHERE) if inside is None else _pool(inside, thing, place)
    rows = Rows(view, view.visible)
    objections = {
        element: _objection(view, element, reading) or _objection_as_record(view, rows, element, reading)
        for element in _holders(pool, thing.name)
    }
    witness = view.first_seen(element for element, objection in objections.items() if objection is None)
    witness = witness or (None if objections else _across(view, pool, thing.name))
    is_exact = thing.quoted or thing.proper or is_a_name(view, reading)
    if witness:
        if inside is None or not (is_exact or _is_plainly_meant(witness, thing)):
            return None
        shown = witness.name if has_words(witness.name, thing.name) else witness.value
        return decided(not reading.negated, f'The screen shows "{shown}".', witness)
    if not is_exact or (inside is None and (reading.negated or not thing.quoted)):
        return None
    doubt = _doubt(view, reading, pool, objections)
    mention = next((element for element, objection in objections.items() if objection == _MENTION), None)
    if mention and doubt and not reading.negated:
        return Finding(None, mention, why=f'"{thing.name}" {_MENTION}.', exact=thing.quoted)
    where = "" if place == ANYWHERE else f" in the {place}"
    if not (reading.negated or thing.is_exact):
        return left_open(f'"{thing.name}" {doubt}.') if doubt else in_other_words(thing, where)
    if doubt:
        return unsure(f'"{thing.name}" {doubt}.')
    if reading.negated and place.kind == "list" and (query := _standing_query(view, thing.name)):
        return unsure(f'"{thing.name}" may only be left out by the search for "{query}".')
    in_list = reading.negated or place.kind in ("list", "")
    near = "" if reading.negated else nearest_line(pool, thing.name)
    hint = f'; the nearest line is "{near}"' if near else ""
    return view.by_absence(reading.negated, f'"{thing.name}" is not shown{where}{hint}.', any_page=in_list)


def in_other_words(thing: Thing, where: str = "") -> Finding:
    return left_open(f'"{thing.name}" is not shown{where} in those words. Quote them to require them.')


def _pool(elements: list[Element], thing: Thing, place: Thing) -> list[Element]:
    if place.kind == "list":
        # The line that says a list is empty stands in for its rows.
        empty = tone.is_empty_result(thing.name)
        rows = [each for each in elements if empty or record_of(each) or each.role in ("option", "treeitem")]
        # Where nothing is marked up as a list, an item is a piece of text of its own.
        return rows or [each for each in elements if each.role == "text" and same(each.name, thing.name)]
    if thing.kind in ("error", "success", "message", "heading"):
        return lines_of_kind(elements, "message" if thing.kind == "success" and thing.quoted else thing.kind)
    if place.kind == "":
        return [
            each for each in elements if each.role not in MESSAGE_ROLES or tone.is_empty_result(each.name)
        ]
    return elements


def _holders(elements: Sequence[Element], phrase: str) -> Iterator[Element]:
    clue = max(tokens(phrase), key=len, default=fold(phrase))
    for element in elements:
        if (clue in fold(element.name) and has_words(element.name, phrase)) or (
            element.value and "password" not in element.states and has_words(element.value, phrase)
        ):
            yield element


def _objection(view: View, element: Element, reading: Presence) -> str | None:
    """Why this element, though it has the words, is no witness of them."""
    phrase, text = reading.thing.name, element.name
    of_message = not _MESSAGE_KINDS.isdisjoint((reading.thing.kind, reading.place.kind))
    if not has_words(text, phrase):
        return "is only in a field" if element.takes_text else None
    if tone.is_negated(text, phrase):
        return "is shown only in a negated form"
    if tone.is_echo(text, phrase) or contains(view.echoes.get(element.ref, ""), phrase):
        return "is only repeated from what was typed"
    if not of_message and tone.is_refusal(text) and any(contains(typed, phrase) for typed in view.typed):
        return "is only repeated from what was typed"
    if not of_message and _says_it_is_gone(element, phrase):
        return _GONE
    if view.is_left_over(element):
        return "is only in a message from before"
    if view.is_ticking(element) and NUMBER.search(phrase):
        return "is only in text that changes by itself"
    is_label = (element.role in _LABELS or means(text, "property")) and record_of(element) is None
    if is_label and not (reading.thing.quoted or reading.thing.kind or reading.place.kind):
        return "is only a label"  # "bob has permissions" is not shown by the heading of his form
    if same(text, phrase):
        return None
    if (record_of(element) or element.group("list")) and _is_of_another_record(view, element, reading):
        return _OTHER
    if element.is_control:
        return "is only in the label of a control" if _merely_offers(element, phrase) else None
    promised = all(tone.is_unreal(each) for each in tone.sentences(text) if contains(each, phrase))
    return "is only asked or promised" if promised and tone.is_success(phrase) else None


def _objection_as_record(view: View, rows: Rows, cell: Element, reading: Presence) -> str | None:
    """Where a record is looked for, only the row of that very name will do."""
    thing, place = reading.thing, reading.place
    if cell.role == "option" and (place.kind, place.name) == ("list", "") and not record_of(cell):
        return "is only offered as a choice" if rows_of(view.visible) else None
    if record_of(cell) is None or thing.kind or tone.is_empty_result(cell.name) or rows.is_meant(cell, thing):
        return None
    is_of_a_cell = (
        place.kind == "row" and not thing.record and (place.ordinal is None or not cell.description)
    )
    if is_of_a_cell or (place.name and names(place, cell.description)):
        return None if is_whole(cell, thing.name) else _MENTION
    if thing.record or place.kind in ("list", "row"):
        return _MENTION
    # A cart or a column of a board holds records, and a log or a summary holds sentences and details.
    is_prose = len(tokens(cell.name)) > len(tokens(thing.name)) + _LONGEST_VARIANT
    is_detail = not cell.description and same(cell.name, thing.name)
    return _MENTION if place.kind in ("", "section") and not (is_prose or is_detail) else None


def _is_of_another_record(view: View, cell: Element, reading: Presence) -> bool:
    """ "Sales Operations" is not Sales where a record has, or had, that very name."""
    thing = reading.thing
    if is_longer_name(cell.name, thing.name) or (reading.negated and not thing.quoted):
        return True
    is_listed = any(same(each.name, thing.name) and record_of(each) for each in view.visible)
    return is_listed or (_was_listed(view, thing.name) and _was_listed(view, cell.name))


def _says_it_is_gone(line: Element, name: str) -> bool:
    removes = "#delete" in terms(line.name) - terms(name) and record_of(line) is None
    return removes and tone.is_success(line.name) and not tone.is_success(name)


def _merely_offers(control: Element, phrase: str) -> bool:
    if control.role == "link" and record_of(control):
        return False
    label = fold(control.name)
    offers = GRAMMAR.search("offer", label) and not spaced(label).startswith(spaced(phrase))
    return offers or tone.is_success(phrase)


def _across(view: View, elements: Sequence[Element], phrase: str) -> Element | None:
    """A phrase that neighbouring pieces of text spell out together, such as a label and its figure."""
    pieces = [spaced(element.name)[1:] for element in elements]
    starts = list(accumulate(map(len, pieces), initial=0))
    whole, wanted = "".join(pieces), spaced(phrase)[1:]
    at = whole.find(wanted)
    while at >= 0:
        first, last = bisect_right(starts, at) - 1, bisect_right(starts, at + len(wanted)) - 1
        run = elements[first:last]
        text = " ".join(element.name for element in run)
        if (
            (starts[first], starts[last]) == (at, at + len(wanted))
            and len({element.groups for element in run}) == 1
            and all(element.role == "text" and not view.is_left_over(element) for element in run)
            and has_words(text, phrase)
            and view.first_seen(run[-1:])
        ):
            return run[-1]._replace(name=text)
        at = whole.find(wanted, at + 1)
    return None


def is_a_name(view: View, reading: Presence) -> bool:
    """Whether unquoted words are text to look for ("bob"), not a description ("the banner")."""
    thing = reading.thing
    if thing.kind or thing.about or (thing.described and not _was_listed(view, thing.name)):
        return False
    if _was_listed(view, thing.name) or any(same(typed, thing.name) for typed in view.typed):
        return True
    in_list = reading.place.kind == "list"
    if has_han(thing.name):
        return in_list and GRAMMARS["zh"].fits("proper_name", thing.name)
    if " " in thing.name:
        return in_list and thing.name.istitle()
    return GRAMMAR.fits("proper_name", thing.name) or (in_list and GRAMMAR.fits("one_word", thing.name))


def _was_listed(view: View, name: str) -> bool:
    return spaced(name) in view.listed_before


def _is_plainly_meant(witness: Element, thing: Thing) -> bool:
    """A description is met by a line that says so, but "the cart" not by a link or a remark about carts."""
    if thing.kind in ("error", "success", "message", "heading"):
        return thing.kind != "message" or witness.role in MESSAGE_ROLES or _opens_with(witness, thing)
    if thing.kind in ("section", "text", "nav"):
        return not witness.is_control and _opens_with(witness, thing)
    if witness.is_control and not thing.described and thing.name[0].isupper():
        return same(witness.name, thing.name)
    if record_of(witness):
        return not thing.described or same(witness.name, thing.name)
    if witness.is_control or tone.is_refusal(witness.name) != tone.is_refusal(thing.name):
        return False
    return not thing.described and (witness.role in MESSAGE_ROLES or _opens_with(witness, thing))


def _opens_with(line: Element, thing: Thing) -> bool:
    return spaced(line.name).startswith(spaced(thing.name))


def _doubt(
    view: View, reading: Presence, pool: list[Element], objections: dict[Element, str | None]
) -> str | None:
    """What keeps one from saying that the words are not there."""
    phrase = reading.thing.name
    for element, objection in objections.items():
        is_query = element.takes_text or tone.is_echo(element.name, phrase)
        if objection == _GONE and not reading.thing.quoted:
            continue
        if objection in (_OTHER, _MENTION) and reading.negated and _outlived(view, element, phrase):
            continue
        if objection and not (is_query and (reading.negated or element.role == "searchbox")):
            return objection
    if any(
        contains(each.name, phrase) and is_signed(each.name, phrase)
        for each in pool
        if each not in objections
    ):
        return "is shown only with another sign or scale"
    if any("covered" in each.states for each in _holders(view.screen.elements, phrase)):
        return "is covered"
    is_narrowed = pool is not view.visible
    if is_narrowed and (
        reading.thing.kind or reading.negated or reading.place.kind == "nav" or not rows_of(pool)
    ):
        elsewhere = (each for each in _holders(view.visible, phrase) if each not in objections)
        if any(_may_be_meant(each, reading) for each in elsewhere):
            return "is shown, but perhaps not in that place"
    if reading.place.kind in ("list", "") and not _has_a_list(view):
        return "is not shown, but neither is a list"
    others = [element for element in pool if element not in objections]
    if not reading.negated and is_nearly_shown(others, phrase):
        return "is not shown word for word"
    if not reading.thing.quoted and any(coverage(phrase, each.name) == 1 for each in others):
        return "may be shown in other words"
    pieces = others if reading.negated else [each for each in view.visible if each not in objections]
    return "is spread over several elements" if is_spread(pieces, phrase) else None


def _standing_query(view: View, name: str) -> str:
    """A search that the name does not fit, and that the run did not make."""
    boxes = [each for each in view.visible if is_search_box(each) and each.value]
    typed = [move.action.text.value for move in (*view.scene.earlier, *view.scene.moves) if move.action.text]
    queries = (each.value or "" for each in boxes if not any(same(each.value or "", text) for text in typed))
    return next((each for each in queries if fold(each) not in fold(name)), "")


def _outlived(view: View, cell: Element, name: str) -> bool:
    """Whether the cell stood beside a row of that very name, and so was never that record."""
    if not (_was_listed(view, name) and _was_listed(view, cell.name)):
        return False
    if not same(cell.name, name):
        return True
    earlier = View.of(view.scene.baseline or view.screen)
    return bool(Rows(earlier, earlier.visible).holding([name], as_record=True))


def _has_a_list(view: View) -> bool:
    """The actions may have led away from the list, to a page on which nothing is listed."""
    baseline = view.scene.baseline
    if baseline is None or baseline.url == view.screen.url:
        return True  # not every list is marked up as one
    rows = (row for row in rows_of(view.visible).values() if not any(cell.takes_text for cell in row))
    return any(rows) or view.says_empty


def _may_be_meant(element: Element, reading: Presence) -> bool:
    """Lists and messages are not always marked up as such."""
    if element.takes_text or tone.is_echo(element.name, reading.thing.name):
        return False
    if reading.thing.kind:
        return not element.is_control
    if reading.place.kind == "nav":  # nor is a sidebar
        return not reading.negated and not element.is_control
    said_of_it = element.role in MESSAGE_ROLES or tone.is_success(element.name)
    return reading.place.kind == "list" and not said_of_it and not element.group("nav")
