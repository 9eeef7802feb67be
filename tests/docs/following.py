"""Follows a page of the manual as its reader would."""

import re
from pathlib import Path

from tests.docs.reading import FENCED, arguments_in, text_of

FILE_NAME = re.compile(r"# (\S+\.yaml)\n")


def follow(page, command, addresses, env=None):
    """Writes each YAML block to the file that was last named, and runs each command of a console block."""
    text = re.sub("|".join(map(re.escape, addresses)), lambda found: addresses[found[0]], text_of(page))
    file = None
    for language, code in FENCED.findall(text):
        if language == "yaml":
            file = Path(named[1]) if (named := FILE_NAME.match(code)) else file
            file.write_text(code if named else file.read_text("utf-8") + code, "utf-8")
        elif language == "console":
            for example in re.split(r"^(?=\$ )", code.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                line, *shown = example.splitlines()
                finished = command(*arguments_in(line), env=env)
                printed = finished.stdout + finished.stderr
                assert finished.code == exit_code_for(shown), f"{line}\n{printed}"
                assert has_in_order(printed, shown), f"{line}\n{printed}"


def exit_code_for(shown):
    verdicts = {"FAIL": 1, "UNCERTAIN": 3}
    return next((code for word, code in verdicts.items() for line in shown if line.startswith(word)), 0)


def has_in_order(printed, shown):
    """A page may leave lines out, and its three dots stand for any text."""
    lines = (line.strip() for line in printed.splitlines())
    patterns = (".*".join(re.escape(part.strip()) for part in line.split("...")) for line in shown)
    return all(any(re.fullmatch(each, line) for line in lines) for each in patterns if each not in ("", ".*"))
