"""The tasks, their seeds, and one episode in a browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from numpy.random import RandomState
from playwright.sync_api import Browser, Page

from ..tasks.hosting import free_port, serving, static_server
from ..tasks.install import files_from_pypi

HERE = Path(__file__).parent
NAMES = sorted((HERE / "names.txt").read_text().split())
HALVES = {"even": NAMES[0::2], "odd": NAMES[1::2]}
SEEDS = 5
SEED_LIMIT = 34  # BrowserGym's limit is written `2 ^ 32`, an exclusive or. So a task's seeds may repeat.


@dataclass(frozen=True)
class Episode:
    page: Page
    sentence: str
    rewards: list[float]

    def reward(self) -> float | None:
        """The raw reward of the episode's first ending, or None if it has not ended."""
        if not self.rewards:
            self.page.wait_for_timeout(200)  # the report may be on its way
        return self.rewards[0] if self.rewards else None


def page_seeds(count: int) -> dict[str, list[int]]:
    """Each task's seeds, as BrowserGym draws them. Fewer than five are the first of those five."""
    draws = RandomState(42)
    drawn = {name: draws.randint(0, SEED_LIMIT, size=max(count, SEEDS))[:count] for name in NAMES}
    return {name: [int(RandomState(s).randint(0, 1_000_000)) for s in seeds] for name, seeds in drawn.items()}


@contextmanager
def site() -> Iterator[str]:
    pages = files_from_pypi("miniwob", "miniwob==1.1.0") / "miniwob" / "html"
    port = free_port()
    with TemporaryDirectory() as folder, serving(static_server(pages, port), port, Path(folder)) as url:
        yield url


@contextmanager
def episode(browser: Browser, url: str, name: str, seed: int) -> Iterator[Episode]:
    rewards: list[float] = []
    with browser.new_context(viewport={"width": 332, "height": 214}) as context:
        page = context.new_page()
        page.expose_function("reportReward", lambda reward: rewards.append(reward))
        page.goto(f"{url}miniwob/{name}.html")
        sentence = page.evaluate((HERE / "episode.js").read_text(), {"name": name, "seed": seed})
        yield Episode(page, sentence, rewards)
