"""Goals on the fake phones. The app's own state is the judge, and every flow is replayed."""

from contextlib import closing
from pathlib import Path

import pytest

import surefoot
from surefoot.api.options import Options
from surefoot.kept.calls import CallQueue
from surefoot.language.templates import escape
from surefoot.mcp_server.workspace import Workspace
from tests.support.fake_jev import jev  # noqa: F401
from tests.support.jev_oracle import Oracle, Script
from tests.surfaces.mobile.fake.app import APP_ID
from tests.surfaces.mobile.fake.bench import replay

SWITCH = "在登录页切换到验证码登录"
CODE_FORM = "页面显示验证码登录表单（出现验证码输入框或获取验证码控件）"
COMPOUND = "切换到验证码登录，输入手机号，然后点击获取验证码"
PHONE = "13912345678"
FLOW = Path("out/flow.yaml")


def passes(result):
    assert result, (
        result.reason,
        result.message,
        [(step.action, step.target, step.effect) for step in result.steps],
    )
    return result


def assert_replays(maestro, platform, *stack, broken, state=None, **variables):
    """On a fresh phone the flow passes, and fails once the app is broken. Returns the app that it left."""
    maestro.start_at(platform, *stack, broken=[broken], **state or {})
    assert replay(FLOW, maestro.phone(platform), **variables)
    maestro.start_at(platform, *stack, **state or {})
    phone = maestro.phone(platform)
    assert replay(FLOW, phone, **variables) is None, FLOW.read_text()
    assert phone.system["stray"] == []
    return phone.app


@pytest.fixture(params=["local", "jev"])
def decider(request):
    if request.param == "jev":
        request.getfixturevalue("jev").mind = Oracle(
            Script(
                "获取验证码",
                actions=("验证码登录", r"手机号.*\(empty", "获取验证码"),
                done="已发送",
                texts={"手机号": "{phone}"},
            ),
            Script("切换到验证码登录", actions=("验证码登录",), done="获取验证码"),
        )
    return request.param


@pytest.mark.parametrize("no_mcp", [False, True], ids=["mcp", "cli"])
def test_switching_to_sign_in_by_code(maestro, platform, no_mcp, decider):
    device = maestro.start_at(platform)
    with surefoot.mobile(device, app_id=APP_ID, no_mcp=no_mcp) as ui:
        result = passes(ui.do(SWITCH, criterion=CODE_FORM, emit_flow=FLOW))
    assert (maestro.phone(platform).app.page, result.decider) == ("code", decider)
    assert result.artifacts.flow == str(FLOW.absolute())
    assert assert_replays(maestro, platform, broken="swap").page == "code"


@pytest.mark.parametrize("no_mcp", [False, True], ids=["mcp", "cli"])
def test_asking_for_a_code(maestro, platform, no_mcp, decider, request):
    device = maestro.start_at(platform)
    with surefoot.mobile(device, app_id=APP_ID, no_mcp=no_mcp, inputs={"phone": PHONE}) as ui:
        result = passes(ui.do(COMPOUND, criterion="页面提示“验证码已发送”", emit_flow=FLOW))
    assert maestro.phone(platform).app.codes_sent == [PHONE]
    assert len(maestro.calls("run")) == 1 + len(result.steps) == 4
    sent = request.getfixturevalue("jev").everything_sent if decider == "jev" else ""
    written = [
        FLOW.read_text(),
        Path(result.artifacts.trace).read_text(),
        maestro.calls("start"),
        result,
        sent,
    ]
    assert PHONE not in str(written)

    assert assert_replays(maestro, platform, broken="send_code", MAESTRO_PHONE="15500001111").codes_sent == [
        "15500001111"
    ]
    maestro.start_at(platform)
    assert replay(FLOW, maestro.phone(platform)) == "Assertion is false: false is true"


