"""What the readers of each platform produce, and the rules that are the same on all of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from surefoot.core.screen import FIELD_ROLES, PASSIVE_ROLES, TOGGLE_ROLES, GroupKind, Role, State
from surefoot.language.lexicon import is_one_of, mentions, starts_with
from surefoot.language.meaning import identifier_words, terms
from surefoot.screens.labels import listed_terms
from surefoot.surfaces.mobile.tree import Node, Point, Rect, Tree

BULLETS = "•●"
_SENDING = frozenset({"#confirm", "#complete", "#next", "#sign_in", "#sign_up", "#close", "#skip"})
# Where to try a tap, as shares of the width and height.
_SPOTS = [(across, down) for down in (0.5, 0.25, 0.75) for across in (0.5, 0.25, 0.75, 0.08)]


@dataclass(eq=False)
class Holder:
    """A group of items."""

    kind: GroupKind
    name: str = ""


@dataclass(eq=False)
class Item:
    node: Node
    role: Role
    name: str
    rect: Rect  # the part of it that is on the screen
    holders: tuple[Holder, ...] = ()  # innermost first
    value: str | None = field(default=None, repr=False)
    description: str = ""
    states: set[State] = field(default_factory=set)
    stands_for: list[Node] = field(default_factory=list)  # other nodes on which a tap means the same

    @property
    def is_control(self) -> bool:
        return self.role not in PASSIVE_ROLES

    def holder(self, kind: GroupKind) -> Holder | None:
        return next((holder for holder in self.holders if holder.kind == kind), None)


@dataclass
class Layout:
    tree: Tree
    screen: Rect
    items: list[Item] = field(default_factory=list)  # in the order of painting, until `finish`
    panes: list[Item] = field(default_factory=list)
    keyboard: Rect | None = None
    back: Item | None = None  # the app's own way back
    app: str = ""

    @property
    def shown(self) -> list[Item]:
        return [item for item in self.items if "covered" not in item.states]

    @property
    def title(self) -> str:
        return next((item.name for item in self.shown if item.role == "heading"), "")

    @property
    def is_blank(self) -> bool:
        return not any(item.name or item.role in FIELD_ROLES for item in self.items)

    @property
    def is_dark(self) -> bool:
        return self.is_blank or any(item.role == "canvas" for item in self.shown)

    @property
    def busy(self) -> list[Item]:
        return [item for item in self.shown if self._is_spinner(item) or _says_loading(item)]

    def _is_spinner(self, item: Item) -> bool:
        """A bar that does not span the screen is more likely a gauge."""
        rect = item.rect
        return item.role == "progressbar" and (
            rect.width < 3 * rect.height or rect.width == self.screen.width
        )

    def is_free(self, item: Item, point: Point) -> bool:
        """Whether a tap there reaches this item, and not the keyboard or a control on top of it."""
        if not item.rect.holds(point) or (self.keyboard and self.keyboard.holds(point)):
            return False
        return not any(
            other.is_control and other is not item and other.rect.holds(point) and _is_over(other, item)
            for other in self.shown
        )

    def spot(self, item: Item, *preferred: tuple[float, float]) -> Point | None:
        points = (item.rect.at(*shares) for shares in (*preferred, *_SPOTS))
        return next((point for point in points if self.is_free(item, point)), None)


def _is_over(one: Item, other: Item) -> bool:
    """Order in the tree is only a hint of what is on top. A small thing on a large one is a sure sign."""
    return one.rect.area < other.rect.area


def _says_loading(item: Item) -> bool:
    if item.holder("row"):  # "Processing" may be an order's status
        return False
    trails_off = item.name.endswith(("...", "…"))
    return starts_with(item.name, "web", "loading") if trails_off else is_one_of(item.name, "web", "loading")


def tidy(text: str) -> str:
    return " ".join(text.split())


def states_of(*nodes: Node) -> set[State]:
    flags: dict[State, bool] = {
        "checked": any(node.checked for node in nodes),
        "selected": any(node.selected for node in nodes),
        "focused": any(node.focused for node in nodes),
        "disabled": not all(node.enabled for node in nodes),
    }
    return {state for state, holds in flags.items() if holds}


def acts(label: str) -> bool:
    """Whether the label names something to do, rather than a place to go."""
    return not terms(label).isdisjoint(listed_terms("acts") | _SENDING)


def cover(items: Iterable[Item], rect: Rect | None = None) -> None:
    """All of the items, or those whose middle lies in the rectangle."""
    for item in items:
        if rect is None or rect.holds(item.rect.center):
            item.states.add("covered")


def enclose(items: list[Item], kind: GroupKind) -> None:
    """Make the items a dialog or a menu, named by its first line."""
    lines = [item for item in items if item.role == "heading"] or [
        item for item in items if item.role == "text" and not item.holder("row")
    ]
    holder = Holder(kind, min(lines, key=lambda item: item.rect.top).name if lines else "")
    for item in items:
        if not item.holder(kind):
            item.holders += (holder,)
        if item.role == "link":
            item.role = "menuitem" if kind == "menu" else "button"


def finish(layout: Layout) -> Layout:
    layout.items = _in_reading_order(layout.items)
    if layout.keyboard:
        # The field being typed into stays usable: keys reach it wherever it is.
        cover((item for item in layout.items if "focused" not in item.states), layout.keyboard)
    for item in layout.items:
        if not item.name and (item.role in FIELD_ROLES or item.role in TOGGLE_ROLES):
            caption = caption_of(item, layout.items)
            item.name = caption.name if caption else item.description
        if item.role in FIELD_ROLES:
            _classify_field(item)
    _tell_twins_apart([item for item in layout.shown if item.role == "button" and not item.holder("row")])
    return layout


def _tell_twins_apart(buttons: list[Item]) -> None:
    """Two dates that read alike may be "Start date: ..." and "End date: ..." to a screen reader."""
    counts = Counter(button.name for button in buttons)
    for button in buttons:
        if button.name and counts[button.name] > 1 and button.name in button.description:
            button.name, button.description = button.description, ""


def _in_reading_order(items: list[Item]) -> list[Item]:
    """By lines from the top, with a row's items kept together and a dialog after what it covers."""
    tops: dict[object, int] = {}
    line: Rect | None = None
    for item in sorted(items, key=lambda item: item.rect.top):
        if (
            line is None
            or not line.top <= item.rect.center[1] <= line.bottom
            or line.height > 3 * item.rect.height
        ):
            line = item.rect
        tops[item] = line.top
    lefts: dict[object, int] = {}
    for item in items:
        if row := item.holder("row"):
            tops[row] = min(tops.get(row, tops[item]), tops[item])
            lefts[row] = min(lefts.get(row, item.rect.left), item.rect.left)

    def place(item: Item) -> tuple[int, ...]:
        whole = item.holder("row") or item
        on_top = bool(item.holder("dialog") or item.holder("menu"))
        return on_top, tops[whole], lefts.get(whole, item.rect.left), tops[item], item.rect.left

    return sorted(items, key=place)


