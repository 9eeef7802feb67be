"""Whether a screen is the place that a phrase names."""

from __future__ import annotations

import re

from surefoot.core.screen import Element, Screen, fact
from surefoot.language.meaning import terms
from surefoot.language.text import HAN, contains
from surefoot.language.tone import is_echo, is_empty_result, is_pending, is_refusal
from surefoot.screens.labels import lead_of, listed_terms

_WORD = re.compile(rf"[{HAN}]+|[^\s{HAN}]+")


def is_doubtful(line: str, value: str) -> bool:
    return is_refusal(line) or is_pending(line) or is_empty_result(line) or is_echo(line, value)


def echoes_of(query: str, screen: Screen) -> frozenset[str]:
    """On a page of results, the refs of the query's mentions in sentences about it."""
    found, about = set(), ""
    for each in screen.elements:
        if each.role == "text" and not each.is_control:
            is_offer = "#add" in terms(each.name) - terms(query) and not each.description
            about = (
                each.name
                if contains(each.name, query) and (is_offer or is_doubtful(each.name, query))
                else ""
            )
        if about and contains(each.name, query) and contains(about, each.name):
            found.add(each.ref)
    return frozenset(found)


def subject_of(phrase: str) -> str:
    """The words that say what is looked for: "shutil" in "the docs for the shutil module"."""
    idle = listed_terms("reading_matter") | listed_terms("page")
    words = [match for match in _WORD.finditer(phrase) if terms(match.group()) - idle]
    return phrase[words[0].start() : words[-1].end()] if words else ""


def place_named(phrase: str, screen: Screen, *, roughly: bool = False) -> Element | None:
    """The heading, current tab or title that names the place. `roughly`: it may say a bit more."""
    idle = listed_terms("page") | {"#open", "#select"}
    readings = [terms(phrase) - idle or terms(phrase), terms(subject_of(phrase))]
    headings = [
        each for each in screen.elements if each.role == "heading" and each.in_sight and not each.group("nav")
    ]
    tabs = [each for each in screen.usable if "selected" in each.states and each.role == "tab"]
    dialogs = [each for each in headings if each.group("dialog")]
    for each in (*(dialogs or headings[: 1 if roughly else 2]), *tabs, fact(screen.title)):
        said = terms(lead_of(each.name))
        for wanted in filter(None, readings):
            spare = min(len(wanted) - 1, 2) if roughly else 0
            if wanted <= said and len(said - wanted - idle) <= spare and not is_doubtful(each.name, phrase):
                return each
    return None
