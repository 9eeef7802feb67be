"""The docs' examples, run as they are written but for the app's address."""

import os
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

import surefoot
from tests.docs.reading import blocks, commands
from tests.support.desktop import require
from tests.surfaces.mobile.conftest import maestro  # noqa: F401
from tests.surfaces.mobile.fake.bench import replay

ADDRESS = re.compile(r"(?:http://)?(?:localhost|127\.0\.0\.1):8000")


@pytest.fixture
def shop(pages):
    html = Path(__file__).with_name("shop.html").read_text("utf-8")
    for path in ("/", "/orders/12"):
        pages.add(html, path)
    return pages.url("")


def at(address, example):
    return ADDRESS.sub(address, example)


def test_the_readmes_command_takes_the_steps_that_it_shows(command, django_admin):
    site = django_admin()
    arguments = next(each for each in commands("README.md") if each[0] == "verify")
    address = site.url.removesuffix("/admin/")
    finished = command(*(at(address, each) for each in arguments), env={"ADMIN_PASSWORD": site.password})
    assert site.memberships() == {("bob", "Editors")}
    outline = re.compile(r"^ +\d+\. (.*) -> |^(PASS) ", re.MULTILINE)
    assert outline.findall(finished.stderr) == outline.findall(blocks("README.md", "console")[-1])


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_python_examples(page, shop, monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "Zq7-shop")
    exec(at(shop, blocks(page, "python")[0]), {})


def test_the_suite_and_the_python_tests(command, shop, pages):
    Path("shop.surefoot.yaml").write_text(at(shop, blocks("docs/suites.md", "yaml")[0]), "utf-8")
    Path("test_shop.py").write_text(at(shop, blocks("docs/suites.md", "python")[0]), "utf-8")
    Path("conftest.py").write_text("from tests.support.browser import browser_window, chromium, page")
    environment = {"SHOP_PASSWORD": "Zq7-shop", "PYTHONPATH": str(Path(__file__).parents[2])}
    finished = command("-m", "pytest", "-p", "no:playwright", program=sys.executable, env=environment)
    assert "4 passed" in finished.stdout, finished.stdout
    assert [each.query for each in pages.received("/deleted")] == [{"order": "13"}]


def test_the_recording_command(command, shop):
    arguments = [at(f"{shop}/?inside", each) for each in commands("docs/replay.md")[0]]
    assert command(*arguments).json["replay"]["written"]


def test_the_emitted_test(page, shop, monkeypatch):
    for name, value in {"START_URL": shop, "INPUT_USER": "ann", "INPUT_PASSWORD": "Zq7-shop"}.items():
        monkeypatch.setenv(name, value)
    names = {"os": os, "pytest": pytest, "Page": Page, "expect": expect}
    exec(blocks("docs/replay.md", "python")[0], names)
    names["test_log_in"](page)


def test_the_phone_examples(command, maestro):  # noqa: F811
    maestro.start_at("android")
    assert command(*commands("docs/mobile.md")[1]).json["artifacts"]["flow"]
    maestro.start_at("android")
    Path("flow.yaml").write_text(blocks("docs/flows.md", "yaml")[0], "utf-8")
    assert replay(Path("flow.yaml"), maestro.phone("android"), MAESTRO_PHONE="15500001111") is None
    maestro.start_at("android", "home", "settings", user="ann")
    exec(blocks("docs/mobile.md", "python")[0], {"surefoot": surefoot})


def test_the_desktop_example(desktop):
    require("featherpad")
    exec(blocks("docs/desktop.md", "python")[0], {"surefoot": surefoot})
