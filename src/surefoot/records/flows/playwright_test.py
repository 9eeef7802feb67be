"""A route as a pytest-playwright test that needs no Surefoot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import urlsplit

from surefoot.core.action import SENDING, Effect, Text, Verb
from surefoot.core.route import Checkpoint, Locator, Route, RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.task import LIKENESS
from surefoot.records.flows.maestro_flow import Inexpressible
from surefoot.records.flows.playwright_access import headers_fixture, login_fixture
from surefoot.records.flows.playwright_source import Source
from surefoot.records.flows.python import Blanking, Environment, function_name, literal
from surefoot.surfaces.web.addresses import missing_scheme, site_of

_CLICKS = {Verb.CLICK: "click()", Verb.DOUBLE_CLICK: "dblclick()", Verb.HOVER: "hover()"}
_CLICKS[Verb.RIGHT_CLICK] = 'click(button="right")'
_WHEEL = {"down": "0, 600", "up": "0, -600", "right": "600, 0", "left": "-600, 0"}
_SLACK = 100  # ms
_PICKED = frozenset({"date", "time", "month", "week", "datetime-local"})
_ANSWERING = '''
@contextmanager
def answering(page, *replies):
    """Answer the browser's own dialogs in turn: text accepts one, and None dismisses it."""
    messages = []

    def answer(dialog):
        reply = replies[len(messages)]
        messages.append(" ".join(dialog.message.split()))
        dialog.dismiss() if reply is None else dialog.accept(reply or dialog.default_value)

    page.on("dialog", answer)
    with page.expect_event("dialog", lambda _: len(messages) == len(replies)):
        yield messages
    page.remove_listener("dialog", answer)

