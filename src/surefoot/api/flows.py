"""--emit-flow: a run that passed, written down as a regression test."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from surefoot.api.options import Options
from surefoot.core.errors import SetupError, UsageError
from surefoot.core.protocols import Locates
from surefoot.core.result import Result
from surefoot.core.route import Route
from surefoot.core.task import Input
from surefoot.loop.redaction import Redactor
from surefoot.loop.trail import Trail
from surefoot.records.flows.maestro_flow import Inexpressible, Opening, write_flow
from surefoot.records.flows.variables import Variables
from surefoot.records.folder import RunFolder


class Emitter:
    def __init__(self, file: Path, surface: object, options: Options, *, is_first_run: bool) -> None:
        if not isinstance(surface, Locates):
            raise UsageError("A Maestro flow needs a device or a web page; leave out --emit-flow.")
        self._file, self._surface, self._options = file.absolute(), surface, options
        self._is_first_run = is_first_run
        self.trail = Trail(surface)

    def emit(self, result: Result, inputs: tuple[Input, ...], redactor: Redactor) -> Result:
        """Only after a PASS. An earlier flow in that place is otherwise left as it is."""
        if not result:
            return result
        # In a flow even the inputs that are no secret are variables.
        public = Redactor()
        for each in inputs:
            if not each.secret:
                public.add(replace(each, secret=True))
        variables = Variables(inputs, lambda text: public.text(redactor.text(text)))
        route = self.trail.route
        try:
            flow = write_flow(route, self._surface.venue, self._opening(route), variables)
        except Inexpressible as step:
            note = redactor.text(f"No flow was written, because Maestro cannot {step}.")
            return replace(result, notes=[*result.notes, note])
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            RunFolder(self._file.parent).write(self._file.name, flow.text.encode())
        except (OSError, SetupError):
            raise SetupError(
                f"The run passed, but {self._file} cannot be written; choose another --emit-flow."
            ) from None
        notes = [*result.notes, *redactor.apply(flow.notes)]
        return replace(result, notes=notes, artifacts=replace(result.artifacts, flow=str(self._file)))

    def _opening(self, route: Route) -> Opening:
        """A later run of a session starts wherever the one before it ended."""
        options, first = self._options, self._is_first_run
        # The address as given, since a redirect may have added a token that is good only once.
        given = options.url if first and options.url and "://" in options.url else None
        launched = bool(options.device and options.app_id)
        return Opening(
            launched, first and options.relaunch, first and options.clear_state, given or route.start.url
        )
