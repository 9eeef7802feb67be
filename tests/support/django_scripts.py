"""What an oracle must be told to do the Django admin tasks, in English and Chinese."""

from tests.support.jev_oracle import Oracle, Script

_PASSWORDS = r'^type.* in textbox "(Password|密码).*\(empty\)'
_NAME = r'^type.* in textbox "(Username|用户名).*\(empty\)'
_USERS = r'click link "(Users|用户)"'
_SAVE = r'click button "(Save|保存)"'


def oracle(name):
    return Oracle(
        Script(
            "Log in|登录",
            (_NAME, _PASSWORDS, 'click button "(Log in|登录)"'),
            "heading: (Site administration|站点管理)",
            {"Username|用户名": "{username}", "Password|密码": "{password}"},
        ),
        Script(
            "Add a user|新增",
            (_NAME, _PASSWORDS, _SAVE, r'click link "(Add|增加)[^"]*".* (Users|用户)'),
            "status: .*(added successfully|添加)",
            {"Username|用户名": name, "Password|密码": "{new_password}"},
        ),
        Script(
            "in the group|加入",
            (
                'click button "(Choose selected|选择)[^"]*"(?!.*disabled)',
                'select "Editors" in listbox "(Available|可用)',
                _SAVE,
            ),
            "status: .*(changed successfully|修改)",
        ),
        Script("list of users|用户列表", (_USERS,), "heading: (Select user to|选择 ?用户)"),
        Script(
            "Search|搜索",
            (r"^type.* in (text|search)box \"(q|Search|搜索).*\(empty\)", 'click button "(Search|搜索)"'),
            r"^\d+ (results?|条结果)",
            {"": name},
        ),
        Script(
            "Delete|删除",
            ('click button "(Yes, I|是的)', 'click link "(Delete|删除)"', f'click link "{name}"', _USERS),
            "status: .*(deleted successfully|删除)",
        ),
        truths={"deleted|删除成功": "status: .*(deleted|删除)", "exists|已存在": "already exists|已存在"},
    )
