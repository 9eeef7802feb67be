"""The installed command on Django's admin, through the fake. The database is the judge."""

import pytest

from tests.cli.test_django_admin import NEW_PASSWORD, WORDING, Admin
from tests.support.django_scripts import oracle
from tests.support.leaks import spellings_in


@pytest.fixture(params=WORDING)
def admin(request, command, django_admin):
    return Admin(command, django_admin(request.param), WORDING[request.param])


def check_requests(finished, jev, admin):
    result = finished.json
    assert (finished.code, result["decider"], result["models"]) == (0, "jev", ["jev-1.14.0"]), finished.stderr
    assert jev.refusals == []
    # One for each action, and one to see that the last has worked.
    assert result["usage"]["requests"] == len(jev.requests) <= len(result["steps"]) + 1
    assert result["usage"]["input_tokens"] == jev.input_tokens
    assert result["usage"]["cost"] == pytest.approx(jev.input_tokens * 0.042e-6)
    assert {request.port for request in jev.requests} == {jev.greetings[0].port}
    for secret in (admin.site.password, NEW_PASSWORD):
        assert spellings_in(jev.everything_sent, secret) == []


def test_adding_a_user_and_putting_them_in_a_group(admin, jev):
    jev.mind = oracle("dana")
    finished = admin.verify("add", "group", name="dana")
    assert admin.site.memberships() == {("dana", "Editors")}, finished.stderr
    check_requests(finished, jev, admin)


def test_searching_for_a_user_and_deleting_them(admin, jev):
    jev.mind, before = oracle("bob"), admin.site.users()
    finished = admin.verify("list", "search", "delete", name="bob", criterion="deleted", allow="delete")
    assert admin.site.users() == before - {"bob"}, finished.stderr
    check_requests(finished, jev, admin)


def test_a_wrong_password_fails(command, django_admin, jev):
    jev.mind, admin = oracle(""), Admin(command, django_admin("en"), WORDING["en"])
    finished = admin.verify(password="n0t-the-0ne")
    assert (finished.code, finished.json["reason"]) == (1, "app_refused")
    assert spellings_in(jev.everything_sent, "n0t-the-0ne") == []
