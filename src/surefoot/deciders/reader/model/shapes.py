"""Which spans each type of act takes, and which it cannot do without."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from surefoot.deciders.reader.acts import Act, Span

ROLES = "atdsofviwmrnkcpehx"


class Shape(NamedTuple):
    takes: str = ""  # besides `a`
    needs: tuple[str, ...] = ()  # one role out of each of these
    repeats: str = ""  # besides `a`, `c` and `k`
    shares: str = ""  # what an act with no verb of its own takes from its neighbour of the same type


_GROUPS = {
    "click double right hover": Shape("tdsom", ("tdso",), "s"),
    "tick untick toggle": Shape("tdso", ("tdso",), "s"),
    "type": Shape("vifdso", ("vi",), "s", "v"),
    "choose": Shape("vifdso", ("vio",), "s", "fv"),
    "clear": Shape("fdso"),
    "append upload": Shape("fdsvi", ("vi",)),
    "replace": Shape("fdsviw", ("vi",)),
    "press": Shape("vfdm", ("v",)),
    "scroll_down scroll_up scroll_bottom scroll_top": Shape("tdsm"),
    "back reload": Shape("m"),
    "drag": Shape("tdsop", ("td", "p"), "", "p"),
    "wait expect": Shape("ev", ("ev",)),
    "submit accept dismiss sign_out": Shape(),
    "sign_in": Shape("fvi", (), "fvi"),
    "open": Shape("prko", ("prko",), "", "k"),
    "search": Shape("vikp", ("vi",)),
    "create": Shape("knfvirp", ("knvi",), "fvi", "k"),
    "set": Shape("rkfvinwop", ("vin",), "fvi", "kfv"),
    "on off": Shape("frkp", ("f",), "", "kf"),
    "command": Shape("crkop", ("c",), "", "ckp"),
    "put_in take_out": Shape("rkpo", ("rkpo",), "", "kp"),
    "sort_up sort_down": Shape("fk", ("f",)),
    "filter": Shape("vfk", ("v",), "fv"),
    "calculate open_file save_as": Shape("vi", ("vi",)),
    "copy": Shape("fdsp", ("fd",)),
    "course": Shape("rk"),
}
SHAPES = {kind: shape for kinds, shape in _GROUPS.items() for kind in kinds.split()}
TYPES = tuple(SHAPES)


def unplaced(act: Act) -> tuple[Span, ...]:
    """The spans that carrying out this act would drop. That is all of them if it lacks what it needs."""
    shape = SHAPES[act.type]
    if not all(act.all(*roles) for roles in shape.needs):
        return act.spans
    paired = {field for field, _ in act.pairs}
    return tuple(
        span
        for span in act.spans
        if span.role not in f"a{shape.takes}"
        or (span.role not in f"ack{shape.repeats}" and span != act.first(span.role))
        or (span.role == "f" and "f" in shape.repeats and span not in paired)
    )


def with_shared_spans(acts: Sequence[Act]) -> tuple[Act, ...]:
    """In "delete the users ann and bob", the second act gets the first one's command and kind."""
    whole = list(acts)
    neighbours = [(index, index - 1) for index in range(1, len(acts))]
    for index, other in neighbours + [(other, index) for index, other in reversed(neighbours)]:
        act, neighbour = whole[index], whole[other]
        has_verb = acts[index].all("a", "c")
        # A verb may follow both, as in 把甲和乙改成丙. Then the earlier act is the one that lacks something.
        if act.type == neighbour.type and ((index > other and not has_verb) or unplaced(act)):
            whole[index] = _borrow(act, neighbour)
    return tuple(whole)


def _borrow(act: Act, neighbour: Act) -> Act:
    lacking = [role for role in SHAPES[act.type].shares if not act.all(*("vin" if role == "v" else role))]
    if act.first("n") or len(neighbour.all("f")) > 1:
        lacking = [role for role in lacking if role != "f"]
    whole = replace(act, spans=act.spans + neighbour.all(*lacking))
    if not {"f", "v"} & set(lacking):
        return whole
    return replace(whole, pairs=tuple((whole.first("f"), value) for value in whole.all("v", "i")))
