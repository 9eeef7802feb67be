"""Criteria on real pages, in Chromium."""

import pytest

import surefoot
from benchmarks.judging.run import DEVELOPMENT, judge_screen, screens_of
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web


def test_no_wrong_verdict_on_the_development_screens(page):
    surface = open_web("about:blank", page=page, deadline=Deadline(60))
    outcomes = [each for screen in screens_of(DEVELOPMENT) for each in judge_screen(surface, screen, False)]
    surface.close()
    assert [each for each in outcomes if each.finding.holds is (not each.truth)] == []
    truths = [each.finding.holds for each in outcomes if each.truth]
    assert truths.count(True) >= 0.75 * len(truths)


@pytest.mark.parametrize(
    ("language", "verdicts"),
    [
        (
            "en",
            {
                "the user is logged in and the user list is shown": "PASS",
                "there are 5 users, bob is listed and there is no user named dave": "PASS",
                "carol is in the list": "FAIL",
                "bob was deleted": "UNCERTAIN",
            },
        ),
        ("zh-hans", {"用户列表中有 bob 并且没有错误提示": "PASS", "列表中共有4个用户": "FAIL"}),
    ],
)
def test_django_admin(django_admin, page, language, verdicts):
    site = django_admin(language)
    page.goto(f"{site.url}auth/user/")
    page.fill("#id_username", site.username)
    page.fill("#id_password", site.password)
    page.click("[type=submit]")
    page.wait_for_url("**/admin/auth/user/")
    with surefoot.web(page=page) as ui:
        assert {criterion: ui.check(criterion).verdict for criterion in verdicts} == verdicts
