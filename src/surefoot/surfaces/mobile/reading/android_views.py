"""Android: the controls and text of one window. The label is often on a child of what takes the tap."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from surefoot.core.screen import TOGGLE_ROLES, Role
from surefoot.language.lexicon import starts_with
from surefoot.surfaces.mobile.reading.items import Holder, Item, acts, states_of, tidy
from surefoot.surfaces.mobile.tree import Node, Rect, Tree

_ROLES: tuple[tuple[str, Role], ...] = (
    ("EditText|AutoCompleteTextView|SearchAutoComplete", "textbox"),
    ("Switch(?:Compat|Material)?$|ToggleButton", "switch"),
    ("CheckBox|CheckedTextView", "checkbox"),
    ("RadioButton", "radio"),
    ("Spinner$", "combobox"),
    ("SeekBar|Slider$|RatingBar", "slider"),
    ("ProgressBar|ProgressIndicator", "progressbar"),
    ("WebView|SurfaceView|TextureView", "canvas"),
    ("Toast", "status"),
    (r"ActionBar[$.]Tab|TabView", "tab"),
)
_LIST = re.compile("RecyclerView|ListView|GridView")
_SIDEWAYS = re.compile("Horizontal|ViewPager|Spinner")
_TOOLBAR = re.compile(r"(?i)tool_?bar|app_?bar|title_?bar|action_bar$")
_TABS = re.compile(r"tab_?(?:layout|bar|s$)|Tab(?:Layout|Widget|Bar)|[bB]ottom_?[nN]av")
_TEXT_ROLES: tuple[tuple[re.Pattern[str], Role], ...] = (
    (re.compile(r"(?i)error"), "alert"),
    (re.compile(r"(?i)snackbar|toast"), "status"),
    (re.compile(r"(?i)(?:alert|dialog|toolbar|page|screen)_?title"), "heading"),
)
_TOP_BAR = 0.125  # of the screen's height
_SLIVER = 3  # pixels
_LARGE = 0.25  # of the screen's area

Holders = tuple[Holder, ...]


@lru_cache(maxsize=1024)
def _role_of(kind: str) -> Role | None:
    return next((role for sign, role in _ROLES if re.search(sign, kind)), None)


def _is_control(node: Node) -> bool:
    role = _role_of(node.kind)
    return (node.clickable and role != "canvas") or role in ("textbox", "slider", "tab")


def _labels(node: Node) -> list[str]:
    """What it shows, then what it says to a screen reader; the other way round where it shows only "M"."""
    text, label = tidy(node.text), tidy(node.label)
    terse = text.isascii() and len(text) <= 2
    return list(dict.fromkeys(filter(None, (label, text) if terse else (text, label))))


class Views:
    def __init__(self, tree: Tree, screen: Rect, skipped: re.Pattern[str]) -> None:
        """`skipped` matches the identifiers of what is not the app's."""
        self._tree, self._screen, self._skipped = tree, screen, skipped
        self._taken: set[Node] = set()  # already part of a control
        self._captions: set[Node] = set()  # the other lines of a control
        self._in_toolbar: Node | None = None
        self._tabs: Node | None = None
        self._bar = Holder("nav")
        self.items: list[Item] = []
        self.panes: list[Item] = []

    def walk(self, window: Node) -> None:
        self._visit(window, self._screen, ())
        top = [
            item for item in self.items if item.role == "text" and not item.holders and self._is_high(item)
        ]
        if top and not any(item.role == "heading" for item in self.items):
            max(top, key=lambda item: item.rect.height).role = "heading"

    def _is_high(self, item: Item) -> bool:
        return item.rect.center[1] < _TOP_BAR * self._screen.height and item.node not in self._captions

    def _visit(self, node: Node, clip: Rect, holders: Holders) -> None:
        rect = node.rect.cut_to(clip)
        if min(rect.width, rect.height) < _SLIVER and _role_of(node.kind) != "status":
            return
        if node.identifier and self._skipped.search(node.identifier):
            return
        names = f"{node.kind} {node.short_id}"
        if _TABS.search(names) and not (self._tabs and self._tabs.holds(node)):
            self._tabs, holders = node, (Holder("nav"), *holders)
        elif _TOOLBAR.search(names) and rect.height < 2 * _TOP_BAR * self._screen.height:
            self._in_toolbar = node
        if node not in self._taken:
            holders = self._add(node, rect, holders)
        if node.scrollable and not _is_sideways(node):
            self.panes.append(Item(node, "pane", tidy(node.label), rect))
        listed = _LIST.search(node.kind) or (node.scrollable and node.kind.endswith(".View"))
        if listed and not any(holder.kind == "nav" for holder in holders):
            self._visit_rows(node, rect, holders)
        else:
            for child in node.children:
                self._visit(child, rect if node.scrollable else clip, holders)

    def _visit_rows(self, node: Node, rect: Rect, holders: Holders) -> None:
        # Forms are often built from lists too, and their lines are not records.
        is_form = any(_role_of(each.kind) == "textbox" for each in self._tree.within(node))
        whole = Holder("list")
        for child in node.children:
            is_bare_text = not child.children and not child.clickable and not _LIST.search(node.kind)
            if is_form or is_bare_text:
                self._visit(child, rect, holders)
                continue
            row, first = Holder("row"), len(self.items)
            self._visit(child, rect, (row, whole, *holders))
            row.name = next((item.name for item in self.items[first:] if item.name), "")

    def _add(self, node: Node, rect: Rect, holders: Holders) -> Holders:
        """Returns the holders of what lies within the node."""
        role = _role_of(node.kind)
        is_current_tab = node.selected and bool(self._tabs and self._tabs.holds(node))
        if role == "textbox":
            self._add_field(node, rect, holders)
        elif _is_control(node) or is_current_tab or role in TOGGLE_ROLES or node.kind.endswith("Button"):
            return self._add_control(node, rect, holders)
        elif role == "canvas":
            mute = not any(each.text or each.label or each.hint for each in self._tree.within(node)[1:])
            if mute and rect.area >= _LARGE * self._screen.area:
                self.items.append(Item(node, role, tidy(node.label or node.text), rect, holders))
        elif role == "progressbar":
            self.items.append(Item(node, role, tidy(node.label), rect, holders))
        elif labels := _labels(node):
            said = self._text_role(node, role)
            self.items.append(Item(node, said, labels[0], rect, holders, description=" ".join(labels[1:])))
        return holders

    def _text_role(self, node: Node, role: Role | None) -> Role:
        if role == "status":
            return role
        if "Image" in node.kind:
            return "image"
        if self._in_toolbar and self._in_toolbar.holds(node) and node not in self._captions:
            return "heading"
        return next((role for sign, role in _TEXT_ROLES if sign.search(node.short_id)), "text")

    def _parts(self, node: Node) -> Iterator[Node]:
        """Its descendants, down to other controls and no further."""
        for child in node.children:
            yield child
            if not _is_control(child) and not child.scrollable:
                yield from self._parts(child)

    def _add_field(self, node: Node, rect: Rect, holders: Holders) -> None:
        inner = [part for part in self._parts(node) if not _is_control(part) and _labels(part)][:1]
        self._taken.update(inner)
        # An empty field gives its hint as its text.
        # Where the hint is not given apart, its wording must tell.
        hint = node.hint or (node.text if starts_with(node.text, "mobile", "placeholder") else "")
        value = "" if node.text == hint else node.text
        label = "" if node.label == value else node.label
        names = [tidy(name) for name in (label, hint, *(_labels(part)[0] for part in inner)) if name.strip()]
        # A hint such as "00" stands for a value, and is no name.
        if not any(map(str.isalpha, "".join(names))):
            names.insert(0, "")
        item = Item(node, "textbox", "".join(names[:1]), rect, holders, value, "".join(names[1:2]))
        item.states, item.stands_for = states_of(node), inner
        self.items.append(item)
        if node.error:
            item.states.add("invalid")
            self.items.append(Item(node, "alert", tidy(node.error), rect, holders))

    def _add_control(self, node: Node, rect: Rect, holders: Holders) -> Holders:
        parts = list(self._parts(node))
        others = [part for part in parts if _is_control(part) or part.scrollable]
        if others and not _labels(node) and rect.area >= _LARGE * self._screen.area:
            return holders  # a panel that swallows taps
        captions = [part for part in parts if _labels(part) and part not in others]
        captions.sort(key=lambda part: not part.text)
        self._captions.update(captions)
        # A dropdown draws its value with the same view that its list has a tick in.
        is_dropdown = _role_of(node.kind) == "combobox"
        toggles = [part for part in parts if _role_of(part.kind) in TOGGLE_ROLES and not is_dropdown]
        item = self._named(node, captions, rect, holders)
        if (toggles or len(captions) > 1) and not item.holder("row") and not item.holder("nav"):
            item.holders = (Holder("row", item.name), *holders)
        if len(toggles) == 1:
            self._join_toggle(item, toggles[0])
        elif item.role == "button":
            self._place_button(item, parts)
        # Decoration within a control is no control of its own.
        self._taken.update(
            part
            for part in parts
            if not _labels(part)
            and _role_of(part.kind) is None
            and (not part.clickable or (not part.identifier and part.kind.endswith("Button") and item.name))
            and not any(map(_labels, self._tree.within(part)))
        )
        if item.name or item.role != "button" or not (others or rect.area >= _LARGE * self._screen.area):
            self.items.append(item)
        return tuple(holder for holder in item.holders if holder is not self._bar)

    def _named(self, node: Node, captions: list[Node], rect: Rect, holders: Holders) -> Item:
        role = _role_of(node.kind) or ("checkbox" if node.checked else "button")
        # Flutter joins the lines of a tile into one label.
        own = _labels(node) if node.text else [tidy(line) for line in node.label.splitlines() if line.strip()]
        if role == "switch" and node.text.upper() in ("ON", "OFF"):
            own = [tidy(node.label)] if node.label else []
        lifted = [label for part in captions for label in _labels(part)]
        name, *more = dict.fromkeys(own + lifted) or [""]
        item = Item(node, role, name, rect, holders, description=" ".join(more), states=states_of(node))
        item.stands_for = [part for part in captions if name in _labels(part)]
        self._taken.update(item.stands_for)
        if role == "combobox":
            item.value, item.name = lifted[0] if lifted else name, tidy(node.label) or name
        return item

    def _join_toggle(self, item: Item, toggle: Node) -> None:
        """A row and its switch are one control, unless each takes taps of its own."""
        role = _role_of(toggle.kind) or "checkbox"
        own = _labels(toggle)
        self._taken.add(toggle)
        if toggle.clickable and role != "radio":
            name = own[0] if own and role != "switch" else item.name or "".join(own[:1])
            rect = toggle.rect.cut_to(item.rect)
            self.items.append(Item(toggle, role, name, rect, item.holders, states=states_of(toggle)))
            return
        item.states |= states_of(toggle)
        item.stands_for.append(item.node)
        if own and (role == "radio" or not item.name):
            self._taken -= set(item.stands_for[:-1])
            item.name = own[0]
        item.node, item.role = toggle, role

    def _place_button(self, item: Item, parts: list[Node]) -> None:
        if self._tabs and self._tabs.holds(item.node):
            item.role = "tab"
        elif item.holder("list") and not any("Button" in part.kind for part in (item.node, *parts)):
            # A row that is tapped as a whole leads somewhere.
            if item.name and item.rect.width > self._screen.width / 3 and "Image" not in item.node.kind:
                item.role = "link"
        elif not item.holders and self._is_high(item) and not acts(item.name):
            item.holders = (self._bar,)


def _is_sideways(node: Node) -> bool:
    rects = [child.rect for child in node.children]
    return bool(_SIDEWAYS.search(node.kind)) or (
        len(rects) > 1 and len({rect.top for rect in rects}) == 1 < len({rect.left for rect in rects})
    )
