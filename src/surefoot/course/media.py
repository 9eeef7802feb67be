"""Waiting for a video or a sound to end, with no decider and no step of the budget."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.errors import Obstructed
from surefoot.core.events import MediaProgress
from surefoot.core.person import Answer, Need, Question
from surefoot.core.protocols import PlaysMedia
from surefoot.core.result import Reason
from surefoot.core.screen import Media, Screen
from surefoot.loop.person.asking import Asking
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Skipped, Stop
from surefoot.screens.changes import change_between

STALL_SECONDS = 15.0
_LOOK_SECONDS = 0.25
_REPORT_SECONDS = 1.0
_NUDGE_SECONDS = 1.5  # a player that stands still for this long is told to play again
_END_MARGIN = 0.3  # seconds of the media; players stop a little short

Key = tuple[str, str]


def _key(media: Media) -> Key:
    return media.ref, media.name


class Watching:
    def __init__(self, stepper: Stepper, rate: float | None) -> None:
        self._stepper = stepper
        self._rate = rate
        self._over: set[Key] = set()
        self._furthest: dict[Key, tuple[float, float]] = {}  # position, and seconds waited there
        self.last: Media | None = None  # the latest that was seen to its end
        self.finished = 0
        self.interrupted: Screen | None = None  # the screen as it was while the media played

    def pending(self, *, live: bool = False) -> Media | None:
        """The first that is still to be heard out. A stream with no end counts only if asked for."""
        waiting = [
            each
            for each in self._stepper.screen.media
            if not (each.decorative or each.ended or _key(each) in self._over)
            if live or each.duration is not None or not each.position
        ]
        return max(waiting, key=lambda each: each.playing, default=None)

    def leave_slide(self) -> None:
        """A player may load the same file again; one that merely stands rewound has been watched."""
        last = self.last
        self._over &= {_key(each) for each in self._stepper.screen.media if each == last and not each.playing}
        self._furthest.clear()
        self.interrupted = None

    def offer_to_skip(self, media: Media, stall: Stop, asking: Asking) -> None:
        """Raises the stall unless a person says to go on, or the media moves meanwhile."""
        stood = {each.ref: each.position for each in self._stepper.screen.media}

        def moves() -> Answer | None:
            now = {each.ref: each.position for each in self._stepper.look().media}
            return Answer(text="moved") if now.get(media.ref) != stood.get(media.ref) else None

        answer = Answer(yes=True)
        with suppress(Skipped):
            answer = asking.ask(Question(Need.CONFIRM, f"{stall.message} Go on without it?"), stall, moves)
        if answer.yes:
            self._over.add(_key(media))
        elif not answer.text:
            raise stall

    def wait_out(self, media: Media, interrupts: Callable[[Screen], bool], *, live: bool = False) -> None:
        """Until it ends, or something comes up that must be dealt with first. Raises Stop if it stalls."""
        stepper, start = self._stepper, self._stepper.screen
        self.interrupted, reported, nudged = None, 0.0, 0.0
        while True:
            looked = monotonic()
            if not nudged or (not media.playing and looked - nudged > _NUDGE_SECONDS):
                self._play(media)
                nudged = monotonic()
            if looked - reported >= _REPORT_SECONDS:
                stepper.emit(MediaProgress(media.name, media.position, media.duration, over=False))
                reported = looked
            screen = stepper.wait(_LOOK_SECONDS)
            now = next((each for each in screen.media if each.ref == media.ref), None)
            elapsed = monotonic() - looked
            if self._is_over(media, now, elapsed):
                self._finish(media, now, start)
                return
            endless = now is not None and now.duration is None and now.position > 0 and not live
            if now is None or now.decorative or endless or now.name != media.name:
                break
            self._heed_stall(now, elapsed)
            if interrupts(start) or (not now.playing and _has_new_control(start, screen)):
                self.interrupted = start
                break
            media = now
        stepper.emit(MediaProgress(media.name, media.position, media.duration, over=True))

    def _play(self, media: Media) -> None:
        if isinstance(surface := self._stepper.surface, PlaysMedia):
            with suppress(Obstructed):  # the next look finds it gone
                surface.play(media, self._rate, self._stepper.deadline)

    def _is_over(self, was: Media, now: Media | None, elapsed: float) -> bool:
        """Between two looks a player may end and then rewind, load the next file, or go away."""
        if now and (
            now.ended or (now.duration and not now.playing and now.duration - now.position < _END_MARGIN)
        ):
            return True
        reach = was.position + elapsed * max(self._rate or 1, 2) + _END_MARGIN
        moved_on = now is None or now.name != was.name or now.position < was.position
        return moved_on and was.duration is not None and reach >= was.duration

    def _finish(self, media: Media, now: Media | None, start: Screen) -> None:
        stepper = self._stepper
        self._over.add(_key(media))
        self.last, self.finished = now or media, self.finished + 1
        stepper.emit(MediaProgress(media.name, media.duration or media.position, media.duration, over=True))
        change = change_between(start, stepper.wait(_LOOK_SECONDS))
        stepper.moves.append(Move(Action(Verb.WAIT), Source.LITERAL, Effect.CHANGED, change, start.url))

    def _heed_stall(self, media: Media, elapsed: float) -> None:
        furthest, waited = self._furthest.get(_key(media), (-1.0, 0.0))
        # A player that was wound back is not stalled while it plays up to where it was.
        moving = media.position > furthest or (media.playing and media.position < furthest)
        self._furthest[_key(media)] = (media.position, 0.0) if moving else (furthest, waited + elapsed)
        if not moving and waited + elapsed > STALL_SECONDS:
            del self._furthest[_key(media)]
            self._stepper.emit(MediaProgress(media.name, media.position, media.duration, over=True))
            place = f"stopped at {media.position:.0f} s" if media.position else "did not start"
            message = f'"{media.name}" {place}, and has not moved for {STALL_SECONDS:g} s.'
            raise Stop(Reason.MEDIA_STALLED, message)


def _has_new_control(before: Screen, after: Screen) -> bool:
    known = {each.ref for each in before.usable}
    return any(each.ref not in known for each in after.usable)
