"""Switching to a window, and writing in the one field that a window is for."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import PREPARE
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do, Target
from surefoot.deciders.reader.attempt import Attempt, do, stuck
from surefoot.language.phrasing import patterns_of
from surefoot.language.sums import TOPIC
from surefoot.language.text import contains, fold
from surefoot.screens.editors import means_this_window, text_area, window_name
from surefoot.screens.keypads import display_of
from surefoot.steps.finding import find
from surefoot.steps.operating import operate


def is_called(key: str, name: str) -> bool:
    """Whether the name is on one of the lists in desktop.toml."""
    return patterns_of(TOPIC, None).fits(key, fold(name))


def window_named(words: str, screen: Screen) -> Element | None:
    """By its title or its app, or else by its kind, as "the editor" is. Each window is offered as a tab."""
    tabs = [each for each in screen.controls if words and each.identifier == "window"]
    name = window_name(words)
    found = [each for each in tabs if contains(each.name, name) or contains(each.description, name)]
    for kind in ("calculator", "editor"):
        if not found and is_called(f"kind.{kind}", name):
            key = f"app.{kind}"
            found = [each for each in tabs if is_called(key, each.name) or is_called(key, each.description)]
    return found[0] if len(found) == 1 else None


def switch_to(window: Element | None, *, completes: bool = False) -> Decision | None:
    if window is None or "selected" in window.states:
        return None
    return Decision((Choice(Action(Verb.CLICK, window), purpose=PREPARE, completes=completes),))


def switch_window(attempt: Attempt) -> Decision | None:
    words, screen = attempt.words("p", "t", "d", "r", "k"), attempt.screen
    window = window_named(words, screen)
    namesakes = [each for each in find(Target(words), Do.CLICK, screen) if each.is_control] if window else []
    if window is None or attempt.act.first("s", "o") or any(each != window for each in namesakes):
        return None
    return switch_to(window, completes=True) or Decision(finished=True, reached=1.0, witness=window)


def main_field(screen: Screen) -> Element | None:
    return display_of(screen) or text_area(screen)


def means_a_window(words: str, screen: Screen) -> bool:
    """A field of that very name comes first."""
    if find(Target(words), Do.TYPE, screen):
        return False
    return window_named(words, screen) is not None or (
        means_this_window(words, screen) and main_field(screen) is not None
    )


def write_in_window(attempt: Attempt) -> Decision | None:
    screen, step, words = attempt.screen, attempt.situation.part.step, attempt.words("f", "d")
    is_menu_open = any(each.role == "menuitem" and "expanded" in each.states for each in screen.usable)
    if is_menu_open and not any(each.takes_text for each in screen.usable):
        return do(Action(Verb.PRESS, key="Escape"), PREPARE)
    if not (step and words and means_a_window(words, screen)) or attempt.act.pairs[1:]:
        return None
    if switching := switch_to(window_named(words, screen)):
        return switching
    if (span := attempt.act.first("i")) and (given := attempt.value(span)) and given.input:
        step = step._replace(text=f"{{{given.input}}}")
    elif span:
        return stuck(f'no input fits "{span.text}"')
    if (field := main_field(screen)) is None:
        return stuck(f'"{words}" has no one field to write in')
    step = step._replace(target=Target("", by="ref"), quoted=True)
    return operate(step, attempt.situation, lambda target: [field])
