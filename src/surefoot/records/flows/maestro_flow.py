"""A route as a Maestro flow."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from surefoot.core.action import Verb
from surefoot.core.route import Checkpoint, Environment, Locator, Route, RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.language import maestro
from surefoot.language.maestro import Command
from surefoot.records.flows.variables import Variables
from surefoot.surfaces.web.addresses import resolve

FORMAT_VERSION = 1
_TAPS = {Verb.CLICK: "tapOn", Verb.TOGGLE: "tapOn", Verb.DOUBLE_CLICK: "doubleTapOn"}
_ERASED = 50  # at least: the field may hold more next time
_PICKED_NOT_TYPED = frozenset({"date", "time", "month", "week", "datetime-local", "color", "range"})


class Opening(NamedTuple):
    """How the run came to its first screen."""

    launched: bool = False
    relaunch: bool = False
    clear_state: bool = False
    url: str = ""


class Inexpressible(Exception):
    """Maestro has no way to do a step. The message goes on from "Maestro cannot"."""


class Flow(NamedTuple):
    text: str
    notes: list[str]


def write_flow(route: Route, environment: Environment, opening: Opening, variables: Variables) -> Flow:
    writer = _Writer(route, environment, variables)
    web = environment.platform == "web"
    start = opening.url or environment.app or "any"
    app = variables.literal(start) if variables.can_write(start) else variables.whole("start url")
    body = writer.commands()
    first: list[Command] = []
    if opening.launched:
        first = [maestro.launch(relaunch=opening.relaunch, clear_state=opening.clear_state)]
    elif web:
        first = [{"openLink": app}]
    # An unset variable would be typed as "undefined".
    guards = [{"assertTrue": f'${{typeof {name} !== "undefined"}}'} for name in variables.used.values()]
    comments = [f"# Written by Surefoot after a PASS (flow format {FORMAT_VERSION})."]
    comments += [
        f"# Set {name} to the input {maestro.value(given)}." for given, name in variables.used.items()
    ]
    head = maestro.header(app, web=web, devtools=environment.reads_web_views)
    return Flow(
        "\n".join([*comments, maestro.flow(head, [*first, *guards, *body])]),
        list(dict.fromkeys(writer.notes)),
    )


class _Writer:
    def __init__(self, route: Route, environment: Environment, variables: Variables) -> None:
        self._route, self._platform, self._variables = route, environment.platform, variables
        self._typed: list[RouteStep] = []
        self.notes: list[str] = []

    def commands(self) -> list[Command]:
        commands: list[Command] = []
        scrolls: list[RouteStep] = []
        for stage in self._route.stages:
            if isinstance(stage, RouteStep) and stage.move.action.verb is Verb.SCROLL:
                scrolls.append(stage)
                continue
            steps = self._act(stage) if isinstance(stage, RouteStep) else self._checkpoint(stage)
            commands += [*self._scrolling(scrolls, stage), *steps]
            scrolls = []
        return commands

    def _scrolling(self, scrolls: list[RouteStep], then: RouteStep | Checkpoint) -> list[Command]:
        """Until the next thing is in view, where it can be known by itself; else just as the run did."""
        if isinstance(then, RouteStep):
            element, locator = then.move.action.target, self._best(then.locators)
        else:
            first = next(iter(then.witnesses), None)
            element, locator = (first.element, self._best(first.locators)) if first else (None, None)
        directions = {act.move.action.direction for act in scrolls}
        if self._platform == "web" and element and locator and not locator.point:
            # Maestro's window is not the size of ours, so the page may need scrolling where ours did not.
            screen = then.before if isinstance(then, RouteStep) else then.screen
            if any({"more_above", "more_below"} & pane.states for pane in screen.panes):
                directions = {"up" if screen.position(element) == "above" else "down"}
        if len(directions) == 1 and locator and locator.nth is None and not locator.point:
            until = {"element": self._selector(locator), "direction": directions.pop().upper()}
            return [{"scrollUntilVisible": until}]
        return [maestro.scroll_page(act.move.action.direction) for act in scrolls]

    def _best(self, locators: tuple[Locator, ...]) -> Locator | None:
        """A style sheet selector cannot take a variable."""
        variables = self._variables
        usable = (each for each in locators if not variables.holds_input(each.css))
        return next(
            (each for each in usable if all(map(variables.can_write, (each.text, each.identifier)))), None
        )

    def _selector(self, locator: Locator) -> dict[str, object]:
        return maestro.selector(locator, self._variables.pattern)

    def _tap(self, act: RouteStep, command: str = "tapOn") -> Command:
        locator = self._best(act.locators)
        if locator is None:
            raise Inexpressible(f"find {_named(act.move.action.target)} again")
        if locator.point:
            self.notes.append(
                f"The flow taps {_named(act.move.action.target)} by its place, as it has no text or id."
            )
        return {command: self._selector(locator)}

    def _act(self, act: RouteStep) -> list[Command]:
        action = act.move.action
        target, web = action.target, self._platform == "web"
        match action.verb:
            case Verb.CLICK | Verb.TOGGLE | Verb.DOUBLE_CLICK:
                return [self._tap(act, _TAPS[action.verb])]
            case Verb.RIGHT_CLICK if not web:
                return [self._tap(act, "longPressOn")]
            case Verb.TYPE if not (
                target and (target.input_type in _PICKED_NOT_TYPED or target.role == "slider")
            ):
                return self._type(act)
            case Verb.SELECT if action.text:
                return [self._tap(act), {"tapOn": self._selector(Locator(action.text.value))}]
            case Verb.PRESS if key := maestro.press(action.key, self._platform):
                return [self._tap(act), key] if target and "focused" not in target.states else [key]
            case Verb.BACK:
                closing = ["hideKeyboard"] if self._platform == "android" and act.had_keyboard else []
                return [self._tap(act)] if self._platform == "ios" else [*closing, "back"]
            case Verb.GO_TO if action.text:
                return [self._open(resolve(action.text.value, act.before.url))]
            case Verb.RELOAD if "#" in act.before.url:
                # Maestro has no reload, and opening the same address would only move to its fragment.
                raise Inexpressible("reload a page whose address has a #fragment")
            case Verb.RELOAD:
                return [self._open(act.before.url)]
            case Verb.HIDE_KEYBOARD:
                return ["hideKeyboard"]
            case Verb.WAIT:
                return []  # each command waits for its own element
        raise Inexpressible(f"{action.verb.replace('_', ' ')} {action.key or _named(target)}")

    def _open(self, url: str) -> Command:
        link, password = self._variables.literal(url), urlsplit(url).password
        if not self._variables.can_write(url) or (password and f":{password}@" in link):
            raise Inexpressible("open an address without writing down the secret in it")
        return {"openLink": link}

    def _type(self, act: RouteStep) -> list[Command]:
        field, text = act.move.action.target, act.move.action.text
        if text and not self._variables.can_write(text.value):
            raise Inexpressible("type a text without writing down the secret in it")
        commands = [self._tap(act)] if field else []
        if field and field.value:
            commands.append({"eraseText": max(_ERASED, len(field.value))})
        if text and text.value:
            typed = self._variables.typed(text, is_password=bool(field and "password" in field.states))
            commands.append({"inputText": typed})
            self._typed.append(act)
        return commands

    def _checkpoint(self, checkpoint: Checkpoint) -> list[Command]:
        found = [(each, self._best(each.locators)) for each in checkpoint.witnesses]
        commands: list[Command] = []
        for sighting, locator in found:
            if locator:
                commands += self._not_still_in_field(locator, checkpoint.screen)
                commands.append({"assertVisible": self._witness(sighting.element, locator)})
        if not (found and checkpoint.shown_whole and all(locator for _, locator in found)):
            # It is optional unless told otherwise, and then can fail nothing.
            assertion = {"assertion": self._variables.sentence(checkpoint.statement), "optional": False}
            commands.append({"assertWithAI": assertion})
            self.notes.append(
                "The flow uses assertWithAI, which needs a Maestro Cloud account and uploads a screenshot."
            )
        return commands

    def _witness(self, element: Element, locator: Locator) -> dict[str, object]:
        selector = self._selector(locator)
        if "ticking" in element.states and locator.text and not self._variables.holds_input(locator.text):
            selector["text"] = r"\d+".join(map(maestro.pattern, re.split(r"\d+", locator.text)))
        return selector

    def _not_still_in_field(self, locator: Locator, screen: Screen) -> list[Command]:
        """Text in a field satisfies assertVisible too, so a form that was never sent would pass."""
        text = locator.text.strip()
        if locator.identifier or any(each.takes_text and each.value == text for each in screen.elements):
            return []
        for act in reversed(self._typed):
            if act.move.action.text and act.move.action.text.value == text:
                field = next((each.identifier for each in act.locators if each.identifier), "")
                if field or self._platform == "android":
                    holding = self._selector(Locator(text, field)) | ({} if field else {"focused": True})
                    return [{"assertNotVisible": holding}]
        return []


def _named(element: Element | None) -> str:
    return f'the {element.role} "{element.name}"' if element else "its target"
