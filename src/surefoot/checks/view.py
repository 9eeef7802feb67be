"""One screen as evidence: what is in sight, what may be a witness, and whether all of it was read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from itertools import islice
from urllib.parse import urlsplit

from surefoot.checks.layout.paging import has_more_pages
from surefoot.checks.matching import same
from surefoot.checks.scene import Finding, Scene, decided
from surefoot.core.action import Verb
from surefoot.core.screen import MESSAGE_ROLES, TEXT_ROLES, Element, Screen
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, spaced, tokens

_MOST_CONFIRMED = 25
FILLING = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE)
_GAPS = {
    "loading": "the screen is still loading",
    "unread_frames": "a frame could not be read",
    "virtual_rows": "a list makes its rows only as it is scrolled",
    "dark_zones": "part of the screen cannot be read",
    "truncated": "the screen is too large to read whole",
}


def page_of(url: str) -> str:
    return url.partition("?")[0].partition("#")[0]


def record_of(element: Element) -> str | None:
    """The ref of the row of data that holds the element. Menus and lists of messages hold no data."""
    row = None
    for group in element.groups:
        if group.kind in ("nav", "menu"):
            return None
        if row is None and group.kind == "row":
            row = group.ref
    return None if element.role in MESSAGE_ROLES else row


def _contents(screen: Screen) -> list[tuple[str, str, bool]]:
    return sorted((each.name, each.value or "", "checked" in each.states) for each in screen.elements)


class View:
    def __init__(self, scene: Scene, screen: Screen, confirm: Callable[[Element], bool]) -> None:
        self.scene = scene
        self.screen = screen
        self._confirm = confirm
        self.rests_on_absence = False  # a finding relied on having read everything

    @classmethod
    def of(cls, screen: Screen) -> View:
        """An earlier screen by itself: with no actions, and no surface to ask what is really visible."""
        return cls(Scene(screen), screen, bool)

    @property
    def is_error_page(self) -> bool:
        return (self.screen.status or 0) >= 400

    @cached_property
    def visible(self) -> list[Element]:
        return [element for element in self.screen.elements if element.in_sight]

    @cached_property
    def lines(self) -> list[Element]:
        """What the app itself says: text that is neither a control nor data in a row."""
        return [each for each in self.visible if each.role in TEXT_ROLES and record_of(each) is None]

    @cached_property
    def headings(self) -> list[Element]:
        return [line for line in self.lines if line.role == "heading" and not line.group("nav")]

    @cached_property
    def says_empty(self) -> bool:
        """Whether the app says something like "No results"."""
        return any(tone.is_empty_result(line.name) for line in self.lines)

    def is_in_a_field(self, text: str) -> bool:
        return any(each.takes_text and same(each.value or "", text) for each in self.visible)

    @cached_property
    def targets(self) -> list[Element]:
        return [move.action.target for move in self.scene.moves if move.action.target]

    @cached_property
    def has_acted(self) -> bool:
        """Waiting and scrolling only look at what is there."""
        return any(move.action.verb not in (Verb.WAIT, Verb.SCROLL) for move in self.scene.moves)

    @cached_property
    def typed(self) -> list[str]:
        actions = (move.action for move in self.scene.moves)
        return [action.text.value for action in actions if action.verb is Verb.TYPE and action.text]

    @cached_property
    def typed_into(self) -> set[str]:
        actions = (move.action for move in self.scene.moves)
        return {action.target.ref for action in actions if action.verb is Verb.TYPE and action.target}

    @cached_property
    def echoes(self) -> dict[str, str]:
        """By ref, the typed text that an element came to repeat through typing alone."""
        return {
            element.ref: text.value
            for move in self.scene.moves
            if move.action.verb is Verb.TYPE and (text := move.action.text)
            for element in move.change.shown
            if record_of(element) is None and contains(element.name, text.value)
        }

    @cached_property
    def listed_before(self) -> dict[str, Element]:
        """The cells of the rows that were there at the start or went on the way, by their words."""
        baseline = self.scene.baseline
        vanished = (each for move in self.scene.moves for each in move.change.vanished)
        earlier = (*(baseline.elements if baseline else ()), *vanished)
        return {spaced(each.name): each for each in earlier if record_of(each)}

    @cached_property
    def cells_seen(self) -> list[Element]:
        """Those of the rows that were listed before, and then of those that are in sight."""
        return [*self.listed_before.values(), *filter(record_of, self.visible)]

    @cached_property
    def is_refusing(self) -> bool:
        return any("invalid" in each.states for each in self.visible) or any(
            tone.is_refusal(self.own_words(line)) and (line.role != "text" or self._is_new(line))
            for line in self.lines
        )

    def own_words(self, line: Element) -> str:
        """Without what the run wrote: a ticket may be titled "Login failed"."""
        written = (text for text in self.typed if line.role != "alert" and len(tokens(text)) > 1)
        return reduce(lambda rest, text: rest.replace(text, '"_"'), written, line.name)

    def _is_new(self, line: Element) -> bool:
        baseline = self.scene.baseline
        return baseline is None or all(each.name != line.name for each in baseline.elements)

    @cached_property
    def previews(self) -> set[str]:
        """What appeared while a form was being filled in, and so is not yet the record's own."""
        moves = (*self.scene.earlier, *self.scene.moves)
        filling = (move for move in moves if move.action.verb in FILLING and not move.change.navigated)
        return {each.ref for move in filling for each in move.change.appeared}

    def is_news(self, element: Element) -> bool:
        """Whether the last action brought these words to the page that it was done on."""
        return element.ref in self._news

    @cached_property
    def _news(self) -> set[str]:
        acts = [at for at, move in enumerate(self.scene.moves) if move.action.verb is not Verb.WAIT]
        if not acts:
            return set()
        moves = self.scene.moves[acts[-1] :]
        sent = moves[0]
        if page_of(sent.url) != page_of(self.screen.url):
            return set()
        replaced = sent.change.replaced
        stood = {
            (each.role, each.name) for each in replaced if each.in_sight and each.ref not in self.previews
        }
        if sent.action.verb in FILLING or "#preview" in terms(
            sent.action.target.name if sent.action.target else ""
        ):
            return set()
        return {
            each.ref for move in moves for each in move.change.shown if (each.role, each.name) not in stood
        }

    def is_left_over(self, element: Element) -> bool:
        """A message that was there before the actions, and so says nothing of them."""
        baseline = self.scene.baseline
        before = baseline.by_ref.get(element.ref) if baseline and self.scene.moves else None
        before = element if before is None and self._is_only_redrawn else before
        if before is None or before.name != element.name or not before.in_sight:
            return False
        if element.role in MESSAGE_ROLES:
            return True
        is_line = element.role in TEXT_ROLES and record_of(element) is None
        return is_line and (tone.is_success(element.name) or tone.is_refusal(element.name))

    @cached_property
    def _is_only_redrawn(self) -> bool:
        """Whether the page has made its controls and words anew, just as they were, and has sent nothing."""
        baseline, moves = self.scene.baseline, self.scene.moves
        if baseline is None or any(move.url != self.screen.url or move.aftermath.writes for move in moves):
            return False
        pressed = [move.action.target for move in moves if move.action.target and not move.obstacle]
        if len(pressed) != 1 or (pressed[0].ref in baseline.by_ref and pressed[0].ref in self.screen.by_ref):
            return False
        return _contents(baseline) == _contents(self.screen)

    def is_ticking(self, element: Element) -> bool:
        return bool(self.scene.moves) and "ticking" in element.states

    def first_seen(self, elements: Iterable[Element]) -> Element | None:
        """The first that a person could really see. Each look is a round trip, so few are tried."""
        return next(filter(self._confirm, islice(elements, _MOST_CONFIRMED)), None)

    def _shows_error_for_list(self) -> bool:
        """A complaint about what the run typed is a form's, and says nothing of the list."""
        if self.typed or any(map(record_of, self.visible)):
            return False
        return any(tone.is_refusal(line.name) for line in self.lines) and not self.says_empty

    def failed_read(self, *, of_last_step: bool = False) -> str:
        """Names a request that may be why there are no rows, as the rest of a sentence.

        Pages work on with many a failed request. So only the site's own server errors count, unless an empty
        table shows that rows were due: then so does whatever the last step has not got.
        """
        if (traffic := self.scene.traffic) is None:
            return ""
        failed = traffic.unsuccessful(traffic.step_began) if of_last_step else []
        if of_last_step or not any(map(record_of, self.screen.elements)):
            host = urlsplit(self.screen.url).hostname
            reads = (each for each in traffic.unsuccessful(traffic.page_began) if each.method == "GET")
            failed += [
                each for each in reads if (each.status or 0) >= 500 and urlsplit(each.url).hostname == host
            ]
        return f"a request has not succeeded ({failed[0].describe()})" if failed else ""

    def by_absence(self, holds: bool, why: str, *, any_page: bool = False) -> Finding:
        """A finding that stands only if nothing went unread; with `any_page`, no further page of a list."""
        self.rests_on_absence = True
        gap = next((words for gap, words in _GAPS.items() if gap in self.screen.gaps), None)
        if gap is None and not self.visible:
            gap = "the screen is blank"
        if gap is None and holds and self.is_error_page:
            gap = "this is an error page"
        if gap is None and any_page and has_more_pages(self.visible):
            gap = "the list has other pages"
        if gap is None and any_page and holds and self._shows_error_for_list():
            gap = "an error stands in place of the list"
        if gap is None and any_page:
            gap = self.failed_read()
        if gap:
            return Finding(None, why=f"{why.removesuffix('.')}, but {gap}.", incomplete=True)
        return decided(holds, why, absence=True)
