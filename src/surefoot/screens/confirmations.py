"""What a confirmation says will be done, to what, and whether that is only the record which was chosen."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from surefoot.core.screen import Element
from surefoot.language.lexicon import mentions, starts_with, up_to
from surefoot.language.meaning import term_list, terms
from surefoot.language.text import has_han, tokens
from surefoot.screens.forms import label_terms, question_in
from surefoot.screens.labels import listed_terms
from surefoot.screens.strangers import HOLDER, OTHER, OURS, STRANGER, Known, counted

DESTROYING = frozenset({"#delete", "#clear"})
_LOSING = DESTROYING | {"#reset"}
_CLAUSE_END = re.compile(r"[.,:;!?](?:\s|$)|[，。：；！？()（）\n]")
_AND = "zzand"
_JOINT = re.compile(r"(?:,\s*)?(?:\b(?:and|plus)\b| [&+] |以及|[和与及、])|(?=等)|[,，](?=\s*zz)")


def objects(line: str, deeds: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each clause's deed, and what that is done to: the words after it, or before it in the passive."""
    for words in map(tokens, _CLAUSE_END.split(line)):
        for at, word in enumerate(words):
            end = at + 1 + has_han(word)  # a Chinese verb has two characters
            deed = min(terms(" ".join(words[at:end])) & deeds, default="")
            before, after = " ".join(words[:at]), " ".join(words[end:])
            is_noun = words[:at][-1:] == ("the",)
            begins_later = has_han(word) and not deeds.isdisjoint(terms(" ".join(words[at + 1 : end])))
            if deed and not (is_noun or begins_later):
                is_passive = mentions(" ".join(words[:at][-3:]), "labels", "passive")
                yield deed, up_to(before if is_passive else after, "labels", "after_object")
                break


def asks_another_deed(pressed: Element, opened: Sequence[Element]) -> Element | None:
    """The question of a dialog that says nothing of the command which was pressed, and names another."""
    deeds = listed_terms("deeds")
    meant, question = label_terms(pressed) & deeds, question_in(opened)
    if meant & _LOSING:  # apps use these for one another
        meant |= _LOSING
    if not (meant and question) or any(meant & terms(each.name) for each in opened):
        return None
    return question if terms(question.name) & deeds else None


def goes_beyond(
    lines: Mapping[Element, str], pressed: Element, known: Known, is_named: bool
) -> Element | None:
    """The line in which a deed is done to something that is not accounted for.

    In the texts of the `lines`, markers stand for the names of the record and its neighbours.
    """
    question = question_in(lines)
    destroys = not DESTROYING.isdisjoint(label_terms(pressed) | terms(question.name if question else ""))
    deeds = DESTROYING | frozenset(term_list(pressed.name)[:1])
    marked = {line: known.marked(text) for line, text in lines.items()}
    found = [(line, *each) for line, text in marked.items() for each in _things(text, deeds)]
    is_anchored = is_named or any(_points_at_one(thing) for _, _, thing, _ in found)
    for line, deed, thing, is_joined in found:
        # A form for editing the record may also speak of removing its parts.
        if is_named and not destroys and OURS not in marked[line]:
            continue
        is_within = is_anchored and not is_joined and mentions(line.name, "labels", "contained")
        is_said_apart = is_anchored and not line.is_control
        if OTHER in thing or (
            not is_within and known.is_more(thing, is_joined=is_joined, is_anchored=is_said_apart)
        ):
            return line
        is_weighty = deed in DESTROYING | listed_terms("deeds") or line == question
        if not is_weighty or mentions(thing, "labels", "belonging"):
            continue
        if STRANGER in thing or HOLDER in thing or (OURS not in thing and known.has_other_numbers(thing)):
            return line
        if line == question and not is_anchored and _has_no_capitals(known) and known.is_strange(thing):
            return line
    # In "Delete the key of Viktor?" the name is all that says which record is meant.
    return question if question and destroys and not is_anchored and STRANGER in marked[question] else None


def _things(text: str, deeds: frozenset[str]) -> Iterator[tuple[str, str, bool]]:
    """Each deed with each thing that it lists, and whether that follows another. "Notify Ivan" is none."""
    for deed, listed in objects(_JOINT.sub(f" {_AND} ", text), deeds):
        for at, thing in enumerate(listed.split(_AND)):
            count, said = counted(thing)
            if not at or count or {*said[:1]} & {OURS, OTHER, STRANGER, *listed_terms("kind")}:
                yield deed, thing, at > 0


def _points_at_one(thing: str) -> bool:
    return starts_with(thing, "labels", "pointing") and counted(thing)[0] <= 1


def _has_no_capitals(known: Known) -> bool:
    """Then nothing sets a name apart, and any word that is not known may be one."""
    return any(name.islower() or has_han(name) for name in known.names)
