"""A browser takes longer to start than the loop takes to load, so the two are done side by side."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from surefoot.api.deciders import decider_name

if TYPE_CHECKING:
    from surefoot.api.options import Options

_NEEDED = ("loop.run", "course.guide", "deciders.reader.decider", "records.taught", "records.report.run")
_FOR_FREE_WORDING = ("deciders.reader.acting", "deciders.reader.goals.frames")


@contextmanager
def preloading(options: Options) -> Iterator[None]:
    """Only caches are filled. Whatever fails here fails again in the run, and is reported there."""
    texts = [text for text in (options.goal, *(step.goal for step in options.steps or ())) if text]
    import_module("playwright.sync_api")  # first, since the browser cannot start without it
    with ThreadPoolExecutor(1) as pool:
        if texts:
            pool.submit(_load, texts, options.criterion, is_keyless=decider_name(options) == "local")
        yield


def _load(texts: list[str], criterion: str | None, *, is_keyless: bool) -> None:
    from surefoot.checks.criteria import read_criterion
    from surefoot.deciders.reader.model import Reader
    from surefoot.language import tone
    from surefoot.language.meaning import terms
    from surefoot.steps.parsing import parse

    is_free = not all(parse(text).steps for text in texts)
    if is_free and is_keyless:
        Reader().start()
    for name in (*_NEEDED, *(_FOR_FREE_WORDING if is_free and is_keyless else ())):
        import_module(f"surefoot.{name}")
    if criterion:
        read_criterion(criterion)
    # Any text has these compile their word lists.
    for read in (terms, tone.is_refusal, tone.is_success, tone.is_pending, tone.is_empty_result):
        read(texts[0])
