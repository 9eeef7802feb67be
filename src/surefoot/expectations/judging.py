"""Evidence that reads the exact syntax first, and leaves any other criterion to the checks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from surefoot.checks import Evidence, Finding, Scene
from surefoot.checks.scene import decided, unsure
from surefoot.checks.view import View
from surefoot.checks.witnesses import may_witness
from surefoot.core.deadline import Deadline
from surefoot.core.protocols import ReadsThoroughly, SeesTraffic
from surefoot.core.screen import TEXT_ROLES, Screen
from surefoot.core.step import Scope, Target
from surefoot.core.task import Input
from surefoot.expectations.cells import all_of, judge_table
from surefoot.expectations.syntax import Amount, Test, read
from surefoot.expectations.traffic import TrafficJudge
from surefoot.language.templates import fill
from surefoot.steps.remembering import values_named
from surefoot.steps.rules import Slots

_UNDER_THE_SCREEN = ("request", "download")


class ExactEvidence(Evidence):
    def judge(self, criterion: str, scene: Scene, deadline: Deadline) -> Finding:
        if not (expectations := read(criterion)):
            return super().judge(criterion, scene, deadline)
        findings = [self._judge_one(each, scene, deadline) for each in expectations]
        unmet = (each for verdict in (False, None) for each in findings if each.holds is verdict)
        first = min(findings, key=lambda each: each.absence)
        return next(unmet, None) or replace(first, why=" ".join(each.why for each in findings))

    def held_on(self, criterion: str, screen: Screen, inputs: Iterable[Input] = ()) -> bool | None:
        if not (expectations := read(criterion)):
            return super().held_on(criterion, screen, inputs)
        view = View(Scene(screen, inputs=tuple(inputs)), screen, bool)
        # What the last step caused had not happened before it.
        held = {
            Amount.of(each).low <= 0 if each["what"] in _UNDER_THE_SCREEN else _on_screen(each, view).holds
            for each in expectations
        }
        return all_of(held)

    def _judge_one(self, slots: Slots, scene: Scene, deadline: Deadline) -> Finding:
        surface = self._surface
        if slots["what"] in _UNDER_THE_SCREEN:
            if not isinstance(surface, SeesTraffic):
                return unsure("Requests and downloads are seen only in a browser.")
            judge = TrafficJudge(slots, _values(scene), surface, deadline)
            return judge.request() if slots["what"] == "request" else judge.download()
        scene = self._with_traffic(scene)
        if not isinstance(surface, ReadsThoroughly):
            return _on_screen(slots, View(scene, scene.screen, bool))
        is_visible = partial(surface.confirm_visible, deadline=deadline)
        finding = _on_screen(slots, view := View(scene, scene.screen, is_visible))
        if view.rests_on_absence:
            return _on_screen(slots, View(scene, surface.read_all(deadline), is_visible))
        return finding


def _values(scene: Scene) -> Mapping[str, str]:
    return {each.name: each.value for each in scene.inputs}


def _on_screen(slots: Slots, view: View) -> Finding:
    values = _values(view.scene)
    if slots["what"] == "table":
        return judge_table(slots, view, values)
    test = Test.of(slots["test"], values)
    if slots.get("subject") == "address":
        return decided(bool(test(view.screen.url)), f"The address is {view.screen.url}")
    if slots.get("subject") == "line":
        lines = (each for each in view.visible if each.role in TEXT_ROLES and test(each.name))
        if witness := view.first_seen(each for each in lines if may_witness(view, each)):
            return decided(True, f'The screen shows "{witness.name}".', witness)
        return view.by_absence(False, "No line matches the pattern from its start to its end.")
    name, scope = fill(slots["name"], values), fill(slots.get("scope", ""), values)
    found = values_named(Target(name, scope=Scope(scope) if scope else None), view.screen)
    if len(found) != 1:
        cure = '; name its row with `in "..."`' if found else ""
        count = f"{len(found)} values are" if found else "No field, column or labelled value is"
        return unsure(f'{count} called "{name}"{cure}.')
    element, value = found[0]
    if "password" in element.states or not view.first_seen([element]):
        return unsure(f'"{name}" cannot be seen.')
    return decided(bool(test(value)), f'"{name}" is "{value}".', element)
