"""Every shape of flow that Surefoot writes, from the code that writes it."""

import json
from contextlib import suppress
from itertools import product

from surefoot.core.action import Action, Change, Effect, Move, Source, Text, Verb
from surefoot.core.errors import Obstructed
from surefoot.core.route import Checkpoint, Environment, Locator, Route, RouteStep, Sighting
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.language import maestro
from surefoot.records.flows.maestro_flow import Inexpressible, Opening, write_flow
from surefoot.records.flows.variables import Variables
from surefoot.surfaces.mobile.gestures import gestures
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.tree import parse
from tests.surfaces.mobile.fake.app import App
from tests.surfaces.mobile.fake.shapes import Android

AWKWARD = 'no: "0123" ${boom()} \\E (a|b)* 验\u2028'
SECRET = "Zq7.secret+Value"
ROW = Locator(AWKWARD, above=2)
LOCATORS = (
    Locator(AWKWARD, "id", nth=1),
    Locator(SECRET, checked=False, selected=True, enabled=False, focused=True, depth=2000),
    Locator("Total", above=1, holding=("45", AWKWARD), within=ROW, depth=900),
    Locator(css='html, :root:has(a[name="b"]:checked) *', within=Locator("On", within=ROW)),
    Locator(point=(50, 7)),
)
FIELD = Element("e1", "textbox", "Name", "old")
SCREEN = Screen((FIELD,), url="http://127.0.0.1/")


def _actions(target):
    yield from (Action(verb, target, destination=target) for verb in Verb if verb is not Verb.TYPE)
    yield from (Action(Verb.SCROLL, direction=way) for way in ("up", "left"))
    yield from (Action(Verb.PRESS, key=key) for key in ("Enter", "Backspace", "Tab", "Escape"))
    for verb, text in product((Verb.TYPE, Verb.SELECT), (Text(AWKWARD), Text(SECRET, "user"))):
        yield Action(verb, target, text)


def _emitted(platform, opening):
    def write(stages):
        variables = Variables([Input("user", SECRET)], lambda text: text.replace(SECRET, "{user}"))
        environment = Environment(platform, "com.example.app", reads_web_views=platform == "android")
        return write_flow(Route(SCREEN, tuple(stages)), environment, opening, variables).text

    steps = []
    for action, locator in product(_actions(FIELD), LOCATORS):
        move = Move(action, Source.LITERAL, Effect.CHANGED, Change())
        step = RouteStep(move, SCREEN, SCREEN, (locator,), True, found_before=lambda locator: [10])
        with suppress(Inexpressible):
            write([step])
            steps.append(step)
    seen = tuple(Sighting(Element("e2", "text", "Done"), (each,)) for each in LOCATORS[:-1])
    gone = Checkpoint(AWKWARD, (), False, SCREEN, (AWKWARD,), lambda locator: [])
    unprovable = [] if platform == "web" else [Checkpoint(AWKWARD, (), False, SCREEN, None)]
    return write([Checkpoint("", seen, True, SCREEN), steps[0], gone, *unprovable, *steps])


def _live():
    """The commands of single steps, on a screen with a field, its keyboard and buttons."""
    app = App(["home", "notes"], focus="note", keyboard=True, fields={"note": "old"})
    view = Screens().view(parse(json.dumps({"elements": Android().tree(app, 1, False)})))
    commands = [{"waitForAnimationToEnd": {"timeout": 500}}, {"takeScreenshot": "screen"}]
    for action in (action for target in view.screen.usable for action in _actions(target)):
        with suppress(Obstructed):
            commands += [each.command for each in gestures(action, view)]
    return maestro.flow(maestro.header("any", web=False), commands)


def flows():
    return [
        _emitted("android", Opening(launched=True, clear_state=True)),
        _emitted("ios", Opening(launched=True)),
        _emitted("web", Opening(url=SCREEN.url)),
        _live(),
    ]
