from surefoot.core.action import Action, Effect, Move, Source, Text, Verb
from surefoot.core.decision import Judgement
from surefoot.screens.changes import change_between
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


class Agreeable:
    """A decider that says yes to anything, and points at the element of this name."""

    is_model = False

    def __init__(self, name, holds=True):
        self.name, self.holds, self.asked = name, holds, []

    def judge(self, claim, deadline):
        self.asked.append(claim.text)
        return Judgement(
            self.holds, 0.99, next(each for each in claim.screen.elements if each.name == self.name)
        )


class Model(Agreeable):
    is_model = True
