"""A page of a few lines that keeps a list of what was done to it. That list is the judge."""

import pytest

import surefoot

SCRIPT = """<p role=status id=out></p><script>
const hits = []
function hit(what, said = `Done: ${what}`) { hits.push(String(what)); out.textContent = said }
</script>"""
DONE = "status: Done"


class App:
    def __init__(self, page, pages):
        self.page, self.pages = page, pages

    def run(self, html, goal=None, decider="jev", **options):
        with surefoot.web(self.pages.add(html + SCRIPT), page=self.page, decider=decider) as ui:
            return ui.do(goal, **options)

    @property
    def hits(self):
        return self.page.evaluate("hits")


@pytest.fixture
def app(page, pages):
    return App(page, pages)


def button(label, said=None):
    return f"""<button onclick="hit('{label}'{f", '{said}'" if said else ""})">{label}</button>"""


def overriding(mind, **answers):
    """A mind for FakeJev that gives these answers to the questions of these names."""

    def amended(state, name, question):
        answer = answers.get(name)
        if answer is None:
            return mind(state, name, question)
        return answer(state, question) if callable(answer) else answer

    return amended
