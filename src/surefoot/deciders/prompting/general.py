"""Actions that could be done to nearly anything. Each is offered once, and its target is chosen next."""

from __future__ import annotations

import re
from collections.abc import Iterator

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation, plain_verb
from surefoot.core.screen import Element, Screen
from surefoot.deciders.prompting.texts import said, suits
from surefoot.language.keys import key_name

_WORDS = {
    Verb.CLICK: "click a text, a picture or a field",
    Verb.DOUBLE_CLICK: "double click something",
    Verb.RIGHT_CLICK: "right click something",
    Verb.HOVER: "hover over something",
    Verb.DRAG: "drag something",
    Verb.PRESS: "press a key",
    Verb.GO_TO: "go to an address that the user gave",
}
_KEYS = (
    *("Enter", "Escape", "Tab", "Shift+Tab", "Space", "Backspace", "Delete", "Home", "End", "PageUp"),
    *("PageDown", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "F2", "Control+Enter", "Shift+Enter"),
    *(f"Control+{letter}" for letter in "acfsvxz"),
)
_MODIFIERS = {"Control", "Shift", "Alt", "Meta"}
_CHORD = re.compile(r"\w+(?:(?:-| ?\+ ?)(?:\w+|[!-~]))+", re.ASCII)
_SINGLE_KEY = re.compile(r"\b[Ff]\d\d?\b|(?<![!#-&(-~])[!-~](?![\w'])", re.ASCII)
_ADDRESS = re.compile(r"[!#-&(-~]*(?:/|[A-Za-z][.:]\w|\d\.\d+\.\d|\{)[!#-&(-~]*", re.ASCII)


def general_actions(situation: Situation) -> Iterator[tuple[Action, str]]:
    """Those that this screen and this instruction give anything to choose for, with the words for each."""
    for verb, words in _WORDS.items():
        if verb in situation.verbs and next(particular_actions(Action(verb), situation), None):
            yield Action(verb), words


def particular_actions(general: Action, situation: Situation) -> Iterator[Action]:
    """What a general action stands for. The destination of a drag is still to be chosen."""
    if general.target:
        return (general._replace(text=Text(option)) for option in options_of(general.target))
    if general.verb is Verb.PRESS:
        return (general._replace(key=key) for key in _keys(situation))
    if general.verb is Verb.GO_TO:
        return (general._replace(text=address) for address in _addresses(situation))
    targets = things_on(situation.screen)
    if general.verb is Verb.CLICK:  # the others have a click of their own on offer
        targets = (each for each in targets if not each.is_control or plain_verb(each) is not Verb.CLICK)
    return (general._replace(target=each) for each in targets)


def things_on(screen: Screen) -> Iterator[Element]:
    """Text may answer to the pointer without looking it, so everything in sight counts."""
    return (each for each in screen.elements if each.in_sight and "disabled" not in each.states)


def options_of(dropdown: Element) -> list[str]:
    held = (dropdown.value or "").split("\n")
    return [option for option in dict.fromkeys(dropdown.options) if option.strip() and option not in held]


def _keys(situation: Situation) -> list[str]:
    words = " ".join(said(situation))
    chords = (key_name(each) for each in _CHORD.findall(words))
    singles = (each.upper() if each[1:] else each for each in _SINGLE_KEY.findall(words) if each not in "\"'")
    spelled = (each for each in chords if _MODIFIERS.issuperset(each.split("+")[:-1]))
    return list(dict.fromkeys((*spelled, *singles, *_KEYS)))


def _addresses(situation: Situation) -> list[Text]:
    """Nothing guessed is ever loaded: these are the user's words that have the form of an address."""
    found = (
        each.lstrip("(<`").rstrip(".,;:!?)>`")
        for words in said(situation)
        for each in _ADDRESS.findall(words)
    )
    return [Text(each) for each in dict.fromkeys(found) if each and suits(Text(each), None, situation)]
