"""Which page is open: by its title, its address and its heading."""

from __future__ import annotations

import re
from dataclasses import replace
from string import digits
from urllib.parse import unquote, urlsplit

from surefoot.checks.criteria.framing import phrases
from surefoot.checks.criteria.parts import ANYWHERE, Presence, Thing, Value
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.matching import differs_by_marks, has_words, same
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element, Screen, per_screen
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold, has_han, tokens

_TITLE_PARTS = re.compile(r"\s+[-|–—·•»:]+\s+|\s*[|｜]\s*")
# A page that does one of these to a thing is not that thing's own page.
_DOINGS = frozenset({"#add", "#delete", "#reset", "#forgot", "#sign_in", "#sign_out", "#sign_up", "#history"})
_LONGEST_LABEL = 60
_MOST_WORDS = 6
_PAGE_WORDS = frozenset({"#page", "#list", "#details", "#open"})


def page_sign(view: View, page: Thing) -> Element | None:
    """What shows that this is the page. A link to it does not, nor a heading further down."""
    if view.is_error_page:
        return None
    wanted = terms(page.name) - _PAGE_WORDS or terms(page.name)
    if wanted == {"#sign_in"} and (field := _sign_in_field(view)):
        return field
    return next((sign for sign in page_signs(view) if _is_sign_of(view, sign, page, wanted)), None)


def _is_sign_of(view: View, sign: Element, page: Thing, wanted: frozenset[str]) -> bool:
    said = terms(sign.name)
    if not (contains(sign.name, page.name) or (not page.quoted and wanted and wanted <= said)):
        return False
    if differs_by_marks(sign.name, page.name):
        return False
    more = said - wanted - _PAGE_WORDS
    is_sentence = tone.is_success(sign.name) or tone.is_refusal(sign.name) or tone.is_pending(sign.name)
    if (
        more & _DOINGS
        or (page.guessed and (more or "#add" in wanted))
        or (more and is_sentence and not page.quoted)
    ):
        return False
    # "Select user to change" is the list of users, and "Change user" is not.
    wants_list = page.kind == "list" or "#list" in terms(page.name) or _is_plural_of(page.name, sign.name)
    if "#edit" in (wanted if "#select" in more else more if wants_list else ()):
        return False
    return not (wants_list and more) or any(map(record_of, view.visible)) or "#select" in more


def _is_plural_of(name: str, text: str) -> bool:
    return name.endswith("s") and not contains(text, name)


def page_terms(view: View) -> frozenset[str]:
    """What the page is about."""
    own = frozenset(term for sign in page_signs(view) for term in terms(sign.name))
    own |= _paged_nouns(view.screen)
    return own | {"#question"} if "#issue" in own else own  # Chinese has one word for both


@per_screen
def _paged_nouns(screen: Screen) -> frozenset[str]:
    """What its pager says that the page lists: "Next message", "Links per page"."""
    labels = (each for each in screen.elements if each.in_sight and not record_of(each))
    short = (fold(each.name) for each in labels if len(each.name) <= _LONGEST_LABEL)
    nouns = (caught["noun"][0] for label in short for caught in GRAMMAR.readings("paged_noun", label))
    return with_same_sorts(frozenset().union(*map(terms, nouns)) - _PAGE_WORDS - {"#next", "#record"})


def with_same_sorts(nouns: frozenset[str]) -> frozenset[str]:
    sorts = (terms(entry.replace("|", " , ")) for entry in phrases("same_sort"))
    return nouns.union(*(sort for sort in sorts if sort & nouns))


def topic_of(view: View) -> frozenset[str]:
    """What sort of record the page has: by its signs, and by the last word of its address."""
    return page_terms(view) - _doing() | address_terms(view.screen.url)


def _doing() -> frozenset[str]:
    return frozenset().union(*map(terms, phrases("doing")))


def address_terms(url: str) -> frozenset[str]:
    address = urlsplit(url)
    route = address.fragment if address.fragment.startswith("/") else address.path
    steps = (step.rstrip(digits) for step in reversed(route.partition("?")[0].split("/")))
    words = (terms(step) - _doing() for step in steps if step.isalpha())
    return next((each for each in words if each - _PAGE_WORDS), frozenset())


def page_signs(view: View) -> list[Element]:
    title, *site = _TITLE_PARTS.split(view.screen.title)
    links = {element.name for element in view.visible if element.role == "link"} if view.lines else set()
    headings = list(view.headings)
    # A first heading that is also a link, or the end of the title, is the site's banner.
    banners = links | set(site[-1:])
    if len(headings) > 1 and headings[0].name in banners and not same(headings[0].name, title):
        del headings[0]
    main = headings[:1] + [heading for heading in headings[1:3] if same(heading.name, title)]
    ways = (each for each in view.visible if each.role in ("link", "tab", "menuitem"))
    # The tabs of an editor, "Write" and "Preview", lead to no page.
    current = [
        each for each in ways if "selected" in each.states and not (record_of(each) and each.group("form"))
    ]
    # A row that is one link has all its cells in its name.
    current = [each for each in current if not (record_of(each) and len(tokens(each.name)) > _MOST_WORDS)]
    # The current item of a navigation stays marked on the pages beneath it.
    beneath = any(not terms(heading.name).isdisjoint(_DOINGS | {"#edit"}) for heading in main)
    return [*main, *([] if beneath else current), Element("", "text", title, description="title")]


def _sign_in_field(view: View) -> Element | None:
    passwords = [element for element in view.visible if "password" in element.states]
    buttons = (element for element in view.visible if element.role == "button")
    if len(passwords) == 1 and any(terms(button.name) == {"#sign_in"} for button in buttons):
        return passwords[0]
    return None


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
    fitting = (
        sign for sign in signs if same(sign.name, name) or same(_TITLE_PARTS.split(sign.name)[0], name)
    )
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
        reading.relation == "equality" and same(_TITLE_PARTS.split(title)[0], reading.text)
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
