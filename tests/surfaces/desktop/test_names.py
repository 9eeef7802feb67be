"""Names that are joined from a widget's parts."""

from surefoot.core.screen import Box
from surefoot.surfaces.desktop import names
from surefoot.surfaces.desktop.system import Node


def test_a_button_made_of_labels_is_titled_by_the_first_with_letters():
    labels = [Node(text, "label", text, box=Box(0, 0, 9, 9)) for text in ("3", "Blue Mug", "In stock")]
    card = Node("card", "button", children=[Node("box", "group", children=labels)])
    assert names.words_in(card) == "3 Blue Mug In stock"
    assert names.title_in(card, names.words_in(card)) == "Blue Mug"
    assert names.title_in(card, "A caption beside it") == ""
    assert names.title_in(Node("plain", "button", "Blue Mug XL", children=labels), "Blue Mug XL") == ""
