"""Which page a screen is, and what it is about: by its title, its address and its heading."""

from __future__ import annotations

import re
from string import digits
from urllib.parse import urlsplit

from surefoot.checks.criteria.framing import phrases
from surefoot.checks.criteria.parts import Thing
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.matching import differs_by_marks, same
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element, Screen, per_screen
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold, tokens

TITLE_PARTS = re.compile(r"\s+[-|–—·•»:]+\s+|\s*[|｜]\s*")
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
    title, *site = TITLE_PARTS.split(view.screen.title)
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
