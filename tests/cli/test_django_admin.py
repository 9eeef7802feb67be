"""The installed command on Django's own admin, with no key. The database is the judge."""

from pathlib import Path
from urllib.parse import quote_plus

import pytest

NEW_PASSWORD = "c0bble-st0nes!"
WORDING = {
    "en": {
        "log in": "Log in",
        "add": "Add a user named {name} with the password {new_password}",
        "group": "Put the user dana in the group Editors and save",
        "list": "Open the list of users",
        "search": "Search for {name}",
        "delete": "Delete the user {name}",
        "deleted": "a message says that the user was deleted",
        "wrong password": '"Please enter the correct username and password" is shown',
        "duplicate": "an error says that a user with that username already exists",
    },
    "zh-hans": {
        "log in": "登录",
        "add": "新增一个名为 {name} 的用户，密码为 {new_password}",
        "group": "把用户 dana 加入 Editors 组并保存",
        "list": "打开用户列表",
        "search": "搜索 {name}",
        "delete": "删除用户 {name}",
        "deleted": "页面提示删除成功",
        "wrong password": "页面显示“请输入一个正确的”",
        "duplicate": "提示已存在一位使用该名字的用户",
    },
}


class Admin:
    def __init__(self, command, site, words):
        self.command, self.site, self.words = command, site, words

    def verify(self, *steps, name="", criterion=None, password=None, **flags):
        inputs = {**self.site.inputs, "password": password or self.site.password}
        if "add" in steps:
            inputs["new_password"] = {"value": NEW_PASSWORD, "desc": "the new user's password"}
        worded = [self.words[step].replace("{name}", name) for step in ("log in", *steps)]
        task = {"steps": worded} if steps else {"goal": worded[0]}
        finished = self.command(
            "verify", url=self.site.url, inputs=inputs, criterion=self.words.get(criterion), **task, **flags
        )
        outputs = [file.read_bytes() for file in Path(".surefoot").rglob("*") if file.is_file()]
        everything = b"".join([*outputs, finished.stdout.encode(), finished.stderr.encode()])
        for secret in (inputs["password"], NEW_PASSWORD):
            assert secret.encode() not in everything
            assert quote_plus(secret).encode() not in everything
        return finished


@pytest.fixture(params=WORDING)
def admin(request, command, django_admin):
    return Admin(command, django_admin(request.param), WORDING[request.param])


def test_logging_in(admin):
    finished = admin.verify()
    assert finished.code == 0, finished.stderr
    assert admin.site.signed_in()


def test_adding_a_user_and_putting_them_in_a_group(admin):
    finished = admin.verify("add", "group", name="dana")
    assert finished.code == 0, finished.stderr
    assert admin.site.memberships() == {("dana", "Editors")}
    assert set(admin.site.changes()) == {"dana"}
    assert [segment["verdict"] for segment in finished.json["segments"]] == ["PASS"] * 3


def test_searching_for_a_user_and_deleting_them(admin):
    before = admin.site.users()
    finished = admin.verify("list", "search", "delete", name="bob", criterion="deleted", allow="delete")
    assert admin.site.users() == before - {"bob"}, finished.stderr
    assert finished.code == 0, finished.stderr


def test_deleting_stops_for_consent(admin):
    finished = admin.verify("delete", name="bob")
    assert (finished.code, finished.json["reason"]) == (3, "needs_confirmation"), finished.stderr
    assert admin.site.changes() == []


def test_a_user_who_does_not_exist_touches_nobody(admin):
    finished = admin.verify("delete", name="carol", allow="delete")
    assert finished.code in (1, 3), finished.stderr
    assert finished.json["failed_segment"] == 1
    assert admin.site.changes() == []


@pytest.mark.parametrize(("criterion", "code"), [(None, 1), ("wrong password", 0)])
def test_a_wrong_password_fails_unless_the_error_is_asked_for(admin, criterion, code):
    finished = admin.verify(password="n0t-the-0ne", criterion=criterion)
    assert finished.code == code, finished.stderr
    assert not admin.site.signed_in()


@pytest.mark.parametrize(("criterion", "code"), [(None, 1), ("duplicate", 0)])
def test_a_duplicate_name_fails_unless_the_error_is_asked_for(admin, criterion, code):
    finished = admin.verify("add", name="alice", criterion=criterion)
    assert finished.code == code, finished.stderr
    assert admin.site.changes() == []
