"""What can be done to a screen, and what came of doing it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from surefoot.core.screen import Element, Group

Direction = Literal["up", "down", "left", "right"]


class Verb(StrEnum):
    CLICK = "click"
    DOUBLE_CLICK = "double_click"
    RIGHT_CLICK = "right_click"
    HOVER = "hover"
    TYPE = "type"  # replaces what the field holds; also sets a slider or a date
    SELECT = "select"  # one of the target's `options`; in a "multiple" list it adds to the selection
    TOGGLE = "toggle"
    PRESS = "press"  # in the target, or wherever the focus is
    SCROLL = "scroll"  # the target pane, or the main one
    DRAG = "drag"
    UPLOAD = "upload"  # the file that `text` names
    BACK = "back"
    WAIT = "wait"  # until the screen changes, for at most `seconds`
    HIDE_KEYBOARD = "hide_keyboard"
    GO_TO = "go_to"  # the address that `text` gives, which may be relative to the current page
    RELOAD = "reload"


# What can send a form or run a command.
SENDING = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.PRESS)


class Text(NamedTuple):
    """Something to type or select. `input` is its name, when it is one of the task's inputs."""

    value: str
    input: str | None = None


class Action(NamedTuple):
    verb: Verb
    target: Element | None = None
    text: Text | None = None
    key: str = ""  # W3C key names, chords joined by "+": "Enter", "Control+Shift+s"
    direction: Direction = "down"
    destination: Element | None = None  # of a drag
    seconds: float = 2.0
    # A scroll or a wait may go on until this name is shown. With "", a scroll goes straight to the end.
    until: str | None = None


class Search(NamedTuple):
    """How far a step has come in looking for what is not drawn."""

    row: Group | None = None  # the one that it is about, once that is found
    passed: int = 0  # of the things that it counts
    depth: float | None = None  # in the list, of the last of them
    is_return: bool = False  # the list has been searched to its end


class Receipt(NamedTuple):
    """A surface's account of the input that it sent."""

    commands: tuple[str, ...] = ()  # short and readable; typed text appears only as "<text>"
    left_field: bool = False  # first, so that the field's popup would uncover the target
    fell_short: bool = False  # input was sent, but not all that the action needed


class Effect(StrEnum):
    NAVIGATED = "navigated"
    CHANGED = "changed"
    TOGGLED = "toggled"
    FILLED = "filled"
    SELECTED = "selected"
    SCROLLED = "scrolled"
    NONE = "none"  # input was sent and nothing came of it
    UNEXPECTED = "unexpected"  # the field or toggle is not as the action should have left it
    BLOCKED = "blocked"  # no input was sent

    @property
    def verified(self) -> bool:
        return self not in (Effect.NONE, Effect.UNEXPECTED, Effect.BLOCKED)


class Source(StrEnum):
    """Who chose an action."""

    REPLAY = "replay"
    ANSWERS = "answers"
    LITERAL = "literal"
    MEMORY = "memory"
    DECIDER = "decider"
    VISION = "vision"
    PERSON = "person"


@dataclass(frozen=True)
class Change:
    """How one screen differs from the one before, leaving out what changes by itself."""

    appeared: tuple[Element, ...] = ()
    vanished: tuple[Element, ...] = ()
    altered: tuple[tuple[Element, Element], ...] = ()  # before and after
    navigated: bool = False

    def __bool__(self) -> bool:
        return bool(self.navigated or self.appeared or self.vanished or self.altered)

    @property
    def shown(self) -> tuple[Element, ...]:
        """What is new or different on the later screen."""
        return self.appeared + tuple(after for _, after in self.altered)

    @property
    def replaced(self) -> tuple[Element, ...]:
        """What is gone or different on the later screen, as it was on the earlier one."""
        return self.vanished + tuple(before for before, _ in self.altered)


@dataclass(frozen=True)
class Write:
    """A request with any method but GET, HEAD and OPTIONS. A socket's is SEND."""

    method: str
    path: str
    status: int | None = None  # None while it is unanswered, and 0 once it has ended with no answer
    has_errors: bool = False  # a GraphQL reply with errors and no data
    is_denied: bool = False  # the reply says that it failed, whatever its status
    is_keepalive: bool = False  # a POST that may outlive its page, as both saves and analytics do
    is_typed: bool = False  # it holds text that the run typed
    is_abandoned: bool = False  # the page stopped waiting for the answer
    is_elsewhere: bool = False  # to another site, which may or may not keep the app's data
    is_background: bool = False  # sent long after the action, so it counts only as a retry
    # Hashes, by which a retry is known.
    operation: int = 0
    content: int = 0

    @property
    def has_succeeded(self) -> bool:
        return 0 < (self.status or 0) < 400 and not (self.has_errors or self.is_denied)


@dataclass
class Aftermath:
    """What an action caused under the screen. The surface adds to it as answers come."""

    writes: dict[str, Write] = field(default_factory=dict)  # in the order in which they were sent
    error: str = ""  # that the action's own handler threw
    broke_frame: bool = False  # the frame that took it went on to an error page
    left_unheard: bool = False  # its handler led to another origin, and what it sent after that is not known


@dataclass(frozen=True)
class Move:
    """An action that was tried."""

    action: Action
    source: Source
    effect: Effect
    change: Change
    url: str = ""  # where it was tried
    context: str = ""  # the text of the target's row or dialog
    purpose: str = ""  # the chooser's own note, handed back to it with the history
    obstacle: str = ""  # why it was blocked
    refusal: Element | None = (
        None  # what it brought that reads like a refusal, if the run went on all the same
    )
    aftermath: Aftermath = field(default_factory=Aftermath, compare=False)
    search: Search | None = None  # handed back, as the purpose is
