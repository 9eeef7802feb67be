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
from surefoot.records.flows.maestro_checks import FIRST_WINDOW, Check, Checks, named
from surefoot.records.flows.variables import Variables
from surefoot.surfaces.web.addresses import resolve

FORMAT_VERSION = 1
_ERASED = 50  # at least: the field may hold more next time
_PICKED_NOT_TYPED = frozenset({"time", "month", "week", "datetime-local", "color", "range"})
# Maestro's browser is sent each UTF-16 unit by itself, and WebDriver takes some of them for keys.
_UNTYPED_ON_THE_WEB = re.compile("[\0-\t\v-\x1f\ue000-\uf8ff\U00010000-\U0010ffff]")
_END_KEY, _DELETE_KEY = "\ue010", "\ue017"
_SCROLL_MS, _MS_PER_PIXEL = 20_000, 10  # Maestro's own limit is spent on about 2,500 pixels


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
    elif web and start.startswith("http"):
        first = [{"openLink": app}]
    elif web:  # openLink would put "https://" in front
        first = [maestro.launch(relaunch=False, clear_state=False)]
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
        self._is_web = environment.platform == "web"
        self._checks = Checks(environment.platform, self._can_write)
        self._scrolls: list[RouteStep] = []  # since the last command
        self._depth = 0  # of the last thing that Maestro's browser has had in its window
        self.notes: list[str] = []

    def commands(self) -> list[Command]:
        commands: list[Command] = []
        for stage in self._route.stages:
            if isinstance(stage, Checkpoint):
                commands += self._checkpoint(stage)
                continue
            self._checks.note(stage)
            if stage.move.action.verb is Verb.SCROLL:
                self._scrolls.append(stage)
                continue
            steps = self._act(stage)
            commands += [*self._reach(stage.move.action.target, self._best(stage), stage.before), *steps]
            if stage.move.change.navigated and stage.move.action.verb is not Verb.RELOAD:
                self._depth = 0
        return commands

    def _reach(self, element: Element | None, locator: Locator | None, screen: Screen) -> list[Command]:
        """Scroll until the next thing is in view, if it can be known by itself, or else as the run did."""
        scrolls, self._scrolls = self._scrolls, []
        directions = {act.move.action.direction for act in scrolls}
        until: dict[str, object] = {}
        if element and locator and locator.depth is not None:
            # Maestro's window is smaller than ours, so the page may need scrolling where ours did not.
            depth, last, self._depth = locator.depth, self._depth, locator.depth
            is_moved = scrolls or any("more_above" in pane.states for pane in screen.panes)
            if depth == last or (max(depth, last) <= FIRST_WINDOW and not is_moved):
                return []
            place = screen.position(element)
            is_up = place == "above" or (place != "below" and depth < last)
            directions = {"up" if is_up else "down"}
            until = {"timeout": _SCROLL_MS + _MS_PER_PIXEL * abs(depth - last)}
            if is_up and depth > FIRST_WINDOW:  # At the window's top it may lie under a fixed bar.
                until["centerElement"] = True
        if len(directions) == 1 and locator and locator.nth is None and not locator.point:
            way = directions.pop().upper()
            return [{"scrollUntilVisible": {"element": self._selector(locator), "direction": way, **until}}]
        return [maestro.scroll_page(act.move.action.direction) for act in scrolls]

    def _can_write(self, locator: Locator) -> bool:
        """A style sheet selector cannot take a variable."""
        texts = (locator.text, locator.identifier, *locator.holding)
        return (
            not self._variables.holds_input(locator.css)
            and all(map(self._variables.can_write, texts))
            and all(self._can_write(each) for each in (locator.within, locator.option) if each)
        )

    def _best(self, act: RouteStep) -> Locator | None:
        return next(filter(self._can_write, act.locators), None)

    def _selector(self, locator: Locator) -> dict[str, object]:
        return maestro.selector(locator, self._variables.pattern)

    def _tap(self, act: RouteStep, command: str = "tapOn", **where: str) -> Command:
        locator, target = self._best(act), named(act.move.action.target)
        if locator is None:
            raise Inexpressible(f"find {target} again")
        if act.left_field:
            raise Inexpressible(f"reach {target} under the popup of the field before it")
        if locator.point:
            self.notes.append(f"The flow taps {target} by its place, as it has no text or id.")
            return {command: self._selector(locator)}
        return {command: self._selector(locator) | where}

    def _act(self, act: RouteStep) -> list[Command]:
        action = act.move.action
        target, web = action.target, self._is_web
        for obstacle in filter(None, (each.obstacle for each in act.locators)):
            raise Inexpressible(obstacle.replace("{}", named(target) if target else "the field in focus"))
        match action.verb:
            case Verb.CLICK | Verb.TOGGLE:
                return [self._tap(act)]
            # The taps of its browser come too far apart to be a double click.
            case Verb.DOUBLE_CLICK | Verb.RIGHT_CLICK if not web:
                return [self._tap(act, "doubleTapOn" if action.verb is Verb.DOUBLE_CLICK else "longPressOn")]
            case Verb.TYPE if not (
                target and (target.input_type in _PICKED_NOT_TYPED or target.role == "slider")
            ):
                return self._type(act)
            case Verb.SELECT if action.text:
                option = next((each.option for each in act.locators), None) or Locator(action.text.value)
                return [self._tap(act), {"tapOn": self._selector(option)}]
            case Verb.PRESS if key := maestro.press(action.key, self._platform):
                if action.key == "Tab":
                    self.notes.append("The flow presses Tab, for which Maestro before 2.12 types a space.")
                return [self._tap(act), key] if target and "focused" not in target.states else [key]
            case Verb.BACK:
                closing = ["hideKeyboard"] if self._platform == "android" and act.had_keyboard else []
                return [self._tap(act)] if self._platform == "ios" else [*closing, "back"]
            case Verb.GO_TO | Verb.RELOAD:
                return [self._open(act)]
            case Verb.HIDE_KEYBOARD:
                return ["hideKeyboard"]
            case Verb.WAIT:
                return []  # each command waits for its own element
        raise Inexpressible(f"{action.verb.replace('_', ' ')} {action.key or named(target)}")

    def _open(self, act: RouteStep) -> Command:
        address = act.move.action.text
        url = resolve(address.value, act.before.url) if address else act.before.url
        if not address and "#" in url:
            # Maestro has no reload, and opening the same address would only move to its fragment.
            raise Inexpressible("reload a page whose address has a #fragment")
        if self._is_web and not url.startswith("http"):
            raise Inexpressible("go on to an address that is not http or https")
        link, password = self._variables.literal(url), urlsplit(url).password
        if not self._variables.can_write(url) or (password and f":{password}@" in link):
            raise Inexpressible("open an address without writing down the secret in it")
        return {"openLink": link}

    def _type(self, act: RouteStep) -> list[Command]:
        field, text = act.move.action.target, act.move.action.text
        value, is_date = text.value if text else "", bool(field and field.input_type == "date")
        if not self._variables.can_write(value):
            raise Inexpressible("type a text without writing down the secret in it")
        if self._is_web and _UNTYPED_ON_THE_WEB.search(value):
            raise Inexpressible("type an emoji, a tab or another such character into a page")
        if is_date and not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
            raise Inexpressible("set a date that is not written as 2031-03-09")
        commands: list[Command] = []
        if field:
            commands = (
                self._empty(act, field, len(field.value)) if field.value and not is_date else [self._tap(act)]
            )
        if text and value:
            typed = self._variables.typed(text, is_password=bool(field and "password" in field.states))
            commands.append({"inputText": typed})
        return commands

    def _empty(self, act: RouteStep, field: Element, length: int) -> list[Command]:
        """Maestro erases only backwards, from wherever its tap left the cursor."""
        erase = {"eraseText": max(_ERASED, length)}
        if not self._is_web:
            return [self._tap(act, point="80%,70%"), erase]
        if "multiline" in field.states:
            return [self._tap(act), erase, {"inputText": _DELETE_KEY * length}]
        return [self._tap(act), {"inputText": _END_KEY}, erase]

    def _checkpoint(self, checkpoint: Checkpoint) -> list[Command]:
        checks, gap = self._checks.of(checkpoint, is_last=checkpoint is self._route.stages[-1])
        if gap and (self._is_web or not gap.is_in_picture):
            raise Inexpressible(gap.why)
        commands: list[Command] = []
        for check in checks:
            if check.element:
                commands += self._reach(check.element, check.locator, checkpoint.screen)
            commands.append({"assertVisible" if check.element else "assertNotVisible": self._checked(check)})
        if gap:
            # It is optional unless told otherwise, and then can fail nothing.
            assertion = {"assertion": self._variables.sentence(checkpoint.statement), "optional": False}
            commands += [*self._reach(None, None, checkpoint.screen), {"assertWithAI": assertion}]
            self.notes.append(
                "The flow uses assertWithAI, which needs a Maestro Cloud account and uploads a screenshot."
            )
        return commands

    def _checked(self, check: Check) -> dict[str, object]:
        selector, text = self._selector(check.locator), check.locator.text
        is_ticking = check.element and "ticking" in check.element.states
        if is_ticking and "text" in selector and not self._variables.holds_input(text):
            selector["text"] = r"\d+".join(map(maestro.pattern, re.split(r"\d+", text)))
        return selector
