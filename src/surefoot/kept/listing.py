"""A screen in few characters, since an agent pays for each one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from surefoot.api.session import Session
from surefoot.core.inert import inert
from surefoot.core.screen import Element, Group, Screen
from surefoot.language.text import fold
from surefoot.loop.describe import describe
from surefoot.safety.redaction import Redactor
from surefoot.screens.order import as_seen
from surefoot.screens.rows import own_names, record_row
from surefoot.steps.printing import ordinal
from surefoot.steps.tokens import quote

FORMAT_VERSION = 1
# The others do not change what a step can do with the control.
STATES = frozenset(
    {"checked", "selected", "expanded", "collapsed", "disabled", "readonly", "required", "invalid"}
    | {"busy", "password", "multiple", "struck", "mixed"}
)
_LONGEST_TEXT, LONGEST_NAME = 200, 80
_MOST_OPTIONS = 12
_LONGEST_SOUGHT = 2000  # of a text, and in options, when the caller has asked for that very line
_MOST_ON_A_LINE = 8

# The elements of one line: a control, or texts that follow each other in one row or section.
Line = Sequence[Element]


def shortened(text: str, longest: int = _LONGEST_TEXT) -> str:
    return inert(text if len(text) <= longest else f"{text[:longest]}…")


def in_lines(elements: Iterable[Element]) -> list[Line]:
    lines: list[list[Element]] = []
    for each in elements:
        last = lines[-1] if lines else []
        if 0 < len(last) < _MOST_ON_A_LINE and last[0].role == each.role == "text":
            if last[0].groups == each.groups:
                last.append(each)
                continue
        lines.append([each])
    return list(lines)


@dataclass(frozen=True)
class Listing:
    """`screen` is raw. Only what is printed is redacted, and that before it is cut short."""

    screen: Screen
    refs: dict[str, str]  # by the surface's own
    redactor: Redactor

    @classmethod
    def of(cls, session: Session, *, in_full: bool = True) -> Listing:
        """Its current screen. A step can then name each control by the ref that it has here."""
        screen = session.look(in_full=in_full)
        return cls(screen, session.refs.give(screen), session.redactor)

    @cached_property
    def elements(self) -> list[Element]:
        """Those in sight that say something."""
        return [
            each
            for each in self.screen.elements
            if each.in_sight and (each.is_control or each.name or each.value or each.role == "canvas")
        ]

    @property
    def title(self) -> str:
        return shortened(self.redactor.text(self.screen.title))

    @property
    def url(self) -> str:
        return shortened(self.redactor.text(self.screen.url))

    @property
    def heading(self) -> str:
        return " ".join(filter(None, ("page:", self.title, self.url)))

    @property
    def gaps(self) -> list[str]:
        return [f"There may be more: {', '.join(sorted(self.screen.gaps))}"] if self.screen.gaps else []

    def containing(self, words: str) -> list[str]:
        """The lines that hold the words, in full, with the other lines of their rows."""
        lines = [(line[0].group("row"), self.line(line, in_full=True)) for line in in_lines(self.elements)]
        wanted = fold(words)
        rows = {row for row, text in lines if row and wanted in fold(text)}
        return [text for row, text in lines if row in rows or wanted in fold(text)]

    def line(self, line: Line, *, with_links: bool = True, in_full: bool = False) -> str:
        """A screen's text never starts a line, so it cannot pass for a control or a verdict."""
        shown = self.redactor.apply(list(line))
        first, longest = shown[0], _LONGEST_SOUGHT if in_full else _LONGEST_TEXT
        if first.role == "text":
            return f"| {self.cells(line, longest)}"
        if not first.is_control:
            return f"<{first.role}> {shortened(first.name, longest)}{_state(first, longest)}"
        name = shortened(first.name or first.description, _LONGEST_SOUGHT if in_full else LONGEST_NAME)
        details = self._details(line[0], with_links=with_links, in_full=in_full)
        return f"{self.refs[first.ref]} <{first.role}> {name}".rstrip() + _state(first, longest) + details

    def cells(self, elements: Line, longest: int = _LONGEST_TEXT) -> str:
        """Their names and states between bars, for a line that something else starts."""
        shown = self.redactor.apply(list(elements))
        return " | ".join(shortened(each.name, longest) + _state(each, longest) for each in shown)

    def with_positions(self) -> list[str]:
        """A line for each element, with all its states and its place on the screen."""

        def line(each: Element) -> str:
            described = describe(self.redactor.apply(each), self.screen)
            if not each.is_control:
                return described
            return f"{self.refs[each.ref]} {described}{self._details(each, with_links=True, in_full=False)}"

        return [line(each) for each in self.screen.elements if each.in_sight]

    def to_dict(self) -> dict[str, Any]:
        screen = self.screen
        shown = self.redactor.apply([each for each in screen.elements if each.in_sight])
        return {
            "version": FORMAT_VERSION,
            "title": self.redactor.text(screen.title),
            "url": self.redactor.text(screen.url),
            "viewport": screen.viewport._asdict() if screen.viewport else None,
            "gaps": sorted(screen.gaps),
            "elements": [self._data(each) for each in shown],
        }

    def _data(self, element: Element) -> dict[str, Any]:
        details = {
            "description": element.description,
            "options": element.options,
            "href": element.href,
            "groups": [{"kind": group.kind, "name": group.name} for group in element.groups],
        }
        return {
            "ref": self.refs[element.ref],
            "role": element.role,
            "name": element.name,
            "value": element.value,
            "box": element.box._asdict() if element.box else None,
            "position": self.screen.position(element),
            "states": sorted(element.states),
            **{key: detail for key, detail in details.items() if detail},
        }

    def _details(self, control: Element, *, with_links: bool, in_full: bool) -> str:
        details = ""
        if self._namesakes[control.role, control.name] > 1 and (holder := self._holder(control)):
            details += f" in {quote(shortened(self.redactor.text(holder), LONGEST_NAME))}"
        elif (place := self._places.get(control.ref)) is not None:
            details += f" (the {ordinal(place)})"
        if options := control.options:
            most = _LONGEST_SOUGHT if in_full else _MOST_OPTIONS
            listed = (shortened(self.redactor.text(each), LONGEST_NAME) for each in options[:most])
            more = f" | +{len(options) - most} more" if options[most:] else ""
            details += f" (options: {' | '.join(listed)}{more})"
        if with_links and (address := self._address(control.href)):
            details += f" -> {shortened(address, _LONGEST_SOUGHT if in_full else LONGEST_NAME)}"
        return details

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        return Counter((each.role, each.name) for each in self.elements if each.is_control)

    @cached_property
    def _places(self) -> dict[str, int]:
        """Where a step counts a control among its like, if it is listed in another place among them."""
        places = {}
        for role, name in (key for key, count in self._namesakes.items() if count > 1 or not key[1]):
            like = [each for each in self.elements if each.role == role and name in ("", each.name)]
            for at, (listed, seen) in enumerate(zip(like, as_seen(like), strict=True)):
                if listed.ref != seen.ref and seen.name == name:
                    places[seen.ref] = at
        return places

    def _holder(self, control: Element) -> str:
        """A row that is no record, such as a toolbar, is named only for want of anything better."""
        in_row, around = self.names_of(control.group("row")), [group.name for group in control.groups]
        around.append(self._headings.get(control.ref, ""))
        names = [*in_row, *around] if record_row(control, self.screen) else [*around, *in_row]
        return next((each for each in sorted(names, key=str.isdigit) if each and each != control.name), "")

    def names_of(self, row: Group | None) -> list[str]:
        return own_names(row, self.screen) if row else []

    @cached_property
    def _headings(self) -> dict[str, str]:
        """The last one before each element."""
        headings, heading = {}, ""
        for each in self.elements:
            headings[each.ref] = heading = each.name if each.role == "heading" else heading
        return headings

    def _address(self, href: str) -> str:
        """As `go to` would take it on this page. Empty for a link that leads nowhere."""
        if not href or href.endswith("#") or href.startswith("javascript:"):
            return ""
        href, here = self.redactor.text(href), urlsplit(self.redactor.text(self.screen.url))
        origin = f"{here.scheme}://{here.netloc}"
        if href.startswith(f"{origin}{here.path}?") or (
            href.startswith(f"{origin}{here.path}#") and not here.query
        ):
            return href.removeprefix(origin + here.path)
        return href.removeprefix(origin) if here.netloc and href.startswith(f"{origin}/") else href


def _state(element: Element, longest: int) -> str:
    value = f" = {shortened(element.value, longest)}" if element.value else ""
    return value + "".join(f" [{state}]" for state in sorted(element.states & STATES))
