"""The script that runs in every frame, put together from the files under page/.

The files share one function scope, and are joined in the order of FILES. A function may use a name from any
file. Code that runs as a file loads may use only what stands before it, and only main.js installs anything.
`make lint` checks the joined script, so a name that no file defines, or that none uses, is an error.
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

from surefoot.language.lexicon import word_lists

HANDLE = 'window[Symbol.for("surefoot")]'
BINDING = "__surefootTell"
FOLDER = Path(__file__).parent / "page"
FILES = (
    "base",
    # What an element is, and what it is called.
    "roles",
    "names",
    "icons",
    "shapes",
    "nearby",
    "alike",
    "titles",
    "leads",
    "groups",
    "menus",
    "controls",
    "parts",
    "editors",
    # Reading the page.
    "visibility",
    "cover",
    "generated",
    "embedded",
    "panes",
    "lines",
    "reveal",
    "slides",
    "theme",
    "walk",
    "report",
    "select",
    "locators",
    # Acting on it.
    "aim",
    "press",
    "fields",
    "dropping",
    "scrolling",
    "growing",
    "sweeping",
    "media",
    "scorm",
    "person",
    # Following what an action brings about.
    "causes",
    "changes",
    "writes",
    "denials",
    "deferred",
    "channels",
    "idle",
    "ticks",
    "toasts",
    "settle",
    "main",
)


def script_parts(*, late: bool) -> list[tuple[Path, str]]:
    """Each piece of the script, with the file that it comes from."""
    words = "|".join(map(re.escape, word_lists("web")["loading"]))
    # "Processing" alone may be an order's status; "Processing…" is the page at work.
    loading = json.dumps(rf"^(?:{words}).*(?:\.\.\.|…)$")
    commands = json.dumps(rf"\b(?:{'|'.join(word_lists('web')['commands'])})\b")
    opening = (
        f'(() => {{ "use strict"; if ({HANDLE}) return;\n'
        f'const BINDING = "{BINDING}";\n'
        f'const LATE = {json.dumps(late)}, LOADING_WORDS = new RegExp({loading}, "i");\n'
        f"const COMMAND_WORDS = new RegExp({commands});\n"
    )
    files = (FOLDER / f"{name}.js" for name in FILES)
    here = Path(__file__)
    return [(here, opening), *((file, file.read_text("utf-8") + "\n") for file in files), (here, "})()")]


@cache
def worker_script() -> str:
    return (FOLDER.parent / "worker.js").read_text("utf-8")


@cache
def page_script(*, late: bool) -> str:
    """`late` when the page's own scripts have already run."""
    return "".join(text for _, text in script_parts(late=late))
