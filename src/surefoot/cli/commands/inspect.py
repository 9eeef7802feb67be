from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from surefoot.api.options import FIXED_AT_OPENING, Topic
from surefoot.cli import runs, terminal

if TYPE_CHECKING:
    from surefoot.core.screen import Element, Screen

TOPICS = (*FIXED_AT_OPENING, Topic.INPUTS, Topic.VISION, Topic.TIME)
FORMAT_VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from surefoot.loop.describe import listing

    with runs.session(arguments) as session:
        raw = session.screen()
        screen = session.redactor.apply(raw)
    if arguments.json:
        terminal.emit_json(_screen(screen))
    else:
        terminal.say(f"{screen.title} {screen.url}".strip())
        terminal.emit_lines(listing(screen))
        if screen.gaps:
            terminal.say(f"There may be more: {', '.join(sorted(screen.gaps))}")
    return 0


def _screen(screen: Screen) -> dict[str, object]:
    return {
        "version": FORMAT_VERSION,
        "title": screen.title,
        "url": screen.url,
        "viewport": screen.viewport._asdict() if screen.viewport else None,
        "gaps": sorted(screen.gaps),
        "elements": [_element(element, screen) for element in screen.elements],
    }


def _element(element: Element, screen: Screen) -> dict[str, object]:
    details = {
        "description": element.description,
        "options": element.options,
        "href": element.href,
        "groups": [{"kind": group.kind, "name": group.name} for group in element.groups],
    }
    return {
        "ref": element.ref,
        "role": element.role,
        "name": element.name,
        "value": element.value,
        "box": element.box._asdict() if element.box else None,
        "position": screen.position(element),
        "states": sorted(element.states),
        **{key: detail for key, detail in details.items() if detail},
    }
