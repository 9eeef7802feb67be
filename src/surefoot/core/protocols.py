"""The seams. A surface observes, acts and settles; the rest are optional capabilities."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, Protocol, runtime_checkable

from surefoot.core.action import Action, Aftermath, Move, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Part, Situation
from surefoot.core.result import Usage
from surefoot.core.route import Environment, Finder, Locator
from surefoot.core.screen import Element, Media, Screen
from surefoot.core.task import Input
from surefoot.core.traffic import Traffic


class Surface(Protocol):
    """Every call raises OutOfTime at the deadline, and SurfaceError if the app is gone."""

    @property
    def verbs(self) -> frozenset[Verb]:
        """What can be done now."""

    def observe(self, deadline: Deadline) -> Screen:
        """The screen as it is now."""

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        """Bring the target into view, check it again, and send the input once; or raise Obstructed."""

    def settle(self, deadline: Deadline) -> Screen:
        """The screen once what the last action caused is over. Obstructed: the input was held back."""

    def close(self) -> None:
        """End whatever this surface started."""


@runtime_checkable
class TakesPictures(Protocol):
    def screenshot(self, is_secret: Callable[[str], bool], deadline: Deadline) -> bytes:
        """A PNG with password fields painted over, and every field or text for which `is_secret` holds."""


@runtime_checkable
class ReadsThoroughly(Protocol):
    def read_all(self, deadline: Deadline) -> Screen:
        """The screen with nothing taken from a cache, for judging absence and counts."""

    def confirm_visible(self, element: Element, deadline: Deadline) -> bool:
        """Whether a person could really see this would-be witness, scrolling to it if need be."""


@runtime_checkable
class SeesBeyondTree(Protocol):
    def changed_unseen(self, deadline: Deadline) -> bool:
        """Whether the last action did something that no element shows: pixels, a download, a write."""


@runtime_checkable
class SeesRequests(Protocol):
    def aftermath(self) -> Aftermath:
        """Of the last action other than a wait. It costs no call to the app."""

    def may_write_later(self, deadline: Deadline) -> bool:
        """Whether a timer is out that may yet send a write for the actions so far."""


@runtime_checkable
class TellsProblems(Protocol):
    def take_problems(self) -> list[str]:
        """The requests that failed and the errors that pages threw since the last call, for any cause."""


@runtime_checkable
class SeesTraffic(Protocol):
    def traffic(self) -> Traffic:
        """Of the whole session. It costs no call to the app."""

    def await_traffic(self, condition: Callable[[], bool], seconds: float) -> None:
        """Until the condition holds or the time is up."""


@runtime_checkable
class TellsBystanders(Protocol):
    def bystanders(self) -> frozenset[str]:
        """Refs of what differs on the settled screen, but not through the last input."""


@runtime_checkable
class AimsAhead(Protocol):
    def expect_click(self, name: str) -> None:
        """A hint that the next look may also aim at the control of this name, to save a round trip."""


@runtime_checkable
class FindsBySelector(Protocol):
    def select(self, by: Literal["css", "testid"], selector: str, deadline: Deadline) -> Sequence[Element]:
        """What the selector matches on the screen that was last read. A malformed one is a UsageError."""


@runtime_checkable
class SparesTimers(Protocol):
    def idle_timers(self) -> tuple[int, ...]:
        """The lengths, in milliseconds, of timers that the last action began and that came to nothing."""

    def longest_timer(self) -> int:
        """The length, in milliseconds, of the longest that the last action began and that has run."""

    def spare(self, timers: tuple[int, ...]) -> None:
        """The next action settles without timers of these lengths, nor any that have proved idle."""

    def has_spared(self) -> bool:
        """Whether any were still out when the screen last settled. Settling again waits for them."""


@runtime_checkable
class PlaysMedia(Protocol):
    def play(self, media: Media, rate: float | None, deadline: Deadline) -> None:
        """Start it if it is paused."""


@runtime_checkable
class HostsCourses(Protocol):
    def course_report(self, deadline: Deadline) -> Sequence[str]:
        """The statuses and then the score that a course has given its SCORM host. Empty with no host."""


@runtime_checkable
class ShowsPerson(Protocol):
    def mark(self, elements: Sequence[Element], deadline: Deadline) -> None:
        """Number these on the screen from 1, and start watching for clicks. No elements: remove the marks."""

    def person_click(self, deadline: Deadline) -> Element | None:
        """What a person clicked since `mark`, as it was before the click."""


@runtime_checkable
class Locates(Protocol):
    """Durable locators, best first. Asked for only when a test is to be written from the run."""

    @property
    def environment(self) -> Environment: ...

    def locate_target(self, action: Action, deadline: Deadline) -> Sequence[Locator]:
        """What is about to receive the input: the target, or the control that stands for the verb."""

    def locate_witness(self, element: Element, deadline: Deadline) -> Sequence[Locator]:
        """These match only while the element says what it says now."""


@runtime_checkable
class Finds(Protocol):
    def finder(self, deadline: Deadline) -> Finder:
        """It answers for the screen as it is now, however late it is asked."""


@runtime_checkable
class Scriptable(Protocol):
    """A Playwright test can be written from a run on it."""

    @property
    def tab(self) -> int:
        """Tells the current tab from the others."""

    @property
    def has_signed_in(self) -> bool:
        """Whether a server's HTTP sign-in has been answered."""

    def address(
        self, element: Element, row: Sequence[str], is_private: Callable[[str], bool], deadline: Deadline
    ) -> Locator | None:
        """`row` holds the cells that tell the element's row. A selector that `is_private` is not used."""


