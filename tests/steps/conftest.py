import pytest

import surefoot
from surefoot.deciders.reader.decider import ReaderDecider

SCRIPT = """<p role=status id=out></p><script>
const hits = []
function hit(what) { hits.push(String(what)); out.textContent = `Step ${hits.length} is done` }
</script>"""


class App:
    def __init__(self, page, pages):
        self.page, self.pages = page, pages

    def add(self, html, *path):
        return self.pages.add(html + SCRIPT, *path)

    def open(self, html):
        self.ui = surefoot.web(self.add(html), page=self.page)
        return self.ui

    def run(self, html, goal=None, **options):
        with self.open(html) as ui:
            return ui.do(goal, **options)

    @property
    def hits(self):
        return self.page.evaluate("hits")

    def value(self, selector):
        return self.page.input_value(selector)


@pytest.fixture
def app(page, pages, monkeypatch):
    for method in ("decide", "divide"):
        monkeypatch.setattr(ReaderDecider, method, lambda *_: pytest.fail("the decider was asked"))
    return App(page, pages)
