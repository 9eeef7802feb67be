"""Steps that a recording must keep, on pages in a real browser."""

import json

import pytest

import surefoot


@pytest.fixture
def run(page, pages, file):
    def run(html, goal, **options):
        with surefoot.web(pages.add(html), page=page) as ui:
            return ui.do(goal, recording=file, **options)

    return run


def test_the_click_that_closes_a_menu_is_replayed(run, file):
    html = """<button aria-expanded=false onclick="menu.hidden = !menu.hidden; ariaExpanded = !menu.hidden;
    if (menu.hidden && box.checked) out.textContent = 'Labels saved'">Labels</button>
    <p id=menu hidden><label><input type=checkbox id=box> Urgent</label></p><p role=status id=out></p>"""
    goal, criterion = "click Labels, tick Urgent, click Labels", '"Labels saved" is shown'
    assert run(html, goal, criterion=criterion)
    recording = json.loads(file.read_text())
    del recording["instructions"][-1]["parts"][-1]["steps"][-1][
        "completes"
    ]  # as when the decider takes the step
    file.write_text(json.dumps(recording))
    assert run(html, goal, criterion=criterion, frozen=True)


def test_a_name_that_was_sought_in_the_other_script_is_recorded(run):
    html = """<h1>客户</h1>
    <form onsubmit="event.preventDefault(); rows.innerHTML = q.value == '蓝海科技' ? row : ''">
    <input id=q type=search aria-label=搜索><button>查询</button></form>
    <table><thead><tr><th>名称<th>操作<tbody id=rows><tr><td>华信贸易<td><button>删除</button></table>
    <p role=status id=out></p><script>const row = `<tr><td>蓝海科技<td>
    <button onclick="out.textContent = '删除成功'; rows.innerHTML = ''">删除</button>`</script>"""
    for _ in range(2):
        result = run(html, "把藍海科技這個客戶移除", allow=["delete"])
        assert result, result.message
    assert {step.source for step in result.steps} == {"replay"}


@pytest.mark.parametrize(
    "goal", ["type the new password", "enter the password, then enter the password again", "输入新密码"]
)
def test_a_word_that_says_which_password_is_not_taken_for_one(run, file, goal):
    html = "<label>Password <input type=password></label><label>Confirm <input type=password></label>"
    assert run(html, goal, inputs={"password": "kettle-77"})
    recording = json.loads(file.read_text())
    assert recording["goal"] == goal
    assert recording["instructions"][0]["parts"][0]["steps"][0]["text"] == "{password}"


def test_a_field_that_is_named_after_an_age_is_found_later(run):
    html = '<input autofocus aria-label="notes.txt {} ago">'
    assert run(html.format("5s"), 'type "figures"')
    assert run(html.format("2 minutes"), 'type "figures"', frozen=True)
