"""Requests and characters sent to Jev per task: `python -m benchmarks.requests`.

A loopback fake answers, told the right actions, so these figures count what Surefoot sends and say nothing
of Jev's accuracy or speed. Exits with 1 if a task is not done or a target is missed.
"""

import os
import sys
import tempfile
from contextlib import closing

import surefoot
from benchmarks.requests.cases import cases
from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.emulation import VIEWPORT
from surefoot.surfaces.web.opening import BROWSER_FLAGS
from tests.support.django_admin import DjangoAdmin
from tests.support.fake_jev import FakeJev
from tests.support.pages import PageServer


def measure(case, browser, output):
    with FakeJev(case.mind) as fake, browser.new_context(viewport=VIEWPORT) as context:
        os.environ.update(fake.env)
        with surefoot.web(page=context.new_page(), decider="jev", output=output, **case.options) as ui:
            result = ui.do()
    sizes = [len(request.text) for request in fake.requests]
    actions = len(result.steps)
    met = bool(result) and case.is_done(result) and case.target(actions, sizes)
    print(
        f"| {case.name} | {actions} | {len(sizes)} | {sum(sizes):,} | {max(sizes, default=0):,} |", flush=True
    )
    if not met:
        print(f"MISSED: {case.name}: {result.verdict}, {result.message}", file=sys.stderr)
    return met


def main(wanted):
    print("| Task | Actions | Requests | Characters | Largest request |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        PageServer() as server,
        closing(DjangoAdmin(folder)) as admin,
        running_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_browser(), args=BROWSER_FLAGS) as browser,
    ):
        chosen = (case for case in cases(server, admin) if all(word in case.name for word in wanted))
        met = [measure(case, browser, f"{folder}/out") for case in chosen]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