def caption_of(control: Item, items: list[Item]) -> Item | None:
    """The text beside a control, or just above a field, or just below one whose identifier repeats it."""
    rect = control.rect
    texts = [
        item
        for item in items
        if item.role == "text" and item.holders == control.holders and item.states <= control.states
    ]
    beside = [item for item in texts if item.rect.is_level_with(rect)]
    if control.role in TOGGLE_ROLES:
        return min(beside, key=lambda item: abs(item.rect.left - rect.left), default=None)
    words = identifier_words(control.node.short_id).lower().split()
    for item in texts:
        down, aside = item.rect.center[1] - rect.bottom, abs(item.rect.left - rect.left)
        if 0 <= down < rect.height and aside < rect.height and item.name.lower() in words:
            return item
    before = [item for item in beside if item.rect.right <= rect.center[0]]
    above = [
        item
        for item in texts
        if 0 <= rect.top - item.rect.center[1] < rect.height and abs(item.rect.left - rect.left) < rect.height
    ]
    return max(before or above, key=lambda item: (item.rect.top, item.rect.left), default=None)


def _classify_field(item: Item) -> None:
    """Maestro drops the password flag, so the hint, the identifier or the bullets must tell."""
    words = f"{item.name} | {item.description} | {identifier_words(item.node.short_id)}"
    value = item.value or ""
    # Android shows the last character typed for a moment.
    masked = bool(value) and value[0] in BULLETS and not value[:-1].strip(BULLETS)
    if masked or mentions(words, "labels", "password"):
        item.states.add("password")
        item.value = BULLETS[0] * len(value) if masked else value
    elif "#search" in terms(words):
        item.role = "searchbox"