def test_the_example_from_the_command_line(maestro, command):
    device = maestro.start_at("android")
    done = command("verify", device=device, app_id=APP_ID, goal=SWITCH, criterion=CODE_FORM, emit_flow=FLOW,
                   env={"MAESTRO_CLOUD_API_KEY": "key-9f8e7d"})  # fmt: skip
    assert (done.code, done.json["verdict"]) == (0, "PASS"), done.stderr
    assert Path(done.json["artifacts"]["screenshot"]).read_bytes().startswith(b"\x89PNG")
    assert not any(word in done.stderr + done.stdout for word in ("key-9f8e7d", "Traceback", "chatter"))
    assert [(each["arguments"], each["quiet"]) for each in maestro.calls("start")] == [
        (["mcp", "--no-viewer"], "1")
    ]
    assert_replays(maestro, "android", broken="swap")


def test_signing_in(maestro, platform):
    with surefoot.mobile(
        maestro.start_at(platform), inputs={"账号": "ann.lee", "password": "s3cret-Pw"}
    ) as ui:
        refused = ui.do("登录", inputs={"password": "not-the-one"}, emit_flow=FLOW)
        assert (refused.verdict, refused.reason, FLOW.exists()) == ("FAIL", "app_refused", False)
        result = passes(
            ui.do("登录", criterion='"Welcome, {账号}" is shown', inputs={"password": "s3cret-Pw"})
        )
    assert maestro.phone(platform).app.user == "ann.lee"
    assert result.witness.name == "Welcome, {账号}"


def test_a_dead_button_is_no_pass_though_the_clock_ticks_and_windows_swap(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, broken=["swap"])) as ui:
        assert ui.do("点击“验证码登录”").reason == "no_effect"
    assert len(maestro.calls("run")) == 1


def test_a_button_under_the_keyboard_and_text_that_looks_like_a_script(maestro, platform):
    note = "买 ${java.lang.System.exit(1)} (a|b)* \\${x}"
    with surefoot.mobile(maestro.start_at(platform, "home", "notes")) as ui:
        steps = [f'type "{escape(note)}" into "New note"', 'tap "Add"']
        result = passes(ui.do(steps=steps, criterion=f'"{escape(note)}" is shown', emit_flow=FLOW))
    assert [step.action for step in result.steps] == ["type", "hide_keyboard", "click"]
    phone = maestro.phone(platform)
    assert (phone.app.notes[-1], phone.system["stray"]) == (note, [])
    assert "launchApp" not in FLOW.read_text()
    assert assert_replays(maestro, platform, "home", "notes", broken="add").notes[-1] == note


