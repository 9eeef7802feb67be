from surefoot.core.action import Action, Effect, Move, Source, Text, Verb
from surefoot.loop.effect import change_between
from tests.support.screens import element, group


def move(verb, target, before, after, text=None, **details):
    action = Action(Verb(verb), target, Text(text) if text else None, **details)
    return Move(action, Source.LITERAL, Effect.CHANGED, change_between(before, after), before.url)


def text(name, *states, **details):
    return element("text", name, *states, **details)


def rows(*names, name=""):
    return group("list", *(group("row", text(each)) for each in names), name=name)


def table(headers, *records):
    cells = (
        (text(cell, description=header) for header, cell in zip(headers, each, strict=True))
        for each in records
    )
    return group("list", *(group("row", *row) for row in cells))
