"""A run as a Maestro flow."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from surefoot.api.emitting.saving import save_flow
from surefoot.api.options import Options, flag
from surefoot.core.access import split_login
from surefoot.core.errors import UsageError
from surefoot.core.protocols import Locates, Scriptable
from surefoot.core.result import Result
from surefoot.core.route import Route
from surefoot.core.task import Input, Task
from surefoot.records.flows.maestro_flow import Inexpressible, Opening, write_flow
from surefoot.records.flows.variables import Variables
from surefoot.replay.route import RouteBuilder
from surefoot.safety.redaction import Redactor

_NOT_IN_FLOWS = ("viewport", "locale", "header", "ignore_https_errors")


class MaestroEmitter:
    def __init__(
        self, file: Path, surface: object, options: Options, inputs: tuple[Input, ...], *, is_first_run: bool
    ) -> None:
        if not isinstance(surface, Locates):
            raise UsageError("A Maestro flow needs a device or a web page; end --emit-flow in .py.")
        self._file, self._surface, self._options = file.absolute(), surface, options
        self._inputs, self._is_first_run = inputs, is_first_run
        self.builder = RouteBuilder(surface)

    def emit(self, result: Result, task: Task, redactor: Redactor) -> Result:
        """Only after a PASS. An earlier flow in that place is otherwise left as it is."""
        if not result:
            return result
        # In a flow even the inputs that are no secret are variables.
        public = Redactor(replace(each, secret=True) for each in self._inputs if not each.secret)
        variables = Variables(self._inputs, lambda text: public.text(redactor.text(text)))
        route = self.builder.route
        try:
            flow = write_flow(route, self._surface.environment, self._opening(route), variables)
        except Inexpressible as step:
            note = redactor.text(f"No flow was written, because Maestro cannot {step}.")
            return replace(result, notes=[*result.notes, note])
        notes = [*result.notes, *redactor.apply(flow.notes), *self._left_out()]
        return save_flow(self._file, flow.text, replace(result, notes=notes))

    def _left_out(self) -> list[str]:
        lost = [flag(name) for name in _NOT_IN_FLOWS if getattr(self._options, name)]
        if isinstance(self._surface, Scriptable) and self._surface.has_signed_in:
            lost += [] if split_login(self._options.url or "")[1] else ["the HTTP sign-in"]
        cure = "end --emit-flow in .py for a test that does"
        return [f"A Maestro flow does not keep {' or '.join(lost)}; {cure}."] if lost else []

    def _opening(self, route: Route) -> Opening:
        """A later run of a session starts wherever the one before it ended."""
        options, first = self._options, self._is_first_run
        # The address as given, since a redirect may have added a token that is good only once.
        given = options.url if first and options.url and "://" in options.url else None
        launched = bool(options.device and options.app_id)
        return Opening(
            launched, first and options.relaunch, first and options.clear_state, given or route.start.url
        )
