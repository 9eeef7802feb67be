"""Makes new instructions out of the clauses of written ones."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from surefoot.deciders.reader.model.shapes import TYPES
from surefoot.language.text import has_han, simplify
from training.corpus import is_whole
from training.markup import Line, Part

_GOALS = TYPES[TYPES.index("sign_in") :]
# Each pair of lists is English, then Chinese. A repeat makes its entry commoner.
_JOINERS = (
    ", |, |, |, then |, then | then | and | and |, and |, and then | and then |. |. |. Then "
    "|. Then, |; |; then |. Next, |. After that, |, after that |. Finally, |, and finally |. Now |\n|\n- "
    "|. Also | & | -> |, next "
    "|. Afterwards |. Once that's done, |. When that is done, |. From there, |. On the next page, |. There, "
    "|. In the dialog, |. In the form that opens, |, and in the window that pops up |. Lastly ",
    "，|，|，|，|，然后|，然后|然后|，再|，再|再|。|。然后|；|，接着|。接着|，最后|。最后|，之后"
    "|，随后|，并|并|，并且"
    "| |\n|后|后，|之后，|，完了再|，接下来|，完成后|，在弹窗里|，在打开的页面里|，进去后|，同时|, |、",
)
_EARLIER = (
    ", but first |. But first, |. Before that, |, but before that |. Before you do, |. Before doing so, ",
    "，但先|，不过要先|，在此之前先|。在这之前，先|，但在那之前先",
)
_BREAK = re.compile(r"[,;.，；。]|\bthen\b|\band\b|然后|然後")
_CLOSING = re.compile(r"[\s.。!！?？,，;；]+$")
_PAUSE = re.compile(r"\s*[,;.:!?，；。：！？—-]+\s*")
_RESTRAINT = re.compile(r"n't|\bdont\b|\bnot?\b|leave|nothing|keep|stay|[别不勿留保]", re.IGNORECASE)


def is_han(line: Line) -> bool:
    """Whether the sentence is Chinese, whatever the labels in it are."""
    own = "".join(part.text for part in line.parts if part.role in ("", "a", "c", "x", "h"))
    return has_han(own if any(map(str.isalpha, own)) else line.text)


def tidy(parts: Sequence[Part], types: Sequence[str]) -> Line:
    merged: list[Part] = []
    for part in (part for part in parts if part.text):
        if merged and not part.role and not merged[-1].role:
            merged[-1] = Part(merged[-1].text + part.text)
        else:
            merged.append(part)
    return Line(tuple(merged), tuple(types))


class Joiner:
    def __init__(self, lines: Sequence[Line], random: Random) -> None:
        self._random = random
        self._lines = lines
        # These are indexed by language, and then by whether they are goals, or by role.
        self._clauses: dict[tuple[bool, bool], list[Line]] = defaultdict(list)
        self._asides: dict[tuple[bool, str], list[tuple[bool, tuple[Part, ...]]]] = defaultdict(list)
        for line in lines:
            han = is_han(line)
            for role, leads, aside, rest in _asides(line):
                self._asides[han, role].append((leads, aside))
                line = rest
            if not any(part.role in ("x", "h") for part in line.parts):
                for clause in _clauses(line):
                    self._clauses[han, clause.types[-1] in _GOALS].append(clause)

    def line(self) -> Line:
        random = self._random
        line = random.choice(self._lines)
        han, draw = is_han(line), random.random()
        if draw < 0.42 or not line.types:
            return self._with_aside(line, "h", han) if draw < 0.04 else line
        goals = line.types[-1] in _GOALS
        if draw > 0.6 or any(part.role == "h" for part in line.parts):
            line = random.choice(self._clauses[han, goals])
        for _ in range(random.choice((0, 1, 1, 1, 2, 2, 3, 4)) // (1 + goals)):
            other = random.choice(self._clauses[han, goals != (random.random() < 0.15)])
            if len(line.types) + len(other.types) <= 9:
                line = self._join(*random.sample((line, other), 2), han)
        for role, chance in (("x", 0.14), ("h", 0.1)):
            if random.random() < chance:
                line = self._with_aside(line, role, han)
                if random.random() < 0.25:
                    line = self._join(line, random.choice(self._clauses[han, goals]), han)
        return line

    def _join(self, one: Line, other: Line, han: bool) -> Line:
        told_backwards = len(one.types) == len(other.types) == 1 and self._random.random() < 0.1
        joiner = self._random.choice((_EARLIER if told_backwards else _JOINERS)[han].split("|"))
        if not (_starts_with_verb(other) or _PAUSE.match(joiner)):
            joiner = "，" if han else ", "
        head, tail = _open_ended(one.parts), other.parts if joiner == ". " else _lowered(other.parts)
        if told_backwards:
            return tidy((*_shifted(head, 1), Part(joiner), *tail), other.types + one.types)
        return tidy((*head, Part(joiner), *_shifted(tail, len(one.types))), one.types + other.types)

    def _with_aside(self, line: Line, role: str, han: bool) -> Line:
        leads, aside = self._random.choice(self._asides[han, role])
        parts = (*aside, *_lowered(line.parts)) if leads else (*_open_ended(line.parts), *aside)
        return tidy(parts, line.types)


def _asides(line: Line) -> Iterator[tuple[str, bool, tuple[Part, ...], Line]]:
    """A remark or a refused clause at either end of a line that is whole without it."""
    parts = _open_ended(line.parts)
    if len(parts) < 3 or sum(part.role in ("x", "h") for part in parts) != 1 or not is_whole(line):
        return
    for leads, aside, glue, rest in (
        (True, *parts[:2], parts[2:]),
        (False, parts[-1], parts[-2], parts[:-2]),
    ):
        pause = None if glue.role else _PAUSE.match(glue.text) if leads else _PAUSE.fullmatch(glue.text)
        is_clause = pause or (not leads and glue.text == " " and len(aside.text.split()) > 2)
        # "Don't save it" is a remark only where nothing saves, so it cannot go with just any line.
        if is_clause and (
            aside.role == "x" or (aside.role == "h" and not _RESTRAINT.search(simplify(aside.text)))
        ):
            yield aside.role, leads, (aside, glue) if leads else (glue, aside), tidy(rest, line.types)


def _clauses(line: Line) -> Iterator[Line]:
    """The line, and its two halves wherever a break parts its earlier acts from its later ones."""
    yield line
    for index, glue in enumerate(line.parts):
        before, after = line.parts[:index], line.parts[index + 1 :]
        count = max((part.act for part in before), default=0)
        later = [part for part in after if part.role]
        breaks = [] if glue.role else list(_BREAK.finditer(glue.text))
        if not (count and later and breaks and min(part.act for part in later) > count):
            continue
        if any(part.role in "ac" and part.act == count + 1 for part in later):
            ending, opening = glue.text[: breaks[0].start()], glue.text[breaks[-1].end() :]
            halves = (
                tidy((*before, Part(ending.rstrip())), line.types[:count]),
                tidy((Part(opening.lstrip(" ,，")), *_shifted(after, -count)), line.types[count:]),
            )
            yield from filter(is_whole, halves)


def _starts_with_verb(line: Line) -> bool:
    return line.parts[0].role in ("a", "c") or line.text[0] in "把在将"


def _shifted(parts: Sequence[Part], by: int) -> tuple[Part, ...]:
    return tuple(replace(part, act=part.act + by) if part.act else part for part in parts)


def _open_ended(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    if parts[-1].role:
        return parts
    rest = _CLOSING.sub("", parts[-1].text)
    return (*parts[:-1], Part(rest)) if rest else parts[:-1]


def _lowered(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    first = parts[0]
    if first.role not in ("", "a", "c", "x", "h") or re.match(r"I\b", first.text):
        return parts
    return (replace(first, text=first.text[0].lower() + first.text[1:]), *parts[1:])
