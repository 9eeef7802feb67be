"""Criteria on real pages, in Chromium."""

import surefoot
from benchmarks.judging.run import SETS, judge_screen, screens_of
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web


def test_no_wrong_verdict_on_the_development_screens(page):
    surface = open_web("about:blank", page=page, deadline=Deadline(60))
    screens = [screen for path in SETS[:3] for screen in screens_of(path)]
    outcomes = [each for screen in screens for each in judge_screen(surface, screen, False)]
    surface.close()
    assert [each for each in outcomes if each.finding.holds is (not each.truth)] == []
    truths = [each.finding.holds for each in outcomes if each.truth]
    assert truths.count(True) >= 0.8 * len(truths)


def test_django_admin(django_admin, page):
    verdicts = {
        "the user is logged in and the user list is shown": "PASS",
        "there are 5 users, bob is listed and there is no user named dave": "PASS",
        "用户列表中有 bob 并且没有错误提示": "PASS",
        "carol is in the list": "UNCERTAIN",
        '"carol" is in the list': "FAIL",
        "列表中共有4个用户": "FAIL",
        "bob was deleted": "UNCERTAIN",
    }
    site = django_admin("zh-hans")
    page.goto(f"{site.url}auth/user/")
    page.fill("#id_username", site.username)
    page.fill("#id_password", site.password)
    page.click("[type=submit]")
    page.wait_for_url("**/admin/auth/user/")
    with surefoot.web(page=page) as ui:
        assert {criterion: ui.check(criterion).verdict for criterion in verdicts} == verdicts
