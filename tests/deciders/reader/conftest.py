import pytest

import surefoot

RECORDER = """<script>
  const sent = [];
  const say = (text) => (document.querySelector("[role=status]").textContent = text);
  addEventListener("submit", (event) => {
    event.preventDefault();
    sent.push(Object.fromEntries(new FormData(event.target)));
    say("Saved successfully");
  });
</script><p role="status"></p>"""


@pytest.fixture
def sent_by(page, pages, monkeypatch):
    """The verdict, and all that the page was sent."""
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")

    def run(body, goal, **options):
        with surefoot.web(pages.add(RECORDER + body), page=page) as ui:
            return ui.do(goal, yes=True, max_steps=9, **options).verdict, page.evaluate("sent")

    return run
