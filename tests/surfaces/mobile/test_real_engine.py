"""Maestro's real parser, JavaScript, selectors and Chromium driver. It is one test, to start one JVM."""

import json
import re

import psutil
import pytest
import yaml

from benchmarks.flows import replays
from benchmarks.flows.site import CASES, Site
from surefoot.language import maestro
from surefoot.surfaces.mobile.tree import parse
from tests.surfaces.mobile import engine
from tests.surfaces.mobile.engine import shapes
from tests.surfaces.mobile.fake import flows as fake
from tests.surfaces.mobile.fake.browser import Browser

pytestmark = pytest.mark.skipif(bool(engine.missing()), reason=f"Maestro's engine needs {engine.missing()}")

REPLAYED = ("form with an input",)
MALFORMED = ["- back", "name: a\n---\n- back", "url: a\n---\n"]
MALFORMED += [f"url: a\n---\n- {command}" for command in ("tapIt: {text: a}", "tapOn: {txt: a}")]
ODD_PAGE = """<p style="visibility: hidden">Unseen</p><div style="height: 0">Flat</div><p hidden>Gone</p>
<label for="a">\n\tName</label><input id="a" placeholder="Yours"><select name="b"><option>One</select>
<iframe srcdoc="<b title=c>Framed</b>"></iframe><p style="margin-top: 900px">Far</p>"""


def complaint(parser, flow):
    with pytest.raises((engine.Failed, fake.Failed)) as raised:
        parser(flow)
    return re.sub(r" at \S+$", "", str(raised.value))


def outline(hierarchy):
    return [(each.text.strip(), each.identifier) for each in parse(json.dumps(hierarchy), "web").nodes]


def test_the_shapes_use_all_that_the_fake_takes():
    """The fake refuses all else, so no other test can write a command that the real parser has not had."""
    commands = [each for flow in shapes.flows() for each in fake.parse(flow)[1]]
    assert {name for name, _ in commands} == {*fake.KEYS, *fake.SCALARS, *fake.BARE}
    keys = {key for _, given in commands if isinstance(given, dict) for key in given}
    assert keys == set().union(*fake.KEYS.values())


def test_on_the_real_engine(page, pages, subtests):
    written = {name: replays.write(CASES[name], pages, page).flow for name in REPLAYED}
    with engine.running() as real:
        with subtests.test("every shape is parsed"):
            for flow in shapes.flows():
                assert real.parse(flow) == 1 + len(list(yaml.safe_load_all(flow))[1])
        with subtests.test("text stays text"):
            for text in (shapes.AWKWARD, "${a", "${a$b}", "\\${1 + 1}"):
                assert real.evaluate(maestro.literal(text)) == text
                assert real.evaluate(maestro.pattern(text)) == maestro.pattern(text)
        with subtests.test("the fake refuses a flow in the same words"):
            for flow in MALFORMED:
                assert complaint(fake.parse, flow) == complaint(real.parse, flow)
        for name, flow in written.items():
            with subtests.test(f"{name} replays, and fails when broken"):
                outcome, said = replays.replay(CASES[name], flow, pages, real)
                assert (outcome, said[:18]) == (replays.GOOD, "Assertion is false"), (said, flow)
        with subtests.test("the fake reads a page alike"):
            url = Site(pages, {"page": ODD_PAGE}).url
            assert real.run(maestro.flow({"url": url}, [{"openLink": url}])) is None
            page.goto(url)
            assert outline({"elements": Browser(page).tree()}) == outline(real.read())
        started = psutil.Process(real.process.pid).children(recursive=True)
        assert any(engine.LOOPBACK_ONLY in " ".join(each.cmdline()) for each in started)
