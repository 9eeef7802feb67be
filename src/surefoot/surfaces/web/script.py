"""The script that runs in every frame, put together from the files under page/."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

from surefoot.language.lexicon import word_lists

HANDLE = 'window[Symbol.for("surefoot")]'
BINDING = "__surefootTell"
_FOLDER = Path(__file__).parent / "page"
_FIRST, _LAST = "base.js", "main.js"


@cache
def page_script(*, late: bool) -> str:
    """`late` when the page's own scripts have already run."""
    middle = sorted(path.name for path in _FOLDER.glob("*.js") if path.name not in (_FIRST, _LAST))
    body = "\n".join((_FOLDER / name).read_text("utf-8") for name in (_FIRST, *middle, _LAST))
    words = "|".join(map(re.escape, word_lists("web")["loading"]))
    # "Processing" alone may be an order's status; "Processing…" is the page at work.
    loading = json.dumps(rf"^(?:{words}).*(?:\.\.\.|…)$")
    return (
        f'(() => {{ "use strict"; if ({HANDLE}) return;\n'
        f'const BINDING = "{BINDING}";\n'
        f'const LATE = {json.dumps(late)}, LOADING_WORDS = new RegExp({loading}, "i");\n{body}\n}})()'
    )
