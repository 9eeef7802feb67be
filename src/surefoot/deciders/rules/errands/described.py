"""Opening a record that is only described, and then the part of it that was asked for."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, ENTER, EXPLORE
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.words import Word, overlaps, words_of
from surefoot.deciders.rules.matching.describing import Described, described_row
from surefoot.deciders.rules.ways import is_harmless
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms


def open_described(errand: Errand) -> Decision | None:
    """ "The text version of the reset email that Tomas got"."""
    text = errand.clause.text
    if entered := _row_entered(errand):
        return _part(errand, _asked_besides(text, entered))
    row = described_row(text, errand.screen)
    group = row.title.group("row") if row else None
    if row is None or group is None:
        return None
    asked = _asked_besides(text, row)
    links = [
        each for each in errand.screen.members(group) if each.role == "link" and each in errand.pressable
    ]
    own = (each for each in links if row.title.name in each.name)
    way = next(own, None) or next((each for each in links if label_terms(each) & {"#open", "#details"}), None)
    if (
        way is None
        or errand.has_tried(way)
        or any(
            word.is_literal or word.is_proper
            for word in asked
            if not word.has("foreign") and not word.text.isupper()
        )
    ):
        return None
    return errand.press(way, EXPLORE if asked else ENTER, thresholds.LIKELY)


def _row_entered(errand: Errand) -> Described | None:
    last = errand.last()
    link = last.action.target if last and last.purpose == EXPLORE else None
    row = described_row(errand.clause.text, Screen(last.change.vanished)) if last and link else None
    return row if row and link and row.title.group("row") == link.group("row") else None


def _asked_besides(text: str, row: Described) -> list[Word]:
    spent = (row.place, *(place for place, _ in row.others))
    idle = listed_terms("page") | {"#version"}
    return [
        word
        for word in words_of(text)
        if not any(overlaps(place, (word.start, word.end)) for place in spent)
        if (word.has("naming") or not word.is_listed)
        and word.terms
        and not (is_kind_word(word) or word.terms <= idle)
    ]


def _part(errand: Errand, asked: list[Word]) -> Decision | None:
    """The control with most of those words, and no others."""
    wanted = frozenset().union(*(word.terms for word in asked))

    def shared(control: Element) -> int:
        label = label_terms(control)
        return len(label) if label <= wanted and is_harmless(control, errand.screen) else 0

    ways = [each for each in errand.pressable if not errand.is_listed(each) and shared(each)]
    way = max(ways, key=lambda each: (shared(each), each.in_sight), default=None)
    if way is None:
        return None
    return errand.press(way, ARRIVE if all(word.terms & label_terms(way) for word in asked) else EXPLORE)
