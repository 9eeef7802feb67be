"""One open target, and the runs that are made on it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import unquote

from surefoot.api.access import derived_secrets, header_input
from surefoot.api.deciders import DECIDERS, decider_name, with_offer_of_model
from surefoot.api.eyes import EYES, accounted
from surefoot.api.options import FIXED_AT_OPENING, OPTIONS, Options
from surefoot.api.pictures import PICTURE_SECONDS, Camera
from surefoot.api.planning import Planning
from surefoot.api.settings import read_options
from surefoot.api.targets import choose_target
from surefoot.api.tasks import build_task
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SurefootError, SurfaceError, UsageError
from surefoot.core.events import CheckStarted, Event, Listener
from surefoot.core.eyes import Eyes
from surefoot.core.person import Person
from surefoot.core.protocols import (
    Decider,
    Downloads,
    HasNotes,
    SparesTimers,
    Surface,
    TakesPictures,
    TellsProblems,
)
from surefoot.core.result import Reason, Result
from surefoot.core.screen import Screen
from surefoot.core.task import Input, Task
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.loop.kept import Kept
from surefoot.records.folder import RunFolder
from surefoot.records.trace import Trace
from surefoot.safety.redaction import Redactor
from surefoot.steps.refs import Refs
from surefoot.vision.surface import Sighted

if TYPE_CHECKING:
    from surefoot.api.emitting import Emitter
    from surefoot.api.recordings import RecordingFile
    from surefoot.loop.explaining import Explanation
    from surefoot.loop.run import Runner
    from surefoot.loop.seams import Layer
    from surefoot.replay.places import Places

_NOT_EMITTED = (
    "No test was written, since it would hold today's value of what `remember` keeps; use --recording."
)
_LAST_TIMERS_SECONDS = 5.0
_PASSWORD_IN_ADDRESS = re.compile(r"(?:\w+://)?[^/:]*:([^/]+)@")

Job = Callable[["Runner", Deadline, Listener], Result]


class Session:
    """An open app. Close it, or use it in a `with` block."""

    def __init__(
        self,
        options: Options,
        notes: Sequence[str] = (),
        *,
        one_shot: bool = False,
        listener: Listener | None = None,
        person: Person | None = None,
        layers: Sequence[Layer] = (),
    ) -> None:
        self._options = options
        self._notes = list(notes)
        self._one_shot = one_shot
        self._listener = listener
        self._person = person
        self._layers = layers
        self._target = choose_target(options)
        self._surface: Surface | None = None
        self._bare_surface: Surface | None = None  # without vision, whose wrapper hides properties
        self._deciders: dict[tuple[object, ...], Decider] = {}
        self._lookers: dict[tuple[object, ...], Eyes | None] = {}
        self._runners: dict[tuple[Decider, Eyes | None], Runner] = {}
        self._closers = ExitStack()
        self._closed = False
        self._has_run = False
        self._outputs: Counter[Path] = Counter()
        self._inputs: dict[str, Input] = {}
        self._kept = Kept()
        self.refs = Refs()
        self.redactor = Redactor()
        self._places: Places | None = None
        self._learn([*options.inputs, *map(header_input, options.header)])
        for address in (options.url, options.cdp, options.app_id):
            if signed := _PASSWORD_IN_ADDRESS.match(address or ""):
                self.redactor.add_password(unquote(signed[1]))
        for secret in derived_secrets(options):
            self.redactor.add_password(secret)

    def do(self, goal: str | None = None, **given: Any) -> Result:
        """Reach a goal from the current screen. Takes the options of `verify`, but for the target's."""
        options = self._with({"goal": goal, **given})
        task = build_task(options)
        with self._plain_errors():
            store = self._store(options, task, is_default="recording" not in given)
        if recorded := store and store.plan(task):
            task = build_task(options, recorded)
        planning = Planning(options) if options.plan and not options.steps and not recorded else None
        if planning:
            self._closers.callback(planning.close)

        def job(runner: Runner, deadline: Deadline, listener: Listener) -> Result:
            emitter, planned = self._emitter(options, store), task
            if planning:
                screen = self._open(deadline).observe(deadline)
                plan = planning.plan(task, self._decider(options), self.redactor, screen, deadline)
                planned = build_task(options, plan)
            builder, recorder = (
                emitter.builder if emitter else None,
                store.recorder if store else None,
            )
            result = runner.run(planned, deadline, listener, builder, recorder)
            result = planning.account(result) if planning else result
            result = store.finish(result, planned) if store else result
            if emitter and result and self._kept.is_used_by(planned):
                return replace(result, notes=[*result.notes, _NOT_EMITTED])
            return emitter.emit(result, planned, self.redactor) if emitter else result

        return self._record(options, job)

    def check(self, criterion: str | None = None, **given: Any) -> Result:
        """Judge the current screen without acting. `{name}` stands for any input given in this session."""
        options = self._with({"criterion": criterion, **given})
        if (claim := options.criterion) is None:
            raise UsageError("There is nothing to check; give a criterion (--criterion).")
        inputs = tuple(self._inputs.values())

        def job(runner: Runner, deadline: Deadline, listener: Listener) -> Result:
            listener(CheckStarted(self.redactor.text(claim)))
            return runner.check(claim, inputs, deadline, listener)

        return self._record(options, job)

    def screen(self) -> Screen:
        """What the loop sees now, without hidden or covered elements, and with password fields masked.

        Each element has a ref, such as e12, by which a step can name it until the next call.
        """
        screen = self.look(in_full=True)
        refs = self.refs.give(screen)
        shown = (each._replace(ref=refs[each.ref]) for each in screen.elements if each.in_sight)
        masked = (self.redactor.apply(each) if "password" in each.states else each for each in shown)
        return replace(screen, elements=tuple(masked))

    def look(self, *, in_full: bool = False) -> Screen:
        """The screen as the surface gives it: with what is out of sight, and with nothing masked.

        `in_full` first waits for the timers that the last steps went on without.
        """
        deadline = Deadline(self._options.max_seconds)
        with self._plain_errors():
            self._eyes(self._options)
            surface = self._open(deadline)
            if in_full and isinstance(surface, SparesTimers) and surface.has_spared():
                surface.settle(deadline)
            screen = surface.observe(deadline)
        self.redactor.observe(screen)
        return screen

    def problems(self) -> list[str]:
        """The requests that failed and the errors that pages threw since the last call, redacted."""
        surface = self._bare_surface
        return self.redactor.apply(surface.take_problems()) if isinstance(surface, TellsProblems) else []

    def explain(self, **given: Any) -> Explanation:
        """How a goal, or one step, is read on the current screen. Nothing is done."""
        from surefoot.course.aim import is_only_a_course
        from surefoot.loop.explaining import explain
        from surefoot.loop.sources.steps import Steps
        from surefoot.loop.stepping import Stepper

        options, deadline = self._with(given), Deadline(self._options.max_seconds)
        with self._plain_errors():
            decider = self._decider(options)
            stepper = Stepper(self._open(deadline), self.redactor, deadline, lambda event: None)
            lookup = Steps(stepper, self.refs).lookup
            self._kept.begin(options.inputs)
            task = replace(build_task(options), inputs=self._kept.inputs)
            return explain(task, decider, self.redactor, stepper.look(), lookup, is_only_a_course)

    def screenshot(self) -> bytes:
        """A PNG of the current screen, with secrets painted over."""
        self.look(in_full=True)
        if png := self._camera.take(Deadline(self._options.max_seconds)):
            return png
        raise SurfaceError("No screenshot could be taken; check that the app is still open.")

    def open(self) -> Self:
        with self._plain_errors(), ExitStack() as on_failure:
            on_failure.callback(self.close)
            if decider_name(self._options) != "local":
                self._decider(self._options)
            self._eyes(self._options)
            self._open(Deadline(self._options.max_seconds))
            on_failure.pop_all()
        return self

    def close(self) -> None:
        """End whatever the session started."""
        with self._closers, suppress(SurefootError, OutOfTime):
            surface, was_closed, self._closed = self._bare_surface, self._closed, True
            if not was_closed and isinstance(surface, SparesTimers) and surface.has_spared():
                surface.settle(Deadline(_LAST_TIMERS_SECONDS))  # one of them may yet save something

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _with(self, given: dict[str, Any]) -> Options:
        chosen = read_options(given)
        for name in chosen:
            if OPTIONS[name].topic in FIXED_AT_OPENING and chosen[name] != getattr(self._options, name):
                raise UsageError(f"{name} is fixed once the session is open; give it when you open one.")
        if "inputs" in chosen:
            self._learn(chosen["inputs"])
            merged = {each.name: each for each in (*self._options.inputs, *chosen["inputs"])}
            chosen["inputs"] = tuple(merged.values())
        return replace(self._options, **chosen)

    def _learn(self, inputs: Sequence[Input]) -> None:
        for each in inputs:
            self.redactor.add(each)
            self._inputs[each.name] = each

    def _check_open(self) -> None:
        if self._closed:
            raise UsageError("The session is closed; open a new one.")

    def _open(self, deadline: Deadline) -> Surface:
        self._check_open()
        if self._surface is None:
            self._surface = self._bare_surface = self._target.open(self._options, deadline)
            self._closers.callback(self._surface.close)
            if isinstance(self._surface, TakesPictures):
                self._surface = Sighted(self._surface, self.redactor, always=self._options.vision == "ocr")
        return self._surface

    def _decider(self, options: Options) -> Decider:
        """Made before the surface: a missing key is reported at once, and a connection warms meanwhile."""
        self._check_open()
        name = decider_name(options)
        key = (name, options.model, options.max_options, options.vision == name)
        if key not in self._deciders:
            self._deciders[key] = DECIDERS[name](options)
            self._closers.callback(self._deciders[key].close)
        return self._deciders[key]

    def _eyes(self, options: Options) -> Eyes | None:
        self._check_open()
        key = (options.vision, options.vision_model, options.decider)
        if options.vision and key not in self._lookers:
            if eyes := self._lookers.setdefault(key, EYES[options.vision](options)):
                self._closers.callback(eyes.close)
        return self._lookers.get(key)

    def _runner(self, options: Options, deadline: Deadline) -> Runner:
        if decider_name(options) != "local":
            self._decider(options)
        eyes = self._eyes(options)
        surface, choosers = self._open(deadline), []
        decider = self._decider(options)
        key = decider, eyes
        if isinstance(surface, Sighted):
            surface.always = options.vision == "ocr"
            if eyes:
                from surefoot.vision.pointing import Pointing

                choosers.append(Pointing(eyes, surface, self.redactor))
        if key not in self._runners:
            from surefoot.course.aim import is_only_a_course
            from surefoot.course.guide import Guide
            from surefoot.deciders.reader.model import fit_if_fetched
            from surefoot.loop.run import Extras, Runner
            from surefoot.records.taught import TaughtButtons

            extras = Extras(
                self._person,
                TaughtButtons(),
                choosers,
                partial(Guide, fit=fit_if_fetched),
                ReaderDecider(),
                self._kept,
                self.refs,
                is_only_a_course,
                self._layers,
                stays_open=not self._one_shot,
            )
            self._runners[key] = Runner(surface, decider, self.redactor, extras)
        return self._runners[key]

    def _store(self, options: Options, task: Task, *, is_default: bool) -> RecordingFile | None:
        file = options.recording
        if file is None and options.emit_flow is None:
            return None
        from surefoot.api.recordings import RecordingFile
        from surefoot.replay.places import Places

        self._places = self._places or Places()
        if file and is_default:  # a recording holds one call
            self._outputs[file] += 1
            call = self._outputs[file]
            file = file if call == 1 else file.with_stem(f"{file.stem}-{call}")
        plans = options.plan and not options.steps
        return RecordingFile(
            file,
            task,
            [*self._inputs.values()],
            self.redactor,
            ReaderDecider(),
            self._places,
            frozen=options.frozen,
            plans=plans,
        )

    def _emitter(self, options: Options, store: RecordingFile | None) -> Emitter | None:
        is_first_run, self._has_run = not self._has_run, True
        if options.emit_flow is None or store is None:
            return None
        from surefoot.api.emitting import choose_emitter

        inputs = tuple(self._inputs.values())
        return choose_emitter(
            options.emit_flow, self._bare_surface, options, store, inputs, is_first_run=is_first_run
        )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        """Errors leave redacted, and without the errors behind them, which may hold a secret."""
        try:
            yield
        except SurefootError as error:
            raise type(error)(self.redactor.text(str(error))) from None
        except OutOfTime:
            raise SurfaceError("The app did not answer in time; check it, or raise --max-seconds.") from None

    def _folder(self, output: Path | None) -> RunFolder:
        if output is None:
            return RunFolder.fresh()
        self._outputs[output] += 1
        call = self._outputs[output]
        return RunFolder.inside(output if call == 1 else output / f"call-{call}")

    def _record(self, options: Options, job: Job) -> Result:
        deadline = Deadline(options.max_seconds)
        with self._plain_errors():
            folder = self._folder(options.output)
            trace = Trace(folder, self.redactor, every_event=self._one_shot)

            def listener(event: Event) -> None:
                trace.add(event)
                if self._listener:
                    self._listener(event)
                if options.pictures:
                    self._camera.illustrate(event, trace, deadline)

            try:
                runner = self._runner(options, deadline)
                if isinstance(self._bare_surface, Downloads):
                    self._bare_surface.download_into(folder.path / "downloads", self.redactor.text)
                if runner.traffic:
                    trace.follow(runner.traffic)
                result = accounted(self._eyes(options), lambda: job(runner, deadline, listener))
                result = self._with_downloads(result, deadline)
            except OutOfTime:
                result = _never_started(options)
            except BaseException as error:
                with suppress(SurefootError):  # the first error is the one to report
                    trace.abort(error)
                    brief = Deadline(min(deadline.remaining, PICTURE_SECONDS))
                    if not isinstance(error, SurfaceError) and (picture := self._camera.take(brief)):
                        trace.add_picture(picture)
                raise
            notes = self._notes + result.notes
            notes += self._bare_surface.notes if isinstance(self._bare_surface, HasNotes) else ()
            if in_full := self._one_shot or options.pictures or not result:
                if picture := self._camera.take(deadline):
                    trace.add_picture(picture)
                else:
                    notes.append("No final screenshot could be taken.")
            return trace.finish(with_offer_of_model(replace(result, notes=notes)), with_report=in_full)

    def _with_downloads(self, result: Result, deadline: Deadline) -> Result:
        if not isinstance(self._bare_surface, Downloads):
            return result
        files, lost = self._bare_surface.finish_downloads(deadline)
        names = [str(file.absolute().with_name(self.redactor.text(file.name))) for file in files]
        notes = (
            [f"Downloads that failed, could not be stored or did not end in time: {len(lost)}."]
            if lost
            else []
        )
        return replace(result, downloads=names, notes=[*result.notes, *notes])

    @property
    def _camera(self) -> Camera:
        return Camera(None if self._closed else self._surface, self.redactor, bool(self._options.device))


def _never_started(options: Options) -> Result:
    message = f"The {options.max_seconds:g} seconds allowed ran out before the app was ready."
    reason = Reason.MAX_SECONDS
    return Result(verdict=reason.verdict, reason=reason, message=message, decider=decider_name(options))