def test_typing_replaces_what_a_field_holds(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home", "notes", fields={"note": "x" * 70})) as ui:
        passes(ui.do('type "0123" into "New note"'))
        blocked = ui.do('type {text} into "New note"', inputs={"text": "two\nlines"})
    assert "line breaks" in blocked.message
    assert maestro.phone(platform).app.fields == {"note": "0123"}


def test_switches_and_the_way_back(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home")) as ui:
        steps = ["Open Settings", {"goal": "Turn on Sounds", "criterion": '"Sounds" is on'}, "go back"]
        passes(ui.do(steps=steps, criterion='"Stations" is shown', emit_flow=FLOW))
    phone = maestro.phone(platform)
    assert (phone.app.switches, phone.app.page, phone.system["stray"]) == ({"Sounds": True}, "home", [])
    assert assert_replays(maestro, platform, "home", broken="flip").switches == {"Sounds": True}


def test_a_step_is_one_flow_and_one_read(maestro, platform, monkeypatch):
    monkeypatch.setattr("surefoot.surfaces.mobile.surface.FRESH_SECONDS", 600)
    with surefoot.mobile(maestro.start_at(platform, "home")) as ui:
        passes(ui.do(steps=['tap "Notes"', 'type "Lunch" into "New note"']))
        assert [each["call"] for each in maestro.calls()] == ["start", "read", "run", "read", "run", "read"]
        assert all("waitToSettleTimeoutMs: 1000" in each["flow"] for each in maestro.calls("run"))
        maestro.start_at(platform, "home", "settings")
        assert ui.screen().title == "Settings"


def test_a_page_that_loads_slowly_is_waited_for(maestro, platform):
    device = maestro.start_at(platform, "home", slowness=4)
    passes(surefoot.verify('tap "Notes"', criterion='"Call Ann" is shown', device=device))


def test_a_flow_tells_a_page_from_the_row_of_the_same_name(maestro, platform):
    passes(surefoot.verify('tap "Notes"', device=maestro.start_at(platform, "home"), emit_flow=FLOW))
    assert assert_replays(maestro, platform, "home", broken="open").page == "notes"


def test_a_row_far_down_a_list(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home", "stations")) as ui:
        assert ui.check('"Thyme Station" is not shown').verdict == "UNCERTAIN"
        passes(
            ui.do('tap "Thyme Station"', criterion='"Trains leave Thyme Station" is shown', emit_flow=FLOW)
        )
    assert FLOW.read_text().count("scroll") == 1
    assert assert_replays(maestro, platform, "home", "stations", broken="visit").station == "Thyme Station"


def test_the_end_of_a_list_ends_the_search(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home", "stations")) as ui:
        result = ui.do('tap "Walnut Station"')
        assert "more_below" not in ui.screen().panes[0].states
    assert result.verdict == "UNCERTAIN"
    assert [step.action for step in result.steps] == ["scroll"] * 4


def test_deleting_needs_consent_and_the_flow_checks_the_absence(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home", "notes")) as ui:
        passes(ui.do('tap "Call Ann"', criterion="a dialog is open"))
        assert [each.name for each in ui.screen().usable] == ["Cancel", "Delete"]
        assert ui.do('tap "Delete"').reason == "needs_confirmation"
        passes(ui.do('tap "Delete"', criterion='"Call Ann" is not shown', allow="delete", emit_flow=FLOW))
    assert maestro.phone(platform).app.notes == ["Buy milk"]
    assert FLOW.read_text().endswith('- assertNotVisible: {text: ".*Call Ann.*"}\n')


def test_what_no_selector_can_check_needs_an_ai_assertion(maestro):
    device, steps = maestro.start_at("android", "home", "notes"), ['type "Tea" into "New note"', 'tap "Add"']
    result = surefoot.verify(steps=steps, criterion="the list has 3 items", device=device, emit_flow=FLOW)
    assert FLOW.read_text().endswith('- assertWithAI: {assertion: "the list has 3 items", optional: false}\n')
    assert any("Maestro Cloud" in note for note in result.notes)


def test_an_empty_web_view_is_read_again_and_decides_nothing(maestro, platform):
    with surefoot.mobile(maestro.start_at(platform, "home", "help", broken=["devtools"])) as ui:
        assert len(maestro.calls("read")) > 1
        assert "dark_zones" in ui.screen().gaps
        assert ui.check('"Frequently asked questions" is shown').verdict == "UNCERTAIN"


@pytest.mark.parametrize("no_mcp", [False, True], ids=["mcp", "cli"])
def test_an_android_web_view_is_read_through_devtools(maestro, no_mcp):
    with surefoot.mobile(maestro.start_at("android", "home"), no_mcp=no_mcp) as ui:
        passes(ui.do('tap "Help"', criterion='"Frequently asked questions" is shown', emit_flow=FLOW))
    assert_replays(maestro, "android", "home", broken="open")


@pytest.mark.parametrize(
    ("flags", "page", "notes"),
    [
        ({}, "notes", ["Mine"]),
        ({"relaunch": True}, "home", ["Mine"]),
        ({"clear_state": True}, "password", ["Buy milk", "Call Ann"]),
    ],
)
def test_launching_keeps_what_it_was_not_told_to_drop(maestro, flags, page, notes):
    device = maestro.start_at("android", "home", "notes", user="ann", notes=["Mine"])
    surefoot.mobile(device, app_id=APP_ID, **flags).close()
    phone = maestro.phone("android")
    assert (phone.app.page, phone.app.notes, phone.system["permissions"]) == (page, notes, {})


@pytest.mark.parametrize(("own_app", "notes"), [(APP_ID, ["Buy milk", "Call Ann"]), ("org.other", ["Mine"])])
def test_an_mcp_caller_cannot_have_another_apps_data_erased(maestro, own_app, notes):
    device = maestro.start_at("android", "home", "notes", user="ann", notes=["Mine"])
    server = Options(device=device, app_id=own_app, clear_state=True)
    with closing(Workspace(server, (), CallQueue())) as workspace, workspace.session({"app_id": APP_ID}):
        assert maestro.phone("android").app.notes == notes
