"""The words of a step that say how to act and where, and the value that stands among them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.gist.words import Word, said
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quote
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import record_row

VERBS = ("press", "reach", "enter", "choose", "tick", "untick", "flip", "emptying", "hover")
_CHATTER = (
    *VERBS,
    "glue",
    "control",
    "place",
    "aside",
    "wish",
    "then",
    "to",
    "pointing",
    "owning",
    "and",
    "mark",
)
_ASKING_MORE = ("not", "unsure", "delete", "command", "saving", "sort", "search", "when", "ordinal")
BEFORE_VALUE = (*VERBS, "wish", "to", "giving", "control", "naming", "mark", "serving")


def is_chatter(word: Word) -> bool:
    return word.has(*_CHATTER) and not word.has("not") and not word.is_literal


def picks_by_place(words: Sequence[Word]) -> bool:
    """ "The first row" and "the top one" pick among several, and may not be dropped."""
    return any(one.has("ordinal") and other.has("row", "counted") for one, other in pairwise(words))


def value_beside(words: Sequence[Word], text: str) -> str | None:
    """The one stretch of a step that is neither its field nor idle."""
    at = next(at for at, word in enumerate(words) if word.has("known"))
    before, after = words[:at], words[at + 1 :]
    weighty = [word for word in (*before, *after) if not is_chatter(word)]
    if not weighty or (weighty[0] in before) != (weighty[-1] in before):
        return None
    if any(word.has("quoted") for word in weighty):
        is_place = any(lead.has("inside") and word == weighty[0] for lead, word in pairwise(words))
        return weighty[0].text if len(weighty) == 1 and not is_place else None
    side = before if weighty[0] in before else after
    first, last = side.index(weighty[0]), side.index(weighty[-1])
    if first and not (side[first - 1].has(*BEFORE_VALUE) or side[first - 1].has("han")):
        return None
    if weighty[0] == words[0] and words[0].has("opening") and not words[0].is_literal:
        return None  # the step's own verb
    while last + 1 < len(side) and not side[last + 1].has(
        "to", "trailing", "aside", "mark", "han", "control"
    ):
        last += 1
    if (first and side[first - 1].has("inside")) or any(
        each.has("inside") and each.has("han") for each in side[last + 1 : last + 2]
    ):
        return None  # that is where, not what
    touching = (
        side[last]
        if side is before and last + 1 == len(side)
        else side[0]
        if side is after and not first
        else None
    )
    if touching and touching.has("capital") and not touching.is_literal and words[at].text[0].isupper():
        return None  # "New Repository" is one name
    value = said(side[first : last + 1], text)
    return value if is_quoted(value) or value.islower() else quote(value)


def only_describes(words: Sequence[Word], control: Element, screen: Screen) -> bool:
    """Whether the words around a control's name neither ask for more nor point at another of its like."""
    at = next(at for at, word in enumerate(words) if word.has("known"))
    rest = [*words[:at], *words[at + 1 :]]
    weighty = [word for word in rest if not is_chatter(word)]
    verbs = [word for word in rest if word.has("press", "typing", "choose", "tick", "untick", "hover")]
    if len(verbs) > 1 or any(
        not word.has("press") or word.has("double_click", "right_click") for word in verbs
    ):
        return False
    if picks_by_place(rest) or any(
        word.has("then", "offset", "owning") and not word.has("han") for word in words[at + 1 :]
    ):
        return False
    if any(word.is_literal or word.is_proper or word.has(*_ASKING_MORE) for word in weighty):
        return False
    # "Delete" for the spam comment is not the only Delete that there happens to be.
    is_command = control.role != "link" or not terms(control.name).isdisjoint(listed_terms("acts"))
    says_whose = any(word.has("whose", "inside", "place", "owning") for word in rest)
    return not (says_whose and weighty and (is_command or record_row(control, screen)))
