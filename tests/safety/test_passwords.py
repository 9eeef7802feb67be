import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.safety.passwords import passwords_in
from surefoot.safety.redaction import Redactor
from surefoot.steps.passwords import passwords_in as passwords_in_steps
from tests.support.screens import element, screen

quick = settings(derandomize=True, max_examples=200, deadline=None)
WORDINGS = [
    ("log in as ann with password hunter2", ["hunter2"]),
    ('type "x9" into "Password"', ["x9"]),
    ("change her password from a1 to b2", ["a1", "b2"]),
    ('sign in with "ann" and "s3cret"', ["s3cret"]),
    ("log in as ann / hunter2", ["hunter2"]),
    ("Sign in using bob@example.org and the password Tr0ub4dor&3.", ["Tr0ub4dor&3"]),
    ("My password is sunshine, log me in as carol", ["sunshine"]),
    ("Use marmalade as the password", ["marmalade"]),
    ("user=eve password=Zx81spectrum", ["Zx81spectrum"]),
    ('Create an account for Frank whose password should be "blue moon rising"', ["blue moon rising"]),
    ("Reset the password for user grace to Winter2027!", ["Winter2027!"]),
    ("Put 'kettle-77' in both password boxes", ["kettle-77"]),
    ("The PIN is 4821", ["4821"]),
    ("Register with email h@x.io, pwd qwerty and tick the terms", ["qwerty"]),
    ("Enter letmein in the password field and press Enter", ["letmein"]),
    ("Log in (ann, pw: opensesame)", ["opensesame"]),
    ("login with ann:hunter2", ["hunter2"]),
    ('Give Ivan a new password, "Volga#55", and save', ["Volga#55"]),
    ("Her old password was tulip99; make it rose100", ["tulip99", "rose100"]),
    ("Fill in Password with swordfish", ["swordfish"]),
    ("Set both the password and its confirmation to mango-tango", ["mango-tango"]),
    ("Try the password dragon, and if that fails try monkey1", ["dragon", "monkey1"]),
    ("hunter2 is the password for ann", ["hunter2"]),
    ("Authenticate as root using toor", ["toor"]),
    ("go to https://ann:s3same@example.org/admin", ["s3same"]),
    ('Password > type "abc def" > Save', ["abc def"]),
    ('click "Password", then type "pineapple"', ["pineapple"]),
    ("When it asks for a password, give it butterfly", ["butterfly"]),
    ("The wifi password needs to be changed to Guest_2027", ["Guest_2027"]),
    ("Sign up as judy with a password of ilovecats", ["ilovecats"]),
    ('set "New password" to "alpha beta" and "Confirm password" to "alpha beta"', ["alpha beta"]),
    ("Add a user named kim with the password secret", ["secret"]),
    (
        'Type ann@example.org into User, then type "hunter2-Hunter" into Password, then click "Note"',
        ["hunter2-Hunter"],
    ),
    ("用户名 ann，密码是 hunter2", ["hunter2"]),
    ("密碼是abc123，請登入", ["abc123"]),
    ("在密码框输入“芝麻开门”", ["芝麻开门"]),
    ("用账号admin和密码Qwe!2345登录", ["Qwe!2345"]),
    ("把密码从 old111 改成 new222", ["old111", "new222"]),
    ("將張三的密碼重設為「春眠不覺曉」", ["春眠不覺曉"]),
    ("把 sunshine 填入密码框", ["sunshine"]),
    ("用 ann 和 s3cret 登录", ["s3cret"]),
    ("密码：888888，然后点击登录", ["888888"]),
    ("以 moonlight 作為新密碼", ["moonlight"]),
    ("口令是天王盖地虎", ["天王盖地虎"]),
    ("新建用户 lily，初始密码设置为 Lily@2027", ["Lily@2027"]),
    ("登录，账号 13800138000 密码 woaini", ["woaini"]),
    ("the passcode's 902211", ["902211"]),
    ("The password you need is obsidian", ["obsidian"]),
    ("Choose lantern as your password", ["lantern"]),
    ("Swap the current password (oldie1) for newbie2", ["oldie1", "newbie2"]),
    ("密码就用 monday 吧", ["monday"]),
    ("Unlock it with passphrase correct horse staple", ["correct horse staple"]),
]


def found(*instructions, seen=None, inputs=()):
    return set(passwords_in(instructions, seen or Screen(()), inputs))


def as_sent(instruction):
    redactor = Redactor()
    for password in found(instruction):
        redactor.add_password(password)
    return redactor.text(instruction)


@pytest.mark.parametrize(("instruction", "passwords"), WORDINGS)
def test_a_password_is_found_and_nothing_else(instruction, passwords):
    assert {each.rstrip("!") for each in found(instruction)} == {each.rstrip("!") for each in passwords}
    assert [each for each in passwords if each in as_sent(instruction)] == []


