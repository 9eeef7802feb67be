"""Whether the page's own text says something, in the same words and the same order."""

from __future__ import annotations

from surefoot.checks.criteria.parts import Says
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.loose.record_match import unread_marks
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View
from surefoot.checks.witnesses import may_witness
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import stems, terms
from surefoot.language.text import fold


def check_says(view: View, reading: Says) -> Finding | None:
    # News of an edit has rules of its own.
    if not terms(reading.words) or tone.is_success(reading.words) or tone.has_negation(reading.words):
        return None
    lines = (each for each in view.visible if each.role == "text" and not each.group("nav"))
    witness = view.first_seen(
        each for each in lines if _says(each, reading.words) and may_witness(view, each)
    )
    return decided(True, f'The screen says "{witness.name}".', witness) if witness else None


def _says(line: Element, words: str) -> bool:
    if "struck" in line.states or tone.is_echo(line.name, words):
        return False
    return any(
        _plain(words) in _plain(sentence)
        and unread_marks(words) <= unread_marks(sentence)
        and not (tone.has_negation(sentence) or tone.is_unreal(sentence))
        for sentence in tone.sentences(line.name)
    )


def _plain(text: str) -> str:
    return f" {' '.join(stems(GRAMMAR.drop('unspoken', fold(text))))} "