@runtime_checkable
class Downloads(Protocol):
    def download_into(self, folder: Path, hide: Callable[[str], str]) -> None:
        """From now on, unless the user chose a folder. `hide` takes secrets out of a file's name."""

    def finish_downloads(self, deadline: Deadline) -> tuple[list[Path], list[str]]:
        """The files that have come since then, and the names of those that failed or did not come in time."""


@runtime_checkable
class HasNotes(Protocol):
    @property
    def notes(self) -> Sequence[str]:
        """What the user should know about how the surface ran."""


class Decider(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def remote(self) -> bool:
        """If so, everything is redacted before this decider sees it."""

    @property
    def is_model(self) -> bool:
        """If so, word lists only advise it: they neither end its work nor veto its witness."""

    @property
    def threshold(self) -> float:
        """The least probability at which its choice is acted on."""

    @property
    def usage(self) -> Usage:
        """Since it was made."""

    @property
    def models(self) -> Sequence[str]:
        """The models that it has used."""

    @property
    def notes(self) -> Sequence[str]:
        """What the user should know about how it ran."""

    def decide(self, situation: Situation, deadline: Deadline) -> Decision: ...

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement: ...

    def close(self) -> None: ...


@runtime_checkable
class Divides(Protocol):
    """A decider that reads an instruction as several parts. Any other is given it as one."""

    def divide(self, instructions: Sequence[str], inputs: Sequence[Input]) -> list[list[Part]]:
        """The parts of each instruction, from their words alone."""

    def refine(self, parts: Sequence[Part], situation: Situation) -> list[Part]:
        """The parts that are left of an instruction, with the first as this screen has it read."""

    def ends_with(self, move: Move, situation: Situation, after: Screen) -> bool:
        """Whether the control that a goal names has carried it out, rather than only begun it."""


@runtime_checkable
class ScreensGoals(Protocol):
    """A model, which sees an instruction before any rule for courses acts on it."""

    def asks_for_more(self, instruction: str, deadline: Deadline) -> bool:
        """Whether it holds a condition, an exception or a second task, besides getting through a course."""


class OutcomeJudge(Protocol):
    """Finds what shows that a goal was reached, with no request to a model."""

    def witness_of(self, situation: Situation) -> Element | None: ...

    def is_accounted_for(self, situation: Situation, *, may_download: bool) -> bool:
        """Whether a goal that was reached by the user's own steps has a witness, or is only their title."""
