"""The text area that an editor's window is for, which has no label."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen
from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.quoting import unquote
from surefoot.language.sums import TOPIC
from surefoot.language.text import contains, fold, same

_MAIN_SHARE = 0.25  # of the window


def text_area(screen: Screen) -> Element | None:
    def share(field: Element) -> float:
        box, whole = field.box, screen.viewport
        return box.width * box.height / (whole.width * whole.height) if box and whole else 0

    areas = [each for each in screen.usable if each.takes_text and "multiline" in each.states]
    return max((each for each in areas if share(each) > _MAIN_SHARE), key=share, default=None)


def window_name(phrase: str) -> str:
    """From "the Notes window" to "Notes"."""
    return unquote((reading(phrase, TOPIC, "window") or {}).get("name", phrase))


def means_this_window(phrase: str, screen: Screen) -> bool:
    """As "the editor", "the document" or the app's name do."""
    if screen.url or not phrase:
        return False
    app = screen.title.rpartition(" - ")[2]
    is_only_app = not any(each.identifier == "window" for each in screen.controls)
    named = contains(app, window_name(phrase)) or (is_only_app and same(window_name(phrase), screen.site))
    return named or patterns_of(TOPIC, None).fits("editing_area", fold(phrase))
