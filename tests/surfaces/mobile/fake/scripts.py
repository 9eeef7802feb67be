"""Maestro's two passes over `${...}`. Only harmless expressions are understood; any other is an alarm."""

import re
from urllib.parse import unquote


class ScriptRan(Exception):
    """Something that should have been text was run as JavaScript."""


def evaluate(text, variables):
    first = re.sub(r"(?<!\\)\$\{([^$]*)\}", lambda found: _run(found[1], variables), text)
    return re.sub(r"\\\$\{([^$]*)\}", lambda found: found[0][1:], first)


def _run(script, variables):
    if guard := re.fullmatch(r'typeof (\w+) !== "undefined"', script):
        return "true" if guard[1] in variables else "false"
    result = ""
    for term in script.split(" + "):
        if encoded := re.fullmatch(r'decodeURIComponent\("([\w%.~-]*)"\)', term):
            result += unquote(encoded[1], errors="strict")
        elif re.fullmatch(r"MAESTRO_[A-Z0-9_]+", term):
            result += variables.get(term, "undefined")
        else:
            raise ScriptRan(script)
    return result
