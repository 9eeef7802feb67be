"""Routes full of awkward text. What is written must parse, run none of that text, and hold no input."""

import ast
import re
from contextlib import suppress

import yaml

from benchmarks.fuzz.wordings import SIGNS
from surefoot.core.action import Action, Change, Effect, Move, Source, Text, Verb
from surefoot.core.route import Call, Checkpoint, Environment, Locator, Route, RouteStep, Sighting
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input, Instruction, Plan, PlanSource, Task
from surefoot.records.flows import maestro_flow, playwright_test, surefoot_test
from surefoot.records.flows.variables import Variables
from surefoot.replay.blanks import Blanks
from surefoot.safety.redaction import Redactor
from tests.surfaces.mobile.fake.scripts import evaluate

SECRET = "Zq7.secret+Value"
PIECES = [
    *SIGNS,
    f" {SECRET} ",
    "${boom()}",
    '" + boom() + "',
    "\\E",
    '"""',
    "\u2028",
    "\x85",
    "\ud83d",
    "no",
    "…",
]
VERBS = [Verb.CLICK, Verb.TYPE, Verb.SELECT, Verb.TOGGLE, Verb.PRESS, Verb.SCROLL]


def strings_in(data):
    if isinstance(data, dict | list):
        return [
            text for each in (data.values() if isinstance(data, dict) else data) for text in strings_in(each)
        ]
    return [data] if isinstance(data, str) else []


def check_maestro(flow):
    assert SECRET not in flow
    for text in strings_in(list(yaml.safe_load_all(flow))):
        if "typeof" not in text:  # the fake refuses any script but those that stand for text
            evaluate(text, dict.fromkeys(re.findall(r"MAESTRO_\w+", flow), "v"))


def check_python(source):
    assert SECRET not in source
    assert "boom" not in {each.id for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Name)}
    for each in ast.walk(ast.parse(source)):
        if isinstance(each, ast.Call) and ast.unparse(each.func) == "re.compile":
            re.compile("".join(part.value for part in [each.args[0]] if isinstance(part, ast.Constant)))


def route(chance):
    said = []

    def text():
        said.append("".join(chance.choices(PIECES, k=chance.randint(1, 5))))
        return said[-1]

    def sighting():
        element = Element(f"e{len(said)}", chance.choice(["button", "textbox", "text"]), text(), text())
        calls = [Call("get_by_role", "button", element.name, True), Call("get_by_text", element.name)]
        calls += [Call("filter", element.name, keyword=chance.choice(["has", "has_text"]))]
        found = Locator(element.name, chance.choice(["", text()]), chain=(chance.choice(calls),))
        return Sighting(element, (found,))

    name = chance.choice(["user", "api key", "用户", 'a"b', "a\\"])
    inputs, seen = (Input(name, SECRET),), [sighting() for _ in range(3)]
    screen = Screen(tuple(each.element for each in seen), text(), f"http://app.test/{text()}")
    stages = []
    for element, locators, *_ in seen[1:]:
        verb, typed = chance.choice(VERBS), chance.choice([Text(text()), Text(SECRET, name)])
        action = Action(verb, element, typed if verb in (Verb.TYPE, Verb.SELECT) else None, "Enter")
        stages.append(
            RouteStep(Move(action, Source.LITERAL, Effect.CHANGED, Change()), screen, screen, locators, True)
        )
    whole = Route(Screen(()), (*stages, Checkpoint(text(), (seen[0],), chance.random() < 0.5, screen)))
    goal, environment = text(), Environment(chance.choice(["android", "ios", "web"]), "com.example.app")

    def write():
        redactor = Redactor()
        redactor.add(inputs[0])
        blanks, opening = Blanks(inputs, redactor), maestro_flow.Opening(url=screen.url)
        with suppress(maestro_flow.Inexpressible):
            check_maestro(
                maestro_flow.write_flow(whole, environment, opening, Variables(inputs, redactor.text)).text
            )
        with suppress(maestro_flow.Inexpressible):
            setting = playwright_test.Setting(goal, screen.url, {}, 0, None, {})
            check_python(playwright_test.write_test(whole, setting, blanks))
        task = Task(goal, Plan(PlanSource.STEPS, (Instruction(goal, said[0]),)), inputs=inputs)
        check_python(surefoot_test.write_test(task, "desktop", {"app": [said[1]]}, "r.json", blanks))

    return " | ".join(said), write
