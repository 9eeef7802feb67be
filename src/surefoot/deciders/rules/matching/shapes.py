"""What sort of value a text is, and what sort a field holds."""

from __future__ import annotations

import re

from surefoot.core.screen import Element
from surefoot.language.text import same
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms

_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_SHAPES = {
    "email": re.compile(r"\S+@\S+"),
    "url": re.compile(r"\S+://\S+"),
    "date": re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"),
    "phone": re.compile(r"\+?\d[\d -]{6,}\d"),
    "number": _NUMBER,
}
_BY_LABEL = {"#email": "email", "#link": "url", "#phone": "phone", "#date": "date"}
_BY_TYPE = {"tel": "phone", "email": "email", "url": "url", "date": "date", "number": "number"}


def shape_of(value: str) -> str:
    """Empty for words."""
    return next((shape for shape, pattern in _SHAPES.items() if pattern.fullmatch(value)), "")


def shape_held(field: Element) -> str:
    words = label_terms(field)
    if words & listed_terms("numeric"):
        return "number"
    by_label = (shape for term, shape in _BY_LABEL.items() if term in words)
    return next(by_label, "") or _BY_TYPE.get(field.input_type) or shape_of(field.value or "")


def shapes_agree(shape: str, held: str) -> bool:
    return bool(shape) and (shape == held or (shape, held) == ("number", "phone"))


def is_same_value(one: str, other: str) -> bool:
    if _NUMBER.fullmatch(one) and _NUMBER.fullmatch(other):
        return float(one.replace(",", "")) == float(other.replace(",", ""))
    return bool(one) and same(one, other)


def is_file_name(text: str) -> bool:
    """A file manager keeps what can be done to one in its context menu."""
    return re.fullmatch(r"[^@/]+\.[a-z][a-z\d]{1,4}", text) is not None
