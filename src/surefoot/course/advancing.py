"""The controls that lead through a course: what to close, what to visit, and the way on."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from surefoot.core.action import Action, Move, Text, Verb
from surefoot.core.decision import Situation, plain_verb
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.course.aim import Aim, clicked_in
from surefoot.course.hosting import NO_HOST, Report
from surefoot.course.slides import Slide
from surefoot.course.words import WORDS, in_sets, is_content, is_labelled, is_point, lies_on, lines_of, says
from surefoot.language.comparing import series_key
from surefoot.language.text import contains, fold
from surefoot.loop.sources.taught import Taught
from surefoot.safety.guard import classify
from surefoot.safety.sites import leaves_site
from surefoot.screens.forms import agrees, dismissal, open_dialog, question_in, takes_value
from surefoot.screens.inputs import field_for_input
from surefoot.screens.names import is_on_screen
from surefoot.steps.filling import Slot, next_fill
from surefoot.steps.finding import find
from surefoot.steps.parsing import parse
from surefoot.steps.tokens import quote

_NUMBER = re.compile(r"(?:第\s*(\d+).*|(\d+))\W*$")


@dataclass(frozen=True)
class Ways:
    """One screen of a course, read for where to go."""

    situation: Situation
    aim: Aim
    slide: Slide
    barred: frozenset[str]  # refs of the controls of questions
    held: frozenset[str]  # ways forward that were tried, with nothing done since
    taught: Taught
    report: Report = NO_HOST
    onward: frozenset[str] = frozenset()  # labels that were guessed to lead on, and did

    @property
    def screen(self) -> Screen:
        return self.situation.screen

    @cached_property
    def _free(self) -> list[Element]:
        shown = (each for each in self.screen.controls if each.in_sight and each.ref not in self.barred)
        leafed = self.slide.leafed
        return [each for each in shown if not (each.ref in leafed and is_labelled(each, "forward", "back"))]

    @cached_property
    def usable(self) -> list[Element]:
        return [each for each in self._free if "disabled" not in each.states]

    @cached_property
    def forward(self) -> list[Element]:
        """Enabled or not, the likeliest first: a slide's own button comes before the player's."""
        if self.aim.button:
            named = (
                parse(f"click {self.aim.button}", is_on_screen=partial(is_on_screen, self.screen)).steps
                or parse(f"click {quote(self.aim.button)}").steps
            )
            target = named[0].step.target if named else None
            return (
                [each for each in find(target, Do.CLICK, self.screen) if each in self._free] if target else []
            )
        found = [each for each in self._free if is_labelled(each, "forward")]
        found += [each for each in self.taught_forward if each not in found]
        found += [each for each in self._free if is_labelled(each, "start") and each not in found]
        found += [each for each in self._free if each.name in self.onward and each not in found]
        in_rows = {each.group("row") for each in found if each.group("row")}
        if len(in_rows) > 1 and len({each.name for each in found if each.group("row")}) < len(in_rows):
            found = [
                each
                for each in found
                if not each.group("row") or contains(self.row_text(each), self.aim.name)
            ]
        return sorted(found, key=lambda each: (not each.group("dialog"), each.ref in self.slide.inherited))

    @cached_property
    def open(self) -> list[Element]:
        return [each for each in self.forward if "disabled" not in each.states and each.ref not in self.held]

    @cached_property
    def taught_forward(self) -> list[Element]:
        return [each for each in self.taught.known(self.screen, "forward") if each.ref not in self.barred]

    def row_text(self, control: Element) -> str:
        row = control.group("row")
        return f"{row.name} {self.screen.text_of(row)}" if row else control.name

    def taught_item(self) -> Element | None:
        known = (each for each in self.taught.known(self.screen, "visit") if each.ref not in self.barred)
        fresh = (each for each in known if not self.slide.has_visited(each, self.screen))
        # The same button on every slide is the player's, and is needed only when the way is shut.
        wanted = (each for each in fresh if each.ref not in self.slide.inherited or not self.open)
        return next((each for each in wanted if each.states.isdisjoint({"disabled", "checked"})), None)

    def is_next_step(self, *keys: str) -> bool:
        """Whether the part after this one presses such a button."""
        labels = (fold(clicked_in(each) or each.text) for each in self.situation.later[:1])
        return any(WORDS.any(key).search(label) for label in labels for key in keys)

    def entrance(self) -> Element | None:
        """The course that the goal names, in a list of them."""
        named = [each for each in self.unvisited if each.role in ("button", "link")]
        named = [each for each in named if contains(each.name, self.aim.name) and self._is_harmless(each)]
        return named[0] if len(named) == 1 else None

    def endings(self, *, sends: bool) -> list[Element]:
        """Buttons that finish or hand in. A bare "Confirm" counts only where there is something to send."""
        keys = ("hand_in", "check", "finish") if sends or self.aim.is_form else ("hand_in", "finish")
        return [each for key in keys for each in self.unvisited if is_labelled(each, key)]

    @cached_property
    def unvisited(self) -> list[Element]:
        return [each for each in self.usable if not self.slide.has_visited(each, self.screen)]

    def labelled(self, *keys: str) -> list[Element]:
        return [each for each in self.unvisited if is_labelled(each, *keys)]

    def overlay(self, after_ending: bool) -> Element | None:
        """What gets a popup out of the way, or answers the app's own "Are you sure?"."""
        dialog = open_dialog(self.screen)
        if dialog is None:
            brought = [each for each in self.usable if each.ref in self.slide.popup]
            closers = (each for key in ("close", "back") for each in brought if is_labelled(each, key))
            return None if any(each in brought for each in self.forward) else next(closers, None)
        members = self.screen.members(dialog)
        if any(each.ref in self.barred for each in members):
            return None
        controls = [each for each in self.usable if dialog in each.groups]
        resumes = any(says(each.name, "resuming") for each in members)
        if resumes or (after_ending and question_in(members)):
            going = (
                each for each in controls if agrees(each) or is_labelled(each, "start", "hand_in", "finish")
            )
            return next(going, None)
        if any(each in self.forward or is_labelled(each, "finish", "hand_in") for each in members):
            return None  # the course itself is in the dialog
        closers = (each for each in controls if is_labelled(each, "close") and not question_in(members))
        lone = (
            controls[0] if len(members) <= 2 and len(controls) == 1 and controls[0] in self.offered else None
        )
        return next(closers, None) or dismissal(dialog, self.screen) or lone  # such as an enlarged picture

    def field(self) -> Action | None:
        """The next input that a wizard's empty field asks for."""
        fields = [each for each in self.unvisited if takes_value(each) and (each.options or not each.value)]
        for given in self.situation.inputs:
            if (field := field_for_input(given, fields)) and field.value != given.value:
                if not field.options or given.value in field.options:
                    return next_fill(Slot(field, Text(given.value, given.name)), self.screen, ())
        return None

    @cached_property
    def offered(self) -> list[Element]:
        """What could be visited with no harm done."""
        pressed = (each for each in self.usable if each.role in ("button", "link", "tab"))
        players = [each for each in self.screen.controls if is_labelled(each, "back", "furniture")]
        pressed = (each for each in pressed if not any(lies_on(each, other) for other in players))
        return [
            each for each in pressed if (each.role == "tab" or is_content(each)) and self._is_harmless(each)
        ]

    @cached_property
    def content(self) -> list[Element]:
        unvisited = set(self.unvisited)
        fresh = (each for each in self.offered if each in unvisited and not says(each.name, "seen"))
        return [each for each in fresh if each.states.isdisjoint({"selected", "expanded", "checked"})]

    def _is_harmless(self, control: Element) -> bool:
        click, screen = Action(Verb.CLICK, control), self.screen
        return not (leaves_site(click, screen, screen.site) or classify(click, screen, screen.site))

    def item(self, *, locked: bool, counted: bool = False) -> Element | None:
        """The next thing to visit. What merely may unlock the way is left alone while the way is open."""
        own = [each for each in self.content if each.ref not in self.slide.inherited]
        invited = any(says(line.name, "invitation") for line in lines_of(self.screen))
        glowing = self.content if locked else own
        pools: list[tuple[Sequence[Element], Callable[[Element], bool]]] = [
            (glowing, lambda each: "highlighted" in each.states),
            (self.content, lambda each: is_point(each) and (locked or self._is_numbered(each))),
            (own, lambda each: invited and not (self.forward and says(each.name, "numbered_part"))),
        ]
        if counted:
            pools.append((own, in_sets(self.offered).__contains__))
        if locked or counted:
            pools += [
                (own, lambda each: self._is_numbered(each) and not says(each.name, "numbered_part")),
                (own, lambda each: each.role == "tab" or "collapsed" in each.states),
                (self.unvisited, lambda each: _is_acknowledgement(each) and self._is_harmless(each)),
                (self.content, lambda each: not self.forward and self._is_numbered(each)),
            ]
        return next((each for pool, fits in pools for each in pool if fits(each)), None)

    @cached_property
    def _series(self) -> dict[str, set[int]]:
        """The numbers of each label that several controls share but for a number."""
        names: defaultdict[str, list[str]] = defaultdict(list)
        for each in self._free:
            names[series_key(each.name)].append(each.name)
        return {
            key: {int(match[1] or match[2]) for match in map(_NUMBER.search, series) if match}
            for key, series in names.items()
            if key != "#" and len(series) > 1
        }

    def _is_numbered(self, control: Element) -> bool:
        """One of a row such as "Hazard 1", "Hazard 2"."""
        numbers = self._series.get(series_key(control.name))
        return numbers is not None and (is_point(control) or {1, 2} <= numbers)

    def guesses(self) -> list[Action]:
        """For a person to choose from."""
        content = set(self.content)
        own = sorted(self.unvisited, key=lambda each: (each not in content, each.ref in self.slide.inherited))
        return [
            Action(plain_verb(each), each) for each in own if plain_verb(each) in (Verb.CLICK, Verb.TOGGLE)
        ]


def _is_acknowledgement(control: Element) -> bool:
    is_open = control.role in ("checkbox", "button") and "checked" not in control.states
    return is_open and says(control.name, "acknowledgement")


def complaint_in(move: Move) -> Element | None:
    """The line with which the app declined to go forward."""
    change = move.change
    gone = {each.name for each in change.vanished} | {
        old.name for old, new in change.altered if old.name != new.name
    }
    lines = [each for each in change.shown if not each.is_control and each.in_sight and each.name]
    replaced = any(
        each.role == "heading" and each.name not in gone and gone
        for each in lines
        if not each.group("dialog")
    )
    if replaced or (change.navigated and not any(each.role == "alert" for each in lines)):
        return None
    fresh = {each.ref for each in change.appeared} | {
        new.ref for old, new in change.altered if old.name != new.name or not old.in_sight
    }
    lines = [each for each in lines if each.ref in fresh]
    messages = [
        each for each in lines if each.role in ("alert", "status") or each.group("dialog") or not gone
    ]
    return next((each for each in messages if each.role == "alert" or says(each.name, "held_back")), None)
