"""The pages, and the examples in them."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLACES = (
    "*.md",
    "docs/*.md",
    "examples/*/README.md",
    "benchmarks/*/README.md",
    "src/surefoot/cli/skill/*.md",
)
PAGES = sorted(page.relative_to(ROOT).as_posix() for place in PLACES for page in ROOT.glob(place))
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, *languages):
    return [code for language, code in FENCED.findall(text_of(page)) if language in languages]


def arguments_in(line):
    """The arguments of a `surefoot` command, or None for any other line."""
    found = re.match(r"(?:\$ )?(?:\w+=\S+ )*surefoot (.*?)(?: > \S+)?$", line)
    return found and shlex.split(found[1], comments=True)


def commands(page):
    lines = "".join(blocks(page, "sh", "console")).replace("\\\n", "").splitlines()
    return list(filter(None, map(arguments_in, lines)))
