"""An app of hand-built screens, which the whole loop can run on without a browser."""

from dataclasses import replace

from surefoot.core.action import Receipt, Verb
from tests.support.screens import element, group, screen


class Stage:
    """`on` maps a control's name to the screen that follows it, or to a function that makes one."""

    verbs = frozenset(Verb) - {Verb.HIDE_KEYBOARD}

    def __init__(self, start, on=None):
        self.screen, self.on = start, on or {}
        self.pressed = []  # each control's name, then the first text of its row
        self.held = {}
        self.row = None  # the last in which something was pressed

    def observe(self, deadline):
        return self.screen

    settle = observe

    def act(self, action, deadline):
        target = action.target
        if action.verb in (Verb.TYPE, Verb.SELECT):
            self.held[target.name] = action.text.value
            self._swap(target._replace(value=action.text.value))
        elif action.verb is Verb.TOGGLE:
            self.held[target.name] = "checked" not in target.states
            self._swap(target._replace(states=target.states ^ {"checked"}))
        elif action.verb is Verb.CLICK:
            row = target.group("row")
            self.row = row or self.row
            self.pressed.append(f"{target.name} {self.screen.members(row)[0].name}" if row else target.name)
            then = self.on.get(target.name, self.screen)
            self.screen = then(self) if callable(then) else then
        return Receipt()

    def close(self):
        pass

    def _swap(self, new):
        elements = tuple(new if each.ref == new.ref else each for each in self.screen.elements)
        self.screen = replace(self.screen, elements=elements)


def saying(message, role="status"):
    return lambda stage: screen(list(stage.screen.elements), element(role, message), url=stage.screen.url)


def deleting(stage):
    """The row goes, and so does any dialog."""
    left = [
        each for each in stage.screen.elements if stage.row not in each.groups and not each.group("dialog")
    ]
    shown = [each._replace(states=each.states - {"covered"}) for each in left]
    return screen(shown, element("status", "User deleted"), url=stage.screen.url)


def under_dialog(behind, text, *buttons):
    covered = [each._replace(states=each.states | {"covered"}) for each in behind.elements]
    dialog = group("dialog", element("text", text), [element("button", each) for each in buttons])
    return screen(covered, dialog, url=behind.url)


def profile(
    save="Save", *, save_id="", field="Name", others=("Save and close",), states=(), said="Profile saved"
):
    buttons = [element("button", save, *states, identifier=save_id)] if save else []
    buttons += [element("button", each) for each in others]
    form = group("form", element("textbox", field, value=""), buttons)
    return Stage(screen(element("heading", "Profile"), form), dict.fromkeys([save, *others], saying(said)))


def people(*names, delete="Delete", delete_id="", column="Name"):
    rows = [
        group(
            "row",
            element("text", name, description=column),
            element("text", f"{name.split()[0].lower()}@example.org", description="Email"),
            element("button", delete, identifier=delete_id),
        )
        for name in names
    ]
    return Stage(screen(element("heading", "Users"), group("list", *rows)), {delete: deleting})
