from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from surefoot.cli import terminal
from surefoot.core.errors import UsageError

if TYPE_CHECKING:
    from surefoot.core.lesson import Lesson

TOPICS = ()
_USES = {"visit": "visited on each slide", "forward": "the way forward"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("deed", nargs="?", default="list", metavar="list|forget", help="default: list")
    parser.add_argument(
        "label", nargs="?", metavar="LABEL", help="only this button; its numbers do not matter"
    )
    parser.add_argument("--site", help="only those of this site or app, as the list names it")
    parser.add_argument("--all", action="store_true", help="forget every one")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from surefoot.language.comparing import series_key
    from surefoot.records.taught import FORMAT_VERSION, TaughtButtons

    def is_meant(lesson: Lesson) -> bool:
        named = arguments.label is None or series_key(arguments.label) == lesson.key
        return named and arguments.site in (None, lesson.site)

    store = TaughtButtons()
    if arguments.deed == "list":
        lessons = list(filter(is_meant, store.read()))
        terminal.say(f"{len(lessons)} in {store.path}")
    elif arguments.deed == "forget" and (arguments.all or arguments.label or arguments.site):
        lessons = store.forget(is_meant)
        if not (lessons or arguments.all):
            raise UsageError("No such button has been taught; `surefoot taught` lists them.")
        terminal.say(f"Forgot {len(lessons)}.")
    else:
        raise UsageError(
            "Use `surefoot taught list`, or `surefoot taught forget` with a label, --site or --all."
        )
    if arguments.json:
        terminal.emit_json({"version": FORMAT_VERSION, "buttons": [each._asdict() for each in lessons]})
    elif lessons:
        terminal.emit_lines([_line(each) for each in lessons])
    return 0


def _line(lesson: Lesson) -> str:
    use = _USES.get(lesson.kind, f'for "{lesson.goal}"')
    return f"{lesson.site}  {lesson.label}  ({use})"
