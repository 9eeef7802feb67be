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


def commands(page):
    """The arguments of each `surefoot` command."""
    lines = "".join(blocks(page, "sh", "console")).replace("\\\n", "").splitlines()
    found = (re.match(r"(?:\$ )?(?:\w+=\S+ )*surefoot (.*?)(?: > \S+)?$", line) for line in lines)
    return [shlex.split(each[1], comments=True) for each in found if each]
