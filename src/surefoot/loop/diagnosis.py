"""What a trace keeps of the screen on which a run stopped: its controls, and steps that would work."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import chain

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, plain_verb
from surefoot.core.events import Control, Stopped
from surefoot.core.result import Reason
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.core.step import Do, Step
from surefoot.core.task import LIKENESS, Input
from surefoot.language.quoting import quotations
from surefoot.language.text import fold
from surefoot.language.values import resolve, text_of
from surefoot.loop.stepping import Stepper
from surefoot.loop.verdict import Outcome
from surefoot.steps.describing import DO_OF_VERB, alike, as_template, step_for, target_for
from surefoot.steps.finding import counted, suits
from surefoot.steps.printing import show
from surefoot.steps.scopes import regions
from surefoot.steps.tokens import quote

MOST_CONTROLS = 60
_MOST_NEAREST = 5
_LONGEST_LINE = 200
_LEAST_LIKENESS = 0.6
_TOLD = frozenset({"checked", "selected", "expanded", "collapsed", "disabled", "readonly", "invalid", "busy"})
# After these the step did find its control, so another wording would not help.
_NOT_THE_WORDING = (Reason.REFUSED, Reason.REQUEST_FAILED, Reason.UNFINISHED, Reason.NEEDS_CONFIRMATION)
Redact = Callable[[str], str]


def diagnose(stepper: Stepper, outcome: Outcome, criterion: str | None, inputs: Sequence[Input]) -> Stopped:
    """If no part was under way, it was the `criterion` that did not hold."""
    screen, part, redact = stepper.screen, stepper.stopped_in, stepper.redactor.text
    there = [each for each in screen.controls if each.in_sight]
    first = set(sorted(there, key=lambda each: "offscreen" in each.states)[:MOST_CONTROLS])
    controls = [_control(each, screen, redact) for each in there if each in first]
    step, nearest = part.step if part else None, _considered(outcome.considered, screen, redact)
    if step and step.do in (Do.EXPECT, Do.WAIT):
        nearest = _lines_like(step.text, screen, inputs, redact)
    elif step and step.target and step.target.by == "name":
        # A recording may know what the control has become, however unlike the new name is.
        known = outcome.considered if outcome.reason is Reason.NEEDS_HEALING else ()
        known = [each for each in known if DO_OF_VERB[each.action.verb] is step.do]
        nearest = chain(_considered(known, screen, redact), _instead_of(step, screen, inputs, redact))
    elif part is None and criterion:
        nearest = _lines_like(criterion, screen, inputs, redact)
    runnable = (each for each in nearest if not LIKENESS.search(each))
    steps = [] if outcome.reason in _NOT_THE_WORDING else list(dict.fromkeys(runnable))[:_MOST_NEAREST]
    return Stopped(screen.url, screen.title, controls, len(there) - len(controls), steps)


def _control(element: Element, screen: Screen, redact: Redact) -> Control:
    verb = plain_verb(element)
    text = Text(element.options[0] if verb is Verb.SELECT else "…")
    action = Action(verb, element, text if verb in (Verb.SELECT, Verb.TYPE, Verb.UPLOAD) else None)
    step = "" if "disabled" in element.states else show(step_for(action, screen, redact))
    return Control(element.role, element.name, sorted(element.states & _TOLD), step)


def _considered(choices: Sequence[Choice], screen: Screen, redact: Redact) -> Iterator[str]:
    return (show(step_for(each.action, screen, redact)) for each in choices if each.action.target)


def _instead_of(step: Step, screen: Screen, inputs: Sequence[Input], redact: Redact) -> Iterator[str]:
    """The same step on the control's namesakes, the likeliest row first, or else on those named like it."""
    assert step.target
    name, scope = text_of(step.target.name, inputs).value, step.target.scope
    if step.do is Do.REMEMBER:
        return
    found = counted(step.target._replace(name=name, scope=None, nth=None), step.do, screen)
    near: list[Element] = []
    if scope:
        wanted = text_of(scope.name, inputs).value
        found = nlargest(_MOST_NEAREST, found, key=lambda each: _likeness_of_row(each, wanted, screen))
        # The place that the step names says more than a likeness of names does.
        within = [each for members in regions(scope._replace(name=wanted), screen) for each in members]
        near = alike(name, step.do, within, _MOST_NEAREST)
        near += [each for each in within if each.is_control and each.in_sight and suits(step.do, each)]
    for each in (found or near)[:_MOST_NEAREST] or alike(name, step.do, screen.usable, _MOST_NEAREST):
        if "disabled" in each.states:
            continue
        other = step._replace(
            target=target_for(each, step.do, screen, redact), text=redact(step.text), old=redact(step.old)
        )
        if (
            found[1:] or not found or scope or step.target.nth is not None
        ):  # or else the name was not at fault
            yield show(other)
        elif step.do is Do.SELECT:
            chosen = text_of(step.text, inputs).value
            options = nlargest(_MOST_NEAREST, each.options, key=lambda option: _likeness(option, chosen))
            yield from (show(other._replace(text=as_template(option, redact))) for option in options)


def _lines_like(criterion: str, screen: Screen, inputs: Sequence[Input], redact: Redact) -> Iterator[str]:
    """For words that it quotes and that the screen lacks."""
    lines = [each.name for each in screen.elements if each.in_sight and each.role in TEXT_ROLES]
    lines = [each for each in dict.fromkeys(lines) if len(each) <= _LONGEST_LINE]
    for wanted in (resolve(each, inputs).value for each in quotations(criterion)):
        if not any(fold(wanted) in fold(each.name) for each in screen.elements if each.in_sight):
            for likeness, line in nlargest(2, ((_likeness(each, wanted), each) for each in lines)):
                if likeness >= _LEAST_LIKENESS:
                    yield f"expect {quote(as_template(line, redact))} is shown"


def _likeness_of_row(element: Element, name: str, screen: Screen) -> float:
    row = element.group("row")
    names = [each.name for each in screen.members(row)] if row else [each.name for each in element.groups]
    return max((_likeness(each, name) for each in names), default=0.0)


def _likeness(one: str, other: str) -> float:
    matcher = SequenceMatcher(None, fold(one)[:_LONGEST_LINE], fold(other)[:_LONGEST_LINE])
    return matcher.ratio() if matcher.real_quick_ratio() >= _LEAST_LIKENESS / 2 else 0.0
