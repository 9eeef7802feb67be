import io
import wave

import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.loop.effect import outcome_of
from surefoot.surfaces.web import open_web


class Tester:
    """Works a surface as the loop does: observe, act, settle."""

    def __init__(self, surface):
        self.surface = surface
        self.screen = None
        self.look()

    def look(self):
        self.screen = self.surface.observe(Deadline(30))
        return self.screen

    def get(self, name, role=None):
        """The one element with that name; a control, if text has it too."""
        found = [e for e in self.screen.elements if e.name == name and role in (None, e.role)]
        found = [element for element in found if element.is_control] or found
        assert len(found) == 1, (name, [(e.role, e.name) for e in self.screen.elements])
        return found[0]

    def act(self, verb, target=None, text=None, **options):
        target = self.get(target) if isinstance(target, str) else target
        action = Action(Verb(verb), target, None if text is None else Text(text), **options)
        self.receipt = self.surface.act(action, Deadline(30))
        before, self.screen = self.screen, self.surface.settle(Deadline(30))
        self.effect, _ = outcome_of(action, before, self.screen, self.surface.bystanders())
        return self.screen

    def click(self, target):
        return self.act("click", target)

    def run(self, script):
        return self.surface.page.evaluate(script)

    def until(self, condition):
        deadline = Deadline(20)
        while not condition(self.look()):
            self.surface.act(Action(Verb.WAIT, seconds=0.1), deadline)

    @property
    def texts(self):
        return [e.name for e in self.screen.elements if not e.is_control and e.in_sight]

    @property
    def outline(self):
        return [(element.role, element.name) for element in self.screen.elements]


@pytest.fixture
def show(page, pages):
    """Opens HTML or a URL. `late` loads it first, as a user's own test would."""
    surfaces = []

    def open_page(content, *, late=False, **options):
        url = content if content.startswith("http") else pages.add(content)
        if late:
            page.goto(url)
        surfaces.append(open_web(None if late else url, page=page, deadline=Deadline(30), **options))
        return Tester(surfaces[-1])

    yield open_page
    for surface in surfaces:
        surface.close()


@pytest.fixture
def sound(pages):
    """Two seconds of silence."""
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 8000 * 2))
    return pages.add(data.getvalue(), "/lesson.wav")
