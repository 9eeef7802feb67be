"""Finding a drawn dialog, so that the guard knows what its "OK" means."""

from __future__ import annotations

from surefoot.core.screen import Element, Group
from surefoot.screens.forms import agrees, declines
from surefoot.vision.coordinates import around, grown
from surefoot.vision.pixels import distance, encloses

_REACH = 14  # in heights of the question's line


def with_dialog(elements: list[Element]) -> list[Element]:
    """A question with a "yes" near it is a dialog, along with what lies between and around them."""
    for question in elements:
        if question.is_control or not question.name.endswith(("?", "？")) or question.group("dialog"):
            continue
        assert question.box
        answers = [
            each
            for each in elements
            if each.role == "button" and (agrees(each) or declines(each))
            if each.box and distance(question.box, each.box.center) <= _REACH * question.box.height
        ]
        if any(map(agrees, answers)):
            area = grown(
                around([each.box for each in (question, *answers) if each.box]), 2 * question.box.height
            )
            dialog = Group(f"dialog of {question.ref}", "dialog")
            return [
                each._replace(groups=(dialog, *each.groups))
                if each.box and encloses(area, each.box)
                else each
                for each in elements
            ]
    return elements
