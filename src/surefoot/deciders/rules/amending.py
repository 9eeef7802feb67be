"""Changing part of what a field holds, so that the rest is kept."""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.core.action import Text
from surefoot.core.screen import Element
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.formwork import first_value
from surefoot.deciders.rules.gist.whole import read_gist
from surefoot.language.meaning import terms
from surefoot.language.quoting import INPUT_NAME, unquote
from surefoot.language.text import same
from surefoot.screens.forms import holds_list, label_terms
from surefoot.screens.labels import Fit
from surefoot.steps.filling import Slot

_SEPARATOR = re.compile(r"[,;，、] ?|\n")


def in_its_list(slot: Slot, errand: Errand) -> Slot:
    """To add a tag leaves the others, and so does taking one off."""
    clause, held = errand.clause, first_value(slot.field, errand)
    adds = clause.intent == "attach" or not terms(clause.verb_words).isdisjoint({"#add", "#tag"})
    if not (held.strip() and holds_list(slot.field) and (adds or clause.intent == "detach")):
        return slot
    mark = _SEPARATOR.search(held)
    separator = mark.group() if mark else " " if " " in held else ","
    items = [each for each in held.split(separator) if each.strip() and not same(each, slot.text.value)]
    items += [] if clause.intent == "detach" else [slot.text.value]
    return slot._replace(text=Text(separator.join(items)))


def loses_text(slot: Slot, errand: Errand) -> bool:
    """A value would take the place of several lines, in a field that the goal has no word for."""
    is_named = not label_terms(slot.field).isdisjoint(terms(errand.clause.text))
    return "\n" in first_value(slot.field, errand).strip() and slot.field.takes_text and not is_named


def rewording(errand: Errand, fields: Sequence[Element]) -> Slot | None:
    """ "Change Tuesday to Friday", where one text has the old words once."""
    gist, assignments = read_gist(errand.clause.text), errand.clause.assignments
    if len(assignments) != 1:
        return None
    old = unquote(gist.former[0].text if gist and len(gist.former) == 1 else assignments[0].field)
    words = re.compile(rf"(?<![A-Za-z0-9]){re.escape(old)}(?![A-Za-z0-9])")
    # Only a plain text area is sure to show all that it holds, and a masked input would be typed masked.
    texts = {each: first_value(each, errand) for each in fields if each.input_type == "textarea"}
    found = [each for each, text in texts.items() if old.strip("*") and len(words.findall(text)) == 1]
    if len(found) != 1 or (errand.inputs and INPUT_NAME.search(texts[found[0]] + assignments[0].value)):
        return None
    new = words.sub(lambda _: unquote(assignments[0].value), texts[found[0]])
    return Slot(found[0], Text(new), fit=Fit.PARTIAL)
