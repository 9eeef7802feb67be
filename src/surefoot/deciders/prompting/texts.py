"""What may be typed into a field, and how it goes in."""

from __future__ import annotations

from collections.abc import Iterable

from surefoot.core.action import Text
from surefoot.core.decision import Situation
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element
from surefoot.core.task import LIKENESS
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import INPUT_NAME, quotations, unquote
from surefoot.screens.forms import label_terms

_SET_WHOLE = ("number", "range", "date", "time", "month", "week", "datetime-local", "color")

# The ways in which a text joins what a field holds: the words for each, and the result.
ADDING = {
    "end": ("Added at the end, after a space", "{held} {new}"),
    "end_comma": ("Added at the end, after a comma", "{held}, {new}"),
    "end_line": ("Added at the end, on a new line", "{held}\n{new}"),
    "end_joined": ("Added at the end, with nothing between", "{held}{new}"),
    "start": ("Added at the beginning, before a space", "{new} {held}"),
    "start_joined": ("Added at the beginning, with nothing between", "{new}{held}"),
}


def said(situation: Situation) -> list[str]:
    """The user's own words, any span of which may be typed."""
    words = (situation.part.text, *reversed(situation.hints), situation.goal, situation.task)
    return list(filter(None, dict.fromkeys(words)))


def sure_texts(situation: Situation) -> list[Text]:
    """Quotations, secrets and inputs. Those that the instruction mentions come first."""
    inputs = {f"{{{each.name}}}": Text(each.value, each.name) for each in situation.inputs}
    quoted = (unquote(each) for words in said(situation) for each in quotations(words))
    found = (*(inputs.get(each, Text(each)) for each in quoted if each), *situation.texts, *inputs.values())
    return distinct(found)


def distinct(texts: Iterable[Text]) -> list[Text]:
    by_value: dict[str, Text] = {}
    for text in texts:
        by_value.setdefault(text.value, text)
    return list(by_value.values())


def read_texts(situation: Situation) -> list[str]:
    """What the screen says, and what earlier screens said: the messages and the most relevant first."""
    changes = [move.change for move in reversed((*situation.earlier, *situation.moves))]
    earlier = (each for change in changes for each in (*change.shown, *change.vanished))
    worth = {
        text: 1.0 * (each.role in MESSAGE_ROLES) + 0.2 * (not each.group("nav"))
        for each in (*situation.screen.elements, *earlier)
        if each.in_sight and each.role not in TOGGLE_ROLES
        if (text := each.value or (each.name if each.role == "link" or not each.is_control else ""))
        if not LIKENESS.search(text)  # what it hides cannot be put back
    }
    # A value often stands right after the label that the instruction names.
    scores = Relevance.to(situation).scores(list(worth))
    for text, own, of_label in zip(list(worth), scores, (0.0, *scores), strict=False):
        worth[text] += max(own, of_label)
    return sorted(worth, key=lambda text: -worth[text])


def suits(text: Text, field: Element | None, situation: Situation) -> bool:
    """A password is never put where it would show, whatever the page asks for."""
    if field and field.role == "file":
        return any(text.input == each.name or text.value == f"{{{each.name}}}" for each in situation.inputs)
    if field and ("password" in field.states or "#password" in label_terms(field)):
        return True
    return not any("#password" in terms(identifier_words(name)) for name in INPUT_NAME.findall(text.value))


def can_be_edited(field: Element) -> bool:
    """Whether it holds text of which some may be kept."""
    is_free_text = field.takes_text and field.input_type not in _SET_WHOLE
    return is_free_text and bool(field.value) and "password" not in field.states


def added(field: Element, new: str, how: str) -> Text:
    held = field.value or ""
    return Text(ADDING[how][1].format(held=held if how.endswith("joined") else held.rstrip(), new=new))
