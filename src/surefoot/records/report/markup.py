"""HTML in which every plain string is text. Only `tag` makes markup."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from surefoot.core.inert import escaped

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_POLICY = "default-src 'none'; img-src data: file: 'self'; style-src 'unsafe-inline'"
_VOID = frozenset({"img", "input", "meta"})
FOOT = "</main></body></html>\n"


class Html(str):
    __slots__ = ()


Content = str | Iterable["Content"] | None


def render(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return "\n".join(map(escaped, content.replace("\t", " ").split("\n"))).translate(_ENTITIES)
    return "".join(map(render, content or ()))


def tag(selector: str, /, *content: Content, **attributes: str | None) -> Html:
    """`tag("p.note", text)` is <p class="note">. An attribute of None is left out."""
    name, *classes = selector.split(".")
    attributes = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{render(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{written}>" + ("" if name in _VOID else f"{render(content)}</{name}>"))


def head(title: str) -> str:
    """A page up to its content, which FOOT follows."""
    style = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in ("theme.css", "style.css"))
    parts = (
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Html(style)),
    )
    return f'<!doctype html>\n<html lang="en">{tag("head", parts)}<body><main>'


def badge(verdict: str) -> Html:
    return tag(f"span.badge.{verdict.lower()}", verdict)


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{1000 * seconds:.0f} ms"
    return f"{seconds:.1f} s" if seconds < 60 else f"{seconds // 60:.0f} min {int(seconds % 60)} s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def masthead(*facts: str) -> Html:
    return tag("p.masthead", tag("b", "Surefoot"), (tag("span", fact) for fact in facts if fact))
