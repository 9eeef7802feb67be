"""Whether a page is open, and what its title, its address and its main heading are."""

from __future__ import annotations

import re
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from surefoot.checks.criteria.parts import ANYWHERE, Presence, Value
from surefoot.checks.layout.pages import TITLE_PARTS, page_sign, page_signs
from surefoot.checks.matching import has_words, same
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import fold, has_han


def check_page(view: View, reading: Presence) -> Finding | None:
    page = reading.thing
    if not page.name or page.amount or (page.kind == "list" and page.about):
        return None
    if sign := page_sign(view, page):
        # "The ticket is closed" and "the book is gone" are about one record, and not about the page of them.
        is_one_of_them = sign.name.endswith("s") and not (page.name.endswith("s") or has_han(page.name))
        if (reading.negated and (page.guessed or sign.is_control)) or (page.guessed and is_one_of_them):
            return None
        return decided(not reading.negated, f'The page is "{sign.name}".', sign)
    baseline = view.scene.baseline
    was_open = baseline and not page.guessed and page_sign(View(view.scene, baseline, bool), page)
    no_password = terms(page.name) == {"#sign_in"} and not any(
        "password" in element.states or "#sign_in" in terms(element.name) for element in view.visible
    )
    if reading.negated and (was_open or no_password):
        return view.by_absence(True, f"The {page} is not open.")
    return None


def check_main_heading(view: View, reading: Presence) -> Finding | None:
    """The tree does not give a heading's rank, so another heading with the words is no evidence against."""
    name = reading.thing.name
    signs = (sign for sign in page_signs(view) if sign.role == "heading")
    fitting = (sign for sign in signs if same(sign.name, name) or same(TITLE_PARTS.split(sign.name)[0], name))
    if witness := view.first_seen(fitting) if name else None:
        return decided(not reading.negated, f'The heading is "{witness.name}".', witness)
    if reading.thing.quoted and not any(fold(name) in fold(each.name) for each in view.visible):
        return view.by_absence(reading.negated, f'"{name}" is not shown.')
    undecided = unsure if reading.thing.quoted else left_open
    return undecided(f'"{name}" does not seem to be the main heading.') if name else None


def check_title(view: View, reading: Value) -> Finding | None:
    title = view.screen.title
    if reading.thing.name or not title or reading.relation == "emptiness":
        return None
    why = f'The title is "{title}".'
    if _relates(fold(title), reading, whole_words=True) or (
        reading.relation == "equality" and same(TITLE_PARTS.split(title)[0], reading.text)
    ):
        return decided(not reading.negated, why)
    # People also call the main heading the title.
    for sign in page_signs(view):
        if sign.role == "heading" and _relates(fold(sign.name), reading, whole_words=True):
            return decided(not reading.negated, f'The heading is "{sign.name}".', sign)
    if fold(reading.text) in fold(title):
        return unsure(why)
    return decided(reading.negated, why) if reading.quoted else None


def check_address(view: View, reading: Value) -> Finding | None:
    address, wanted = fold(unquote(view.screen.url)), fold(unquote(reading.text))
    if reading.place != ANYWHERE:
        return None  # that of a record
    if reading.thing.name or not address or not wanted or not (reading.quoted or " " not in wanted):
        return None
    why = f"The address is {view.screen.url}."
    parts = urlsplit(address)
    place = address.partition("?")[0]
    local = address.partition(parts.netloc)[2] if parts.netloc else address
    forms = {address, place, address.partition("://")[2], local, parts.path, parts.fragment}
    if "=" not in wanted and wanted.startswith("/"):
        # /login?next=/dashboard is not the dashboard.
        forms = {place, parts.path, parts.fragment, f"{parts.path}#{parts.fragment}"}
    forms |= {form.rstrip("/") for form in forms} | {f"{form}/" for form in forms if form}
    if any(_relates(form, replace(reading, text=wanted), whole_words=False) for form in forms):
        return decided(not reading.negated, why)
    if reading.relation == "containment" and wanted in address:
        return unsure(why)
    is_address = reading.quoted or not wanted.isalpha() or reading.relation != "equality"
    return decided(reading.negated, why) if is_address else None


def _relates(text: str, reading: Value, whole_words: bool) -> bool:
    wanted = fold(reading.text)
    if reading.relation == "beginning":
        return text.startswith(wanted)
    if reading.relation == "ending":
        return text.endswith(wanted)
    if reading.relation == "containment":
        if whole_words:
            return has_words(text, wanted) and not tone.is_negated(text, wanted)
        # /orders/1 is not in /orders/12.
        return re.search(re.escape(wanted) + (r"(?!\d)" if wanted[-1].isdigit() else ""), text) is not None
    return same(text, wanted) if whole_words else text == wanted
