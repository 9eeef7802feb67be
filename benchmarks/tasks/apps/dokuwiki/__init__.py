"""DokuWiki: pages and their history, search, the user manager, access rules and settings."""

import hashlib
import re
from urllib.parse import unquote

from ...app import PASSWORD
from ..php import PhpApp

FOLDERS = "conf attic cache index locks log media media_attic media_meta meta pages tmp"
USERS = (
    "admin:Alex Morgan:alex@example.org:admin,user",
    "dana:Dana Whitfield:dana@example.org:user",
    "daniel:Daniel Whitfield:daniel@example.org:user",
    "intern1:Summer Intern:intern1@example.org:user",
    "intern2:Winter Intern:intern2@example.org:user",
    "lchen:陈丽:lchen@example.org:user,hr",
    "mlin:林美玲:mlin@example.org:user",
    "tom:Tom Becker:tom@example.org:user",
)
RULES = ("* @ALL 1", "* @user 8", "hr:* @ALL 1", "hr:* @user 1", "hr:* @hr 8")
SETTINGS = """<?php
$conf['title'] = 'Lantern Intranet';
$conf['useheading'] = '1';
"""


def password_hash(password):
    return hashlib.sha1(password.encode()).hexdigest()


class DokuWiki(PhpApp):
    name = "dokuwiki"
    version = "0.0.20220731.a"
    home = "doku.php"

    def fill(self):
        for name in FOLDERS.split():
            (self.live / name).mkdir()
        unused = ("authad", "authldap", "authpdo", "extension", "popularity", "testing")
        files = {
            "local.php": SETTINGS,
            "local.protected.php": (self.source / "protected.php").read_text(encoding="utf-8"),
            "plugins.local.php": "<?php\n" + "".join(f"$plugins['{name}'] = 0;\n" for name in unused),
            "acl.auth.php": "".join(rule.replace(" ", "\t") + "\n" for rule in RULES),
            "users.auth.php": "".join(
                u.replace(":", f":{password_hash(PASSWORD)}:", 1) + "\n" for u in USERS
            ),
        }
        for name, text in files.items():
            (self.live / "conf" / name).write_text(text, encoding="utf-8")

    def log_in(self, page, user):
        page.goto(self.url + "?do=login")
        page.fill("[name=u]", user)
        page.fill("[name=p]", PASSWORD)
        page.press("[name=p]", "Enter")
        page.wait_for_selector("#dokuwiki__usertools .logout")

    def data(self, page):
        return {
            "page": dict(self._pages()),
            "user": dict(self._users()),
            "rule": dict(self._rules()),
            "setting": dict(self._settings()),
        }

    def _lines(self, name):
        lines = (self.live / "conf" / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    def _pages(self):
        for path in (self.live / "pages").rglob("*.txt"):
            name = unquote(":".join(path.relative_to(self.live / "pages").with_suffix("").parts))
            yield name, {"name": name, "text": path.read_text(encoding="utf-8").strip()}

    def _users(self):
        for line in self._lines("users.auth.php"):
            login, password, name, email, groups = line.split(":")
            groups = ",".join(sorted(groups.split(",")))
            yield (
                login,
                {"login": login, "password": password, "name": name, "email": email, "groups": groups},
            )

    def _rules(self):
        for line in self._lines("acl.auth.php"):
            scope, who, level = line.split()
            yield (scope, who), {"scope": scope, "who": who, "level": int(level)}

    def _settings(self):
        for line in self._lines("local.php"):
            if found := re.fullmatch(r"\$conf\['(.+)'\] = '?(.*?)'?;", line):
                yield found[1], {"name": found[1], "value": found[2]}
