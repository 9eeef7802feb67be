"""iOS: whether a label is a button, a title, a caption or plain text."""

from __future__ import annotations

import re

from surefoot.core.screen import FIELD_ROLES
from surefoot.language import tone
from surefoot.language.lexicon import is_one_of, mentions, starts_with
from surefoot.language.text import has_han
from surefoot.surfaces.mobile.reading.items import Holder, Item, acts, caption_of
from surefoot.surfaces.mobile.tree import Rect

_TICK_SYMBOL = re.compile(r"(checkmark\.)?(?:circle|square)(?:\.fill)?")
_PROSE = re.compile(r"[.!。！:：]$|[,，:：] ?\D|^[\W\d]*\d[\W\d]*$")
_LONGEST_LABEL = {False: 32, True: 12}  # of a button; the second is for Chinese
TAPPABLE = 28  # points: a single line of ordinary text is lower
KNOB = 70  # points: a switch is no wider


def is_prose(label: str) -> bool:
    """Wording that tells something, where a button's offers something."""
    if len(label) > _LONGEST_LABEL[has_han(label)] or starts_with(label, "mobile", "greeting"):
        return True
    if is_one_of(label.split(",")[0], "labels", "agree") or starts_with(label, "labels", "decline"):
        return tone.is_empty_result(label) and len(label.split()) > 1
    if _PROSE.search(label) and not label.endswith("..."):
        return True
    if len(label.split()) == 1 and acts(label) and len(label) <= (2 if has_han(label) else 4):
        return False
    tones = (tone.is_success, tone.is_refusal, tone.is_empty_result)
    return any(test(label) for test in tones) or mentions(label, "labels", "question")


def make_tabs(items: list[Item]) -> None:
    for item in items:
        if item.role == "button":
            item.role = "tab"


def refine(everything: list[Item], guesses: list[Item], screen: Rect) -> None:
    """With everything known, some of the guessed buttons turn out to be titles, captions or tabs."""
    guessed = [item for item in guesses if "covered" not in item.states]
    for item in guessed:
        if item.holder("dialog") and item.name.endswith(("?", "？")):
            item.role = "text"
    buttons = [item for item in everything if item.role == "button" and not item.holder("row")]
    for current in [item for item in buttons if "selected" in item.states]:
        peers = [
            item
            for item in buttons
            if (item.rect.top, item.rect.bottom) == (current.rect.top, current.rect.bottom)
        ]
        make_tabs(peers if len(peers) > 1 else [])
    for dialog in dict.fromkeys(item.holder("dialog") for item in everything):
        _find_title(dialog, everything, guessed, screen)
    for item in guessed:
        if item.role == "button" and item.rect.height < TAPPABLE and not acts(item.name):
            _try_as_caption(item, everything)


def _find_title(dialog: Holder | None, everything: list[Item], guessed: list[Item], screen: Rect) -> None:
    items = [item for item in everything if item.holder("dialog") is dialog]
    items = [item for item in items if item.name and item.value is None and not is_icon(item)]
    if not items or any(item.role == "heading" for item in items):
        return
    top = min(items, key=lambda item: item.rect.top)
    line = [item for item in items if item.rect.is_level_with(top.rect)]
    central = [item for item in line if abs(item.rect.center[0] - screen.center[0]) < 8]
    title = line[0] if len(line) == 1 else next(iter(central), None)
    if title is None or len(everything) < 2 or title.role not in ("text", "button") or title.holder("row"):
        return
    high = dialog is not None or title.rect.top < screen.height / 4
    if high and (_may_be_title(title, items) if title in guessed else _is_plain_text(title)):
        title.role = "heading"
        if dialog:
            dialog.name = title.name


def _try_as_caption(item: Item, everything: list[Item]) -> None:
    item.role = "text"
    takers = (each for each in everything if each.role in FIELD_ROLES or each.role == "switch")
    if not any(caption_of(each, [item]) for each in takers if each.role != "textbox" or "?" not in item.name):
        item.role = "button"


def _is_plain_text(item: Item) -> bool:
    return item.role == "text" and not tone.is_refusal(item.name) and not tone.is_success(item.name)


def _may_be_title(first: Item, items: list[Item]) -> bool:
    """Not the first of a stack of like buttons, nor the only one that offers what it says."""
    if first.role == "text":
        return True
    others = [item for item in items if item is not first]
    shape = first.rect.left, first.rect.width, first.rect.height
    if any((item.rect.left, item.rect.width, item.rect.height) == shape for item in others):
        return False
    offers = acts(first.name) or is_one_of(first.name, "mobile", "back")
    return not offers or any(item.name == first.name for item in others)


def is_icon(item: Item) -> bool:
    return item.rect.width <= 1.25 * item.rect.height and item.rect.width < KNOB and len(item.name) > 2


def settle_part(part: Item, row_name: str) -> None:
    """Within a cell, a label is the cell's data unless it offers something."""
    if symbol := _TICK_SYMBOL.fullmatch(part.node.identifier):
        part.role, part.name = "checkbox", row_name
        part.states -= {"selected"}
        if symbol[1]:
            part.states.add("checked")
    elif part.role == "switch":
        part.name = part.name or row_name
    elif is_icon(part) and row_name in part.name:
        part.role = "image"
    elif part.role == "button" and part.name and not part.stands_for and not is_icon(part):
        part.role = "button" if acts(part.name) and len(part.name.split()) <= 2 else "text"
