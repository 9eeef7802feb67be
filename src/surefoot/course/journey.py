"""One goal's way through a course: media, questions, popups, what unlocks the way on, and the way on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum

from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.decision import Situation
from surefoot.core.purposes import ANSWER, CHECK, DISMISS, END, EXPLORE, FORWARD, PLAY, READING, SCROLL, VISIT
from surefoot.core.screen import ERROR_PAGE, Element, Screen
from surefoot.course.advancing import Ways, complaint_in
from surefoot.course.aim import Aim
from surefoot.course.ending import Ending
from surefoot.course.lingering import linger
from surefoot.course.media import Watching
from surefoot.course.pictures import Sight
from surefoot.course.questions import Asked
from surefoot.course.quiz import Quiz
from surefoot.course.searching import Fit, likely_forward, modules, next_in_contents, page_of
from surefoot.course.slides import Slide, Slides, lines_on
from surefoot.course.words import is_labelled, says
from surefoot.language.comparing import series_key
from surefoot.language.text import contains
from surefoot.loop.person.asking import Asking
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.repetition import Repetition
from surefoot.loop.sources.chain import AT_A_WALL, Proposal, sure
from surefoot.loop.sources.taught import Taught, press
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.screens.forms import open_dialog
from surefoot.screens.walls import is_captcha, is_walled

_BROWSING = READING - {EXPLORE}

# How long a slide gets to unlock itself. A person who is asked sooner loses nothing: the question goes away.
LOCKED_SECONDS = 15.0
QUIET_SECONDS = 3.0
_MOST_WAKINGS = 1000


class Again(Enum):
    AGAIN = "the screen has changed with no action"


AGAIN = Again.AGAIN
Lead = Proposal | Proof | Again | None  # None: the other sources have the word


@dataclass
class Journey:
    aim: Aim
    stepper: Stepper
    asking: Asking
    taught: Taught
    quiz: Quiz
    watching: Watching
    fit: Fit
    prover: Prover
    tried: Repetition
    slides: Slides = field(default_factory=Slides)
    engaged: bool = False  # something here has proved to be a course
    _taken: Element | None = None  # the way forward that the last move took
    _picture: int | None = None
    _wakings: int = 0
    _onward: frozenset[str] = frozenset()
    _menu: Slide | None = None  # one that has modules still to be done
    _has_strayed: bool = False  # a script took the last visit to another site

    def __post_init__(self) -> None:
        self._ending = Ending(self.aim, self.prover, self.quiz, self.watching)

    @property
    def is_in_charge(self) -> bool:
        """ "Complete the fire safety training" may also be an entry of a to-do list."""
        return self.engaged or not self.aim.name

    @property
    def is_recorded(self) -> bool:
        return self._ending.report.is_done

    @property
    def _progress(self) -> tuple[int, ...]:
        return len(self.slides.current.visited), self.quiz.answered, self.watching.finished, self._wakings

    def lead(self, situation: Situation) -> Lead:
        screen = situation.screen
        if self._has_strayed:
            self._has_strayed = False
            return sure(Action(Verb.BACK), Source.LITERAL, DISMISS)
        if self.slides.see(screen, self._taken):
            self.watching.leave_slide()
            self.quiz.leave_slide()
        self._taken = None
        slide = self.slides.current
        self.tried.progress = len(slide.visited), self.quiz.answered, self._picture, self._wakings
        barred = frozenset(each.ref for asked in self.quiz.questions(self.aim) for each in asked.controls)
        held = frozenset(ref for ref, progress in slide.held.items() if progress == self._progress)
        ways = Ways(situation, self.aim, slide, barred, held, self.taught, self._ending.hear(), self._onward)
        captcha = any(map(is_captcha, screen.usable))
        if captcha or (
            is_walled(screen) and all(each.group("form") or not slide.inherited for each in ways.open)
        ):
            return None if situation.inputs and not captcha else AT_A_WALL
        stages = (
            self._ending.early,
            self._first_media,
            self._read_on,
            self._questions,
            self._overlay,
            self._media,
            self._advance,
        )
        lead = next((lead for stage in stages if (lead := stage(ways)) is not None), None)
        lead = lead or self._ending.at_last(ways, waited=False)
        if lead is not None:
            self.engaged = True
            return lead
        if not self.is_in_charge or (self.aim.kind == "watch" and not self.engaged):
            return None
        lead = self._search(ways) or self._linger(ways) or self._ending.at_last(ways, waited=True)
        if lead is None and self.aim.goes_to_the_end and not (ways.open or self.aim.button):
            lead = self._first(likely_forward(ways, self.fit), FORWARD)
        return lead or self._ending.stuck(ways)

    def _read_on(self, ways: Ways, *, stuck: bool = False) -> Lead:
        """A course may count a page as read, or show what follows, only once it is scrolled through."""
        page, slide = page_of(ways.screen), ways.slide
        if page is None or "more_below" not in page.states:
            slide.is_read = True
            return None
        scroll, is_due = Action(Verb.SCROLL, page), stuck or (ways.report.wants_more and not slide.is_read)
        is_barred = open_dialog(ways.screen) or self.tried.is_spent(ways.screen, scroll)
        return sure(scroll, Source.LITERAL, SCROLL) if is_due and not is_barred else None

    def _search(self, ways: Ways) -> Lead:
        """With no way on: the rest of the page, the next lesson or module, or the way back to their menu."""
        aim, report = self.aim, ways.report
        if not aim.goes_to_the_end or aim.is_part or aim.is_form:
            return None
        if not report.is_done and (scroll := self._read_on(ways, stuck=True)):
            return scroll
        if self._ending.reports_on_leaving(ways) and (lead := self._first(ways.labelled("leave"), VISIT)):
            return lead
        if report.wants_more and not ways.forward and (lead := self._first(next_in_contents(ways), FORWARD)):
            return lead
        if not ways.forward and (entries := modules(ways)):
            self._menu = ways.slide if entries[1:] or report.wants_more else None
            return self._first(entries, VISIT)
        is_due = self._menu not in (None, ways.slide) and not report.is_done
        return self._first(ways.labelled("to_menu"), DISMISS) if is_due else None

    def _first_media(self, ways: Ways) -> Lead:
        """Media comes before a question beside it, but after a popup or a question that it stopped for."""
        media = self.watching.pending()
        if media is None or self.watching.interrupted:
            return None
        covered = open_dialog(ways.screen) is not None and not ways.slide.popup
        return self._media(ways) if media.playing or not (media.position or covered) else None

    def _media(self, ways: Ways) -> Lead:
        locked = self.aim.kind != "watch" and not ways.open
        live = self.aim.kind == "watch" or (locked and bool(ways.forward))
        media = self.watching.pending(live=live)
        unseen = not any(not each.decorative for each in ways.screen.media)
        buttons = [each for each in ways.labelled("play") if each not in ways.forward]
        if media is None:
            # A player may load nothing until its button is pressed.
            wanted = [
                each for each in buttons if locked or self.aim.kind == "watch" or says(each.name, "clip")
            ]
            return self._press(wanted[0], PLAY) if wanted and unseen else None
        if buttons and not (media.playing or media.position):
            return self._press(buttons[0], PLAY)
        try:
            self.watching.wait_out(media, self._interrupts, live=live)
        except Stop as stall:
            self.watching.offer_to_skip(media, stall, self.asking)
        return AGAIN

    def _interrupts(self, start: Screen) -> bool:
        screen = self.stepper.screen
        shown = {each.ref for each in start.usable}
        new = [each for each in screen.usable if each.ref not in shown]
        asked = (
            (control for each in self.quiz.questions(self.aim) for control in each.controls) if new else ()
        )
        return any(each.group("dialog") for each in new) or any(each in new for each in asked)

    def _questions(self, ways: Ways) -> Lead:
        if self.aim.kind in ("watch", "visit") and not self.watching.interrupted:
            return None
        if self.quiz.awaits_retry and (retry := ways.labelled("retry")):
            return self._press(retry[0], DISMISS)
        left_to_next = (
            self.aim.kind == "answer" and not ways.forward and ways.is_next_step("hand_in", "check")
        )
        step = self.quiz.step(self.aim, may_send=not left_to_next)
        if isinstance(step, Asked):
            # A slide may draw its options one at a time.
            if not (ways.report.status and self._wakes(QUIET_SECONDS, heeds_timers=False)):
                self.quiz.ask(step)
            return AGAIN
        return step

    def _overlay(self, ways: Ways) -> Lead:
        last = ways.situation.moves[-1:]
        after_ending = bool(last) and last[0].purpose in (END, CHECK)
        if control := ways.overlay(after_ending):
            return self._press(
                control, END if after_ending and not is_labelled(control, "close") else DISMISS
            )
        if start := self.watching.interrupted:
            shown = {each.ref for each in start.usable}
            new = (each for each in ways.labelled("forward", "close", "start") if each.ref not in shown)
            resumes = (
                each for each in new if each.ref not in start.by_ref or not start.by_ref[each.ref].in_sight
            )
            return self._first(resumes, DISMISS)
        return None

    def _advance(self, ways: Ways) -> Lead:
        if self.aim.kind == "watch":
            return None
        if self.aim.kind != "answer" and (visit := self._visit(ways)):
            return visit
        if self._ending.stops_short(ways):
            return None
        endings = [
            each
            for each in ways.endings(sends=bool(self.quiz.unsent))
            if each.ref not in self.quiz.own_buttons
        ]
        # A page of questions is sent before it is left.
        sends_page = (
            bool(ways.barred) and self.quiz.unsent and any(is_labelled(each, "check") for each in endings)
        )
        if not sends_page or self.aim.is_form:
            for control in ways.open:
                if lead := self._press(
                    control, FORWARD, Source.MEMORY if control in ways.taught_forward else None
                ):
                    return lead
            if ways.open:
                return None
        if not endings or self.aim.kind == "answer":
            return None
        # The player's own Finish is there all along, while Next may only be waiting for a timer.
        is_early = ways.forward and endings[0].ref in ways.slide.inherited
        # A Submit with nothing to send may have come ahead of its question.
        is_ahead = ways.report.wants_more and not self.quiz.unsent and is_labelled(endings[0], "check")
        if (is_early or is_ahead) and (woken := self._linger(ways)):
            return woken
        return self._ending.before(endings[0], ways) or self._press(endings[0], END)

    def _visit(self, ways: Ways) -> Lead:
        if action := ways.field():
            return sure(action, Source.LITERAL, VISIT)
        if control := ways.taught_item():
            return self._press(control, VISIT, Source.MEMORY)
        locked = self.aim.kind == "visit" or not (ways.open or ways.report.is_done)
        # In a module of a menu, Next may be open all along, while the course counts what was left unseen.
        counted = (
            ways.report.wants_more and self._menu not in (None, ways.slide) and bool(page_of(ways.screen))
        )
        entrance = ways.entrance() if locked and not self.engaged and self.aim.name else None
        control = entrance or ways.item(locked=locked, counted=counted)
        return self._press(control, VISIT) if control else None

    def _press(self, control: Element, purpose: str, source: Source | None = None) -> Proposal | None:
        action = press(control)
        spent = self.tried.is_spent(self.stepper.screen, action)
        return None if spent else sure(action, source or Source.LITERAL, purpose)

    def _first(self, controls: Iterable[Element], purpose: str) -> Proposal | None:
        return next((lead for each in controls if (lead := self._press(each, purpose))), None)

    def _linger(self, ways: Ways) -> Again | None:
        is_owed = not ways.report.is_done
        is_locked = is_owed and any("disabled" in each.states for each in ways.forward)
        is_timed = (is_locked or ways.report.wants_more) and not self.asking.is_attended
        seconds = LOCKED_SECONDS if is_timed else QUIET_SECONDS
        return AGAIN if not ways.open and self._wakes(seconds, heeds_timers=is_owed) else None

    def _wakes(self, seconds: float, *, heeds_timers: bool) -> bool:
        has_woken = self._wakings < _MOST_WAKINGS and linger(self.stepper, seconds, heeds_timers)
        self._wakings += has_woken
        return has_woken

    def note(self, move: Move, screen: Screen, sight: Sight | None) -> None:
        slide, target, now = self.slides.current, move.action.target, self.stepper.screen
        if target is None or move.effect is Effect.BLOCKED or move.purpose == SCROLL:
            return
        if move.purpose == DISMISS and target.ref.startswith("dialog") and (alert := target.group("dialog")):
            self.stepper.notes.append(f'The course raised an alert, which was closed: "{alert.name}"')
        if (
            move.purpose == VISIT
            and move.source is Source.LITERAL
            and not contains(target.name, self.aim.name)
        ):
            self._has_strayed = now.site != screen.site or now.url.startswith(ERROR_PAGE)
        by_person = move.source is Source.PERSON and move.purpose not in (ANSWER, CHECK)
        goes_on = move.purpose == FORWARD or (
            move.purpose not in _BROWSING and is_labelled(target, "forward")
        )
        if by_person and move.effect.verified and move.action.verb is not Verb.TYPE:
            goes_on = self._learn(target, screen) or goes_on
        if goes_on and self._went_forward(move, screen, sight):
            self._taken = target
            if move.source is Source.LITERAL and not (
                target.group("nav") or is_labelled(target, "forward", "start")
            ):
                self._onward |= {target.name}
            self._ending.handed_in = None
            return
        if goes_on:
            slide.held[target.ref] = self._progress
        elif move.purpose not in (ANSWER, CHECK, DISMISS):
            slide.visit(target, screen)
        ends = move.purpose == END or is_labelled(target, "hand_in", "finish")
        if ends and move.effect.verified and target.ref not in self.quiz.own_buttons:
            self._ending.handed_in = move
        brought = (each.ref for each in now.elements if each.in_sight)
        hidden = {each.ref for each in screen.elements if not each.in_sight}
        new = frozenset(ref for ref in brought if ref in hidden or ref not in screen.by_ref)
        slide.popup = frozenset() if move.purpose == DISMISS else new

    def _went_forward(self, move: Move, screen: Screen, sight: Sight | None) -> bool:
        reads_alike = move.change and lines_on(screen) == lines_on(self.stepper.screen)
        if sight and sight.digest is None and reads_alike:
            sight.has_changed()
        self._picture = sight.digest if sight else None
        # A player's own timeline moves whether or not the click did anything.
        altered = tuple(pair for pair in move.change.altered if pair[0].role not in ("slider", "progressbar"))
        return (bool(replace(move.change, altered=altered)) or self._picture is not None) and complaint_in(
            move
        ) is None

    def _learn(self, control: Element, screen: Screen) -> bool:
        """Remember a person's choice. Returns whether it is this course's way forward."""
        now = self.stepper.screen
        in_series = sum(series_key(each.name) == series_key(control.name) for each in screen.controls) > 1
        has_next = any(is_labelled(each, "forward") for each in screen.controls if each.in_sight)
        goes_on = not (in_series or has_next or control.group("dialog") or lines_on(screen) <= lines_on(now))
        if not is_labelled(control, "forward", "back", "furniture"):
            self.taught.learn(control, screen, "forward" if goes_on else "visit")
        return goes_on