'''


class Setting(NamedTuple):
    """Where the run began and ended."""

    goal: str
    url: str
    context: Mapping[str, str | bool]  # arguments of the browser's context
    last_tab: int
    login: tuple[str, str] | None  # the inputs that hold the user's name and password of an HTTP sign-in
    headers: Mapping[str, str]  # the input that holds each header's value


def write_test(route: Route, setting: Setting, blanks: Blanking) -> str:
    environment = Environment(blanks.values)
    body = list(_Writer(route, setting, blanks, environment).lines())
    url = environment.expression(blanks.blank_seen(setting.url, is_data=False))
    goal, viewport = blanks.blank_words(setting.goal), route.start.viewport
    context = (
        [f'viewport={{"width": {viewport.width:.0f}, "height": {viewport.height:.0f}}}'] if viewport else []
    )
    context += [
        f"{name}={literal(value) if isinstance(value, str) else value}"
        for name, value in setting.context.items()
        if value
    ]
    # A token in the address is not written down, so the address must be given.
    start = 'os.environ["START_URL"]' if LIKENESS.search(url) else f'os.environ.get("START_URL") or {url}'
    opening = [f"page.goto({start})"]
    if any("urljoin(start, " in line for line in body):
        opening = [f"start = {start}", "page.goto(start)"]
    answers = any("with answering(" in line for line in body)
    fixtures = [login_fixture(setting.login, start, environment)] if setting.login else []
    if setting.headers:
        site = environment.expression(blanks.blank_seen(site_of(setting.url), is_data=False))
        fixtures.append(headers_fixture(setting.headers, start, site, environment))
    uses = {
        "contextlib": {"contextmanager": answers, "suppress": bool(setting.headers)},
        "urllib.parse": {"urljoin": any("urljoin(" in line for line in body), "urlsplit": bool(fixtures)},
    }
    imports = {module: ", ".join(filter(names.__getitem__, names)) for module, names in uses.items()}
    lines = [
        *environment.heading(),
        "import os",
        *(["import re"] if any("re.compile(" in line for line in body) else []),
        *(f"from {module} import {names}" for module, names in imports.items() if names),
        f"\nimport pytest\nfrom playwright.sync_api import {'Error, ' * bool(setting.headers)}Page, expect\n",
        *fixtures,
        _ANSWERING if answers else "",
        f"@pytest.mark.browser_context_args({', '.join(context)})",
        f"def {function_name(goal)}(page: Page) -> None:",
        f"    {literal(goal)}",
        *(f"    {line}" for line in (*opening, *body)),
    ]
    return "\n".join([*lines, ""])


class _Writer:
    def __init__(self, route: Route, setting: Setting, blanks: Blanking, environment: Environment) -> None:
        self._route, self._setting, self._blanks, self._environment = route, setting, blanks, environment
        self._source = Source(blanks, environment)
        self._tabs = [self._tab_at(0)]

    def lines(self) -> Iterator[str]:
        stages, start, acts = self._route.stages, self._route.start, list[RouteStep]()
        if any(self._tab_at(at) != self._tabs[0] for at in range(len(stages) + 1)):
            yield "tabs = [page]"
        for at, stage in enumerate(stages):
            if isinstance(stage, Checkpoint):
                yield from self._checkpoint(stage, acts, start)
                start, acts = stage.screen, []
            elif not _is_native(stage.move.action.target):
                yield from _pause_before(stage, acts)
                acts.append(stage)
                yield from self._act(stage, at)

    def _tab_at(self, at: int) -> int:
        """Of the first stage from there on that tells."""
        for stage in self._route.stages[at:]:
            sighted = (locator for each in getattr(stage, "witnesses", ()) for locator in each.locators)
            for locator in stage.locators if isinstance(stage, RouteStep) else sighted:
                return locator.tab
        return self._setting.last_tab

    def _act(self, act: RouteStep, at: int) -> Iterator[str]:
        *lines, last = self._action(act) or [""]
        waits, then = [], []
        if replies := self._replies(act, self._route.stages[at + 1 :]):
            waits.append(f"answering(page, {', '.join(replies)}) as messages")
        tab = self._tab_at(at + 1)
        if tab not in self._tabs:
            self._tabs.append(tab)
            waits.append("page.context.expect_page() as opened")
            then = ["page = opened.value", "tabs.append(page)"]
        elif tab != self._tab_at(at):
            then = [f"page = tabs[{self._tabs.index(tab)}]"]
        if act.move.effect is Effect.NAVIGATED:
            then.append("page.wait_for_load_state()")
        yield from lines
        yield from [f"with {', '.join(waits)}:", f"    {last or 'pass'}"] if waits else filter(None, [last])
        yield from then

    def _replies(self, act: RouteStep, later: Sequence[RouteStep | Checkpoint]) -> list[str]:
        """To the browser's own dialogs that the action raised."""
        replies, typed, screen = [], '""', act.after
        for stage in (each for each in later if isinstance(each, RouteStep)):
            action = stage.move.action
            if action.target is None or not _is_native(action.target):
                break
            screen = stage.after
            if action.text:
                typed = self._typed(stage)
            else:
                refuses = action.target.ref.endswith("dismiss") or action.key == "Escape"
                replies.append("None" if refuses else typed)
                typed = '""'
        return replies + ["None"] * any(map(_is_native, screen.elements[-1:]))

    def _action_on_page(self, act: RouteStep, locator: Locator) -> list[str] | None:
        """None for an action that needs its target found."""
        action = act.move.action
        target, verb = action.target, action.verb
        if verb is Verb.WAIT:
            return []  # each locator waits for its own element
        if verb is Verb.BACK:
            return ["page.go_back()"]
        if verb in (Verb.GO_TO, Verb.RELOAD):
            if any(map(_is_native, act.after.elements[-1:])):
                raise Inexpressible("answer a dialog that is raised while it waits for a page to load")
            return [f"page.goto({self._address(act)})" if verb is Verb.GO_TO else "page.reload()"]
        if verb is Verb.PRESS and not locator.chain:
            return [f"page.keyboard.press({literal(action.key)})"]
        if verb is Verb.TYPE and target is None:
            return [f"page.keyboard.type({self._typed(act)})"]
        if verb is Verb.SCROLL:
            x, y = target.box.center if target and target.box else (0, 0)
            return [
                *([f"page.mouse.move({x:.0f}, {y:.0f})"] if x else []),
                f"page.mouse.wheel({_distance_scrolled(act)})",
            ]
        return None

    def _action(self, act: RouteStep) -> list[str]:
        target, verb = act.move.action.target, act.move.action.verb
        locator = next(iter(act.locators), Locator())
        if (lines := self._action_on_page(act, locator)) is not None:
            return lines
        if target is None or not locator.chain:
            raise Inexpressible(f'find "{target.name if target else verb}", which only the pixels show')
        is_data = any(call.keyword for call in locator.chain) or target.group("row") is not None
        found = self._source.locator(locator.chain, is_data=is_data)
        first = [f"{self._source.locator(locator.hovered, is_data=True)}.hover()"] if locator.hovered else []
        if act.left_field:
            first.append(f'{found}.evaluate("() => document.activeElement.blur()")  # a popup covers it')
        if verb is Verb.TYPE and target.input_type in ("parts", "boxes"):
            part = f'{found}.locator("input, [role=spinbutton]").first'
            return [*first, f"{part}.focus()", f"page.keyboard.type({self._typed(act)})"]
        if verb is Verb.TYPE and target.takes_text and locator.holds == "drawing":
            keys = ('press("ControlOrMeta+a")', 'press("Delete")', f"insert_text({self._typed(act)})")
            return [*first, f"{found}.click()", *(f"page.keyboard.{each}" for each in keys)]
        if verb is Verb.UPLOAD and target.role != "file":
            chosen = f"chooser.value.set_files({self._typed(act)})"
            return [*first, "with page.expect_file_chooser() as chooser:", f"    {found}.click()", chosen]
        if verb in _CLICKS and locator.boxed:
            found += f'.locator("xpath={"/".join([".."] * locator.boxed)}")'
        if verb is Verb.PRESS and target.takes_text and locator.holds == "drawing":
            found += '.locator("textarea").first'
        return [*first, f"{found}.{self._method(act, target)}"]

    def _address(self, act: RouteStep) -> str:
        """One on the site where the test starts follows START_URL."""
        text = act.move.action.text or Text("")
        given, blanked = text.value.strip(), self._blanks.blank_typed(text).strip()
        scheme = missing_scheme(given)
        there, start = urlsplit(scheme + given), urlsplit(self._setting.url)
        if LIKENESS.search(blanked) or (there.password and f":{there.password}@" in blanked):
            raise Inexpressible("open an address without writing down the password or token in it")
        if not there.scheme:
            return f"urljoin(page.url, {self._environment.expression(blanked)})"
        origin, whole = f"{start.scheme}://{start.netloc}", scheme + blanked
        rest = whole.removeprefix(origin)
        if there[:2] == start[:2] and rest != whole and not rest.startswith("//"):
            return f"urljoin(start, {self._environment.expression('/' + rest.removeprefix('/'))})"
        return self._environment.expression(whole)

    def _typed(self, act: RouteStep) -> str:
        text = act.move.action.text
        blanked = self._blanks.blank_typed(text) if text else ""
        if LIKENESS.search(blanked):
            raise Inexpressible("type a text without writing down the secret in it")
        return self._environment.expression(blanked)

    def _method(self, act: RouteStep, target: Element) -> str:
        action, now = act.move.action, act.after.by_ref.get(target.ref)
        text = self._typed(act)
        match action.verb:
            case Verb.TOGGLE if now and act.locators[0].chain[-1].method in (
                "get_by_role",
                "get_by_label",
            ):
                return "check()" if "checked" in now.states else "uncheck()"
            case Verb.TYPE if target.role == "slider" and not target.input_type:
                raise Inexpressible(f'set the slider "{target.name}"')
            case Verb.TYPE if target.input_type in _PICKED and now and "os.environ" not in text:
                return f"fill({literal(now.value or '')})"
            case Verb.TYPE:
                return f"fill({text})"
            case Verb.SELECT if action.text:
                held = (target.value or "").split("\n") if "multiple" in target.states else []
                labels = ", ".join(
                    self._source.text(each) for each in (*filter(None, held), action.text.value)
                )
                force = "" if act.locators[0].shown else ", force=True"
                return f"select_option(label={f'[{labels}]' if any(held) else labels}{force})"
            case Verb.PRESS:
                return f"press({literal(action.key)})"
            case Verb.UPLOAD:
                return f"set_input_files({text})"
            case Verb.DRAG if act.locators[1:]:
                return f"drag_to({self._source.locator(act.locators[1].chain, is_data=True)})"
            case Verb.DRAG:
                raise Inexpressible(f'find where "{target.name}" was dropped')
        return _CLICKS.get(action.verb, "click()")

    def _checkpoint(self, checkpoint: Checkpoint, acts: list[RouteStep], start: Screen) -> list[str]:
        told = [each.element for each in checkpoint.witnesses if _is_native(each.element)]
        lines = [f"assert {self._source.text(each.name)} in messages" for each in told if not each.is_control]
        lines = lines or self._source.assertions(checkpoint, acts, start)
        if not lines:
            raise Inexpressible(f"check that {checkpoint.statement}")
        return lines


def _pause_before(act: RouteStep, earlier: Sequence[RouteStep]) -> Iterator[str]:
    """An editor may hand its text to the form on a timer, and show nothing that a test could wait for."""
    filling = takewhile(lambda each: each.move.action.verb not in SENDING, reversed(earlier))
    delay = max((each.delay for each in filling if each.move.action.verb is Verb.TYPE), default=0)
    if delay and act.move.action.verb in SENDING:
        yield f"page.wait_for_timeout({delay + _SLACK})  # the app takes in typed text on a timer"


def _distance_scrolled(act: RouteStep) -> str:
    action = act.move.action
    panes = [
        each
        for each in (action.target, *act.after.panes)
        if each and action.target and each.ref == action.target.ref
    ]
    if action.until is None or len(panes) < 2:
        return _WHEEL[action.direction]
    was, now = ([int(number) for number in (each.value or "0,0").split(",")] for each in panes)
    return f"{now[0] - was[0]}, {now[1] - was[1]}"


def _is_native(element: Element | None) -> bool:
    return element is not None and element.ref.startswith("dialog")