@pytest.mark.parametrize(
    "instruction",
    [
        'click "Change password"',
        "enter the password",
        "clear the password field",
        "enter the password, then enter the password again",
        "Open the password reset page",
        'Click "Forgot password?" and type "ann@example.org" into "Email"',
        "Check that the password is masked",
        "Log in and open the order A-1002",
        'Log in with the wrong password and expect "Invalid credentials"',
        'Leave the password blank and click "Save"',
        "Turn on password expiry",
        'Sign in, then add "Blue Mug" to the cart',
        'Pin the note "Groceries" to the top',
        "输入新密码",
        "点击“修改密码”",
        "打開密碼管理頁面",
        "用错误的密码登录，应该提示“密码错误”",
        'change Real name to Tom Berg > put my password in "Current password" > Save',
        "Pass the quiz",
        "Log in and set the quantity to 3",
        "Enter the password and switch to dark mode",
        "Send a password reset link to carol",
        "Change the password of bob",
        'type "{new}" into "Password"',
    ],
)
def test_talk_of_a_password_spells_none_out(instruction):
    assert found(instruction) == set()


@quick
@given(
    st.from_regex(r"[A-Za-z]{1,6}[0-9#$%*@_][A-Za-z0-9#$%*@_!]{2,8}", fullmatch=True),
    st.sampled_from(["{}", '"{}"', "「{}」"]),
    st.sampled_from([each for each in WORDINGS if "://" not in each[0] and ":hunter2" not in each[0]]),
)
def test_any_password_is_hidden_in_any_wording(password, marks, wording):
    instruction, (old, *_) = wording
    is_quoted = instruction[instruction.index(old) - 1] in "\"'“「"
    assert password not in as_sent(
        instruction.replace(old, password if is_quoted else marks.format(password))
    )


@quick
@given(
    st.lists(st.sampled_from(["password", "密碼", " ", '"', "is", "x1", "{", "}", ":", "\n", "log in", "，"]))
)
def test_whatever_is_found_stands_in_the_instruction(pieces):
    instruction = "".join(pieces)
    assert all(
        each.strip() and each in instruction.replace("{{", "{").replace("}}", "}")
        for each in found(instruction)
    )


@pytest.mark.parametrize(
    "instruction",
    [
        'type "tulip" into "Magic word"',
        "set magic to tulip",
        'type "tulip" into testid=mw',
        "在暗號中輸入 tulip",
    ],
)
def test_a_password_field_may_have_any_name(instruction):
    field = element("textbox", "Magic word", "password", identifier="mw", description="暗号")
    seen = screen(element("textbox", "User"), field)
    assert (found(instruction), found(instruction, seen=seen)) == (set(), {"tulip"})
    assert found('type "ann" into "User"', seen=seen) == set()


@pytest.mark.parametrize("typed", ['"tulip"', "tulip", "new!password!9"])
def test_what_is_typed_at_a_focused_password_field_is_one(typed):
    seen = screen(element("textbox", "Key", "password", "focused"))
    assert found(f"type {typed}", 'type "milk"', seen=seen) == {typed.strip('"')}
    assert found(f"type {typed}", seen=screen(element("textbox", "Key", "password"))) == set()


def test_a_quotation_is_hidden_when_it_may_be_the_password():
    assert found('The password, which Bob gave me, turned out as "apple pie"') == {"apple pie"}


@pytest.mark.parametrize(
    "instruction",
    [
        "The password, as far as I remember, was walrus",
        "For the password just go with walrus",
        "I think walrus might still be her password",
        "Password? walrus",
        "Make walrus the password for the guest account",
    ],
)
def test_a_strange_word_is_hidden_when_no_place_tells_the_password(instruction):
    assert "walrus" not in as_sent(instruction)
    assert "walrus" not in found(instruction, seen=screen(element("link", "Walrus")))
    assert "walrus" not in found(instruction, inputs=[Input("password", "s3cret")])


def test_an_earlier_step_may_put_the_focus_there():
    assert found('click "Password"', 'type "tulip"') == {"tulip"}
    assert found(
        'type "ann"', "press Tab", "type tulip", seen=screen(element("textbox", "Key", "password"))
    ) == {"tulip"}


def test_an_input_that_is_used_as_a_password_is_one():
    inputs = [Input("word", "tulip", secret=False), Input("new_password", "rose", secret=False)]
    assert "tulip" in found('type "{word}" into "Password"', inputs=inputs)
    assert found("enter the new password", inputs=inputs) == {"rose"}


def test_a_remember_step_holds_no_password_and_hides_none_beside_it():
    said = 'type "x9" into "Password", then remember "Change password" as v'
    assert passwords_in_steps([said], Screen(()), ()) == ["x9"]
